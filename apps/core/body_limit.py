"""Refusing a large request as it arrives. Twisted would store all of it before Django could object."""

from typing import Any

from daphne.http_protocol import HTTPFactory, WebRequest
from django.conf import settings

TOO_LARGE = b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\nContent-Length: 0\r\n\r\n"


class LimitedRequest(WebRequest):  # type: ignore[misc]
    _received = 0
    _refused = False

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        super().gotLength(0)
        self._refuse_if_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        # A chunked body names no length in advance.
        self._received += len(data)
        self._refuse_if_over(self._received)
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if not self._refused:
            super().requestReceived(*request_line)

    def _refuse_if_over(self, size: int) -> None:
        if size > settings.DATA_UPLOAD_MAX_MEMORY_SIZE and not self._refused:
            self._refused = True
            self.channel.transport.write(TOO_LARGE)
            self.channel.loseConnection()


class LimitedHTTPFactory(HTTPFactory):  # type: ignore[misc]
    def buildProtocol(self, address: Any) -> Any:  # noqa: N802
        protocol = super().buildProtocol(address)
        protocol.requestFactory = LimitedRequest
        return protocol
