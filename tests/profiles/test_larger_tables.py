"""Places, teams and draws in histories, tallies and exports."""

import pytest

from apps.profiles import tallies
from apps.profiles.deleting import delete_account
from apps.profiles.export import export
from apps.ratings.models import Rating
from apps.tables.history import OwnMatch
from tests.support import tables as t
from tests.support.any_game import dealt, drawn_between, left_in_turn, members, terms
from tests.support.books import problems

pytestmark = pytest.mark.django_db


def history(player):
    return " ".join(t.browser_of(player).get("/en/matches/").text.split())


def test_a_table_of_three_is_counted_and_shown_by_place():
    players = members(3)
    table = left_in_turn(players, terms("draw101", seats=3))
    record = tallies.records_by_game(players[1].pk)["draw101"]
    assert (record.against_people.played, record.places[3].row_against_people) == (0, [0, 1, 0])
    assert tallies.head_to_head(players[1].pk, players[2].pk) == tallies.Tally(won=1)
    page = history(players[1])
    assert "<b>2 of 3</b>" in page
    assert f'href="/en/t/{table.code}/replay/"' in page
    profile = t.browser_of(players[0]).get(f"/en/players/{players[1].pk}/").text
    assert "<td>0</td><td>1</td><td>0</td>" in profile


def test_partners_share_a_score_and_a_win_and_are_not_rivals():
    players = members(4)
    table = t.play_hand(dealt(players, terms("murlan", teams=True)))
    scores = table.state.scores
    match = OwnMatch(table.seats[1])
    assert match.scores == [scores[1] + scores[3], scores[0] + scores[2]]
    for player in reversed(players):
        t.resigned(table, player)
    assert tallies.head_to_head(players[0].pk, players[2].pk).played == 0
    assert tallies.records_by_game(players[0].pk)["murlan"].against_people == tallies.Tally(won=1)
    [exported] = export(players[1])["matches"]
    assert (exported["partners"], exported["opponents"]) == (["Besa"], ["Nino", "Olga"])
    assert (exported["place"], exported["left"]) == (2, "resigned")


def test_a_match_that_goes_on_without_its_leaver_is_not_yet_in_their_record(client):
    players = members(3)
    table = t.resigned(dealt(players, terms("draw101", seats=3)), players[2])
    assert "You left" in history(players[2])
    assert table.code not in client.get(f"/en/players/{players[2].pk}/").text
    assert tallies.records_by_game(players[2].pk) == {}


def test_an_agreed_draw_shows_no_score():
    first, second = members(2)
    drawn_between(first, second)
    page = history(first)
    assert ("Drawn" in page, "by agreement" in page, "0 : 0" in page) == (True, True, False)


def test_a_leaver_who_deletes_their_account_is_rated_from_their_history_and_not_listed():
    players, rated = members(3), terms("draw101", "rated", seats=3)
    left_in_turn(players, rated)
    table = dealt(players, rated)
    delete_account(players[0].pk)
    t.resigned(table, players[1])
    table = t.resigned(table, players[2])
    assert (table.seats[0].rating, table.seats[0].rating_change) == (1520, -22)
    assert not Rating.objects.filter(user=players[0]).exists()
    assert problems() == []


def test_a_guest_is_tagged_in_a_rivalry_and_among_the_blocked():
    [nino], guest = members(1), t.guest("Keti")
    t.resigned(t.dealt_table(nino, guest), guest)
    tagged = '<bdi>Keti</bdi> <span class="tag">guest</span>'
    browser = t.browser_of(nino)
    assert browser.get(f"/en/players/{guest.pk}/").text.count(tagged) == 2
    browser.post(f"/en/players/{guest.pk}/block/")
    assert tagged in browser.get("/en/friends/").text
