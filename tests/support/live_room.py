"""Headless phones at one live table, with their messages passed on in order."""

import json
from collections import deque
from unittest.mock import patch

from support.headless import Headless, HeadlessBrowser
from tableside.games.story_arc.game import GAME
from tableside.table.sharing.live import invites


class Wire:
    def __init__(self, room, name):
        self.room, self.name, self.dialled = room, name, []

    def open(self, connection):
        self.dialled.append(json.loads(connection))
        self.room.post.append((self.name, "status", "connected"))

    def send(self, peer, text):
        self.room.post.append((peer, "message", self.name, text))

    def farewell(self, connection, text):
        for phone in json.loads(connection)["phones"]:
            self.send(phone, text)

    def close(self):
        pass

    async def public_key(self, private_key):
        return self.name

    async def preset(self):
        return json.dumps(self.room.preset)

    async def probe(self, broker):
        self.dialled.append(json.loads(broker))
        return ""


class Room:
    def __init__(self, game=GAME, preset=None):
        self.post, self.phones, self.preset = deque(), {}, preset or {"url": "mqtt"}
        self.narrator = self.phone("a" * 64).begin(game)
        self.narrator.open("share")
        self.tap(self.narrator, "Open a live table")

    def phone(self, name, storage=None):
        # A page that starts in a scene or at a table reaches for its wire at once.
        with patch.object(HeadlessBrowser, "wire", wire := Wire(self, name), create=True):
            self.phones[name] = Headless(storage=storage)
        self.phones[name].browser.wire = wire
        return self.phones[name]

    @property
    def link(self):
        return f"#/join/{invites.pack(self.narrator.app.live.hosted.invite)}"

    def join(self, *taps):
        player = self.phone(f"{len(self.phones):064}")
        player.handle("arrive", self.link)
        self.tap(player, "Join", *taps)
        return player

    def reload(self, old):
        player = self.phone(old.browser.wire.name, old.browser.storage)
        player.handle("arrive", old.app.url)
        return player

    def tap(self, phone, *names):
        for name in names:
            phone.tap(name)
            self.settle()

    def settle(self):
        while self.post:
            name, *event = self.post.popleft()
            self.phones[name].handle("live", *event)
        for phone in self.phones.values():
            phone.handle("redraw")
