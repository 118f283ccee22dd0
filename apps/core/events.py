"""Telling sockets about a stored change. Events may be lost, so each is whole or says "look again"."""

import asyncio
from typing import Any

from asgiref.sync import async_to_sync
from channels.layers import BaseChannelLayer, channel_layers
from django.db import transaction

Event = dict[str, Any]

DELIVERY_TIMEOUT_SECONDS = 2


def layer() -> BaseChannelLayer:
    return channel_layers["default"]


def publish(group: str, event: Event) -> None:
    """Sends once the transaction commits. A failure is logged, and never undoes what was stored."""

    def send() -> None:
        async_to_sync(layer().group_send)(group, event)

    transaction.on_commit(send, robust=True)


async def check_delivery() -> None:
    """Raises unless an event makes the round trip through the channel layer."""
    async with asyncio.timeout(DELIVERY_TIMEOUT_SECONDS):
        channel = await layer().new_channel()
        await layer().group_add("delivery-check", channel)
        try:
            await layer().group_send("delivery-check", {"type": "check"})
            await layer().receive(channel)
        finally:
            await layer().group_discard("delivery-check", channel)
