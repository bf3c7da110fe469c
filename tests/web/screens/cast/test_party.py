"""The party on the page."""

from dataclasses import replace

import pytest

from support.acting import SHORTHAND
from support.filling import enter, reloaded
from support.headless import Headless
from tableside.games import GAMES
from tableside.games.ghostburn.game import GAME as GHOSTBURN
from tableside.table.model.encounter import Role
from tableside.table.play.cast import Edit
from tableside.table.play.commands import NARRATOR
from tableside.table.play.zone_rules import AddZones
from tableside.web.screens.cast.character_form import described
from tableside.web.screens.cast.party import party
from tableside.web.ui.html import render


@pytest.fixture(params=[each for each in GAMES if each.key in SHORTHAND], ids=lambda each: each.key)
def phone(request):
    return Headless().begin(request.param.rules())


def page_of(phone, **setting):
    return replace(phone.app.current.page(NARRATOR, {}), **setting)


@pytest.mark.parametrize("leaving", ["Away:", "Remove"])
def test_a_member_leaves_in_two_taps_and_is_back_in_one_more(phone, leaving):
    ann = phone.session.encounter.protagonists[0]
    phone.tap("Cast")
    phone.tap(f"{leaving} {ann.name}")
    assert ann.id not in phone.session.encounter
    phone = reloaded(phone)
    phone.tap(f"Back: {ann.name}")
    assert phone.session.encounter[ann.id] == ann


def test_a_companion_is_made_on_the_form_and_stays_one_when_edited(phone):
    phone.open("character")
    enter(phone, "Name", "Mule")
    enter(phone, "A companion, such as a dog or a guide", "on")
    phone.tap("Save")
    phone.tap("Edit Mule")
    phone.tap("Save")
    mule = phone.session.encounter.protagonists[-1]
    assert (mule.name, mule.companion) == ("Mule", True)


def test_a_new_character_starts_as_a_foe_only_in_a_prepared_scene(phone):
    assert described(page_of(phone, is_prepared=True), None).role is Role.ANTAGONIST
    assert described(page_of(phone), None).role is Role.PROTAGONIST
    between = page_of(phone, is_between=True)
    assert described(between, None).role is Role.PROTAGONIST
    assert "<legend>Role</legend>" not in render(between.form.nodes)


def test_a_neutral_with_the_party_is_said_to_stay_behind_until_taken_along(phone):
    foe = next(c for c in phone.session.encounter.cast if not (c.is_protagonist or c.hidden))
    phone.app.send(Edit(replace(foe, name="Guide", role=Role.NEUTRAL)))
    warning = "Guide</b> is not one of the party"
    assert warning in render(party(page_of(phone, is_between=True)))
    phone.open("cast")
    phone.tap("Take along Guide")
    assert warning not in render(party(page_of(phone, is_between=True)))
    assert phone.session.game.sequel(phone.session.encounter, "Next")[foe.id].companion


def test_an_npc_who_is_taken_along_keeps_their_hit_points_and_bonus():
    npc = next(c for c in GHOSTBURN.sample().cast if c.sheet.threat and c.sheet.threat <= 8)
    companion = npc.as_companion()
    assert companion.max_hit_points == npc.max_hit_points
    assert set(companion.sheet.abilities.values()) == {npc.sheet.threat}


def test_the_way_in_is_chosen_among_the_zones(phone):
    phone.app.send(AddZones(("Cellar", "Stairs", "Attic")))
    phone.open("zones")
    phone.tap("Stairs")
    phone.tap("Way in")
    assert reloaded(phone).session.encounter.entrance.name == "Stairs"


def test_a_first_note_being_typed_outlasts_someone_elses_first_note(phone):
    phone.open("notes")
    enter(phone, "Note", "Fog")
    (save,) = phone.commands()
    phone.app.give([save[0], {"notes": [{"text": "Rain"}]}])
    phone.handle("redraw")
    phone.tap("Save")
    assert [note.text for note in phone.session.encounter.notes][-2:] == ["Rain", "Fog"]
