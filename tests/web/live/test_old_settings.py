"""A table that was open when the page was updated, from settings as each release wrote them."""

import json

import pytest

from support.live_room import Room
from tableside.table.sharing import links

NARRATOR, KIT = "a" * 64, "b" * 64
INVITE = {"broker": {"url": "mqtt"}, "narrator": NARRATOR, "secret": "5e" * 16}
KEYS = {"invite": INVITE, "private_key": "c" * 64}
AFTER_A_REMOVAL = {"members": {KIT: {"number": 2}}, "arrivals": 2, "removed": ["d" * 64]}


@pytest.mark.parametrize(
    ("version", "hosted", "joined", "newcomer_reads"),
    [
        (1, {}, {"errand": {"id": "e1", "take": "mab"}}, "as phone 2"),
        (2, {}, {"pending": {"id": "e1", "take": "mab"}}, "as phone 2"),
        (2, {"company": AFTER_A_REMOVAL}, {"pending": {"id": "e1", "take": "mab"}}, "in phone 3"),
    ],
)
def test_the_link_the_seats_and_a_waiting_request_all_last(version, hosted, joined, newcomer_reads):
    def written(settings):
        return json.dumps({"version": version, "settings": KEYS | settings})

    room = Room()
    storage, record = room.narrator.browser.storage, room.narrator.app.saved.record.id
    (key,) = (each for each in storage if "/live/host/" in each)
    storage[key] = written({"record": record, "seats": {"kit": KIT}} | hosted)
    room.narrator = room.reload(room.narrator)
    kit = room.phone(KIT, {f"tableside/live/guest/{NARRATOR[:12]}": written(joined)})
    seen = {"table": NARRATOR[:12], "packed": links.encoded(b"as it was"), "mine": ["kit"]}
    kit.browser.storage["tableside/live/last-seen"] = json.dumps({"version": 2, "settings": seen})
    kit.handle("arrive", f"#/t/{NARRATOR[:12]}")
    room.settle()
    assert (kit.app.live.mine, kit.app.notice) == (("kit", "mab"), "")
    assert newcomer_reads in room.join().text
