import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connections

from apps.core.refusals import Refusal


def race(*actions):
    """Runs the actions at once, each with its own connection. A refusal comes back as its code."""
    start = threading.Barrier(len(actions))

    def run(action):
        start.wait()
        try:
            return action()
        except Refusal as refusal:
            return refusal.code
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(actions)) as threads:
        return list(threads.map(run, actions))
