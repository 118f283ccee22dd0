"""The yardstick: a stock Channels consumer on a stock Daphne, sending each frame straight back."""

import sys

from django.conf import settings

READY = "The echo is listening."


def serve(port: int) -> None:
    settings.configure()
    from channels.generic.websocket import AsyncWebsocketConsumer
    from daphne.server import Server

    class Echo(AsyncWebsocketConsumer):
        async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
            await self.send(text_data, bytes_data)

    endpoint = f"tcp:port={port}:interface=127.0.0.1:backlog=1024"
    Server(Echo.as_asgi(), endpoints=[endpoint], ready_callable=lambda: print(READY, flush=True)).run()


if __name__ == "__main__":
    serve(int(sys.argv[1]))
