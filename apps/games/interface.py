"""All that tables, the referee and the arena know about a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from apps.games.errors import BadSetup, quoted

Json = dict[str, Any]
OptionValue = int | str | bool
Options = Mapping[str, OptionValue]


class State(ABC):
    """A match at one moment. Immutable: `deal` and `play` return a new state or raise."""

    @property
    @abstractmethod
    def to_move(self) -> int | None:
        """The seat that must move; None between hands and at the end."""

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """Empty until the match is over, and in a draw."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]: ...

    @abstractmethod
    def legal(self) -> tuple[str, ...]: ...

    @abstractmethod
    def deal(self, order: Sequence[str]) -> Self:
        """Begins the next hand from the shuffled pack, which is empty in a game with no deal."""

    @abstractmethod
    def play(self, move: str) -> Self:
        """Raises IllegalMove, which says why."""

    @abstractmethod
    def view(self, seat: int | None) -> Json:
        """What this seat, or a spectator, may see. Built up from those facts, never by deleting.

        Views may share their public parts, so treat one as read-only.
        """

    @abstractmethod
    def hand_report(self) -> Json:
        """The latest hand, as `replay` prints it."""

    @abstractmethod
    def dump(self) -> Json:
        """The whole state, secrets included, for `Game.load`."""

    @property
    def awaits_deal(self) -> bool:
        return self.to_move is None and not self.over


@dataclass(frozen=True)
class Turn:
    """All that a bot is told."""

    seat: int
    legal: tuple[str, ...]
    view: Json

    @classmethod
    def of(cls, state: State) -> Self:
        if state.to_move is None:
            raise ValueError("it is nobody's turn")
        return cls(state.to_move, state.legal(), state.view(state.to_move))


Bot = Callable[[Turn, Random], str]


@dataclass(frozen=True)
class Option:
    name: str
    values: tuple[OptionValue, ...]
    default: OptionValue
    is_house_rule: bool = False
    """Rated matches keep to its default."""

    def read(self, given: object) -> OptionValue:
        """Compares spellings, so that a form's "75" is 75 and a record's 1 is not true."""
        for value in self.values:
            if spell(value) == spell(given):
                return value
        allowed = ", ".join(map(spell, self.values))
        raise BadSetup(f"the option {self.name} cannot be {quoted(given)}; it takes {allowed}")


def spell(value: object) -> str:
    return str(value).strip().lower()


class Game(ABC):
    name: str
    options: tuple[Option, ...]
    pack: tuple[str, ...]
    """The names of the tiles or cards; empty in a game with no deal."""

    def read_options(self, given: Mapping[str, object]) -> Options:
        """Every option of this game, with defaults for those left out."""
        known = {option.name: option for option in self.options}
        for name in given.keys() - known.keys():
            raise BadSetup(f"{self.name} has no option {quoted(name)}; it has {', '.join(known)}")
        return {name: option.read(given.get(name, option.default)) for name, option in known.items()}

    @abstractmethod
    def seat_count(self, options: Options) -> int: ...

    @abstractmethod
    def start(self, options: Options, midway: Json | None = None) -> State:
        """A match that awaits its first deal. `midway` is a record's `start`."""

    @abstractmethod
    def load(self, stored: Json) -> State: ...

    @abstractmethod
    def standard_name(self, text: str) -> str:
        """A move, tile or card in the notation of the rules, however it was typed."""

    @abstractmethod
    def extends_turn(self, move: str) -> bool:
        """Whether the mover's turn goes on after this move, as after a draw."""

    @abstractmethod
    def bots(self) -> Mapping[str, Bot]:
        """`easy`, `medium` and `hard`, and any yardsticks for the arena."""
