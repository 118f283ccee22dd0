"""The pages' worked examples: a module per game, whose `EXAMPLES` the game's own engine plays."""

from functools import cache
from importlib import import_module

from apps.games.catalogue import GAMES
from apps.learn.pages.positions import Example, Position


def examples_of(game: str) -> dict[str, Example]:
    examples: dict[str, Example] = import_module(f"{__name__}.{game}").EXAMPLES
    return examples


@cache
def played(game: str, name: str) -> Position:
    return Position(GAMES[game], examples_of(game)[name])
