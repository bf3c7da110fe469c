"""The embedded broker, as its clients find it."""

import os
from contextlib import ExitStack
from functools import partial
from urllib.parse import urlsplit

import psutil
import pytest
from websockets import ConnectionClosed
from websockets.sync.client import connect

from support import mqtt
from support.serving import serving

ACCEPTED, BUSY = (mqtt.packet(mqtt.CONNACK, bytes([0, code])) for code in (0, 3))
KIB = 1024


@pytest.fixture
def room():
    return f"tableside/{os.urandom(16).hex()}"


@pytest.fixture
def dial(site_url):
    """Opens a WebSocket to the broker."""
    with ExitStack() as stack:
        yield lambda url=site_url, **options: stack.enter_context(
            connect(
                f"ws{url[4:]}mqtt", subprotocols=["mqtt"], proxy=None, close_timeout=0, **options
            )
        )


@pytest.fixture
def client(dial):
    def connected(*topics, hello=None, **options):
        socket = dial(**options)
        socket.send(hello or mqtt.connect())
        assert socket.recv(20) == ACCEPTED
        if topics:
            socket.send(mqtt.subscribe(*topics))
            assert socket.recv(20)[0] == mqtt.SUBACK
        return socket

    return connected


def assert_dropped(socket):
    with pytest.raises(ConnectionClosed):
        socket.recv(20)


def assert_nothing_waits(socket, topic):
    socket.send(mqtt.publish(topic, b"first"))
    assert socket.recv(20) == mqtt.publish(topic, b"first")


def test_a_message_reaches_its_own_topic_and_no_other(client, room):
    phone_topic = f"{room}/{'a' * 64}"
    narrator, phone = client(f"{room}/host"), client(phone_topic)
    phone.send(mqtt.publish(f"{room}/host", b"hello"))
    assert narrator.recv(20) == mqtt.publish(f"{room}/host", b"hello")
    assert_nothing_waits(phone, phone_topic)


def test_packets_may_be_split_between_frames_or_share_one(client, room):
    socket, message = client(f"{room}/host"), mqtt.publish(f"{room}/host", b"hello")
    for frame in [message[:1], message[1:9], message[9:] + message]:
        socket.send(frame)
    assert [socket.recv(20), socket.recv(20)] == [message, message]
    socket.send(mqtt.PING)
    assert socket.recv(20) == mqtt.PONG


def test_goodbyes_sent_just_before_leaving_all_arrive(client, room):
    reader = client(f"{room}/host")
    goodbyes = [mqtt.publish(f"{room}/host", bytes([n])) for n in range(200)]
    client().send(b"".join(goodbyes) + mqtt.DISCONNECT)
    assert [reader.recv(20) for _ in goodbyes] == goodbyes


def test_a_flood_is_read_no_faster_than_it_is_passed_on(client, room):
    floods = [client(f"{room}/{digit * 64}", max_queue=None) for digit in "1234"]
    for digit, socket in zip("1234", floods, strict=True):
        socket.send(mqtt.publish(f"{room}/{digit * 64}", b"x") * 2000 + mqtt.PING)
    for socket in floods:
        passed_on = len(list(iter(partial(socket.recv, 20), mqtt.PONG)))
        assert passed_on > 1900


@pytest.mark.parametrize("topic", ["#", "tableside/+/host", "{}/#", "{}/host/x", "{}/ab", "$SYS/x"])
def test_other_topics_and_wildcards_end_the_connection(client, room, topic):
    for packet in [mqtt.subscribe(topic.format(room)), mqtt.publish(topic.format(room), b"x")]:
        socket = client()
        socket.send(packet)
        assert_dropped(socket)


