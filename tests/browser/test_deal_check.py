"""The browser's check of a deal, against the real server and against one that cheats."""

import pytest
from playwright.sync_api import expect

from apps.games import fair_deal
from apps.games.catalogue import GAMES
from apps.games.records import record_from
from apps.learn.replay.reel import deals_of
from tests.browser.giving_up import give_up_against_a_bot
from tests.browser.staging import Stage
from tests.support.records import random_record, seatings

pytestmark = pytest.mark.slow

AS_ON_PLAIN_HTTP = "delete Crypto.prototype.subtle"
JUDGE = """async ([game, cases]) => {
  const { judge } = await import("/static/js/verify/judge.js");
  const { dealing } = await import(`/static/js/${game}/board.js`);
  const verdictOn = ({ hand, table, witnesses }) => judge(hand, { ...table, dealing }, witnesses).verdict;
  return Object.fromEntries(Object.entries(cases).map(([name, facts]) => [name, verdictOn(facts)]));
}"""


def test_a_deal_is_verified_at_the_table_in_the_sheet_and_in_the_replay_but_only_by_its_witness(
    new_page, server
):
    page = new_page(phone=True, reduced_motion="reduce")
    page.add_init_script(AS_ON_PLAIN_HTTP)
    give_up_against_a_bot(page, server.url)
    expect(page.locator(".outcome .deal-check")).to_have_attribute("data-verdict", "verified")

    page.click("[data-action=menu]")
    page.click("dialog [data-action=score-sheet]")
    expect(page.locator("dialog .deal-check")).to_have_attribute("data-verdict", "verified")

    page.goto(f"{page.url}replay/?move=end")
    expect(page.locator(".deal-check")).to_have_attribute("data-verdict", "verified")

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator(".deal-check")).to_have_attribute("data-verdict", "unwitnessed")


def test_a_server_that_deals_another_order_than_it_promised_is_called_out(new_page, server):
    stage = Stage(new_page(phone=True, reduced_motion="reduce"), server.url)
    game, secret = GAMES["georgian"], "ab" * 32
    match = game.start(game.read_options({}))
    stage.show(match, commitment=fair_deal.commitment(secret))
    stage.wait_until(lambda: stage.sent("ready"))
    proof = {"secret": secret, "cuts": [stage.sent("ready")[0]["cut"], "theirs"]}
    match = match.deal(fair_deal.shuffled(game.pack, **proof)[::-1])
    while match.legal():
        match = match.play(match.legal()[0])

    stage.show(match, proof=proof)

    expect(stage.page.locator(".deal-check [role=alert]")).to_have_text("The deal failed its check!")
    expect(stage.page.locator(".deal-check > p")).to_be_visible()


def cases_for(game, options):
    """For the last seat in a match's second hand: what the browser is told, and what it should conclude."""
    record = random_record(game, options, most_hands=2)
    hand, deal = deals_of(record_from(record))[1], record["hands"][1]["deal"]
    secret, cuts = hand["proof"]["secret"], list(hand["proof"]["cuts"])
    seat = len(cuts) - 1
    seen = {"commitment": fair_deal.commitment(secret), "cut": cuts[seat], "sent": True}
    earlier = seen | {"commitment": "00" * 32, "cut": "earlier"}
    own_view = [None] * seat + [hand["views"][seat]]

    def told(witnesses=(seen,), bots=False, **changes):
        table = {"seat": seat, "botSeats": [bots] * seat + [False]}
        return {"hand": hand | changes, "table": table, "witnesses": list(witnesses)}

    without_cut = {"secret": secret, "cuts": [*cuts[:-1], ""]}
    dealt_without = {"deal": fair_deal.shuffled(GAMES[game].pack, **without_cut), "proof": without_cut}
    return {
        "honest": (told(deal=deal), "verified"),
        "a spectator": (told([]), "unwitnessed"),
        "changed secret": (told(proof={"secret": "ab" * 32, "cuts": cuts}), "otherSecret"),
        "changed cut": (
            told(proof={"secret": secret, "cuts": ["x", *cuts[1:]]}, views=own_view),
            "otherPieces",
        ),
        "changed order": (told(deal=[*deal[:-2], deal[-1], deal[-2]]), "otherPieces"),
        "rewritten later": (told([seen | {"seat": seat, "received": deal[:1]}]), "otherPieces"),
        "withheld": (told(proof=None), "unrevealed"),
        "a bot that cuts": (told(bots=True), "botCut"),
        "a second try": (told([earlier, seen]), "otherSecret"),
        "a second start": (told([earlier, seen], number=1), "promisedAgain"),
        "another device": (told([seen | {"cut": "mine"}]), "otherCut"),
        "too late": (told(views=[], **dealt_without), "cutUnused"),
    }


def test_a_changed_secret_cut_or_order_is_caught_in_every_game_with_a_deal(new_page, server):
    page = new_page()
    page.goto(f"{server.url}/en/replay/")
    page.add_script_tag(url="/en/catalogue.js")
    for game, options in seatings():
        if GAMES[game].pack:
            cases = cases_for(game, options)
            verdicts = page.evaluate(JUDGE, [game, {name: facts for name, (facts, _) in cases.items()}])
            assert verdicts == {name: verdict for name, (_, verdict) in cases.items()}, (game, options)
