"""Every kind of screen that the app can draw, as HTML, with names as long as they can be."""

import json
import re
from collections import deque
from dataclasses import replace
from itertools import cycle, pairwise

from support import narrating
from support.headless import Headless
from support.monkey import Monkey
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.model.cards import Card
from tableside.table.format import formats
from tableside.table.model.handouts import Handout
from tableside.table.model.pictures import Picture
from tableside.table.model.scores import Scores
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.play.handout_rules import WriteHandout
from tableside.table.sharing import links
from tableside.table.sharing.live import invites

MOVES = 100


def long_name(start):
    return start.replace(" ", "").ljust(LONGEST_NAME, "w")


def long_winded(game):
    sample = game.sample()
    cast = tuple(replace(each, name=long_name(each.name)) for each in sample.cast)
    return replace(sample, title=long_name(sample.title), cast=cast)


def screens_of(game, encounter=None):
    """Few enough screens to look at, which between them hold every piece of markup met in play."""
    encounter = encounter or long_winded(game)
    return covering([*_played(game, encounter), *_snapshot(game, encounter)])


def large_hands():
    """StoryHammer with ten cards drawn, and as many Perk Cards held."""
    sample = long_winded(STORYHAMMER)
    first, *rest = sample.cast
    sheet = replace(first.sheet, abilities=Scores(Labor=10))
    perks = tuple(Card(rank + suit) for rank in "JQK" for suit in "SHDC")[:10]
    cast = (replace(first, sheet=sheet, perks=perks), *rest)
    phone = Headless().begin(STORYHAMMER, replace(sample, cast=cast))
    screens = [*tour(phone, f"act {first.id}"), press(phone, "Draw")]
    return [*screens, *tour(phone, "log", f"act {rest[0].id}"), press(phone, "Real cards")]


def crowd_of(game, size=100):
    """The sample's cast over and over, with as many of the copies renamed as not."""
    sample = game.sample()
    copies = (
        replace(each, id=f"c{n}", name=f"{each.name} {n}" if n % 2 else f"Extra{n}x")
        for n, each in zip(range(len(sample.cast), size), cycle(sample.cast), strict=False)
    )
    return replace(sample, cast=(*sample.cast, *copies))


def shared_screens(game, encounter=None):
    encounter = encounter or long_winded(game)
    return covering(
        [*_library(game, encounter), *_handouts(game, encounter), *_live(game, encounter)]
    )


def shown(phone):
    return phone.app.url, phone.browser.html


def press(phone, *labels):
    phone.tap(*labels)
    return shown(phone)


def tour(phone, *paths):
    for path in paths:
        phone.open(*path.split())
        yield shown(phone)


def _played(game, encounter):
    monkey = Monkey(game, 0, encounter)
    phone = monkey.phone
    yield from tour(phone, "character", f"character {encounter.cast[0].id}", "rules", "")
    while monkey.session.revision < MOVES:
        monkey.poke()
        yield shown(phone)
    for table_view in (False, True):
        phone.app.show_table_view(table_view)
        yield from tour(phone, "", "cast", "log")


def _snapshot(game, encounter):
    phone = Headless()
    phone.handle("arrive", players_link(game, encounter, made=1))
    yield shown(phone)
    yield press(phone, encounter.protagonists[0].name)
    for _, found in list(phone.controls()):
        if found.get("href", "").startswith(phone.app.current.url):
            phone.handle("arrive", found["href"])
            yield shown(phone)


def players_link(game, encounter, made):
    return "#/link/" + links.pack(links.for_players(game, encounter, "campaign", made))


def _campaign(game, encounter):
    phone, other = Headless().begin(game, encounter), Headless()
    link = narrating.narrators_link(phone)
    for title in (long_name("Parley"), "Finale"):
        narrating.prepare(phone, title)
    narrating.write_note(phone, long_name("Note"))
    yield shown(phone)
    yield press(phone, "Change the order")
    narrating.carry(phone, other)
    for each in (phone, other):
        narrating.on_scenes(each, "Open Finale")
    yield from tour(phone, "recap", "search")
    phone.handle("input", "f-words", "note")
    yield press(phone, "Search")
    narrating.on_scenes(phone, "End the scene")
    yield shown(phone)
    yield press(phone, "Manage Finale")
    narrating.carry(other, phone)
    yield shown(phone)
    for url in ("#/", "#/new", link):
        phone.handle("arrive", url)
        yield shown(phone)


def _handouts(game, encounter):
    phone, picture = Headless().begin(game, encounter), Picture("picture-" + "0" * 32)
    for to in (None, encounter.protagonists[0].id, ""):
        handout = Handout(title=long_name("Letter"), text="Come *alone*.", picture=picture)
        phone.app.send(WriteHandout(handout, show_to=to))
    yield from tour(phone, "", "handouts", "handout", "scene-picture", "shown")
    phone.app.show_table_view(True)
    yield from tour(phone, "", "handouts", f"own-notes {encounter.protagonists[0].id}")


