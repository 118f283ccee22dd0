"""Tables of any game and size, through the real services."""

from apps.games.catalogue import GAMES
from apps.tables.services import draws
from apps.tables.setup import Setup
from tests.support import tables as t
from tests.support.members import member


def terms(game, mode="free", **options):
    return Setup(game, GAMES[game].read_options(options), mode)


def members(count):
    return [member(name) for name in ("Nino", "Ilker", "Olga", "Besa")[:count]]


def seated(players, setup):
    """In seat order, and waiting if they are too few."""
    return t.table_of(setup.game, players, setup.options, mode=setup.mode)


def dealt(players, setup):
    return t.everyone_ready(seated(players, setup))


def left_in_turn(players, setup):
    """Everyone resigns, the first player last, so that their places are their seats' order."""
    table = dealt(players, setup)
    for player in reversed(players):
        table = t.resigned(table, player)
    return table


def drawn_between(first, second, mode="free"):
    table = dealt([first, second], terms("gur9", mode))
    for player in (first, second):
        draws.offer_draw(table.pk, player.pk)
    return t.reloaded(table)
