"""Playing at a table in the browser, as a person would."""

from typing import NamedTuple

from playwright.sync_api import expect

MOST_POLLS = 1200
POLL_MS = 50


class Position(NamedTuple):
    ply: int
    hand: list[str]


def position(page):
    table = page.locator("#table")
    expect(table).to_have_attribute("data-connection", "open")
    hand = page.locator("button[data-tile]").evaluate_all("tiles => tiles.map(tile => tile.dataset.tile)")
    return Position(int(table.get_attribute("data-ply")), hand)


def is_over(page):
    return page.locator("#table").get_attribute("data-status") == "over"


def take_turn(pages):
    """Makes the next move on whichever page has it, pressing Continue on the way. False once it is over."""
    for _ in range(MOST_POLLS):
        if all(map(is_over, pages)):
            return False
        for page in pages:
            if page.locator("#table[data-my-turn=true]").count():
                _move(page, pages)
                return True
            if page.locator("[data-action=continue]:enabled:visible").count():
                page.locator("[data-action=continue]").click()
        pages[0].wait_for_timeout(POLL_MS)
    raise AssertionError("nobody came to move")


def play_to_the_end(pages):
    while take_turn(pages):
        pass


def _move(page, watching):
    ply = page.locator("#table").get_attribute("data-ply")
    playable = page.locator("[data-tile][data-playable]")
    if playable.count():
        playable.first.click()
        unmoved = page.locator(f"#table[data-ply='{ply}']")
        if unmoved.locator("[data-end]").count():
            unmoved.locator("[data-end]").first.click()
    else:
        page.locator("[data-action=draw]").first.click()
    for watcher in watching:
        expect(watcher.locator("#table")).not_to_have_attribute("data-ply", ply)
