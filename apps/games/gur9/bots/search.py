"""Alpha-beta with iterative deepening and a transposition table. A step is a whole turn, removal included."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from apps.games.gur9.bots.judgement import DELAY, WIN, judge, shape
from apps.games.gur9.match import QUIET_LIMIT, occurrences, read_position
from apps.games.gur9.moves import MOVES
from apps.games.gur9.points import BOARD, NEIGHBOURS, each, is_in_mill
from apps.games.gur9.position import FEWEST_STONES, Position
from apps.games.interface import Turn

DECIDED = WIN // 2
UNBOUNDED = 2 * WIN
CONTEMPT = 30
"""The bot would rather play on a little behind than draw."""
TRIED_IN_FULL = 3
"""Later quiet steps are first searched less deeply."""

Step = tuple[int, int]
"""The mover's points that change, and the stone removed or 0."""


class Entry(NamedTuple):
    depth: int
    at_least: int
    at_most: int
    best: Step


class Candidate(NamedTuple):
    move: str
    after: Position
    """Once the whole turn is over."""
    is_quiet: bool
    liking: int


class OutOfNodes(Exception):
    pass


@dataclass(frozen=True)
class Searcher:
    deepest: int
    nodes: int
    blur: int
    """Each move gets a random bonus of up to this, so that no two games are alike."""

    def __call__(self, turn: Turn, rng: Random) -> str:
        if len(turn.legal) == 1:
            return turn.legal[0]
        position = read_position(turn.view, turn.seat)
        quiet_moves = turn.view["quiet_moves"]
        candidates = [
            Candidate(move, after, is_quiet, liking)
            for move in rng.sample(turn.legal, len(turn.legal))
            for liking in [rng.randint(0, self.blur)]
            for after, is_quiet in _outcomes(position, move)
        ]
        search = Search(self.nodes, turn.seat, occurrences(position, quiet_moves))
        with suppress(OutOfNodes):
            for depth in range(1, self.deepest + 1):
                if abs(search.rank(candidates, depth, len(quiet_moves))) > DECIDED:
                    break
        return candidates[0].move


def _outcomes(position: Position, move: str) -> list[tuple[Position, bool]]:
    after = position.play(MOVES[move])
    if after.removing:
        return [(after.play(MOVES[removal]), False) for removal in after.legal()]
    return [(after, all(MOVES[move]))]


class Search:
    """One choice's work. Nothing is kept for the next, which thus depends on its view and seed alone."""

    def __init__(self, nodes: int, seat: int, earlier: Iterable[Position]) -> None:
        self.nodes_left = nodes
        self.table: dict[int, Entry] = {}
        self.cutoffs: defaultdict[int, int] = defaultdict(int)
        # By whose turn it is, the bot's first: the positions of the game and of the line being searched.
        self.seen: tuple[set[int], set[int]] = (set(), set())
        for position in earlier:
            own, other, to_place = _as_mover(position)
            self.seen[position.turn != seat].add(own | other << 24 | to_place << 48)

    def rank(self, candidates: list[Candidate], depth: int, quiet: int) -> int:
        """Brings each better candidate to the front at once, so an unfinished pass still counts."""
        best = -UNBOUNDED
        for index, (_, after, is_quiet, liking) in enumerate(tuple(candidates)):
            node = (*_as_mover(after), quiet + 1 if is_quiet else 0, 1, depth - 1)
            bar = best - liking
            if index and -self.worth(*node, -bar - 1, -bar) <= bar:
                continue
            worth = liking - self.worth(*node, -UNBOUNDED, -bar)
            if worth > best:
                best = worth
                candidates.insert(0, candidates.pop(index))
        return best

    def worth(
        self, own: int, other: int, to_place: int, quiet: int, ahead: int, depth: int, alpha: int, beta: int
    ) -> int:
        """For the mover, `ahead` turns from now and `quiet` moves after the last placement or removal."""
        self.nodes_left -= 1
        if own.bit_count() + (to_place + 1 >> 1) < FEWEST_STONES:
            return ahead * DELAY - WIN
        key = own | other << 24 | to_place << 48
        seen = self.seen[ahead & 1]
        if key in seen or (quiet >= QUIET_LIMIT and steps(own, other, to_place)):
            return CONTEMPT if ahead & 1 else -CONTEMPT
        if depth <= 0:
            return judge(own, other, to_place, ahead)
        if self.nodes_left < 0:
            raise OutOfNodes

        known = self.table.get(key)
        if known and known.depth >= depth:
            if (at_least := _shifted(known.at_least, -ahead)) >= beta:
                return at_least
            if (at_most := _shifted(known.at_most, -ahead)) <= alpha:
                return at_most
        ordered = steps(own, other, to_place)
        if not ordered:
            return ahead * DELAY - WIN
        cutoffs = self.cutoffs
        ordered.sort(key=lambda step: WIN if step[1] else cutoffs[step[0]], reverse=True)
        if known:
            ordered.remove(known.best)
            ordered.insert(0, known.best)

        seen.add(key)
        best, best_step, bar = -UNBOUNDED, ordered[0], alpha
        still_to_place = to_place and to_place - 1
        for index, (change, removed) in enumerate(ordered):
            node = (other ^ removed, own ^ change, still_to_place, 0 if removed or to_place else quiet + 1)
            # After the first step, a narrow window is enough to show that another is no better.
            in_doubt = index == 0 or depth == 1
            if not in_doubt:
                is_late = index >= TRIED_IN_FULL and depth > 2 and not removed
                worth = -self.worth(*node, ahead + 1, depth - 1 - is_late, -bar - 1, -bar)
                in_doubt = bar < worth and (is_late or worth < beta)
            if in_doubt:
                worth = -self.worth(*node, ahead + 1, depth - 1, -beta, -bar)
            if worth > best:
                best, best_step = worth, (change, removed)
                if worth >= beta:
                    cutoffs[change] += depth * depth
                    break
                bar = max(bar, worth)
        seen.remove(key)

        stored = _shifted(best, ahead)
        self.table[key] = Entry(
            depth, stored if best > alpha else -UNBOUNDED, stored if best < beta else UNBOUNDED, best_step
        )
        return best


def steps(own: int, other: int, to_place: int) -> list[Step]:
    free = BOARD ^ own ^ other
    reach, gaps, _, _ = shape(own)
    found: list[Step] = []
    slides = not to_place and own.bit_count() > FEWEST_STONES
    origins = [0] if to_place else each(own)
    for target in each(free & reach if slides else free):
        for origin in each(own & NEIGHBOURS[target]) if slides else origins:
            change = origin | target
            if target & gaps and is_in_mill(target, own ^ change):
                found += [(change, removed) for removed in each(shape(other)[3])]
            else:
                found.append((change, 0))
    return found


def _as_mover(position: Position) -> tuple[int, int, int]:
    return position.stones[position.turn], position.stones[1 - position.turn], sum(position.in_hand)


def _shifted(worth: int, turns: int) -> int:
    """The table counts the turns to a win from the position itself, and the search from its root."""
    if -DECIDED < worth < DECIDED:
        return worth
    return worth + turns * DELAY if worth > 0 else worth - turns * DELAY
