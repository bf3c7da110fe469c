"""The embedded broker's delay with a hundred busy tables on it, beside its delay with one.

The clients send what phones would, in size and in rhythm, but neither encrypt nor play.
"""

import asyncio
import os
import struct
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random

from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from bench.rig import Rig
from bench.rows import Row
from support import mqtt
from tableside.table.sharing.live.messages import BEAT_EVERY, PING_EVERY

TABLES = 100
PLAYERS = 6
SECONDS = 15
MOVE_EVERY = 5
REQUEST_BYTES, LETTER_BYTES, SCENE_BYTES = 300, 350, 3000
_HEADER = struct.Struct("Bd")
"""The sender's seat, and when a move was sent, or 0 in a ping."""


def measure(rig: Rig) -> Iterator[Row]:
    url = f"{rig.tableside_url}mqtt"
    # Playwright already runs an event loop in this thread.
    with ThreadPoolExecutor(max_workers=1) as thread:
        crowded, alone = thread.map(asyncio.run, (_delays(url, count) for count in (TABLES, 1)))
    yield Row(f"Broker, {TABLES} tables of {PLAYERS + 1}", "µs", crowded, alone, None)


async def _delays(url: str, count: int) -> list[float]:
    async with asyncio.timeout(120), ClientSession(connector=TCPConnector(limit=0)) as session:
        tables = [_Table(Random(number)) for number in range(count)]
        for table in tables:
            await table.connect(session, url)
        await asyncio.gather(*(table.play() for table in tables))
    return [delay for table in tables for delay in table.delays]


class _Table:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.delays: list[float] = []
        room = f"tableside/{os.urandom(16).hex()}"
        self._topics = [*[f"{room}/all"] * PLAYERS, f"{room}/host"]
        self._sockets: list[ClientWebSocketResponse] = []

    async def connect(self, session: ClientSession, url: str) -> None:
        for topic in self._topics:
            socket = await session.ws_connect(url, protocols=["mqtt"])
            for packet in (mqtt.connect(), mqtt.subscribe(topic)):
                await socket.send_bytes(packet)
                await socket.receive_bytes()
            self._sockets.append(socket)

    async def play(self) -> None:
        """Ends only when every move has reached every player."""
        moves = SECONDS // MOVE_EVERY
        chores = [self._narrate(), self._beat(), *map(self._ping, range(PLAYERS))]
        tasks = [asyncio.create_task(chore) for chore in chores]
        await asyncio.gather(self._move(moves), *(self._watch(s, moves) for s in range(PLAYERS)))
        for task in tasks:
            task.cancel()

    async def _move(self, moves: int) -> None:
        await asyncio.sleep(self.rng.uniform(0, MOVE_EVERY))
        for _ in range(moves):
            await self._ask(self.rng.randrange(PLAYERS), time.perf_counter())
            await asyncio.sleep(MOVE_EVERY)

    async def _ping(self, seat: int) -> None:
        await asyncio.sleep(self.rng.uniform(0, PING_EVERY))
        while True:
            await self._ask(seat, 0)
            await asyncio.sleep(PING_EVERY)

    async def _narrate(self) -> None:
        while True:
            seat, sent = await self._receive(PLAYERS)
            if sent:
                await self._tell_all(_HEADER.pack(seat, sent).ljust(SCENE_BYTES))

    async def _beat(self) -> None:
        await asyncio.sleep(self.rng.uniform(0, BEAT_EVERY))
        while True:
            await self._tell_all(_HEADER.pack(PLAYERS, 0))
            await asyncio.sleep(BEAT_EVERY)

    async def _tell_all(self, view: bytes) -> None:
        bundle = view + bytes(PLAYERS * LETTER_BYTES)
        await self._sockets[PLAYERS].send_bytes(mqtt.publish(self._topics[0], bundle))

    async def _watch(self, seat: int, moves: int) -> None:
        while moves:
            if sent := (await self._receive(seat))[1]:
                self.delays.append((time.perf_counter() - sent) * 1e6)
                moves -= 1

    async def _ask(self, seat: int, sent: float) -> None:
        message = _HEADER.pack(seat, sent).ljust(REQUEST_BYTES)
        await self._sockets[seat].send_bytes(mqtt.publish(self._topics[PLAYERS], message))

    async def _receive(self, seat: int) -> tuple[int, float]:
        message = mqtt.published(await self._sockets[seat].receive_bytes())
        assert message
        sender, sent = _HEADER.unpack_from(message[1])
        return sender, sent
