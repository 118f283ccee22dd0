from contextlib import suppress

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import find_program

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
OFFLINE_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
]
PATIENCE_MS = 30_000

expect.set_options(timeout=PATIENCE_MS)


# Not for the whole run: while Playwright is open its event loop keeps other tests off the database.
@pytest.fixture(scope="module")
def browser():
    chromium = find_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=OFFLINE_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Each page is a new visitor. A script error or a breach of the CSP on any of them fails the test."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(phone=False, locale="en-US", **options):
        context = browser.new_context(**(PHONE if phone else DESKTOP) | {"locale": locale} | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", note_breach)
        contexts.append(context)
        return context.new_page()

    yield open_page
    # Blanked, not closed: closing a context has no time limit, and has hung. The browser's close has one.
    for page in [page for context in contexts for page in context.pages]:
        with suppress(PlaywrightError):
            page.goto("about:blank")
    assert faults == []
