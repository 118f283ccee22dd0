"""The bots of Gur 9. docs/games/gur9.md explains and measures them."""

from apps.games.gur9.bots.search import Searcher
from apps.games.gur9.bots.simple import easy, greedy
from apps.games.interface import Bot
from apps.games.random_bot import play_at_random

BOTS: dict[str, Bot] = {
    "easy": easy,
    "medium": Searcher(deepest=2, nodes=5_000, blur=60),
    "hard": Searcher(deepest=24, nodes=10_000, blur=3),
    "random": play_at_random,
    "greedy": greedy,
}
