"""The loop in each web process that stamps the uptime and fires deadlines."""

import asyncio
import logging
import time

from channels.db import database_sync_to_async
from django.conf import settings

from apps.core import deadlines, events, housekeeping, uptime

logger = logging.getLogger(__name__)

SWEEP_EVERY_SECONDS = 0.2


async def sweep_forever() -> None:
    next_stamp = next_chores = time.monotonic()
    while True:
        try:
            if time.monotonic() >= next_stamp:
                await events.check_delivery()
                await database_sync_to_async(uptime.stamp)()
                next_stamp = time.monotonic() + uptime.STAMP_EVERY.total_seconds()
            await database_sync_to_async(deadlines.fire_due)()
            if not settings.CLUSTER and time.monotonic() >= next_chores:
                next_chores = time.monotonic() + housekeeping.CHECK_EVERY.total_seconds()
                await database_sync_to_async(housekeeping.start_due_chores)()
        except Exception:
            logger.exception("The sweep failed")
            await asyncio.sleep(uptime.STAMP_EVERY.total_seconds())
        await asyncio.sleep(SWEEP_EVERY_SECONDS)
