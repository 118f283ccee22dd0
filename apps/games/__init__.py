"""Rules and bots, a package per game. Plain Python: Django appears only under `management`."""

import os

# Read once, when NumPy loads. Our matrices are small: more threads would only spin on the site's cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("MKL_NUM_THREADS", "1")
os.environ.setdefault("VECLIB_MAXIMUM_THREADS", "1")
