"""Importing this installs Twisted's reactor, as Daphne does."""

from daphne.ws_protocol import WebSocketProtocol


class LeanWebSocketProtocol(WebSocketProtocol):  # type: ignore[misc]
    """Forgets the text of the handshake, which each of thousands of idle sockets would keep."""

    def onOpen(self) -> None:  # noqa: N802
        super().onOpen()
        self.http_request_data = self.http_response_data = self.http_headers = None
