"""Becoming a member, and getting back in, as a person would."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.members import PASSWORD
from tests.support.playing import position, take_turn
from tests.support.waiting import eventually

pytestmark = pytest.mark.slow


def sit_together(server, host, friend):
    host.goto(f"{server.url}/en/tables/new/")
    host.locator("#name").fill("ნინო")
    host.locator("#name").press("Enter")
    friend.goto(host.locator("input[readonly]").input_value())
    friend.locator("#name").fill("Friend")
    friend.get_by_role("button", name="Sit down and play").click()
    take_turn((host, friend))


def sign_up(page, name, email):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("E-mail").fill(email)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_text(f"We sent a link to {email}")).to_be_visible()


def test_a_guest_wins_signs_up_and_finds_the_match(new_page, server):
    guest, friend = new_page(phone=True), new_page()
    sit_together(server, guest, friend)
    table = guest.url
    for action in ("menu", "resign", "confirm-resign"):
        friend.click(f"[data-action={action}]")
    expect(guest.locator(".outcome h1")).to_have_text("You won!")

    as_guest = guest.request.get(f"{server.url}/en/me.json").json()
    guest.get_by_role("link", name="Sign up to keep your matches").tap()
    expect(guest.get_by_label("Your name")).to_have_value("ნინო")
    sign_up(guest, "ნინო ბერიძე", "winner@example.com")

    me = guest.request.get(f"{server.url}/en/me.json").json()
    assert (me["id"], me["guest"], me["coins"]) == (as_guest["id"], False, 1000)
    guest.get_by_role("link", name=re.compile("Friend.*Won", re.DOTALL)).tap()
    expect(guest).to_have_url(f"{table}replay/")


def test_a_table_left_open_in_another_tab_plays_on_after_signing_up(new_page, server):
    guest, friend = new_page(), new_page()
    sit_together(server, guest, friend)
    before = position(guest)

    other_tab = guest.context.new_page()
    other_tab.goto(f"{server.url}/en/accounts/signup/")
    sign_up(other_tab, "Keti", "keti@example.com")
    other_tab.close()

    for _ in range(4):
        take_turn((guest, friend))
    assert position(guest).ply == before.ply + 4
    assert position(guest).hand


def test_a_forgotten_password_is_reset_from_the_letter_on_the_console(new_page, server):
    first, second = new_page(), new_page(phone=True)
    first.goto(f"{server.url}/en/accounts/signup/")
    sign_up(first, "İlker", "ilker@example.com")

    second.goto(f"{server.url}/en/accounts/login/")
    second.get_by_role("link", name="Forgot your password?").tap()
    second.get_by_label("E-mail").fill("ILKER@example.com")
    second.get_by_role("button", name="Send the link").tap()
    second.wait_for_url("**/reset/done/")
    link = eventually(lambda: re.search(r"/en/accounts/password/reset/key/\S+", server.output))
    second.goto(server.url + link[0])
    password = second.get_by_label("New password", exact=True)
    password.fill("another-secret-9")
    second.get_by_role("button", name="Show the password").first.tap()
    expect(password).to_have_attribute("type", "text")
    second.get_by_label("The new password again").fill("another-secret-9")
    second.get_by_role("button", name="Save and log in").tap()

    expect(second.get_by_text("Your password is saved.")).to_be_visible()
    assert second.request.get(f"{server.url}/en/me.json").json()["name"] == "İlker"
    assert first.request.get(f"{server.url}/en/me.json").status == 401
