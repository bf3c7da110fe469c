"""Three browsers of two tabs each do anything to one campaign, while writes fail and tabs die.

Each move of play leaves a mark in one member's concept, and each scene and note has a name of its
own. So what should be there is known without asking the code that is being tested.
"""

import os
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

import pytest

from support import narrating
from support.headless import Headless, HeadlessBrowser
from tableside.games.storyhammer.game import GAME
from tableside.table.model.notes import Note
from tableside.table.model.refusals import Refused
from tableside.table.play.cast import Annotate, Edit
from tableside.table.play.members import Return, SendAway
from tableside.table.storage.store import PREFIX
from tableside.web.library.library import Library

SEEDS = range(int(os.environ.get("TABLESIDE_SEEDS", "3")))
STEPS = 120
SAMPLE = GAME.sample()
START = replace(SAMPLE, cast=SAMPLE.protagonists, zones=(), actions=())
MEMBERS = sorted(each.name for each in START.cast)


class Faulty(dict):
    """Storage that goes wrong after so many changes, in one of three ways."""

    fault, countdown = "", 0

    def __setitem__(self, key, text):
        self._change(is_write=True)
        super().__setitem__(key, text)

    def __delitem__(self, key):
        self._change(is_write=False)
        super().__delitem__(key)

    def pop(self, key, default=None):
        self._change(is_write=False)
        return super().pop(key, default)

    def _change(self, *, is_write):
        self.countdown -= 1
        if self.fault == "tab dies" and self.countdown < 0:
            raise SystemExit
        if is_write and self.fault and self.countdown < 0:
            self.fault = "" if self.fault == "one write fails" else self.fault
            raise OSError("full")


class Stored(NamedTuple):
    """What a reload would find."""

    marks: set[str]
    scenes: Counter
    notes: set[str]
    elsewhere: set[str]
    """The marks and scenes in other campaigns, such as the copy that was not chosen."""
    whereabouts: tuple[str, list[str]]


