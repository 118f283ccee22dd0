import pytest

from apps.ratings.elo import Entrant, changes, round_half_away


def duel(winner, loser, matches=(0, 0)):
    return changes(
        [Entrant(winner, matches[0], side=0, place=0), Entrant(loser, matches[1], side=1, place=1)]
    )


def test_k_is_40_for_the_first_thirty_matches_and_then_20():
    assert duel(1500, 1500, matches=(29, 30)) == [20, -10]


@pytest.mark.parametrize(("winner", "loser", "gain"), [(1900, 1500, 4), (1500, 1900, 36), (1520, 1480, 18)])
def test_an_upset_is_worth_more(winner, loser, gain):
    assert duel(winner, loser) == [gain, -gain]


def test_a_draw_moves_the_two_together():
    assert changes([Entrant(1900, 0, 0, 0), Entrant(1500, 0, 1, 0)]) == [-16, 16]


@pytest.mark.parametrize(("number", "rounded"), [(2.5, 3), (-2.5, -3), (0.5, 1), (2.49, 2), (-0.4, 0)])
def test_halves_round_away_from_zero(number, rounded):
    assert round_half_away(number) == rounded


def test_a_larger_table_is_its_duels_over_the_number_of_opponents():
    assert changes([Entrant(1500, 0, seat, seat) for seat in range(4)]) == [20, 7, -7, -20]


def test_a_team_counts_by_its_mean():
    entrants = [
        Entrant(1700, 0, 0, 0),
        Entrant(1500, 0, 1, 1),
        Entrant(1300, 40, 0, 0),
        Entrant(1500, 0, 1, 1),
    ]
    assert changes(entrants) == [20, -20, 10, -20]


@pytest.mark.parametrize("order", [1, -1])
def test_a_leaver_loses_while_their_partner_keeps_the_teams_win(order):
    entrants = [Entrant(1500, 0, side, place) for side, place in ((0, 1), (1, 2), (0, 3), (1, 2))]
    assert changes(entrants[::order])[::order] == [20, -20, -20, -20]


def test_a_shared_place_is_a_draw_between_those_two():
    assert changes([Entrant(1500, 0, seat, place) for seat, place in enumerate((1, 2, 2))]) == [20, -10, -10]
