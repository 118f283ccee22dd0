"""What a lesson is made of. docs/tutorial.md says how to write one."""

from dataclasses import dataclass

from django.utils.functional import Promise

from apps.games.catalogue import GAMES
from apps.games.interface import State

Text = str | Promise

GAME = GAMES["georgian"]
TARGET = 75
LEARNER, BOT = 0, 1


@dataclass(frozen=True)
class Position:
    """A deal and the moves made since, so that it is one that the rules can reach."""

    learner: str
    bot: str
    moves: str = ""
    pile: str = ""
    """Its top tiles. The rest of the pack follows in order."""
    opener: int | None = None
    """Who won the hand before, which left `scores`. None in a match's first hand."""
    scores: tuple[int, int] = (0, 0)

    def state(self) -> State:
        placed = f"{self.learner} {self.bot} {self.pile}".split()
        midway = None if self.opener is None else {"scores": list(self.scores), "opener": self.opener}
        state = GAME.start(GAME.read_options({"target": TARGET}), midway)
        state = state.deal([*placed, *(tile for tile in GAME.pack if tile not in placed)])
        for move in filter(None, self.moves.split(", ")):
            state = state.play(move)
        return state


@dataclass(frozen=True, kw_only=True)
class Step:
    """One move of the learner's. Its texts are filled from `facts.facts_of`."""

    position: Position | None = None
    """Without one, play goes on from the step before."""
    task: Text
    right: tuple[str, ...] = ()
    """The moves that do the task; with none, any legal move does."""
    praise: Text = ""
    """Without it, the next step follows at once."""
    miss: Text = ""
    """Why any other legal move is wrong."""
    scoring_miss: Text = ""
    """Said instead of `miss` when the wrong move scores."""
    reply: str = ""
    """The bot's answer to a right move."""


@dataclass(frozen=True)
class Lesson:
    slug: str
    """In links and in saved progress, so it never changes."""
    title: Text
    steps: tuple[Step, ...]
