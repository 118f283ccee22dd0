"""Finding a game, choosing its options, and gathering its players."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_three_newcomers_pick_a_game_and_are_gathered_at_one_table(new_page, server):
    first = new_page(phone=True, viewport={"width": 320, "height": 568})
    first.goto(f"{server.url}/en/")
    first.locator(".games-menu summary").tap()
    first.get_by_role("banner").get_by_role("link", name="Murlan").tap()
    first.get_by_role("button", name="Play now").tap()
    first.get_by_role("textbox", name="Your name").fill("Besa")
    expect(first.get_by_role("radio", name="Murlan")).to_be_checked()

    # By keyboard: each game brings its own options, and keeps what was chosen in them.
    first.get_by_role("radio", name="Murlan").press("ArrowLeft")
    expect(first.locator("[name=teams]")).to_have_count(0)
    first.locator("[name=seats][value='2']").tap()
    expect(first.get_by_role("button", name="Find an opponent")).to_be_visible()
    first.locator("[name=seats][value='3']").tap()
    first.get_by_role("radio", name="Gur 9").tap()
    first.get_by_role("radio", name="Domino 101").tap()
    first.get_by_role("button", name="Find players").tap()

    others = [new_page(), new_page()]
    for gathered, page in enumerate(others, start=1):
        expect(first.get_by_role("heading", level=1)).to_have_text(f"Gathering players: {gathered} of 3")
        page.goto(f"{server.url}/en/play/?game=draw101&seats=3")
        page.get_by_role("textbox", name="Your name").fill(f"Guest {gathered}")
        page.keyboard.press("Enter")
    first.wait_for_url("**/t/*/")
    for page in others:
        expect(page).to_have_url(first.url)
