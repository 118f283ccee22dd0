"""Heavy work, such as a bot's thinking, in processes of its own so that no table waits for it."""

import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from typing import TypeVar

from django.db import close_old_connections, transaction

logger = logging.getLogger(__name__)

Result = TypeVar("Result")

MOST_WORKERS = 4
WORKER_NICENESS = 5


def submit(work: Callable[[], Result], then: Callable[[Result], None]) -> None:
    """After the commit, runs `work` in a worker and hands its result to the service `then`.

    `work` must pickle and may not touch the database. A job can be lost, so the caller keeps a deadline
    that asks again.
    """

    def start() -> None:
        try:
            future = _workers().submit(work)
        except BrokenProcessPool:
            _workers.cache_clear()
            future = _workers().submit(work)
        future.add_done_callback(lambda done: _finishers().submit(_finish, then, done))

    transaction.on_commit(start, robust=True)


def _finish(then: Callable[[Result], None], future: Future[Result]) -> None:
    try:
        then(future.result())
    except Exception:
        logger.exception("A job failed")
    finally:
        close_old_connections()


@cache
def _finishers() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(max_workers=1, thread_name_prefix="job-results")


@cache
def _workers() -> ProcessPoolExecutor:
    spare_cores = (os.cpu_count() or 1) - 1
    return ProcessPoolExecutor(
        max_workers=max(1, min(spare_cores, MOST_WORKERS)),
        mp_context=multiprocessing.get_context("spawn"),
        initializer=_become_worker,
    )


def _become_worker() -> None:
    # Ctrl-C reaches the whole process group, and is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(WORKER_NICENESS)
    threading.Thread(target=_exit_with_server, daemon=True).start()


def _exit_with_server() -> None:
    """A server that is killed outright cannot stop its workers."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