def _library(game, encounter):
    phone = Headless()
    yield shown(phone)
    yield from tour(phone.begin(game, replace(encounter, cast=())), "", "cast", "log")
    yield from tour(phone.begin(game, encounter), "share", "nowhere", "cast")
    yield press(phone, "Keep")
    yield from tour(phone, "kept", "spreadsheet")
    press(phone, "Get a template")
    for cells in (phone.browser.downloads[-1][1], f"Name,{long_name('Odd')}\nAsh,x"):
        phone.handle("input", "f-cells", cells)
        yield shown(phone)
    yield press(phone, "Table's view")
    yield from tour(phone, "share", "spreadsheet")
    press(phone, "I am the")
    yield from _campaign(game, encounter)
    managing = f"#/manage/{phone.app.saved.record.id}"
    for _ in ("in use", "deleted"):
        for url in ("#/", managing):
            phone.handle("arrive", url)
            yield shown(phone)
        yield press(phone, "Bring it back", "Delete")
    phone.handle("arrive", players_link(game, encounter, made=1))
    press(phone, encounter.protagonists[0].name)
    phone.handle("arrive", players_link(game, replace(encounter, cast=encounter.cast[:-1]), made=2))
    yield shown(phone)


class _Wire:
    """Hands messages straight to the other phone. The live tests use a real broker."""

    def __init__(self, name, post):
        self.name, self.post = name, post

    def open(self, connection):
        pass

    def close(self):
        pass

    def send(self, peer, text):
        self.post.append((peer, self.name, text))

    async def public_key(self, private_key):
        return self.name

    async def preset(self):
        return json.dumps(formats.plain(invites.Broker("mqtt")))


class LiveTable:
    def __init__(self, game, encounter):
        self.host, self.guest, self._post = Headless().begin(game, encounter), Headless(), deque()
        self.host.browser.wire = _Wire("a" * 64, self._post)
        self.guest.browser.wire = _Wire("b" * 64, self._post)
        self.phones = [self.host, self.guest]

    def joining(self):
        yield from tour(self.host, "live", "share")
        yield press(self.host, "Open a live table")
        self._invite(self.guest)
        yield shown(self.guest)
        yield press(self.guest, "Join")
        yield from self.status("connected")

    def add_a_watcher(self):
        watcher = Headless()
        watcher.browser.wire = _Wire("c" * 64, self._post)
        self.phones.append(watcher)
        self._invite(watcher)
        press(watcher, "Join")
        watcher.handle("live", "status", "connected")
        self.settled()
        press(watcher, "Just watch")
        return watcher

    def status(self, text):
        for phone in self.phones:
            phone.handle("live", "status", text)
        return self.settled()

    def settled(self):
        while self._post:
            peer, sender, text = self._post.popleft()
            (other,) = (phone for phone in self.phones if phone.browser.wire.name == peer)
            other.handle("live", "message", sender, text)
        for phone in self.phones:
            phone.handle("redraw")
        return [shown(phone) for phone in self.phones]

    def _invite(self, phone):
        phone.handle("arrive", f"#/join/{invites.pack(self.host.app.live.hosted.invite)}")


def _live(game, encounter):
    table = LiveTable(game, encounter)
    yield from table.joining()
    press(table.guest, encounter.protagonists[0].name)
    yield from table.settled()
    yield from tour(table.guest, "seats", "")
    yield shown(table.add_a_watcher())
    yield from table.status("The broker does not answer.")


_TAG = re.compile(r'<(\w+)(?:[^>]*? class="([^"]*)")?([^>]*)>')


def _features(url, html):
    """The kind of screen, its kinds of element and of named control, and its steps in headings."""
    parts = [*url.split("/"), "", ""]
    kind = parts[3] if parts[1] in ("e", "t") else f"/{parts[1]}"
    tags = [(tag, look, "aria-invalid" in rest) for tag, look, rest in _TAG.findall(html)]
    headings = re.findall(r"<h(\d)", html)
    renamed = re.findall(r'<(?:a|button) [^>]*aria-label="[^"]*"[^>]*>([A-Z][a-z]+)', html)
    return {kind, *tags, *pairwise(headings), *renamed}


def covering(screens):
    features = {screen: _features(*screen) for screen in screens}
    unseen, chosen = set().union(*features.values()), []
    while unseen:
        chosen.append(max(features, key=lambda screen: len(features[screen] & unseen)))
        unseen -= features[chosen[-1]]
    return chosen
