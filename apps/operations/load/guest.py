"""A guest who uses the site's public forms and sockets, as a browser does."""

import asyncio
import http.client
import re
import secrets
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect

from apps.operations.cluster.parts import HOST
from apps.operations.load.servers import Target

PATIENCE_SECONDS = 60


class Guest:
    def __init__(self, target: Target) -> None:
        self._target = target
        self._cookies = {"csrftoken": secrets.token_hex(16)}

    async def open_table(self, opponent: str) -> str:
        fields = {"opponent": opponent, "target": "355", "access": "closed"}
        return await asyncio.to_thread(self._post, "/en/tables/new/", fields)

    async def sit(self, code: str) -> None:
        await asyncio.to_thread(self._post, f"/en/t/{code}/sit/", {})

    async def connect(self, path: str) -> ClientConnection:
        return await open_socket(self._target, path, self._cookie_header)

    @property
    def _cookie_header(self) -> dict[str, str]:
        return {"Cookie": "; ".join(f"{name}={value}" for name, value in self._cookies.items())}

    def _post(self, path: str, fields: dict[str, str]) -> str:
        """Returns the code of the table that the form led to."""
        body = urlencode(fields | {"name": "Load test", "csrfmiddlewaretoken": self._cookies["csrftoken"]})
        headers = self._cookie_header | {"Content-Type": "application/x-www-form-urlencoded"}
        connection = http.client.HTTPConnection(HOST, self._target.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request("POST", path, body, headers)
            response = connection.getresponse()
        finally:
            connection.close()
        for header in response.headers.get_all("Set-Cookie", []):
            self._cookies |= {name: cookie.value for name, cookie in SimpleCookie(header).items()}
        if table := re.search(r"/t/(\d+)/", response.headers.get("Location", "")):
            return table[1]
        raise RuntimeError(f"{path} answered {response.status} and seated nobody")


async def open_socket(target: Target, path: str, headers: dict[str, str]) -> ClientConnection:
    return await connect(
        f"ws://{HOST}:{target.port}{path}",
        additional_headers=headers | {"Origin": target.url},
        open_timeout=PATIENCE_SECONDS,
        ping_interval=None,
        compression=None,
        proxy=None,
    )
