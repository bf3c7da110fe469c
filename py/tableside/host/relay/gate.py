"""What a client may say to the embedded broker. Anything else ends its connection."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from uuid import uuid4

from amqtt.adapters import BufferReader
from amqtt.errors import MQTTError, NoDataError
from amqtt.mqtt.connect import ConnectPacket
from amqtt.mqtt.packet import CONNECT, PINGREQ, PUBLISH, SUBSCRIBE, MQTTFixedHeader
from amqtt.mqtt.pingreq import PingReqPacket
from amqtt.mqtt.publish import PublishPacket
from amqtt.mqtt.subscribe import SubscribePacket

from tableside.host.relay.farewells import Farewells
from tableside.host.relay.streams import Outgoing, Reader

LARGEST_MESSAGE = 256 * 1024
LARGEST_PACKET = LARGEST_MESSAGE + 1024
MOST_SUBSCRIPTIONS = 4
SECONDS_TO_CONNECT = 10
_TOPIC = re.compile(r"tableside/[0-9a-f]{32}/(host|all|[0-9a-f]{64})")


class Gate(Reader):
    """Reads whole packets from a client, and gives amqtt only ones that it has rebuilt."""

    def __init__(
        self,
        client: Reader,
        reply: Outgoing,
        publish: Callable[[str, bytes], Awaitable[None]],
        farewells: Farewells,
    ) -> None:
        super().__init__()
        self._client = client
        self._reply = reply
        self._publish = publish
        self._farewells = farewells
        self._connected = False
        self._subscriptions = 0

    async def next_piece(self) -> bytes | None:
        # One frame can hold thousands of packets, and other clients must have their turn.
        await asyncio.sleep(0)
        try:
            async with asyncio.timeout(None if self._connected else SECONDS_TO_CONNECT):
                return await self._next_packet()
        except (MQTTError, NoDataError, TimeoutError):
            return None

    async def _next_packet(self) -> bytes | None:
        header = await MQTTFixedHeader.from_stream(self._client)
        if header is None or header.remaining_length > LARGEST_PACKET:
            return None
        body = BufferReader(await self._client.read(header.remaining_length))
        kind = header.packet_type
        if kind == CONNECT and not self._connected:
            return self._connect(await ConnectPacket.from_stream(body, header))
        if kind == SUBSCRIBE and self._connected:
            return await self._subscribe(await SubscribePacket.from_stream(body, header))
        if kind == PUBLISH and self._connected:
            return await self._pass_on(await PublishPacket.from_stream(body, header))
        if kind == PINGREQ and self._connected:
            return PingReqPacket().to_bytes()
        return None

    def _connect(self, packet: ConnectPacket) -> bytes:
        self._connected = True
        packet.clean_session_flag = True
        packet.will_flag = packet.username_flag = packet.password_flag = False
        # A client that chose its own id could end another's session.
        packet.client_id = uuid4().hex
        # amqtt's keepalive closes nothing, but does cancel a read in the middle of a packet.
        packet.keep_alive = 0
        return packet.to_bytes()

    async def _subscribe(self, packet: SubscribePacket) -> bytes | None:
        assert packet.payload
        topics = [topic for topic, _qos in packet.payload.topics]
        self._subscriptions += len(topics)
        if not topics or self._subscriptions > MOST_SUBSCRIPTIONS:
            return None
        if not all(map(_TOPIC.fullmatch, topics)):
            return None
        for farewell in self._farewells.waiting_at(topics):
            await farewell.to_stream(self._reply)
        packet.payload.topics = [(topic, 0) for topic in topics]
        return packet.to_bytes()

    async def _pass_on(self, packet: PublishPacket) -> bytes | None:
        """Only the topic and the data go on, and nothing is retained but a table's farewell.

        They skip the client's session, where amqtt would lose any sent just before a disconnect.
        """
        topic, data = packet.topic_name or "", packet.data or b""
        if packet.qos or len(data) > LARGEST_MESSAGE or not _TOPIC.fullmatch(topic):
            return None
        if packet.retain_flag:
            self._farewells.keep(topic, bytes(data))
        await self._publish(topic, data)
        return b""
