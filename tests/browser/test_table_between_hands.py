"""A hand's result, and asking for the next deal, on staged positions."""

import json
import re

import pytest
from playwright.sync_api import expect

from apps.games.georgian.match import Match
from tests.browser.staging import Stage, position

pytestmark = pytest.mark.slow


@pytest.fixture
def stage(new_page, server):
    return Stage(new_page(phone=True, reduced_motion="reduce"), server.url)


def gone_out(theirs="6-4 2-1"):
    return position("3-3", theirs, "3-3")


def witnessed(stage):
    return json.loads(stage.page.evaluate("localStorage.getItem('ezo.deals')"))


@pytest.mark.parametrize(
    ("match", "title", "arithmetic", "tiles"),
    [
        (gone_out(), "You went out", "13 → 15", 2),
        (gone_out("0-0"), "You went out", "0 → 10", 1),
        (position("6-6 1-0", "4-3", "6-6", pile="5-5 4-4"), "Riba", "7 → 10", 2),
        (position("6-6 5-2", "4-3", "6-6", pile="5-5 4-4"), "Riba", "7 = 7", 2),
    ],
)
def test_the_result_shows_both_hands_and_the_arithmetic(stage, match, title, arithmetic, tiles):
    stage.show(match)

    expect(stage.page.locator(".outcome h1")).to_contain_text(title)
    expect(stage.page.locator(".arithmetic b")).to_have_text(arithmetic)
    expect(stage.page.locator(".outcome .tile")).to_have_count(tiles)


def test_the_last_tile_is_seen_before_the_result_covers_it(stage):
    stage.show(position("3-3", "6-4 2-1"))
    stage.stop_time()

    stage.play("3-3")

    expect(stage.page.locator('[data-laid="3-3"]')).to_be_visible()
    assert stage.page.locator(".outcome").count() == 0
    stage.page.clock.resume()
    expect(stage.page.locator(".outcome")).to_be_visible()
    expect(stage.page.locator("#announcements")).to_contain_text(re.compile(r"Nino.\. Score: 15 of 75"))


def test_the_first_deal_is_asked_for_only_once_the_page_is_visible(stage):
    stage.set_hidden(True)
    stage.show(Match(target=75))
    assert stage.sent("ready") == []

    stage.set_hidden(False)

    assert stage.sent("ready")[0]["commitment"] == stage.state["commitment"]
    expect(stage.page.locator(".first-deal h1")).to_contain_text(re.compile("Waiting for .Giorgi"))


def test_continue_sends_a_random_cut_and_the_browser_remembers_it(stage):
    stage.show(gone_out())
    assert stage.sent("ready") == []
    expect(stage.page.locator("[data-action=continue]")).to_be_focused()

    stage.page.tap("[data-action=continue]")

    ready = stage.sent("ready")[0]
    assert re.fullmatch("[0-9a-f]{32}", ready["cut"])
    deal = {"code": stage.state["code"], "hand": 2, "commitment": ready["commitment"], "cut": ready["cut"]}
    assert witnessed(stage) == [deal | {"sent": True}]


def test_the_cut_is_sent_unasked_just_before_the_server_would_deal(stage):
    stage.show(gone_out(), wait_ms=600_000)
    assert stage.sent("ready") == []

    stage.show(gone_out(), wait_ms=1_000)

    assert stage.sent("ready")[0]["commitment"] == stage.state["commitment"]


def test_only_the_latest_deals_are_remembered(stage):
    stage.page.evaluate("localStorage.setItem('ezo.deals', JSON.stringify(Array(300).fill({ code: 'old' })))")

    stage.show(gone_out())

    assert len(witnessed(stage)) == 300
    assert witnessed(stage)[-1]["code"] == stage.state["code"]