class Group:
    def __init__(self, seed):
        self.rng, self.numbers = Random(seed), count()
        first = Headless(seed, Faulty()).begin(GAME, START)
        narrating.prepare(first, "First")
        self.id = first.app.saved.info.campaign
        self.files, self.links = [(narrating.back_up(first), set())], []
        self.storages = [first.browser.storage, Faulty(), Faulty()]
        self.tabs = [[Headless(seed, storage) for _ in range(2)] for storage in self.storages]
        for tabs in self.tabs[1:]:
            narrating.restore(tabs[0], self.files[0][0])
        self.undone, self.deleted, self.declined = set(), set(), set()
        self.touched = defaultdict(set)
        self.deleted_in = defaultdict(dict)
        self.done, self.switches = Counter(), Counter()

    @property
    def hand(self):
        """A browser that gives up its play for a file's goes on as if it were another."""
        return self.browser, self.switches[self.browser]

    def name(self, kind):
        return f"{kind}{next(self.numbers)}."

    def stored(self, browser):
        library = Library(HeadlessBrowser(dict(self.storages[browser])))
        campaign = library.shelf.get(self.id)
        party = library.read(campaign.party, GAME).session.encounter
        assert sorted(each.name for each in party.members) == MEMBERS
        assert not (campaign.rivals or campaign.deleted)
        for each in campaign.prepared:
            assert not library.read(each, GAME).session.encounter.members
        assert not any(library.summary(each).problem for each in campaign.records)
        elsewhere = set()
        for other in (c for c in library.shelf.all() if c.id != self.id and not c.deleted):
            elsewhere |= marks_of(library.read(other.party, GAME).session.encounter)
            elsewhere |= {library.summary(each).title for each in other.records}
        scenes = Counter(library.summary(s).title for s in campaign.played + campaign.prepared)
        notes = [note.text for note in campaign.notes]
        assert len(notes) == len(set(notes))
        return Stored(
            marks_of(party), scenes, set(notes), elsewhere, (party.title, list(party.by_id))
        )

    def step(self):
        self.browser, place = self.rng.randrange(3), self.rng.randrange(2)
        storage, tabs = self.storages[self.browser], self.tabs[self.browser]
        self.tab, self.has_chosen = tabs[place], False
        action = self.rng.choice(ACTIONS)
        before = self.stored(self.browser)
        self.go_to_party()
        if action in (Group.play, Group.sit_out, Group.undo, Group.end_the_scene):
            self.touched[before.whereabouts[0]].add(self.hand)
        if self.rng.random() < 0.3:
            storage.fault = self.rng.choice(["tab dies", "one write fails", "storage is full"])
            storage.countdown = self.rng.randrange(12)
        self.is_sound = not storage.fault
        try:
            with suppress(Refused):
                action(self)
        except SystemExit:
            tabs[place] = None
        storage.fault = ""
        if tabs[place] is None or tabs[place].app.library.unsaved or self.rng.random() < 0.1:
            tabs[place] = Headless(0, storage)
        if self.rng.random() < 0.7:
            tabs[1 - place].handle("storage")
        self.check(before, self.stored(self.browser), action.__name__)

    def check(self, before, after, what):
        kept_aside = after.elsewhere if self.has_chosen else set()
        assert before.marks - self.undone <= after.marks | kept_aside, what
        assert before.scenes.keys() - self.deleted <= after.scenes.keys() | kept_aside, what
        assert before.notes - self.deleted <= after.notes, what
        for title, copies in after.scenes.items():
            if title.endswith("."):
                assert copies == 1 or len(self.touched[title]) > 1, (what, title)
        for name in self.deleted_in[self.browser].keys() & {*after.scenes, *after.notes}:
            is_chosen = self.switches[self.browser] > self.deleted_in[self.browser][name]
            assert is_chosen or self.touched[name] - {self.hand}, f"{name} has come back: {what}"
        self.done[what] += before != after

    # What a Narrator does

    def go_to_party(self):
        self.tab.handle("arrive", "#/")
        self.tab.handle("arrive", f"#/e/{self.campaign.party}")

    @property
    def campaign(self):
        return self.tab.app.library.campaign(self.id)

    def try_tap(self, label):
        """A failed write can take a button away."""
        if label in (offered := self.tab.offered()):
            self.tab.handle(*offered[label])
        return label in offered

    def some(self, ids):
        if not ids:
            raise Refused("There is none.")
        record_id = self.rng.choice(ids)
        return record_id, self.tab.app.library.summary(record_id).title

    def play(self):
        party = self.tab.session.encounter
        lead = party["isa"].afresh()
        self.tab.app.send(Edit(replace(lead, concept=f"{lead.concept} {self.name('mark')}"), lead))

    def sit_out(self):
        is_here = "tam" in self.tab.session.encounter
        self.tab.app.send(SendAway("tam") if is_here else Return("tam"))

    def undo(self):
        before = marks_of(self.tab.session.encounter)
        try:
            self.try_tap("Undo")
        finally:
            self.undone |= before - marks_of(self.tab.session.encounter)

    def prepare(self):
        self.tab.open("scenes")
        self.tab.handle("input", "f-scene", self.name("Scene"))
        self.try_tap("Prepare a scene")

    def edit_a_scene(self):
        record_id, title = self.some(self.campaign.prepared)
        self.touched[title].add(self.hand)
        self.tab.handle("arrive", f"#/e/{record_id}")
        self.tab.app.send(Annotate((Note(self.name("Detail")),)))

    def open_a_scene(self):
        record_id, title = self.some(self.campaign.prepared)
        self.touched[title].add(self.hand)
        self.tab.handle("arrive", f"#/e/{record_id}")
        self.try_tap("Open the scene")

    def end_the_scene(self):
        self.tab.open("scenes")
        self.try_tap("End the scene")

    def go_back(self):
        self.tab.open("scenes")
        for label in self.tab.offered():
            if label.startswith(("Go back", "Reopen")):
                for title in narrating.titles(self.tab, self.campaign.played[-2:]):
                    self.touched[title].add(self.hand)
                self.try_tap(label)

    def delete_a_scene(self):
        record_id, title = self.some(self.campaign.prepared + self.campaign.played)
        self.deleted.add(title)
        self.tab.handle("arrive", f"#/manage/{record_id}")
        self.try_tap(self.rng.choice(["Delete", "Yes, delete for good"]))
        if title not in self.stored(self.browser).scenes:
            self.deleted_in[self.browser][title] = self.switches[self.browser]

    def bring_a_scene_back(self):
        record_id, title = self.some([each.record for each in self.campaign.deleted_scenes])
        self.touched[title] |= {self.hand, "brought back"}
        self.tab.handle("arrive", f"#/manage/{record_id}")
        self.try_tap("Bring it back")

    def write_a_note(self):
        notes, row = self.campaign.notes, None
        if notes and self.rng.random() < 0.5:
            self.deleted.add(old := notes[row := self.rng.randrange(len(notes))].text)
        narrating.write_note(self.tab, self.name("Note"), row=row)
        self.tab.app.discard_draft(self.tab.app.url)
        if row is not None and old not in self.stored(self.browser).notes:
            self.deleted_in[self.browser][old] = float("inf")

    def make_a_link(self):
        self.links.append(narrating.narrators_link(self.tab))

    def open_a_link(self):
        for link in self.rng.sample(self.links, bool(self.links)):
            self.tab.handle("arrive", link)
            self.try_tap(self.rng.choice(["Continue", "Open it separately"]))

    def save_a_file(self):
        marks = marks_of(self.tab.session.encounter)
        self.tab.open("scenes")
        self.try_tap("Save the campaign to a file")
        self.files.append((self.tab.browser.downloads[-1][1], marks))
        self.try_tap("I have the file")

    def open_a_file(self):
        text, marks = self.rng.choice([self.files[-1], self.rng.choice(self.files)])
        mine = marks_of(self.tab.session.encounter)
        narrating.restore(self.tab, text)
        if "two-copies" in self.tab.app.url:
            self.has_chosen, choice = True, self.rng.choice(["On this phone", "In the file"])
            self.declined |= mine if choice == "In the file" else marks
            self.try_tap(f"Go on with this one: {choice}")
            self.done["choose"] += 1
            self.switches[self.browser] += choice == "In the file"
        if self.is_sound:
            assert marks - self.undone - self.declined <= self.stored(self.browser).marks


