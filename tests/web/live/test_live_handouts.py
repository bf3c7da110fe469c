"""Clues, whispers and pictures at a live table, down to all that each phone is sent."""

import json
from dataclasses import replace
from random import Random

import pytest

from support.headless import Headless
from support.live_room import Room
from support.narrating import back_up, restore
from support.seeds import seeds
from tableside import games
from tableside.table.log.recaps import recap
from tableside.table.model.encounter import Role
from tableside.table.model.gear import Thing, named
from tableside.table.model.handouts import Handout
from tableside.table.model.pictures import Picture, named_in
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.play.cast import Edit, Enlist, Hide
from tableside.table.play.check_rules import AddCheck
from tableside.table.play.commands import NARRATOR, Actor, Context
from tableside.table.play.gear_rules import AddThing
from tableside.table.play.handout_rules import (
    PictureScene,
    PutAway,
    RemoveHandout,
    Show,
    TakeHandoutBack,
    WriteHandout,
    hand_out,
)
from tableside.table.sharing import links
from tableside.table.sharing.live import parcels
from tableside.table.sharing.live.pieces import LONGEST_PIECE
from tableside.web.library import party


class Table(Room):
    """Two players and a TV, with a record of everything that reaches each."""

    def __init__(self, game):
        self.received = {}
        super().__init__(game)
        self.one, self.other = self.narrator.session.encounter.protagonists[:2]
        self.first, self.second = self.join(self.one.name), self.join(self.other.name)
        self.tv = self.join("Just watch")

    def settle(self):
        for _ in range(3):
            while self.post:
                name, *event = self.post.popleft()
                if event[0] == "message":
                    self.received.setdefault(name, []).append(event[2])
                self.phones[name].handle("live", *event)
            self.phones["a" * 64].handle("redraw")
            for phone in self.phones.values():
                phone.handle("live", "picture")

    def narrate(self, command):
        self.narrator.app.send(command)
        self.narrator.handle("redraw")
        self.settle()

    def write(self, text, to=None, picture=None):
        self.narrate(WriteHandout(Handout(text=text, picture=picture), show_to=to))
        return self.narrator.session.encounter.handouts[-1].id

    def picture(self, number, size=50):
        name = Picture(f"picture-{number:032x}")
        self.narrator.browser.pictures[name] = f"Pixels{number}x".ljust(size, "A")
        return name

    def messages(self, phone):
        return self.received.get(phone.browser.wire.name, [])

    def all_sent_to(self, phone):
        """With whatever is compressed opened up."""
        texts = []
        for head, _, body in (each.partition("\n") for each in self.messages(phone)):
            is_packed = body and not (head.startswith(parcels.MARK) and named_in(head))
            texts += [head, json.dumps(links.unpack(body)) if is_packed else body]
        return " ".join(texts)

    def next_scene(self, *, between=False):
        app = self.narrator.app
        if between:
            record = party.end_scene(app, app.saved.campaign, harm_lands=False)
        else:
            record = party.open_scene(app, app.saved.campaign, "", harm_lands=False)
        self.narrator.handle("arrive", f"#/e/{record}")
        self.settle()


@pytest.fixture(params=games.GAMES, ids=lambda listing: listing.package)
def table(request):
    return Table(request.param.rules())


def test_what_is_shown_is_on_every_screen_until_it_is_put_away(table):
    candles = table.write("Candles gutter.")
    assert "Candles" not in table.all_sent_to(table.first)
    for _ in range(2):
        table.narrate(Show(candles))
        for phone in (table.first, table.second, table.tv):
            assert 'aria-label="On show"' in phone.browser.html
            assert "Candles gutter." in phone.text
        table.tap(table.first, "Back to play")
        assert 'aria-label="On show"' not in table.first.browser.html
        table.tap(table.narrator, "Put away")
        assert 'aria-label="On show"' not in table.second.browser.html
    table.second.open("handouts")
    assert "Candles gutter." in table.second.text


def test_a_whisper_sends_the_others_nothing_at_all(table):
    before = [list(table.messages(phone)) for phone in (table.second, table.tv)]
    table.write("Wet boots.", table.one.id, boots := table.picture(1))
    table.tap(table.first, f"For {table.one.name} alone")
    assert "Wet boots." in table.first.text
    assert boots in table.first.browser.pictures
    assert [table.messages(phone) for phone in (table.second, table.tv)] == before
    table.tap(table.first, "Back to play")
    assert "Read it" not in table.first.text


