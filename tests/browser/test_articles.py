import pytest
from playwright.sync_api import expect

from apps.games.catalogue import GAMES
from tests.browser.staging import open_table

pytestmark = pytest.mark.slow

SMALL_PHONE = {"width": 320, "height": 568}
NARROWEST_TILE_PX = 20

SPILLING = """(root) => [...root.querySelectorAll("svg, table, p")].filter((element) => {
  const box = element.getBoundingClientRect();
  const room = (element.closest(".cloth") ?? root).getBoundingClientRect();
  return box.width && (box.left < room.left - 1 || box.right > room.right + 1);
}).map((element) => element.outerHTML.slice(0, 120))"""
TILE_WIDTHS = """(tops) => tops.map((top) => top.getBoundingClientRect())
  .map((box) => Math.min(box.width, box.height))"""


def test_georgian_articles_fit_a_small_phone_with_legible_tiles(new_page, server):
    page = new_page(phone=True, viewport=SMALL_PHONE)
    paths = [f"learn/rules/{game}" for game in GAMES]
    paths += ["learn/strategy/georgian", "learn/strategy/draw101", "learn/counting-tiles", "faq", "privacy"]
    tile_widths = []
    for path in paths:
        page.goto(f"{server.url}/ka/{path}/")
        assert page.locator(".prose").evaluate(SPILLING) == [], path
        assert page.evaluate("document.documentElement.scrollWidth") == SMALL_PHONE["width"], path
        tile_widths += page.locator(".drawn-tile .top").evaluate_all(TILE_WIDTHS)
    assert min(tile_widths) >= NARROWEST_TILE_PX


def test_the_rules_open_at_the_table_with_their_own_look_and_contents(new_page, server):
    page = new_page(phone=True, viewport=SMALL_PHONE)
    open_table(page, server.url, opponent="easy")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Rules").click()
    rules = page.locator("dialog .prose")
    expect(rules.locator(".drawn-tile .top").first).to_have_css("fill", "rgb(251, 244, 226)")
    assert rules.evaluate(SPILLING) == []
    rules.get_by_text("Contents").click()
    rules.get_by_role("link", name="House rules").click()
    expect(rules.get_by_role("heading", name="House rules")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(rules).to_be_hidden()
    expect(page.locator("#table")).to_have_attribute("data-connection", "open")
