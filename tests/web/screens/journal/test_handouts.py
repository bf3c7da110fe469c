"""Handouts, pictures and a player's own notes, on one phone."""

import json
from dataclasses import replace
from random import Random

import pytest

from support.headless import Headless, finish
from tableside.games.story_arc.game import GAME
from tableside.table.log.recaps import highlights
from tableside.table.model.encounter import Role
from tableside.table.model.handouts import Handout
from tableside.table.model.notes import Note
from tableside.table.model.pictures import Picture
from tableside.table.play.cast import Enlist, Hide
from tableside.table.play.commands import NARRATOR, Actor, Context, Way
from tableside.table.play.handout_rules import PictureScene, Show, WriteHandout, hand_out
from tableside.table.storage import backups, scenes
from tableside.web.library import new_scenes, party
from tableside.web.screens.campaigns import restoring

CHURCH = Picture("picture-" + "a" * 32)
THE_TABLE = Actor(frozenset())
SCENE = replace(GAME.sample(), handouts=(), notes=(Note("The sexton did it."),))
ONE, OTHER = SCENE.protagonists[:2]
LURKER = replace(ONE.afresh(), name="Lurker", role=Role.ANTAGONIST, hidden=True)


@pytest.fixture
def phone():
    return Headless().begin(GAME, SCENE)


def write(phone, text, to="-"):
    phone.open("handout")
    phone.handle("input", "f-text", text)
    phone.handle("input", "f-to", to)
    phone.tap("Save", "Show", within="next")


def next_scene(phone):
    record = party.open_scene(phone.app, phone.app.saved.campaign, "", harm_lands=False)
    phone.handle("arrive", f"#/e/{record}")


def test_on_one_phone_a_handout_fills_the_screen_with_nothing_around_it(phone):
    write(phone, "Candles gutter.")
    phone.tap("Show: Candles gutter.")
    assert phone.text == "TablesideOn showCandles gutter.Back to playPut away"
    phone.tap("Put away")
    assert phone.is_at_table
    assert not phone.session.encounter.handouts[0].on_show


def test_a_whisper_is_held_up_to_its_reader_and_is_not_in_the_tables_view(phone):
    write(phone, "Wet boots.", ONE.id)
    assert f"For {ONE.name} aloneOn showWet boots." in phone.text
    phone.tap("Back to play")
    phone.tap("Table's view")
    for screen in ("", "handouts", "log", "recap", "shown", "handout"):
        phone.open(screen)
        assert "boots" not in phone.browser.html


def test_undo_leaves_no_trace_of_what_was_shown_by_mistake(phone):
    write(phone, "The sexton lies.", "")
    assert "sexton lies" in repr([*phone.session.lines(THE_TABLE)])
    phone.session.undo()
    assert "sexton" not in repr([*phone.session.lines(THE_TABLE), phone.session.view(THE_TABLE)])


@pytest.mark.parametrize("to", ["", ONE.id])
def test_a_handout_that_names_someone_hidden_waits_until_it_is_shown_anyway(phone, to):
    reader = Actor(frozenset({ONE.id}), Way.LIVE)

    def is_read():
        return "lurkers" in repr([phone.session.view(reader), phone.session.journal(reader)])

    phone.app.send(Enlist((LURKER,)))
    write(phone, "Beware of lurkers.", to)
    assert "held back" in phone.text
    assert "lurkers" not in phone.text
    assert not is_read()
    assert phone.session.held_back() == ["Beware of lurkers."]
    phone.tap("Show anyway")
    assert "Beware of lurkers." in phone.text
    assert is_read()


def test_what_was_read_in_an_earlier_scene_does_not_vanish_to_hint_at_an_ambush(phone):
    write(phone, "Beware of lurkers.", "")
    next_scene(phone)
    phone.app.send(Enlist((LURKER,)))
    assert len(phone.session.journal(THE_TABLE)) == 1


