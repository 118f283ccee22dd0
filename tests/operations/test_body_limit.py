import socket

import pytest

from apps.learn.replay.loading import LARGEST_BODY_BYTES
from tests.support.waiting import PATIENCE_SECONDS

pytestmark = pytest.mark.slow

LIMIT = 64 * 1024


def status_for(server, header, body=b"", path="/en/guest/"):
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection:
        connection.sendall(f"POST {path} HTTP/1.1\r\nHost: 127.0.0.1\r\n{header}\r\n\r\n".encode() + body)
        return int(connection.recv(1024).split()[1])


def test_a_large_body_is_refused_before_it_is_sent(server):
    assert status_for(server, f"Content-Length: {LIMIT + 1}") == 413


def test_a_chunked_body_is_refused_before_it_ends(server):
    assert (
        status_for(server, "Transfer-Encoding: chunked", b"%x\r\n" % (LIMIT * 9) + b"x" * (LIMIT + 1)) == 413
    )


def test_a_body_at_the_limit_reaches_the_site_which_asks_for_its_token(server):
    assert status_for(server, f"Content-Length: {LIMIT}", b"x" * LIMIT) == 403


def test_a_match_record_has_a_larger_limit_of_its_own(server):
    size = LIMIT * 2
    assert status_for(server, f"Content-Length: {size}", b"x" * size, "/ka/replay/?from=menu") == 403
    assert status_for(server, f"Content-Length: {LARGEST_BODY_BYTES + 1}", path="/ka/replay/") == 413
