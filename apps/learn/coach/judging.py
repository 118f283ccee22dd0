"""Judging one choice from the mover's view alone. It runs in a worker, so it has no Django in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import hypot
from random import Random
from statistics import fmean

from apps.games.interface import Coach, Game, Json, Options, Turn, Worth

SUSPECT_GAP = 1.5
"""Points behind in the first look that earn a choice a closer one."""
CLOSER_RUNS = 4
LEAST_MISTAKE = 3.0
"""Points. More sampling shrinks the standard error, but not the coach's own misjudgements."""
STANDARD_ERRORS = 3


class Grade(StrEnum):
    BEST = "best"
    CLOSE = "close"
    """Too near the best to tell them apart."""
    WORSE = "worse"


@dataclass(frozen=True)
class Gap:
    """How far a move is behind the best one."""

    points: float
    error: float

    @property
    def grade(self) -> Grade:
        if self.points >= max(LEAST_MISTAKE, STANDARD_ERRORS * self.error):
            return Grade.WORSE
        return Grade.CLOSE if self.points > 0 else Grade.BEST


@dataclass(frozen=True)
class Weighing:
    best: str
    gaps: Mapping[str, Gap]


def weigh_closely(coach: Coach, turn: Turn, rng: Random) -> Weighing:
    runs = [coach(turn, rng) for _ in range(CLOSER_RUNS)]
    best = max(turn.legal, key=lambda move: fmean(run[move].points for run in runs))
    return Weighing(best, {move: _gap(runs, move, best) for move in turn.legal})


def _gap(runs: Sequence[Mapping[str, Worth]], move: str, best: str) -> Gap:
    # A run's errors are of gaps to its own favourite. Where that is a third move, their sum is a bound.
    errors = [run[move].error + run[best].error for run in runs]
    return Gap(fmean(run[best].points - run[move].points for run in runs), hypot(*errors) / len(runs))


def find_mistake(game: Game, options: Options, turn: Turn, played: str, rng: Random) -> Json | None:
    """With a verdict on every legal move, so that a second try needs no more thought."""
    coach = game.coach()
    assert coach is not None
    first_look = coach(turn, rng)
    if max(worth.points for worth in first_look.values()) - first_look[played].points < SUSPECT_GAP:
        return None
    # The first look is left out: a choice that it picked by bad luck would keep that luck.
    weighing = weigh_closely(coach, turn, rng)
    if weighing.gaps[played].grade != Grade.WORSE:
        return None
    # The coach counts points, but near the target the hard bot gives some up to win the match.
    if first_look[game.bots()["hard"](turn, rng)] == first_look[played]:
        return None
    verdicts = {
        move: {
            "grade": gap.grade.value,
            "loss": round(gap.points, 1),
            "standard_error": round(gap.error, 2),
            "reason": game.reason(options, turn, move, weighing.best) if gap.grade == Grade.WORSE else None,
        }
        for move, gap in weighing.gaps.items()
    }
    return {"played": played, "better": weighing.best, "verdicts": verdicts}
