"""Join links."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.table.model.refusals import Refused
from tableside.table.sharing.live.invites import EMBEDDED, Broker, Invite, pack, unpack

INVITE = Invite(Broker(EMBEDDED), narrator="a1" * 32, secret="b2" * 16)


@given(st.text(min_size=1), st.text(), st.binary(min_size=48, max_size=48))
def test_an_invite_comes_back_as_it_went(username, password, keys):
    broker = Broker("wss://broker.example:8884/mqtt", username, password)
    invite = Invite(broker, keys[:32].hex(), keys[32:].hex())
    assert unpack(pack(invite)) == invite


def test_an_invite_can_name_a_spare_broker():
    invite = replace(INVITE, spare=Broker("wss://spare.example", "table", "dice"))
    assert unpack(pack(invite)) == invite


def test_a_link_to_the_embedded_broker_is_short():
    assert len(pack(INVITE)) <= 90


def test_a_link_that_is_cut_off_or_changed_anywhere_is_refused():
    text = pack(INVITE)
    for at in range(len(text) - 1):
        for damaged in [text[:at], f"{text[:at]}-{text[at + 1 :]}", f"{text[:at]}é{text[at:]}"]:
            if damaged != text:
                with pytest.raises(Refused, match="cut off or has been changed"):
                    unpack(damaged)


@pytest.mark.parametrize(
    ("url", "host"),
    [
        ("wss://broker.example/mqtt?token=a", "broker.example"),
        ("ws://[fd00::7]:9001", "[fd00::7]:9001"),
        (EMBEDDED, "laptop.example:8000"),
    ],
)
def test_the_broker_is_named_as_the_phone_will_dial_it(url, host):
    assert Broker(url).hostname("http://laptop.example:8000/tableside/") == host


@pytest.mark.parametrize(
    "url", ["", "broker.example", "mqtt://a", "ws://a:65536", "ws://a@b", "ws://a/#b", "ws://a:b"]
)
def test_an_address_that_is_misleading_or_cannot_be_dialled_is_refused(url):
    with pytest.raises(Refused, match="WebSocket"):
        Broker(url)