def test_a_clue_that_is_found_for_all_is_offered_until_it_is_read(table):
    session, clue = table.narrator.session, Handout(text="Wet boots.")
    context = Context(NARRATOR, Random(0))
    session.advance(hand_out(session.encounter, clue, context, finder=table.one.id), [])
    table.settle()
    table.settle()
    table.tap(table.second, f"{table.one.name} found a clue")
    assert "Wet boots." in table.second.text
    table.tap(table.second, "Back to play")
    assert "Read it" not in table.second.text
    assert "Wet boots." in table.tv.text


def test_a_phone_that_asks_for_what_is_not_its_own_gets_nothing(table):
    lurker = replace(table.one.afresh(), name="Lurker", role=Role.ANTAGONIST, hidden=True)
    table.narrate(Enlist((replace(lurker, portrait=table.picture(1)),)))
    table.write("Not yet.", picture=table.picture(2))
    table.write("Wet boots.", table.one.id, table.picture(3))
    table.tap(table.first, f"For {table.one.name} alone")
    for name in (*table.narrator.browser.pictures, table.first.app.live.guest.latest.journal):
        table.second.app.live.guest.want([name])
        table.settle()
        assert table.messages(table.second)[-1] == f'parcel {{"name":"{name}"}}\n'
    table.narrate(Hide(table.narrator.session.encounter.cast[-1].id, hidden=False))
    assert list(table.second.browser.pictures) == [table.picture(1)]


def test_a_picture_comes_once_and_in_pieces(table):
    table.narrate(PictureScene(church := table.picture(1, size=2 * LONGEST_PIECE + 1)))
    table.write("Look up.", "", church)
    table.narrate(Edit(replace(table.one, portrait=church)))
    tv = table.reload(table.tv)
    assert table.tv.browser.pictures[church] == table.narrator.browser.pictures[church]
    tv.browser.pictures.update(table.tv.browser.pictures)
    table.settle()
    assert sum(each.startswith(parcels.MARK) for each in table.messages(tv)) == 3


def test_play_goes_on_when_even_the_narrator_lacks_a_picture(table):
    table.write("Look up.", "", Picture("picture-" + "f" * 32))
    table.settle()
    assert "Look up." in table.tv.text
    assert sum(each.startswith(parcels.MARK) for each in table.messages(table.tv)) == 1


def test_later_scenes_have_the_list_and_store_none_of_it(table):
    table.write("Candles gutter.", "")
    table.write("Wet boots.", table.one.id)
    table.write("Never given.")
    title = table.narrator.session.encounter.title
    table.next_scene(between=True)
    assert f"Last time{title}" in table.tv.text
    assert "Candles gutter." in table.tv.text
    table.write("A letter comes.", "")
    table.next_scene()
    table.next_scene()
    table.narrator.app.library.store.tidy(sparing=table.narrator.app.saved.record.id, most=0)
    table.reload(table.narrator)
    table.first, table.second = table.reload(table.first), table.reload(table.second)
    table.settle()
    for phone in (table.first, table.second):
        phone.open("handouts")
        assert "Candles gutter." in phone.text
        assert "A letter comes." in phone.text
        assert ("Wet boots." in phone.text) == (phone is table.first)
        assert "Never given" not in table.all_sent_to(phone)
    assert not table.narrator.session.encounter.handouts


@pytest.mark.parametrize("scenes_later", [0, 1])
def test_a_seat_that_has_whispers_is_taken_only_by_the_narrators_leave(table, scenes_later):
    table.write("Wet boots.", table.one.id)
    for _ in range(scenes_later):
        table.next_scene()
    table.first.open("seats")
    table.tap(table.first, f"Leave {table.one.name}")
    assert table.first.app.live.journal == ()
    table.tv.open("seats")
    for answer in ("Decline", "Accept"):
        table.tap(table.tv, table.one.name)
        assert "Waiting for the" in table.tv.text
        assert not table.tv.app.live.mine and "Wet boots." not in table.all_sent_to(table.tv)
        table.tap(table.narrator, f"Phone 3 asks to play {table.one.name}")
        assert "It will read what you told" in table.narrator.text
        table.tap(table.narrator, answer)
    assert table.tv.is_at_table
    table.tv.open("handouts")
    assert "Wet boots." in table.tv.text


