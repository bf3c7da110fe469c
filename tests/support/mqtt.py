"""Just enough of MQTT 3.1.1 to talk to a broker, written from the standard and not from amqtt."""

from collections.abc import Iterator

CONNECT, CONNACK, PUBLISH, SUBSCRIBE, SUBACK = 0x10, 0x20, 0x30, 0x82, 0x90
CLEAN_SESSION, WILL = 0x02, 0x04
PING, PONG, DISCONNECT = b"\xc0\x00", b"\xd0\x00", b"\xe0\x00"


def packet(first_byte: int, body: bytes) -> bytes:
    header, length = bytearray([first_byte]), len(body)
    while length >= 128:
        length, digit = divmod(length, 128)
        header.append(digit | 128)
    return bytes([*header, length]) + body


def string(text: str) -> bytes:
    return len(text.encode()).to_bytes(2) + text.encode()


def connect(client_id: str = "", flags: int = CLEAN_SESSION, *more: str) -> bytes:
    fields = b"".join(map(string, [client_id, *more]))
    return packet(CONNECT, string("MQTT") + bytes([4, flags, 0, 0]) + fields)


def subscribe(*topics: str, qos: int = 0) -> bytes:
    return packet(SUBSCRIBE, b"\x00\x01" + b"".join(string(t) + bytes([qos]) for t in topics))


def publish(topic: str, data: bytes, *, retain: bool = False) -> bytes:
    return packet(PUBLISH | retain, string(topic) + data)


def take_packets(stream: bytearray) -> Iterator[bytes]:
    """Remove the whole packets from the front of `stream`. Frames need not end where they do."""
    while (span := _body_of(stream)) and span.stop <= len(stream):
        whole = bytes(stream[: span.stop])
        del stream[: span.stop]
        yield whole


def published(whole: bytes) -> tuple[str, bytes] | None:
    """The topic and the data, if this is a PUBLISH."""
    if whole[0] & 0xF0 != PUBLISH:
        return None
    body = whole[_body_of(whole) or slice(0)]
    end = 2 + int.from_bytes(body[:2])
    return body[2:end].decode(), body[end:]


def _body_of(stream: bytes | bytearray) -> slice | None:
    length = 0
    for place, digit in enumerate(stream[1:5]):
        length += (digit & 127) * 128**place
        if digit < 128:
            return slice(place + 2, place + 2 + length)
    return None
