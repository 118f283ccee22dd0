"""The bots of Murlan. docs/games/murlan.md explains and measures them."""

from apps.games.interface import Bot
from apps.games.murlan.bots.planner import medium, planner
from apps.games.murlan.bots.search import search
from apps.games.murlan.bots.simple import easy, greedy
from apps.games.random_bot import play_at_random

BOTS: dict[str, Bot] = {
    "easy": easy,
    "medium": medium,
    "hard": search,
    "random": play_at_random,
    "greedy": greedy,
    "planner": planner,
}
