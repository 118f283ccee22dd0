"""The bots of Domino 101. docs/games/draw101.md explains and measures them."""

from apps.games.draw101.bots.search import Search
from apps.games.draw101.bots.simple import Instinct, easy, greedy
from apps.games.interface import Bot
from apps.games.random_bot import play_at_random

__all__ = ["BOTS", "Search"]

BOTS: dict[str, Bot] = {
    "easy": easy,
    "medium": Instinct(blur=5),
    "hard": Search(),
    "random": play_at_random,
    "greedy": greedy,
}
