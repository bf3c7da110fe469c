"""A WebSocket as the two streams of bytes that amqtt expects."""

from contextlib import suppress

from aiohttp import WSMsgType, web
from amqtt.adapters import ReaderAdapter, WriterAdapter

LONGEST_BACKLOG = 1024 * 1024


class Reader(ReaderAdapter):
    """Hands out exact numbers of bytes, from pieces of any size."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._ended = False

    async def next_piece(self) -> bytes | None:
        """None ends the stream."""
        raise NotImplementedError

    async def read(self, n: int = -1) -> bytes:
        while len(self._buffer) < n and not self._ended:
            if (piece := await self.next_piece()) is None:
                self.feed_eof()
            else:
                self._buffer += piece
        taken = bytes(self._buffer[:n])
        del self._buffer[:n]
        return taken

    def feed_eof(self) -> None:
        self._ended = True


class Incoming(Reader):
    def __init__(self, socket: web.WebSocketResponse) -> None:
        super().__init__()
        self._socket = socket

    async def next_piece(self) -> bytes | None:
        message = await self._socket.receive()
        return message.data if message.type is WSMsgType.BINARY else None


class Outgoing(WriterAdapter):
    def __init__(self, socket: web.WebSocketResponse, request: web.Request) -> None:
        self._socket = socket
        self._request = request
        self._packet = b""

    def write(self, data: bytes) -> None:
        self._packet += data

    async def drain(self) -> None:
        packet, self._packet = self._packet, b""
        transport = self._request.transport
        if transport and transport.get_write_buffer_size() > LONGEST_BACKLOG:
            self.abort()
        with suppress(ConnectionError):  # The reading side notices, and ends the session.
            await self._socket.send_bytes(packet)

    def abort(self) -> None:
        if transport := self._request.transport:
            transport.abort()

    async def close(self) -> None:
        """amqtt calls this from several tasks at once, so the request's handler does it instead."""

    def get_peer_info(self) -> tuple[str, int]:
        return self._request.remote or "", 0

    def get_ssl_info(self) -> None:
        return None
