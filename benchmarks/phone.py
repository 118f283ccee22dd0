"""A first visit and a tap on a throttled phone: `python -m benchmarks.phone URL`, against your own server."""

import shutil
import sys
import time

from playwright.sync_api import Browser, Page, sync_playwright

from apps.games.catalogue import GAMES

# Lighthouse's slow 4G and mid-range phone.
NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 93_750}
CPU_SLOWDOWN = 4
TRANSFERRED = """() => ["navigation", "resource"]
  .flatMap((type) => performance.getEntriesByType(type))
  .reduce((bytes, entry) => bytes + entry.transferSize, 0)"""
TAP_TO_PAINT = """async (tile) => {
  const began = performance.now();
  tile.click();
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  return performance.now() - began;
}"""


def first_visit(browser: Browser, url: str, ready: str, earlier: Page | None = None) -> Page:
    """With an empty cache, and the cookies of `earlier`."""
    session = earlier.context.storage_state() if earlier else None
    page = browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True, storage_state=session)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.emulateNetworkConditions", NETWORK)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    began = time.monotonic()
    page.goto(url, wait_until="commit")
    page.wait_for_selector(ready)
    seconds = time.monotonic() - began
    page.wait_for_load_state("networkidle")
    print(f"{page.evaluate(TRANSFERRED) / 1000:.0f} KB, ready in {seconds:.1f} s: {page.title()}")
    return page


def table_against_bots(browser: Browser, site: str, game: str) -> Page:
    page = browser.new_page()
    page.goto(f"{site}/ka/tables/new/?game={game}&opponent=easy")
    page.fill("#name", "ნინო")
    page.press("#name", "Enter")
    page.wait_for_selector("#table[data-my-turn=true]")
    return page


def main(site: str) -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        first_visit(browser, f"{site}/ka/", ".play-now").close()
        for game in GAMES:
            seated = table_against_bots(browser, site, game)
            page = first_visit(browser, seated.url, "#table[data-connection=open]", seated)
            piece = page.locator(".held, .fanned, [data-offer]").last
            print(f"  a tap is painted in {piece.evaluate(TAP_TO_PAINT):.0f} ms")
            page.close()
            seated.close()


if __name__ == "__main__":
    main(sys.argv[1].rstrip("/"))
