"""The ways that a game's options can seat it."""

from itertools import product

from apps.games.interface import Game, Options


def variants(game: Game) -> list[Options]:
    """Every combination of the game's options, house rules aside."""
    offered = {option.name: option.values for option in game.options if not option.is_house_rule}
    return [dict(zip(offered, values, strict=True)) for values in product(*offered.values())]
