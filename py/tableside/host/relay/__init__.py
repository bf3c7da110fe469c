"""The broker inside `tableside serve`: amqtt, on the web server's own port."""

import asyncio
import sys
from collections.abc import AsyncIterator

from aiohttp import web
from amqtt.broker import Broker
from amqtt.mqtt.connack import SERVER_UNAVAILABLE, ConnackPacket

from tableside.host.relay.farewells import Farewells
from tableside.host.relay.gate import LARGEST_PACKET, Gate
from tableside.host.relay.streams import Incoming, Outgoing

MOST_CONNECTIONS = 800
"""A hundred tables of seven, and room for phones whose old connections have yet to time out."""
_MOST_WAITING = 64
_HEARTBEAT = 30
_CONFIG = {
    # Left to itself, amqtt would listen on every interface.
    "listeners": {"default": {"type": "external"}},
    "plugins": {"amqtt.plugins.authentication.AnonymousAuthPlugin": {"allow_anonymous": True}},
}


class Relay:
    def __init__(self) -> None:
        self._connections: set[Outgoing] = set()
        self._farewells = Farewells()

    def attach(self, app: web.Application, path: str) -> None:
        app.router.add_get(path, self._connect)
        app.cleanup_ctx.append(self._running)
        app.on_shutdown.append(self._hang_up)

    async def _running(self, _app: web.Application) -> AsyncIterator[None]:
        self._broker = Broker(_CONFIG)
        # amqtt's own queue has no limit. With this one, a flood waits in its sender's socket.
        self._broker._broadcast_queue = asyncio.Queue(_MOST_WAITING)
        await self._broker.start()
        yield
        await self._broker.shutdown()

    async def _hang_up(self, _app: web.Application) -> None:
        for connection in self._connections:
            connection.abort()

    async def _connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            protocols=["mqtt"],
            compress=False,
            max_msg_size=2 * LARGEST_PACKET,
            # amqtt ignores keepalives, and a browser answers these even for a throttled tab.
            heartbeat=_HEARTBEAT,
            timeout=1,
            # Sending never waits for a slow reader: `Outgoing` drops it instead.
            writer_limit=sys.maxsize,
        )
        await socket.prepare(request)
        outgoing = Outgoing(socket, request)
        try:
            if len(self._connections) < MOST_CONNECTIONS:
                self._connections.add(outgoing)
                publish = self._broker.internal_message_broadcast
                gate = Gate(Incoming(socket), outgoing, publish, self._farewells)
                await self._broker.external_connected(gate, outgoing, "default")
            else:
                await ConnackPacket.build(0, SERVER_UNAVAILABLE).to_stream(outgoing)
        finally:
            self._connections.discard(outgoing)
            await socket.close(drain=False)
            outgoing.abort()
        return socket
