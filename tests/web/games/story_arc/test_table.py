"""Story Arc on the card table, with saved actions and effects."""

import html
import re
from dataclasses import replace

import icepool

from games.story_arc.playing import SCENE, jump
from support.filling import enter, reloaded, shown
from support.headless import Headless
from tableside.games.story_arc.actions import Saved
from tableside.games.story_arc.game import GAME
from tableside.table.dice.commands import Roll
from tableside.table.model.scores import Scores
from tableside.table.play.saved_actions import Keep


def tapping(scene, *names):
    phone = Headless().begin(GAME, scene)
    for name in names:
        phone.tap(name)
    return phone


def test_a_token_and_a_target_open_a_contest_between_them():
    phone = tapping(GAME.sample(), "Kit", "Footman 2", "Roll")
    (action,) = phone.session.encounter.actions
    assert (action.plan.members, action.is_over) == (("kit", "f2"), True)


def test_several_foes_face_one_of_the_party_together():
    phone = tapping(GAME.sample(), "Footman 1", "Every Footman", "Bram", "Roll")
    (action,) = phone.session.encounter.actions
    assert (action.plan.members, action.plan.against_group) == (("bram", "f1", "f2"), True)


def test_the_form_starts_from_their_best_scores():
    phone = tapping(GAME.sample(), "Bram", "Act")
    assert (shown(phone, "Attribute"), shown(phone, "Skill")) == ("Strength 6", "Baking 15")


def test_a_saved_action_keeps_its_modifiers_and_takes_one_tap():
    phone = tapping(SCENE, "Ann", "Act")
    enter(phone, "Drama", 4)
    enter(phone, "What is being tried", "Vault")
    for name in ("Save on Ann", "Cancel", "Ann", "Vault 94%"):
        phone.tap(name)
    (action,) = phone.session.encounter.actions
    assert (action.plan.efforts, action.is_over) == ((jump("ann", drama=4),), True)


def test_a_saved_contest_is_rolled_by_a_tap_on_its_target(table):
    table.do(Keep("ann", Saved("Race", jump(""), is_contest=True)))
    (action,) = tapping(table.encounter, "Ann", "Ogre").session.encounter.actions
    assert (action.plan.name, set(action.degrees)) == ("Race", {"ann", "ogre"})


def test_the_middle_holds_whichever_action_was_last_set_up_or_rolled(table):
    anns = table.set_up(jump("ann"))
    table.contest(ben=1)
    table.set_up(jump("ogre"))
    assert "succeeds" not in tapping(table.encounter).text
    table.do(Roll(anns, ("ann",), (1, 1, 9, 9)))
    assert "Ann's Jumping succeeds by 2 degrees" in tapping(table.encounter).text


def test_each_contestants_token_names_their_own_skill():
    offered = tapping(GAME.sample(), "Kit", "Butler", "Set up").offered()
    assert {"Kit, Jumping on Butler", "Butler, Noticing on Kit"} <= offered.keys()


def test_the_samples_first_roll_takes_two_taps():
    assert "Kit's Leap" in tapping(GAME.sample(), "Kit", "Leap").text
    assert "Mabel against Butler: Bluff" in tapping(GAME.sample(), "Mabel", "Butler").text


def test_two_of_the_party_start_a_contest_on_the_table():
    phone = tapping(GAME.sample(), "Kit")
    # Five dice at 60% against two at 35%.
    assert phone.tap("Against Bram") == "Against Bram 92%"
    phone.tap("Roll")
    (action,) = phone.session.encounter.actions
    assert (action.plan.members, action.is_over) == (("kit", "bram"), True)


def test_a_large_party_has_one_move_for_a_contest_with_any_friend():
    kit = GAME.sample()["kit"]
    party = tuple(replace(kit, id=f"k{n}", name=f"Kit {n}") for n in range(7))
    offered = tapping(replace(GAME.sample(), cast=party), "Kit 0").offered()
    assert [name for name in offered if name.startswith("Against")] == ["Against a friend"]


def test_the_bar_lays_out_a_characters_moves_and_leaves_their_dice_in_sight():
    phone = tapping(GAME.sample(), "Kit acts", "Leap")
    assert "Kit's Leap" in phone.text
    assert phone.next_step() == "Mabel acts"


def test_two_foes_token_shows_their_chance_to_win_and_not_to_tie(table):
    table.change("spy", hidden=False)
    table.rescore("ogre", attributes=Scores(Strength=5), skills=Scores(Jumping=10))
    table.rescore("spy", attributes=Scores(Strength=3), skills=Scores(Jumping=8))
    moves = table.moves()
    together, _ = moves.of_group(moves.view.characters(["ogre", "spy"]))
    ann, ogre, spy = (n @ (icepool.d20 <= skill) for n, skill in ((4, 6), (5, 10), (3, 8)))
    assert round(100 * (icepool.highest(ogre, spy) > ann).probability(True)) == 76
    assert moves.aimed(together, moves.view["ann"]).note == "76%"


def test_a_waiting_contests_tile_shows_the_chance_to_win(table):
    table.set_up(jump("ann"), jump("ogre"))
    table.set_up(jump("ben"))
    # Four dice at 30% score at least once 76% of the time, and beat their like 35% of it.
    (tile,) = (name for name in tapping(table.encounter).offered() if "Ann against Ogre" in name)
    assert "35%" in tile


def key_in(phone, whose, *dice):
    for face in dice:
        keypad = phone.browser.html.partition(f"<legend>{whose}")[2]
        tap = re.search(rf'<button[^>]* data-tap="([^"]*)"[^>]*>{face}</button>', keypad)
        phone.handle("tap", html.unescape(tap[1]))


def contest_for_real_dice(table):
    table.set_up(jump("ann"), jump("ogre"))
    return tapping(table.encounter, "Real dice")


def test_real_dice_are_taken_for_both_contestants_across_a_reload(table):
    phone = contest_for_real_dice(table)
    key_in(phone, "Ann", 1, 2, 3, 20)
    key_in(phone, "Ogre", 6, 7)
    phone = reloaded(phone)
    key_in(phone, "Ogre", 8, 9)
    phone.tap("Use these dice")
    (action,) = phone.session.encounter.actions
    assert [result.dice for result in action.results] == [(1, 2, 3, 20), (6, 7, 8, 9)]
    assert "Ann beats Ogre by 2 degrees" in phone.text
    phone.tap("Undo")
    assert not phone.session.encounter.actions[0].results


def test_half_of_one_contestants_dice_are_never_thrown_away(table):
    phone = contest_for_real_dice(table)
    key_in(phone, "Ann", 1, 2, 3, 20)
    key_in(phone, "Ogre", 6)
    phone.handle(*phone.offered()["Use these dice"])
    assert "Tap in 3 more dice." in phone.text
    assert not phone.session.encounter.actions[0].results


def test_a_contestant_with_no_real_dice_entered_is_left_to_roll(table):
    phone = contest_for_real_dice(table)
    key_in(phone, "Ogre", 6, 7, 8, 9)
    phone.tap("Use these dice")
    assert phone.session.encounter.actions[0].degrees == {"ogre": 1}
    assert phone.next_step().startswith("Roll for Ann")
