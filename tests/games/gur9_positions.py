"""Positions of Gur 9 drawn as text: `O` is a stone of seat 0, `X` one of seat 1, and `.` a free point."""

from dataclasses import replace
from random import Random

from apps.games.gur9.match import Match
from apps.games.gur9.moves import MOVES
from apps.games.gur9.points import POINTS, named
from apps.games.gur9.position import Position

READING_ORDER = sorted(POINTS, key=lambda name: (-int(name[1]), name[0]))


def drawn(picture, *moves, turn=0, in_hand=(0, 0)):
    marks = dict(zip(READING_ORDER, (mark for mark in picture if mark in "OX."), strict=True))
    stones = tuple(named(name for name in marks if marks[name] == side) for side in "OX")
    return played(Match(begun=True, position=Position(stones, in_hand, turn)), *moves)


def played(match, *moves):
    for move in moves:
        match = match.play(move)
    return match


def opened(moves=""):
    return played(Match(begun=True), *moves.split())


def wandered(match, count, rng):
    """After `count` moves that close no mill and repeat no position."""
    for _ in range(count):
        match = next(
            after
            for move in rng.sample(match.legal(), len(match.legal()))
            for after in [match.play(move)]
            if after.quiet_moves and after.occurrences[after.position] == 1
        )
    return match


def after_quiet_moves(match, count):
    """The same position, as if that many moves with no removal had led to it."""
    rng, position, moves = Random(count), match.position, ()
    seen = {position}
    for _ in range(count):
        retreats = position._replace(turn=1 - position.turn).legal()
        arrivals = ["-".join(reversed(move.split("-"))) for move in retreats]
        move = rng.choice([move for move in arrivals if position.before(MOVES[move]) not in seen])
        position, moves = position.before(MOVES[move]), (move, *moves)
        seen.add(position)
    return replace(match, quiet_moves=moves)


MIDDLE_GAME = """
    O-----O-----.
    | X---.---X |
    | | .-.-O | |
    .-X-.   .-.-O
    | | O-.-. | |
    | X---.---. |
    .-----X-----.
"""
"""Seat 0 closes a mill with g4-g7. Seat 1 has one on b, and f6 and d1 outside it."""

THREE_AGAINST_FOUR = """
    O-----O-----.
    | X---.---X |
    | | .-.-. | |
    .-.-.   .-.-.
    | | O-.-. | |
    | X---.---. |
    .-----X-----.
"""
