"""A whole run: the echo's cost, then the site's."""

import asyncio
import json
import statistics
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import TypeVar

from websockets.asyncio.client import ClientConnection

from apps.games.interface import Json
from apps.operations.load import servers
from apps.operations.load.guest import Guest, open_socket
from apps.operations.load.matches import Match, Tally
from apps.operations.load.servers import Target

Made = TypeVar("Made")

SET_UP_AT_ONCE = 4
ECHO_SOCKETS = 100
LONGEST_ECHO_SECONDS = 5
IDLE_SOCKETS_PER_GUEST = 10
ECHOED = json.dumps({"type": "move", "ply": 12, "move": "6-4 left"})


@dataclass(frozen=True)
class Plan:
    tables: int
    seconds: float
    pace: float
    bots: int
    idle: int
    cluster: bool


def run(plan: Plan) -> Json:
    with servers.echo_server() as echo:
        echo_cpu_ms = asyncio.run(_echo_cost(echo, min(plan.seconds, LONGEST_ECHO_SECONDS)))
    with servers.site(cluster=plan.cluster) as site:
        return asyncio.run(_play(site, plan)) | {"echo_cpu_ms": round(echo_cpu_ms, 3)}


async def _echo_cost(echo: Target, seconds: float) -> float:
    sockets = await _make(ECHO_SOCKETS, lambda _: open_socket(echo, "/", {}))
    until = time.monotonic() + seconds

    async def bounce(socket: ClientConnection) -> int:
        echoes = 0
        while not echoes or time.monotonic() < until:
            await socket.send(ECHOED)
            await socket.recv()
            echoes += 1
        return echoes

    cpu_before = echo.cpu_seconds()
    echoes = sum(await asyncio.gather(*map(bounce, sockets)))
    cpu = echo.cpu_seconds() - cpu_before
    await asyncio.gather(*(socket.close() for socket in sockets))
    return 1000 * cpu / echoes


async def _play(site: Target, plan: Plan) -> Json:
    matches = await _make(plan.tables, lambda number: _seat(site, "human", number))
    bot_matches = await _make(plan.bots, lambda number: _seat(site, "hard", number))
    idle = await _make(-(-plan.idle // IDLE_SOCKETS_PER_GUEST), lambda _: _loiter(site))
    people, against_bots = Tally(), Tally()

    cpu_before, began = site.cpu_seconds(), time.monotonic()
    until = began + plan.seconds
    bots_playing = asyncio.gather(*(match.play(until, 0, against_bots) for match in bot_matches))
    await asyncio.gather(*(match.play(until, plan.pace, people) for match in matches))
    cpu, elapsed = site.cpu_seconds() - cpu_before, time.monotonic() - began
    memory_mb = site.memory_mb()
    await bots_playing

    unstored = await _make(len(matches), lambda number: matches[number].count_unstored())
    await asyncio.gather(*(match.close() for match in matches + bot_matches))
    await asyncio.gather(*(socket.close() for tabs in idle for socket in tabs))
    latencies = sorted(people.latencies) or [0.0]
    return {
        "moves": len(people.latencies),
        "moves_per_s": round(len(people.latencies) / elapsed, 1),
        "p50_ms": round(1000 * statistics.median(latencies), 1),
        "p99_ms": round(1000 * latencies[int(0.99 * len(latencies))], 1),
        "lost": people.lost + against_bots.lost + sum(unstored),
        "cpu_ms_per_move": round(1000 * cpu / max(1, len(people.latencies)), 3),
        "memory_mb": round(memory_mb),
    }


async def _seat(site: Target, opponent: str, seed: int) -> Match:
    guests = [Guest(site)]
    code = await guests[0].open_table(opponent)
    if opponent == "human":
        guests.append(Guest(site))
        await guests[1].sit(code)
    match = Match(guests, code, Random(seed))
    await match.connect()
    await match.reach_a_turn()
    return match


async def _loiter(site: Target) -> list[ClientConnection]:
    """A guest with a waiting table, and tabs open on it and on other pages."""
    guest = Guest(site)
    paths = (f"/ws/t/{await guest.open_table('human')}/", "/ws/page/?part=live_matches")
    sockets = []
    for number in range(IDLE_SOCKETS_PER_GUEST):
        sockets.append(await guest.connect(paths[number % len(paths)]))
        await sockets[-1].recv()
    return sockets


async def _make(count: int, make: Callable[[int], Awaitable[Made]]) -> list[Made]:
    turns = asyncio.Semaphore(SET_UP_AT_ONCE)

    async def in_turn(number: int) -> Made:
        async with turns:
            return await make(number)

    return await asyncio.gather(*map(in_turn, range(count)))
