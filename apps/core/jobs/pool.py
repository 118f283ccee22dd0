"""Where jobs run in embedded mode: heavy work in spawned processes, services in threads."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import TypeVar

from django.db import close_old_connections

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

MOST_WORKERS = 4
WORKER_NICENESS = 10

_finishers = ThreadPoolExecutor(max_workers=1, thread_name_prefix="job-results")
# Apart from the finishers, so that a slow mail server holds up no bot.
_errands = ThreadPoolExecutor(max_workers=2, thread_name_prefix="errands")


def submit(work: Callable[[], Result], then: Callable[[Result], object]) -> None:
    try:
        future = _workers().submit(work)
    except BrokenProcessPool:
        _workers.cache_clear()
        future = _workers().submit(work)
    future.add_done_callback(lambda done: _finishers.submit(_run, lambda: then(done.result())))


def run_later(service: Callable[[], object]) -> None:
    _errands.submit(_run, service)


def _run(service: Callable[[], object]) -> None:
    try:
        service()
    except Exception:
        logger.exception("A job failed")
    finally:
        close_old_connections()


@cache
def _workers() -> ProcessPoolExecutor:
    spare_cores = (os.cpu_count() or 1) - 1
    return ProcessPoolExecutor(
        max_workers=max(1, min(spare_cores, MOST_WORKERS)),
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_become_worker,
    )


def give_way() -> None:
    """On a shared machine, a person's move comes before a bot's thinking."""
    if hasattr(os, "nice"):
        os.nice(WORKER_NICENESS)


def _become_worker() -> None:
    # Ctrl-C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    give_way()
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A server that is killed outright cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
