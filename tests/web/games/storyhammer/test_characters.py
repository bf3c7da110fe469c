"""Making a character quickly, the ready-made foes, and spending experience."""

from dataclasses import replace

import pytest

from support.driver import Driver, seat
from support.filling import enter, shown
from support.headless import Headless
from support.live_room import Room
from tableside.games.storyhammer import ready_made
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.characters import Purchase
from tableside.games.storyhammer.rules.advancing import Advance, AskToAdvance
from tableside.games.storyhammer.rules.downtime import SetPoints
from tableside.table.model.emblems import INITIALS, suggested


@pytest.fixture
def phone():
    return Headless().begin(GAME)


@pytest.mark.parametrize("spread", ready_made.spreads())
def test_a_name_and_a_spread_make_a_character_within_the_budget(phone, spread):
    phone.open("character")
    enter(phone, "Name", "Nell")
    enter(phone, "Start from", spread)
    assert "5 of the 5 points" in phone.text
    phone.tap("Save")
    sheet = phone.session.encounter.cast[-1].sheet
    assert sheet == ready_made.spreads()[spread] and sum(sheet.abilities.values()) == 7 * 2 + 5


def test_lobes_past_the_budget_are_pointed_out_and_not_refused(phone):
    phone.open("character", "isa")
    enter(phone, "Marvel", 3)
    assert "7 points is 2 over a new character's 5." in phone.text
    phone.tap("Add lobe")
    enter(phone, "Lobe name", "Surge")
    assert "8 points is 2 over a new character's 6." in phone.text
    phone.tap("Save")
    assert sum(phone.session.encounter["isa"].sheet.lobes.values()) == 8


def test_a_dozen_foes_join_with_a_tap_each_and_all_have_a_face_and_an_attack(phone):
    foes, before = ready_made.foes(), len(GAME.sample().cast)
    phone.open("cast")
    phone.tap("Ready-made foes")
    for foe in foes:
        phone.tap(f"Add {foe.name}")
    fight = phone.session.encounter
    assert len(foes) == 12 and INITIALS not in {suggested(foe.name) for foe in foes}
    for foe, joined in zip(foes, fight.cast[before:], strict=True):
        assert joined == replace(foe, id=joined.id)
        assert joined.sheet.attacks[0].ability in joined.sheet.abilities


def test_a_player_asks_and_the_narrator_names_the_price():
    room = Room(GAME)
    narrator, tam = room.narrator, room.join("Tam")
    narrator.app.send(SetPoints("tam", 10, 0))
    narrator.open()
    room.settle()
    tam.open("sheet", "tam")
    room.tap(tam, "Spend experience")
    enter(tam, "What goes up", "Will 2 → 3")
    enter(tam, "What it costs", 4)
    room.tap(tam, "Ask the Narrator")
    assert narrator.session.encounter["tam"].experience == 10

    room.tap(narrator, "Tam asks")
    assert (shown(narrator, "What goes up"), shown(narrator, "What it costs")) == (
        "Will 2 → 3",
        "4",
    )
    enter(narrator, "What it costs", 6)
    room.tap(narrator, "Spend")
    assert "Life Support 11 of 11" in tam.text and "Spend experience 4 left" in tam.text
    narrator.tap("Undo")
    lead = narrator.session.encounter["tam"]
    assert (lead.experience, lead.sheet.abilities["Will"]) == (10, 2)


def test_a_purchase_is_made_once_within_means_and_only_with_the_narrators_word():
    table, lobe = Driver(GAME).do(SetPoints("tam", 10, 0)), Purchase("Natural", 1, 3, is_lobe=True)
    assert "not yours" in table.refusal(Advance("tam", lobe), by=seat("tam"))
    assert "not yours" in table.refusal(AskToAdvance("tam", lobe), by=seat("isa"))
    assert table.refusal(Advance("tam", replace(lobe, cost=11))) == "Tam has only 10 experience."
    table.do(Advance("tam", lobe))
    assert table.said()[-1] == "Tam raises Natural to 1 for 3 experience, and has 7 left."
    assert table.refusal(Advance("tam", lobe)) == "Tam's Natural is 1 now."


def test_a_request_that_waits_until_between_scenes_is_answered_from_the_party(phone):
    for command in (SetPoints("tam", 10, 0), AskToAdvance("tam", Purchase("Will", 3, 4))):
        phone.app.send(command)
    phone.open("scenes")
    phone.tap("End")
    assert "Asks for Will 2 → 3 for 4 experience." in phone.text
    for name in ("Sheet: Tam", "Lower the party's Coins", "Spend experience", "Spend"):
        phone.tap(name)
    party = phone.session.encounter
    assert phone.app.saved.campaign.is_between_scenes
    assert (party["tam"].experience, party.party_gear[0].count) == (6, 11)