@pytest.mark.parametrize(
    "frame",
    [
        "text",
        b"\x00\x00",
        b"\x30\xff\xff\xff\xff\xff",
        b"\x30\x01\x00",
        b"\x30\xff\xff\xff\x7f",
        mqtt.subscribe(),
        mqtt.connect(),
        mqtt.packet(mqtt.PUBLISH | 2, mqtt.string(f"tableside/{'0' * 32}/host") + b"\x00\x01"),
    ],
    ids=["text", "reserved", "length", "cut off", "256 MB", "no topic", "connect twice", "QoS 1"],
)
def test_a_bad_packet_ends_the_connection(client, frame):
    socket = client()
    socket.send(frame)
    assert_dropped(socket)


def test_nothing_is_passed_on_before_connecting(client, dial, room):
    reader, stranger = client(f"{room}/host"), dial()
    stranger.send(mqtt.publish(f"{room}/host", b"x"))
    assert_dropped(stranger)
    assert_nothing_waits(reader, f"{room}/host")


def test_a_message_can_hold_256_kib_and_no_more(client, room):
    socket, largest = client(f"{room}/host"), mqtt.publish(f"{room}/host", bytes(256 * KIB))
    socket.send(largest)
    assert socket.recv(20) == largest
    socket.send(mqtt.publish(f"{room}/host", bytes(256 * KIB + 1)))
    assert_dropped(socket)


def test_a_client_can_have_four_subscriptions(client, room):
    socket = client(*(f"{room}/{digit * 64}" for digit in "1234"))
    socket.send(mqtt.subscribe(f"{room}/host"))
    assert_dropped(socket)


def test_a_tables_farewell_waits_for_a_phone_that_comes_later(client, room):
    sender, farewell = client(f"{room}/all"), mqtt.publish(f"{room}/all", b"closed", retain=True)
    sender.send(farewell)
    sender.recv(20)
    late = client()
    assert_nothing_waits(client(f"{room}/host"), f"{room}/host")
    late.send(mqtt.subscribe(f"{room}/all"))
    assert late.recv(20) == farewell


def test_no_other_message_is_retained(client, room):
    sender = client(f"{room}/host")
    sender.send(mqtt.publish(f"{room}/host", b"old", retain=True))
    assert sender.recv(20) == mqtt.publish(f"{room}/host", b"old")
    assert_nothing_waits(client(f"{room}/host"), f"{room}/host")


def test_no_will_is_carried_out(client, room):
    reader = client(f"{room}/host")
    flags = mqtt.CLEAN_SESSION | mqtt.WILL
    dying = client(hello=mqtt.connect("", flags, f"{room}/host", "my will"))
    dying.send(b"\x00\x00")
    assert_dropped(dying)
    assert_nothing_waits(reader, f"{room}/host")


def test_a_session_is_neither_resumed_nor_taken_over(client, room):
    first = client(f"{room}/host", hello=mqtt.connect("same", 0))
    second = client(f"{room}/{'a' * 64}", hello=mqtt.connect("same", 0))
    assert_nothing_waits(first, f"{room}/host")
    assert_nothing_waits(second, f"{room}/{'a' * 64}")


def test_a_client_that_stops_reading_is_dropped_and_holds_nobody_up(client, room):
    stalled, reader = client(f"{room}/host", max_queue=1), client(f"{room}/host")
    message = mqtt.publish(f"{room}/host", bytes(256 * KIB))
    for _ in range(120):
        reader.send(message)
        assert reader.recv(20) == message
    with pytest.raises(ConnectionClosed):
        for _ in range(120):
            stalled.recv(20)


def test_it_opens_one_port_and_takes_800_clients(client, dial):
    before = set(psutil.Process().children())
    with serving() as url:
        (server,) = set(psutil.Process().children()) - before
        address = urlsplit(url)
        assert [each.laddr for each in server.net_connections()] == [("127.0.0.1", address.port)]
        clients = [client(url=url, ping_interval=None) for _ in range(800)]
        assert dial(url).recv(20) == BUSY
        clients[0].send(mqtt.DISCONNECT)
        assert_dropped(clients[0])
        client(url=url)