ACTIONS = [
    *[Group.play, Group.prepare, Group.open_a_scene, Group.save_a_file] * 2,
    *[Group.open_a_file] * 5,
    *(Group.sit_out, Group.undo, Group.edit_a_scene, Group.end_the_scene, Group.go_back),
    *(Group.delete_a_scene, Group.bring_a_scene_back, Group.write_a_note),
    *(Group.make_a_link, Group.open_a_link),
]


def marks_of(scene):
    lead = next(each for each in scene.members if each.id == "isa")
    return {word for word in lead.concept.split() if word.startswith("mark")}


@pytest.mark.parametrize("seed", SEEDS)
def test_the_party_is_never_lost_doubled_or_rolled_back(seed):
    group = Group(seed)
    for _ in range(STEPS):
        group.step()
    assert all(group.done[each] for each in ("play", "open_a_scene", "open_a_file", "choose"))

    # Once they have all met, going round and round adds nothing, and nothing is left unnamed.
    phones = [Headless(0, storage) for storage in group.storages]

    def go_round():
        for source, target in zip(phones, phones[1:] + phones[:1], strict=True):
            narrating.carry(source, target)
            while "two-copies" in target.app.url or "Choose one" in target.offered():
                target.tap("Go on with this one: In the file", "Choose one")
        return [{key for key in each if key.startswith(PREFIX)} for each in group.storages]

    go_round()
    assert go_round() == go_round()
    everywhere = [group.stored(browser)[:3] for browser in range(3)]
    assert everywhere[0] == everywhere[1] == everywhere[2]
    for phone in phones:
        library = phone.app.library
        for campaign in library.shelf.all():
            library.commit(campaign)
        named = {each for campaign in library.shelf.all() for each in campaign.records}
        stored = {key.split("/")[2] for key in phone.browser.storage if key.startswith(PREFIX)}
        assert stored == named
