"""The bots of Georgian domino. docs/bots.md explains and measures them."""

from apps.games.georgian.bots.flat import FlatMonteCarlo
from apps.games.georgian.bots.learned import Intuition, Search
from apps.games.georgian.bots.simple import easy, greedy
from apps.games.interface import Bot
from apps.games.random_bot import play_at_random

__all__ = ["BOTS", "Search"]

BOTS: dict[str, Bot] = {
    "easy": easy,
    "medium": Intuition(blur=7),
    "hard": Search(),
    "random": play_at_random,
    "greedy": greedy,
    "flat": FlatMonteCarlo(playouts=4300),
}
