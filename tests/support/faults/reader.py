"""A member who keeps loading pages from every web process, and notes each answer's status."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import cycle, islice, product
from urllib.error import HTTPError

from tests.support.visitor import Visitor

PAGES = ("/en/", "/en/friends/", "/en/ratings/", "/en/wallet/", "/en/tables/new/", "/en/me.json")
PAUSE_SECONDS = 0.4
MOST_PAGES = 100_000


class Reader:
    def __init__(self, urls):
        self.statuses = Counter()
        self._urls = urls
        self._visitor = Visitor(urls[0]).sign_up()
        self._leaving = threading.Event()
        self._thread = ThreadPoolExecutor(1)

    def _read(self):
        for path, url in islice(cycle(product(PAGES, self._urls)), MOST_PAGES):
            self._visitor.url = url
            try:
                self._visitor.get(path)
                self.statuses[200] += 1
            except HTTPError as error:
                with error:
                    self.statuses[error.code] += 1
                    if b"Reconnecting" not in error.read():
                        raise
            except (OSError, HTTPException):
                pass  # That process is dead. A proxy would have asked the other.
            if self._leaving.wait(PAUSE_SECONDS):
                return

    def __enter__(self):
        self._reading = self._thread.submit(self._read)
        return self

    def __exit__(self, *error):
        self._leaving.set()
        self._thread.shutdown()
        self._reading.result()