def test_what_an_earlier_scene_held_back_comes_out_with_its_secret(phone):
    phone.app.send(Enlist((LURKER,)))
    write(phone, "Beware of lurkers.", "")
    next_scene(phone)
    phone.app.send(Enlist((LURKER,)))
    assert phone.session.journal(THE_TABLE) == ()
    phone.app.send(Hide(phone.session.encounter.cast[-1].id, hidden=False))
    assert len(phone.session.journal(THE_TABLE)) == 1


def test_a_clue_that_two_find_is_one_handout_and_neither_knows_of_the_other():
    scene, context = SCENE, Context(NARRATOR, Random(0))
    for who in (ONE.id, OTHER.id, ONE.id):
        scene = hand_out(scene, Handout(text="Wet boots."), context, to=who, finder=who)
    (clue,) = scene.handouts
    assert len(context.entries) == 2
    assert clue.read_by(frozenset({OTHER.id})) == replace(clue, readers=(OTHER.id,), finder="")


def test_a_scene_that_is_prepared_again_keeps_its_handouts_back(phone):
    phone.app.send(PictureScene(CHURCH))
    write(phone, "Candles gutter.", "")
    again = scenes.prepared_again(new_scenes.blank(GAME, "Again"), phone.session.encounter, ())
    assert (again.picture, [each.is_given for each in again.handouts]) == (CHURCH, [False])


def test_a_players_own_notes_last_from_scene_to_scene_and_are_in_no_record(phone):
    phone.tap("Table's view")
    phone.open("handouts")
    phone.tap(f"Write {ONE.name}'s notes")
    phone.handle("input", "f-text", "I trust nobody.")
    phone.tap("Save", within="next")
    phone.app.show_table_view(False)
    next_scene(phone)
    phone.open("handouts")
    assert "trust" not in phone.text
    phone.tap("Table's view")
    phone.open("handouts")
    assert "I trust nobody." in phone.text
    assert sum("trust" in text for text in phone.browser.storage.values()) == 1


def test_a_packed_scenes_pictures_can_be_found_and_go_through_a_backup(phone):
    phone.browser.pictures.update({CHURCH: "QUJD", "picture-" + "b" * 32: "unused"})
    phone.app.send(WriteHandout(Handout(picture=CHURCH)))
    phone.app.send(Show(phone.session.encounter.handouts[0].id))
    next_scene(phone)
    phone.app.library.store.tidy(sparing=phone.app.saved.record.id, most=0)
    assert phone.app.library.summary(phone.app.saved.campaign.finished[0]).head.packed
    assert any(CHURCH in text for text in phone.browser.storage.values())
    phone.handle("arrive", "#/")
    phone.tap("Back up everything")
    other = Headless()
    finish(restoring.restore(other.app, json.loads(phone.browser.downloads[-1][1])))
    assert other.browser.pictures == {CHURCH: "QUJD"}
    other.handle("redraw")
    other.tap("Continue")
    other.open("handouts")
    assert CHURCH in other.browser.html


def test_a_backup_gives_up_pictures_before_scenes(monkeypatch):
    monkeypatch.setattr(backups, "LARGEST_BACKUP", 200)
    pictures = {Picture(f"picture-{number:032x}"): "A" * 40 for number in range(3)}
    text, left_out = backups.with_pictures('{"records":[]}', pictures)
    assert (len(json.loads(text)["pictures"]), left_out) == (2, 1)
    assert len(text) <= 200


@pytest.mark.parametrize(
    ("typed", "quoted"),
    [
        ("It is **too light**, and _wet_.", "It is too light, and wet."),
        ("*A* `key` to *it*", "A key to it"),
        ("2 * 3 * 4 in old_well_house", "2 * 3 * 4 in old_well_house"),
    ],
)
def test_the_recap_quotes_a_passage_without_its_markdown(phone, typed, quoted):
    write(phone, typed, to="")
    assert highlights(phone.session.lines(THE_TABLE)) == [f"Shown: “{quoted}”"]
