"""Short campaigns in unlike games, through their screens."""

import re
from random import Random

from support.filling import enter, reloaded, shown
from support.headless import Headless
from support.live_room import Room
from tableside.games.own.description.starts import start
from tableside.games.own.game import OwnGame
from tableside.table.model.gear import Thing
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.play.check_rules import AddCheck
from tableside.table.play.commands import NARRATOR
from tableside.table.play.gear_rules import AddThing


def playing(key, seed=0):
    phone = Headless(seed)
    phone.handle("arrive", f"#/own/{key}")
    phone.tap("Start playing")
    return phone


def taps(phone, *names):
    for name in names:
        phone.tap(name)


def rename(phone, old, new):
    field = re.search(rf'name="([^"]*)" type="text" value="{old}"', phone.browser.html)[1]
    phone.handle("input", field, new)


def give(phone, command):
    phone.app.current.send(command, NARRATOR, Random(0))
    phone.open()


def test_an_attack_is_three_taps_and_its_damage_lands():
    phone = playing("d20-under")
    taps(phone, "Wren", "Sabre", "Lookout")
    scene = phone.session.encounter
    (die,) = scene.actions[-1].blow.dice
    assert scene["look"].harm == {"Health": min(die, 6)} and f"{die} damage" in phone.text
    phone.tap("Undo")
    assert not phone.session.encounter["look"].harm


def test_real_dice_for_a_roll_and_for_its_point():
    phone = playing("count-sixes")
    phone.open("act", "wren")
    enter(phone, "Scores", "Heart")
    count = phone.session.encounter["wren"].sheet.scores["Heart"]
    taps(phone, "Real dice", "6", *["2"] * (count - 1), "Use these dice")
    assert "Wren's Heart: Success" in phone.text
    taps(phone, "Resolve: reroll the misses", "6", *["1"] * (count - 2), "Use these dice")
    assert "Wren's Heart: And more" in phone.text and "Wren, 2 Resolve" in phone.offered()


def test_a_changed_game_reaches_prepared_scenes_and_the_next_scene():
    phone = playing("2d6")
    table = phone.app.url
    phone.open("scenes")
    enter(phone, "Title of a new scene", "The cellar")
    phone.tap("Prepare a scene")
    prepared = phone.app.current.url
    phone.open("character")
    enter(phone, "Name", "Rat")
    enter(phone, "Nerve", 3)
    phone.tap("Save", within="next")
    phone.open("game")
    assert "where the party is" in phone.text

    phone.handle("arrive", table)
    taps(phone, "More moves", "Change the game")
    rename(phone, "Nerve", "Cool")
    assert "Nerve becomes Cool on every sheet." in phone.text
    phone.tap("Save the game")
    phone = reloaded(phone)
    taps(phone, "More moves", "Change the game")
    rename(phone, "Cool", "Sangfroid")
    phone.tap("Save the game")

    phone.handle("arrive", f"{prepared}/cast")
    phone.tap("Edit")
    assert shown(phone, "Sangfroid") == "3"
    phone.handle("arrive", f"{table}/game")
    rename(phone, "Sangfroid", "Pluck")
    phone.tap("Save the game")
    phone.open("scenes")
    phone.tap("Open The cellar", "Open")
    scene = phone.session.encounter
    assert scene.title == "The cellar" and scene.cast[-1].sheet.scores["Pluck"] == 3
    phone.open("character", "wren")
    assert shown(phone, "Pluck") == "2"
    phone.open("scenes")
    taps(phone, "End the scene")
    assert "Pluck" in phone.text and phone.session.encounter.rules == scene.rules