@pytest.mark.parametrize("seed", seeds(2))
def test_in_random_giving_nobody_is_sent_what_was_never_theirs(table, seed):
    rng, session = Random(seed), table.narrator.session
    seats = {table.one.id: table.first, table.other.id: table.second, "": table.tv}
    had = {who: set() for who in seats}
    for number in range(25):
        handouts = session.encounter.handouts
        old, to = rng.choice(handouts).id if handouts else "", rng.choice([*seats, *had][:-1])
        new = Handout(text=f"Secret{number}x", picture=table.picture(number))
        command = rng.choice(
            [WriteHandout(new), WriteHandout(new, show_to=to), Show(old, to), PutAway()] * 2
            + [TakeHandoutBack(old), RemoveHandout(old)]
        )
        if session.past and rng.random() < 0.15:
            session.undo()
        else:
            session.play(command, NARRATOR, rng)
        table.narrator.handle("redraw")
        for who, phone in seats.items():
            given = (h for h in session.encounter.handouts if h.public or who in h.readers)
            had[who] |= {int(each.text[6:-1]) for each in given}
            phone.open("handouts")
        table.settle()
    session.play(PutAway(), NARRATOR, rng)
    shared = Actor(frozenset(seats) - {""})
    for_all = [
        json.dumps(links.for_players(session.game, session.view(NARRATOR), "c")),
        recap("", session.lines(shared)),
        repr([*session.lines(shared), session.view(shared), session.journal(shared)]),
    ]
    for who, phone in seats.items():
        sent = " ".join([table.all_sent_to(phone), *for_all])
        for number in range(25):
            signs = (f"Secret{number}x", f"Pixels{number}x", table.picture(number))
            assert (number in had[who]) == any(sign in sent for sign in signs)
    assert had[table.one.id] != had[""] or had[table.other.id] != had[""]


def test_a_checks_clue_is_sent_to_its_finder_alone():
    table, clue = Table(games.find("storyhammer").rules()), "His boots are wet."
    table.narrate(AddCheck(ReadyCheck("Search", "Labor", 0, clue=clue)))
    table.tap(table.narrator, "Play", "Search", "Isa")
    phones = (table.first, table.second, table.tv)
    assert not any(clue in table.all_sent_to(phone) for phone in phones)
    table.tap(table.first, "Draw for Isa")
    assert f"For Isa alone{clue}" in table.narrator.text
    assert [clue in table.all_sent_to(phone) for phone in phones] == [True, False, False]


def test_quick_taps_on_a_count_all_count_even_across_a_reload(table):
    table.narrate(AddThing(table.one.id, Thing("Chalk", 9)))
    table.first.open("sheet", table.one.id)
    for _ in range(3):
        table.first.tap("Lower Chalk")
    assert not table.first.app.notice
    table.settle()
    assert named(table.narrator.session.encounter[table.one.id].gear, "Chalk").count == 6
    for _ in range(2):
        table.first.tap("Raise Chalk")
    table.post.clear()
    table.reload(table.first)
    table.settle()
    assert named(table.narrator.session.encounter[table.one.id].gear, "Chalk").count == 8


def test_a_players_notes_go_to_a_new_phone_in_a_backup_and_lose_nothing_there(table):
    old, new, key = table.first, Headless(1), f"{table.narrator.session.game.key}/{table.one.id}"
    old.open("own-notes", table.one.id)
    old.handle("input", "f-text", "I trust nobody.")
    old.tap("Save", within="next")
    file = back_up(old)
    assert restore(new, file) == "Restored the notes of 1 character."
    assert restore(new, file) == "The notes in the file are here already."
    assert new.app.library.own_notes() == {key: "I trust nobody."}
    new.app.library.remember(f"own-notes/{key}", "Ask Maud.")
    restore(new, file)
    assert new.app.library.own_notes() == {key: "Ask Maud.\n\nI trust nobody."}
    assert "trust" not in back_up(table.narrator)
