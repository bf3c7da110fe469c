"""A player's move that has had no answer: withdrawing it, and hearing of it after a reload."""

import json
from collections import deque

import pytest

from support.headless import Headless
from tableside.games.story_arc.game import GAME
from tableside.table.format import formats
from tableside.table.play.cast import Remove
from tableside.table.sharing.live import invites
from tableside.table.sharing.live.company import Company, Member
from tableside.table.sharing.live.messages import PendingRequest
from tableside.web.live import settings

NARRATOR, PLAYER = "a" * 64, "b" * 64


class Wire:
    def __init__(self):
        self.sent = deque()

    def open(self, connection):
        pass

    def send(self, peer, text):
        self.sent.append(text)

    def close(self):
        pass

    async def public_key(self, private_key):
        return NARRATOR

    async def preset(self):
        return '{"url": "mqtt"}'


class Room:
    """Kit's player has the form for an action open."""

    def __init__(self):
        self.narrator, self.player = Headless().begin(GAME), Headless()
        self.narrator.browser.wire, self.player.browser.wire = Wire(), Wire()
        self.narrator.open("share")
        self.narrator.tap("Open a live table")
        self.narrator.handle("live", "status", "connected")
        self.player.handle("arrive", f"#/join/{invites.pack(self.narrator.app.live.hosted.invite)}")
        self.player.tap("Join")
        self.connect()
        self.player.tap("Kit")
        self.settle()
        self.player.open("act", "kit")
        self.form = self.player.app.url

    def up(self):
        while self.player.browser.wire.sent:
            self.narrator.handle("live", "message", PLAYER, self.player.browser.wire.sent.popleft())

    def settle(self):
        self.up()
        while sent := self.narrator.browser.wire.sent:
            self.player.handle("live", "message", NARRATOR, sent.popleft())
            self.up()

    def connect(self):
        self.player.browser.wire.sent.clear()
        self.player.handle("live", "status", "connected")
        self.settle()

    def cut_off(self):
        for phone in (self.narrator, self.player):
            phone.browser.wire.sent.clear()
        self.player.handle("live", "status", "The broker does not answer.")

    def ask(self):
        self.player.tap("Ask the Narrator")

    def reload(self):
        old, self.player = self.player, Headless()
        self.player.browser.storage.update(old.browser.storage)
        self.player.browser.wire = Wire()
        self.player.handle("arrive", old.app.url)

    @property
    def moves_made(self):
        return len(self.narrator.session.handled)


@pytest.fixture
def room():
    return Room()


@pytest.mark.parametrize("way", ["Cancel", "Withdraw it"])
def test_a_move_that_never_left_is_withdrawn_at_once_and_another_can_take_its_place(room, way):
    room.cut_off()
    room.ask()
    assert "Your move is waiting to be sent." in room.player.text
    room.player.tap(way)
    assert "Your move is withdrawn." in room.player.text
    room.connect()
    assert room.moves_made == 0
    room.player.handle("arrive", room.form)
    room.ask()
    room.settle()
    assert room.moves_made == 1


def test_cancelling_another_form_leaves_the_move_waiting(room):
    room.cut_off()
    room.ask()
    room.player.app.url += "/other"
    room.player.app.finish(room.player.app.current.url)
    room.connect()
    assert room.moves_made == 1


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize(
    ("arrived", "news"), [(False, "Your move is withdrawn."), (True, "too late to withdraw")]
)
def test_a_move_that_may_have_arrived_is_not_called_withdrawn_until_that_is_known(
    room, arrived, news, reloads
):
    room.ask()
    if arrived:
        room.up()
    room.cut_off()
    assert "may have arrived" in room.player.text
    room.player.tap("Cancel")
    if reloads:
        room.reload()
    assert "unless it has already gone through" in room.player.text
    room.connect()
    assert news in room.player.text
    assert room.moves_made == arrived


def test_after_a_reload_a_move_is_said_to_wait_and_then_to_have_gone_through(room):
    room.cut_off()
    field = next(
        found["name"] for _, found in room.player.controls() if found.get("type") == "text"
    )
    room.player.handle("input", field, "Pick the lock")
    room.ask()
    room.reload()
    assert "Your move is waiting" in room.player.text
    room.connect()
    assert "Your move went through." in room.player.text
    assert (room.moves_made, room.player.app.url) == (1, room.player.app.current.url)
    room.player.handle("arrive", room.form)
    assert field not in room.player.app.draft


def test_after_a_reload_a_refusal_gives_its_reason(room):
    room.cut_off()
    room.ask()
    room.reload()
    room.narrator.app.send(Remove("kit"))
    room.connect()
    assert room.player.app.notice == "Your move was refused. Pick a character first."


def test_a_move_can_be_withdrawn_while_the_narrator_is_awaited_after_a_reload(room):
    room.cut_off()
    room.ask()
    room.reload()
    room.player.tap("Withdraw it")
    room.connect()
    assert (room.moves_made, room.player.app.notice[:22]) == (0, "Your move is withdrawn")


def test_what_version_1_stored_of_a_live_table_opens_whole(room):
    invite, library = room.narrator.app.live.hosted.invite, room.player.app.library
    keys = {"invite": formats.plain(invite), "private_key": "c" * 64}
    stored = {
        "guest": keys | {"errand": {"id": "e1", "take": "kit"}},
        "host": keys | {"record": "r1", "seats": {"kit": PLAYER}},
    }
    for name, held in stored.items():
        library.remember(name, json.dumps({"version": 1, "settings": held}))
    joined = settings.Joined(invite, "c" * 64, PendingRequest("e1", take="kit"))
    assert settings.load(library, "guest", settings.Joined) == joined
    company = Company({PLAYER: Member(1)}, arrivals=1)
    hosted = settings.Hosted(invite, "c" * 64, {"kit": PLAYER}, company)
    assert settings.load(library, "host", settings.Hosted) == hosted
