"""Two friends, from the home page through a shared link to the end of a match."""

import pytest
from playwright.sync_api import expect

from apps.games.records import read_record
from apps.games.referee import referee
from tests.support.playing import play_to_the_end, position, take_turn
from tests.support.server import Server

pytestmark = pytest.mark.slow


def test_two_friends_finish_a_match_through_a_reload_and_a_server_kill(new_page, tmp_path):
    with Server(tmp_path) as server:
        host, friend = new_page(phone=True, locale="ka-GE"), new_page(reduced_motion="reduce")
        host.goto(server.url)
        host.get_by_role("link", name="მაგიდის შექმნა").tap()
        host.locator("#name").fill("ნინო")
        host.locator("[name=target][value='75']").tap()
        host.locator("[name=access][value=closed]").tap()
        host.get_by_role("button", name="მაგიდის შექმნა").tap()
        link = host.locator("input[readonly]").input_value()

        friend.goto(link)
        expect(friend.get_by_role("heading", level=1)).to_have_text("ნინო invites you to play")
        friend.locator("#name").fill("İlker")
        friend.get_by_role("button", name="Sit down and play").click()
        players = (host, friend)
        for _ in range(3):
            take_turn(players)

        before = position(host)
        host.reload()
        assert position(host) == before
        take_turn(players)

        before = [position(page) for page in players]
        server.kill()
        for page in players:
            expect(page.locator("#table")).to_have_attribute("data-connection", "reconnecting")
        server.start()
        for page in players:
            expect(page.locator("#table")).to_have_attribute("data-connection", "open")
        assert [position(page) for page in players] == before

        play_to_the_end(players)
        for page in players:
            expect(page.locator("[data-action=rematch]")).to_be_visible()
        verdict = referee(read_record(friend.request.get(f"{friend.url}record.json").body()))
        assert verdict["over"]
        assert max(verdict["scores"]) >= 75
        assert sum(len(hand["points"]) for hand in verdict["hands"]) == position(host).ply

        first_table = host.url
        for page in players:
            page.locator("[data-action=rematch]").click()
        host.wait_for_url(lambda url: url != first_table)
        expect(host.locator("#table")).to_have_attribute("data-status", "playing")


def test_a_newcomer_is_playing_the_bot_in_three_taps(new_page, server):
    page = new_page(phone=True, locale="ru-RU")
    page.goto(server.url)
    page.get_by_role("link", name="Играть с ботом").tap()
    page.locator("#name").tap()
    page.keyboard.type("Мария")
    page.get_by_role("button", name="Начать партию").tap()
    while position(page).ply < 4:
        take_turn([page])
    assert "/ru/t/" in page.url


def test_the_lobby_and_the_invitation_follow_the_visitor(new_page, server):
    visitor, host = new_page(phone=True), new_page()
    visitor.goto(server.url)
    host.goto(f"{server.url}/en/tables/new/")
    host.locator("#name").fill("Lobby host")
    host.locator("[name=access][value=closed]").check()
    expect(host.locator("[name=clock][value=relaxed]")).to_be_checked()
    host.locator("#password").fill("vine")
    host.get_by_role("button", name="Create table").click()

    visitor.get_by_role("link", name="Lobby host").tap()
    visitor.locator("#name").fill("Ayşe")
    visitor.locator("footer").get_by_role("button", name="Türkçe").tap()
    expect(visitor.get_by_role("heading", level=1)).to_contain_text("sizi oyuna davet ediyor")
    expect(visitor.locator("#name")).to_have_value("Ayşe")
    visitor.locator("#password").fill("vine")
    visitor.get_by_role("button", name="Otur ve oyna").tap()
    expect(host.locator("#table")).to_have_attribute("data-status", "playing")
