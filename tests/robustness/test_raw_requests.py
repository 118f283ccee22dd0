"""Bytes that the test client cannot send, against a real server of the test's own."""

import socket

import pytest

from tests.support.visitor import PATIENCE_SECONDS

pytestmark = pytest.mark.slow

TOKEN = b"a" * 32
CHARSETS = [
    b"utf-16",
    b"utf-7",
    b"unicode_escape",
    b"idna",
    b"rot13",
    b"hex",
    b"undefined",
    b"a\x7fb",
    b"none",
]
TARGETS = [
    *(b"/en/join/?code=" + value for value in (b"\xff", b"%ff", b"%ed%a0%80", b"%00", b"%")),
    *(b"/en/" + path for path in (b"\xff/", b"%00/", b"%ff", b"?" + b"a&" * 2000)),
    *(b"/static/" + path for path in (b"%00", b"%ff", b"../manage.py", b"a" * 5000)),
    *(b"//[", b"/%00", b"/%0d%0aX:1", b"/t/%00"),
]
HEADERS = [
    b'Cookie: sessionid="aaaaaaaa\\000"; django_language=\xff; csrftoken=\xff; messages=\xff',
    b"Cookie: \xff",
    b"Host: \xff",
    b"Origin: http://[",
    b"Content-Type: text/plain; a*=nonsense'en'%ff",
    b"X-Forwarded-For: \xff",
    b"Accept-Language: \xff;q=nan",
]
UPGRADE = b"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: "
UPGRADE += b"A" * 22 + b"=="


def status(server, target, *headers, body=None):
    lines = [b"%s %s HTTP/1.1" % (b"GET" if body is None else b"POST", target), *headers]
    if not any(header.startswith(b"Host:") for header in headers):
        lines.append(b"Host: 127.0.0.1:%d" % server.port)
    if body is not None:
        lines += [b"Content-Length: %d" % len(body), b"Cookie: csrftoken=" + TOKEN, b"X-CSRFToken: " + TOKEN]
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_SECONDS) as connection:
        connection.sendall(b"\r\n".join([*lines, b"", body or b""]))
        return int(connection.recv(100).split()[1])


def multipart(name, value, part_header=b""):
    disposition = b'Content-Disposition: form-data; name="%s"' % name
    return b"--x\r\n%s%s\r\n\r\n%s\r\n--x--\r\n" % (disposition, part_header, value)


def test_these_requests_reach_a_form_when_nothing_is_wrong_with_them(server):
    form = b"Content-Type: application/x-www-form-urlencoded; charset=UTF-8"
    assert status(server, b"/en/guest/", form, body=b"name=Nino") == 302
    assert status(server, b"/ws/lobby/", UPGRADE) == 101


@pytest.mark.parametrize("target", TARGETS, ids=lambda target: ascii(target[:30]))
def test_an_odd_address(server, target):
    assert status(server, target) < 500


@pytest.mark.parametrize("header", HEADERS, ids=lambda header: ascii(header[:30]))
def test_an_odd_header_on_a_page_and_on_a_socket(server, header):
    assert status(server, b"/en/", header) < 500
    assert status(server, b"/ws/lobby/", UPGRADE, header) < 500


@pytest.mark.parametrize("charset", CHARSETS, ids=ascii)
def test_a_form_in_an_odd_encoding(server, charset):
    lone_surrogate = b"a+2AA-\\ud800@example.org"
    for kind, body in (
        (b"application/x-www-form-urlencoded", b"login=" + lone_surrogate),
        (
            b"multipart/form-data; boundary=x",
            multipart(b"login", lone_surrogate)[:-7] + multipart(b"password", b"a"),
        ),
    ):
        header = b"Content-Type: %s; charset=%s" % (kind, charset)
        assert status(server, b"/en/accounts/login/", header, body=body) < 500


@pytest.mark.parametrize(
    "body",
    [
        b"--x",
        b"\xff" * 100,
        multipart(b"name", b"a", b'; filename="a"'),
        multipart(b"name", b"a", b"; a*=b'c'%ff"),
    ],
    ids=["cut short", "no parts", "a file", "an unknown encoding"],
)
def test_a_broken_multipart_form(server, body):
    assert status(server, b"/en/guest/", b"Content-Type: multipart/form-data; boundary=x", body=body) < 500
