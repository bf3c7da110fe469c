"""A live table's keys when storage is full."""

import pytest

from support.flaky_storage import Flaky
from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.table.play.cast import Retitle
from tableside.table.sharing.live import invites

WARNING = "The live table is not saved."


class Wire:
    """Carries nothing, and notes what it is asked to send."""

    def __init__(self):
        self.sent = []

    def open(self, connection):
        pass

    def send(self, peer, text):
        self.sent.append(text)

    def close(self):
        pass

    async def public_key(self, private_key):
        return "a" * 64

    async def preset(self):
        return '{"url": "mqtt"}'


def wired():
    phone = Headless(storage=Flaky())
    phone.browser.wire = Wire()
    return phone


def fill(phone):
    phone.browser.storage.quota = phone.browser.storage.size


def has_keys(phone):
    return any(("/live/host/" in key or "/live/guest/" in key) for key in phone.browser.storage)


def open_table(narrator):
    narrator.tap("Open a live table")
    narrator.handle("live", "status", "connected")


@pytest.fixture
def narrator():
    return wired().begin(GAME)


def test_saved_undo_gives_way_to_the_keys(narrator):
    narrator.app.send(Retitle("One step to undo"))
    narrator.open("share")
    fill(narrator)
    open_table(narrator)
    assert has_keys(narrator) and WARNING not in narrator.text


def test_the_narrator_is_warned_until_the_keys_are_stored(narrator):
    narrator.open("share")
    fill(narrator)
    open_table(narrator)
    assert not has_keys(narrator) and WARNING in narrator.text
    narrator.browser.storage.quota = float("inf")
    narrator.handle("redraw")
    assert has_keys(narrator) and WARNING not in narrator.text


def test_a_player_is_warned_until_the_keys_are_stored(narrator):
    narrator.open("share")
    open_table(narrator)
    player = wired()
    fill(player)
    player.handle("arrive", f"#/join/{invites.pack(narrator.app.live.hosted.invite)}")
    player.tap("Join")
    player.handle("live", "status", "connected")
    for _ in range(2):  # The first exchange is only a greeting.
        narrator.handle("live", "message", "b" * 64, player.browser.wire.sent[-1])
        player.handle("live", "message", "a" * 64, narrator.browser.wire.sent[-1])
    assert not has_keys(player) and WARNING in player.text
    player.browser.storage.quota = float("inf")
    player.handle("redraw")
    assert has_keys(player) and WARNING not in player.text
