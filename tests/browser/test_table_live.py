"""The table page against the real server."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.staging import open_table

pytestmark = pytest.mark.slow


def status_becomes(page, status):
    expect(page.locator("#table")).to_have_attribute("data-status", status)


def seated_pair(new_page, server):
    host, friend = new_page(), new_page(phone=True)
    open_table(host, server.url, opponent="human")
    friend.goto(host.locator("#table-link").input_value())
    friend.fill("#name", "Giorgi")
    friend.press("#name", "Enter")
    for page in (host, friend):
        status_becomes(page, "playing")
    return host, friend


def resign(page):
    for action in ("menu", "resign", "confirm-resign"):
        page.click(f"[data-action={action}]")


def play_out_the_hand(page):
    while page.wait_for_selector("[data-my-turn=true], .outcome").get_attribute("id") == "table":
        if page.locator("[data-action=draw]").count():
            page.click("[data-action=draw]")
        else:
            page.locator("[data-playable]").first.click()
            page.locator("[data-end]").first.click()


def test_a_finished_hand_can_be_reopened_from_the_score_sheet(new_page, server):
    page = new_page(phone=True)
    open_table(page, server.url, opponent="easy")
    play_out_the_hand(page)
    arithmetic = page.locator(".outcome .arithmetic b").inner_text()

    page.click("[data-action=menu]")
    page.click("dialog [data-action=score-sheet]")
    page.get_by_text("Hand 1").click()

    expect(page.locator("dialog .arithmetic b")).to_have_text(arithmetic)


def test_the_link_is_copied_without_the_clipboard_api_and_the_table_can_be_cancelled(new_page, server):
    page = new_page()
    page.add_init_script("delete Navigator.prototype.clipboard")
    open_table(page, server.url, opponent="human")
    page.evaluate("addEventListener('copy', () => { window.copied = String(getSelection()); })")

    page.click("[data-action=copy]")

    expect(page.locator(".banner")).to_have_text("Link copied.")
    code = page.locator("[data-code]").inner_text().replace(" ", "")
    assert page.evaluate("window.copied") == f"{server.url}/t/{code}"
    page.click("[data-action=leave]")
    expect(page).to_have_url(f"{server.url}/en/")


def test_a_rematch_moves_the_players_and_is_offered_to_a_spectator(new_page, server):
    host, friend = seated_pair(new_page, server)
    first_table = host.url
    spectator = new_page()
    spectator.goto(first_table)
    expect(spectator.locator("#announcements")).to_contain_text("Every seat is taken")
    assert spectator.locator("[data-tile]").count() == 0

    resign(friend)
    expect(host.locator(".outcome h1")).to_have_text("You won!")
    friend.click("[data-action=rematch]")
    expect(host.locator(".outcome")).to_contain_text("wants a rematch")
    host.click("[data-action=rematch]")

    expect(host).not_to_have_url(first_table)
    status_becomes(host, "playing")
    expect(friend).to_have_url(host.url)
    spectator.click("[data-action=next]")
    expect(spectator).to_have_url(host.url)


def test_switching_language_from_the_menu_keeps_the_hand(new_page, server):
    host, _ = seated_pair(new_page, server)
    tile = host.locator("[data-tile]").first.get_attribute("data-tile")

    host.click("[data-action=menu]")
    host.get_by_role("button", name="ქართული").click()

    expect(host).to_have_url(re.compile("/ka/t/"))
    expect(host.locator("[data-tile]").first).to_have_attribute("data-tile", tile)
    expect(host.locator(".pile")).to_contain_text("ბაზარი")


def test_the_screen_is_kept_awake_for_the_match_without_the_wake_lock_api(new_page, server):
    page = new_page(phone=True)
    page.add_init_script("delete Navigator.prototype.wakeLock")
    open_table(page, server.url, opponent="easy")
    status_becomes(page, "playing")
    expect(page.locator("video")).to_have_js_property("paused", False)

    resign(page)

    expect(page.locator("video")).to_have_count(0)