def test_a_live_player_contests_a_foe_spends_a_point_and_follows_a_changed_game():
    room = Room(OwnGame(start("fudge")))
    narrator, wren = room.narrator, room.join("Wren")
    narrator.open()
    room.tap(wren, "Captain", "Ask the Narrator")
    room.tap(narrator, "Confirm", "Roll for Captain")
    room.tap(wren, "Roll for Wren")
    before = narrator.session.encounter.actions[-1].result("wren").stakes.pool.number
    room.tap(wren, "Details", "Luck: add 2")
    scene = narrator.session.encounter
    assert scene.actions[-1].result("wren").stakes.pool.number == before + 2
    assert scene["wren"].spent == 1
    assert wren.app.current.view(wren.app.actor)["capt"].sheet is None

    narrator.open("game")
    enter(narrator, "Whoever runs the game is the", "Guide")
    room.tap(narrator, "Save the game")
    wren.open("act", "wren")
    assert "Ask the Guide" in wren.offered()


def test_a_game_changed_between_scenes_is_not_lost_by_reopening_the_last():
    phone = playing("2d6")
    phone.open("scenes")
    phone.tap("End the scene")
    assert any(name.startswith("Reopen") for name in phone.offered())
    taps(phone, "Rules", "Change the game", "Raise Clean from", "Save the game")
    phone.open("scenes")
    assert not any(name.startswith("Reopen") for name in phone.offered())


def test_real_damage_is_asked_for_only_on_a_hit_and_wounds_and_bolts_reach_the_next_scene():
    phone = playing("d20")
    give(phone, AddThing("hale", Thing("Bolts", 5, ("Crossbow",))))
    phone.open("attack", "hale", "0", "capt")
    taps(phone, "Real dice", "2")
    assert "Damage" not in phone.text
    phone.tap("Use these dice")
    assert "Hale's Crossbow on Captain: Miss" in phone.text

    phone.open("attack", "capt", "0", "hale")
    taps(phone, "Real dice", "19", "Use these dice")
    assert "Tap in 1 more die" in phone.text
    damage = [found["data-tap"] for _, found in phone.controls() if "data-tap" in found]
    phone.handle("tap", [each for each in damage if '"4"' in each][-1])
    phone.tap("Use these dice")
    phone.open("scenes")
    taps(phone, "End the scene", "Next scene")
    hale = reloaded(phone).session.encounter["hale"]
    assert (hale.harm, hale.gear[0].count) == ({"Health": 4}, 4)


def test_a_higher_difficulty_is_harder_where_it_is_taken_from_the_score():
    phone = playing("percentile")
    taps(phone, "Hale", "Raise Difficulty")
    assert "Tricky" in phone.text and "Persuade 36%" in phone.offered()
    taps(phone, *["Lower Difficulty"] * 3)
    assert "Simple" in phone.text and "Persuade 95%" in phone.offered()


def test_a_clue_is_found_in_one_scene_and_read_in_the_next():
    phone = playing("percentile")
    give(phone, AddCheck(ReadyCheck("Read the ledger", "Search", 40, "", "Page {0} is <torn>")))
    taps(phone, "Read the ledger", "Wren 95%")
    phone.open("scenes")
    taps(phone, "End the scene", "Next scene", "Log", "Handouts")
    assert "Page {0} is <torn>" in phone.text


def test_a_live_player_takes_their_stress_into_the_next_scene_and_a_changed_game():
    room = Room(OwnGame(start("highest-d6")))
    narrator, wren = room.narrator, room.join("Wren")
    room.tap(wren, "Talk", "Roll for Wren")
    wren.open("sheet", "wren")
    room.tap(wren, "Stress +1")
    narrator.open("scenes")
    room.tap(narrator, "End the scene", "Next scene")
    room.tap(wren, "Scrap", "Roll for Wren")
    narrator.open("game")
    rename(narrator, "Stress", "Heat")
    room.tap(narrator, "Save the game")
    assert "Wren, Heat 1 of 8" in wren.offered() and not narrator.session.encounter.actions
    room.tap(narrator, "Undo")
    assert "Wren, Stress 1 of 8" in wren.offered() and "Wren's Scrap: " in wren.text
