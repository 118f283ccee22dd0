"""The bots of Georgian domino. docs/bots.md explains and measures them."""

import os

# Read once, when NumPy loads. Our matrices are small: more threads would only spin on the site's cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MKL_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")

from apps.games.georgian.bots.flat import FlatMonteCarlo
from apps.games.georgian.bots.learned import Intuition, Search
from apps.games.georgian.bots.simple import easy, greedy
from apps.games.interface import Bot
from apps.games.random_bot import play_at_random

BOTS: dict[str, Bot] = {
    "easy": easy,
    "medium": Intuition(blur=7),
    "hard": Search(),
    "random": play_at_random,
    "greedy": greedy,
    "flat": FlatMonteCarlo(playouts=4300),
}
