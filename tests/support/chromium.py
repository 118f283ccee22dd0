from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support.programs import find_program

FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]


@contextmanager
def chromium(whole=False):
    """The headless shell is much lighter, but only a `whole` browser installs apps and shows notifications.

    While it is open, Playwright's event loop keeps this thread off the database.
    """
    browsers = ("chromium", "chromium-browser", "google-chrome")
    program = find_program(*browsers) if whole else find_program("chromium-headless-shell", *browsers)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        browser.close()
