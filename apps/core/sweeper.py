"""The loop in each web process that stamps the uptime and fires deadlines."""

import asyncio
import logging
import time

from channels.db import database_sync_to_async

from apps.core import deadlines, events, uptime

logger = logging.getLogger(__name__)

SWEEP_EVERY_SECONDS = 0.2


async def sweep_forever() -> None:
    next_stamp = time.monotonic()
    while True:
        try:
            if time.monotonic() >= next_stamp:
                await events.check_delivery()
                await database_sync_to_async(uptime.stamp)()
                next_stamp = time.monotonic() + uptime.STAMP_EVERY.total_seconds()
            await database_sync_to_async(deadlines.fire_due)()
        except Exception:
            logger.exception("The sweep failed")
            await asyncio.sleep(uptime.STAMP_EVERY.total_seconds())
        await asyncio.sleep(SWEEP_EVERY_SECONDS)
