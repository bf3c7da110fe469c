"""A player's requests about their own character, beside what the Narrator does meanwhile."""

from dataclasses import replace

import pytest

from support.filling import enter, shown
from support.live_room import Room
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.sheets import MOST_ATTACKS, Attack
from tableside.table.model.gear import Thing
from tableside.table.play.cast import Edit
from tableside.table.sharing.live import wishes
from tableside.table.sharing.live.messages import LONGEST_REQUEST, Wish


@pytest.fixture
def room():
    room = Room(GAME)
    room.player = room.join("Isa")
    return room


def isa(room):
    return room.narrator.session.encounter["isa"]


def test_sense_4_from_the_player_and_labor_7_from_the_narrator_both_stand(room):
    room.tap(room.player, "Seat", "Change Isa")
    enter(room.player, "Sense", 4)
    room.tap(room.player, "Send to the")
    room.tap(room.narrator, "Cast", "Edit Isa")
    enter(room.narrator, "Labor", 7)
    room.tap(room.narrator, "Save", "Phone 1 has changed Isa", "Accept")
    assert (isa(room).sheet.abilities["Sense"], isa(room).sheet.abilities["Labor"]) == (4, 7)


def test_a_save_by_either_leaves_the_others_open_form_as_it_was_typed(room):
    narrator, player = room.narrator, room.player
    room.tap(player, "Seat", "Change Isa")
    enter(player, "Sense", 4)
    enter(player, "Target difficulty", 5)
    sheet = isa(room).sheet
    narrator.app.send(Edit(replace(isa(room), sheet=replace(sheet, size=1))))
    room.tap(narrator, "Cast", "Edit Isa")
    assert [shown(player, each) for each in ("Sense", "Target difficulty", "Size")] == list("451")

    enter(narrator, "Labor", 7)
    enter(narrator, "Trauma % on a success", 11)
    room.tap(player, "Send to the")
    room.tap(narrator, "Phone 1 has changed Isa", "Accept", "Cast", "Edit Isa", "Save")
    now = isa(room).sheet
    assert (now.abilities["Sense"], now.abilities["Labor"], now.size) == (4, 7, 1)
    assert (now.attacks[0].difficulty, now.attacks[0].percent) == (5, 11)


def test_typing_follows_its_attack_when_someone_puts_another_before_it(room):
    room.tap(room.player, "Seat", "Change Isa")
    enter(room.player, "Target difficulty", 5)
    sheet = isa(room).sheet
    armed = replace(sheet, attacks=(Attack("Kick", difficulty=9), *sheet.attacks))
    room.narrator.app.send(Edit(replace(isa(room), sheet=armed)))
    room.tap(room.narrator, "Play")
    room.tap(room.player, "Send to the")
    room.tap(room.narrator, "Phone 1 has changed Isa", "Accept")
    assert [(a.name, a.difficulty) for a in isa(room).sheet.attacks] == [
        ("Kick", 9),
        ("Boat hook", 5),
    ]


def test_a_second_request_waits_until_the_first_is_answered_or_taken_back(room):
    narrator, player = room.narrator, room.player
    room.join("Tam")
    room.tap(player, "Seat", "Change Isa")
    enter(player, "Sense", 4)
    room.tap(player, "Send to the", "Ask for it: Tam")
    assert player.app.notice == "Your last request has yet to be answered."
    room.tap(player, "Make a character")
    assert "One request at a time" in player.text
    assert "Phone 1 has changed Isa" in narrator.text

    room.tap(player, "Take it back")
    assert player.app.notice == "You took your request back."
    assert "has changed Isa" not in narrator.text
    room.tap(player, "Seat", "Change Isa")
    assert shown(player, "Sense") == "4"
    room.tap(player, "Send to the")
    room.tap(narrator, "Phone 1 has changed Isa", "Accept")
    assert isa(room).sheet.abilities["Sense"] == 4


def test_the_narrators_phone_keeps_the_first_request_whatever_a_phone_sends(room):
    visiting = room.player.app.live
    visiting.ask_for(Wish("first", "tam"))
    room.settle()
    visiting.joined = replace(visiting.joined, wish="")
    visiting.ask_for(Wish("second", "odo"))
    room.settle()
    assert room.player.app.notice == "Your last request has yet to be answered."
    assert "asks to play Tam" in room.narrator.text


def test_a_change_to_the_largest_sheet_is_small(room):
    attacks = tuple(Attack(f"{n}" + '"' * 70, subtype='"' * 80) for n in range(MOST_ATTACKS))
    sheet = replace(isa(room).sheet, attacks=attacks)
    large = replace(isa(room), sheet=sheet, concept='"' * 4000, gear=(Thing('"' * 4000),))
    assert 2 * len(wishes.written(large)) > LONGEST_REQUEST
    room.narrator.app.send(Edit(large))
    room.tap(room.narrator, "Play")
    room.tap(room.player, "Seat", "Change Isa")
    enter(room.player, "Sense", 4)
    room.tap(room.player, "Send to the")
    room.tap(room.narrator, "Phone 1 has changed Isa", "Accept")
    assert (isa(room).sheet.abilities["Sense"], isa(room).sheet.attacks) == (4, attacks)


def test_a_player_who_takes_a_hidden_name_plays_under_it(room):
    room.tap(room.narrator, "Cast", "Hide Tollkeeper")
    newcomer = room.join("Make a character")
    enter(newcomer, "Name", "Tollkeeper")
    room.tap(newcomer, "Send to the")
    room.tap(room.narrator, "Phone 2 has made a character", "Accept")
    (who,) = newcomer.app.live.mine
    assert room.narrator.session.encounter[who].name == "Tollkeeper"
    assert "Tollkeeper" in newcomer.text and "Tollkeeper 2" not in newcomer.browser.html


def test_a_seat_waits_for_a_member_who_is_away(room):
    room.tap(room.narrator, "Cast", "Away: Isa")
    assert room.player.app.live.mine == room.narrator.app.live.taken == ()
    room.tap(room.narrator, "Back: Isa")
    assert room.player.app.live.mine == ("isa",)
