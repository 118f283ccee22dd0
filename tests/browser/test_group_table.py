"""Choosing partners, starting, leaving and staying together; and agreeing a draw."""

import pytest
from playwright.sync_api import expect

from tests.browser.staging import open_table

pytestmark = pytest.mark.slow


def host_and_friend(new_page, server, query):
    host, friend = new_page(phone=True), new_page(phone=True)
    open_table(host, server.url, opponent="human", query=f"access=closed&{query}")
    friend.goto(host.url)
    friend.fill("#name", "Arta")
    friend.press("#name", "Enter")
    expect(friend.locator("#table")).to_have_attribute("data-connection", "open")
    return host, friend


def press(page, *actions):
    for action in actions:
        page.click(f"[data-action={action}]")


def test_two_friends_pair_up_against_bots_and_one_plays_on_without_the_other(new_page, server):
    host, friend = host_and_friend(new_page, server, "game=murlan&teams=true")
    friend.click("[data-chair='2'] [data-action=sit]")
    expect(host.locator("[data-chair='2']")).to_contain_text("Arta")
    press(host, "fill")
    expect(friend.locator(".awaited")).to_contain_text("will start the match")
    press(host, "start")
    expect(friend.locator("#table")).to_have_attribute("data-status", "playing")

    press(host, "menu", "resign", "confirm-resign")
    expect(friend.locator(".seat[data-left]")).to_contain_text("bot plays")
    expect(host.locator(".watching")).to_be_visible()
    press(friend, "menu", "resign", "confirm-resign", "rematch")
    expect(friend.locator("[data-chair][data-vacant]")).to_have_count(1)
    press(host, "next")
    host.get_by_role("button", name="Sit down and play").click()
    expect(friend.locator("[data-action=start]")).to_be_visible()


def test_a_draw_is_declined_and_then_agreed(new_page, server):
    host, friend = host_and_friend(new_page, server, "game=gur9")
    expect(host.locator("#table")).to_have_attribute("data-status", "playing")
    press(host, "menu", "offer-draw")
    press(friend, "decline-draw")
    expect(host.locator(".banner")).to_have_text("The draw was declined.")
    press(friend, "menu", "offer-draw")
    press(host, "accept-draw")
    for page in (host, friend):
        expect(page.locator(".outcome h1")).to_have_text("The match is drawn")
