"""The weakest yardstick, which can play any game."""

from random import Random

from apps.games.interface import Turn


def play_at_random(turn: Turn, rng: Random) -> str:
    return rng.choice(turn.legal)
