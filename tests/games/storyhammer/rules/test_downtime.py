"""Time between fights, and the points that a scene earns."""

from random import Random

import pytest

from games.storyhammer.playing import Play, foe, lead
from support.driver import ONLOOKER, seat
from support.filling import enter
from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.recovery import Carried, Spell, after_spell
from tableside.games.storyhammer.model.vim import Vim
from tableside.games.storyhammer.rules.downtime import DAY, HOUR, Award, PassTime, SetPoints
from tableside.games.storyhammer.rules.rounds import StartRounds


def ann(**vim):
    return Play(lead("Ann", set_max_vim=20, vim=Vim(**vim)))


def passing(minutes, **how):
    return PassTime(("ann",), minutes, **how)


def test_seven_hours_unfed_make_hunger_nine():
    assert ann().do(passing(7 * HOUR, fed=False))["ann"].vim == Vim(hunger=9, fatigue=2)


@pytest.mark.parametrize(
    ("how", "turns", "clot"),
    [
        ({}, 80, 3),
        ({}, 81, 2),
        ({}, 97, 1),
        ({}, 98, 0),
        ({"dormant": True}, 27 + 8, 1),
        ({"dormant": True, "tended": True}, 9 + 4, 1),
    ],
)
def test_clot_three_heals_by_a_power_of_itself(how, turns, clot):
    assert after_spell(Vim(3), Carried(), 8, Spell(turns, **how))[0] == Vim(clot)


def turn_by_turn(clot, hunger, fatigue, most, spell):
    healing = 0
    for turn in range(1, spell.turns + 1):
        healing += 1
        if clot and healing == clot ** (2 if spell.tended else 3 if spell.dormant else 4):
            clot, healing = clot - 1, 0
        if turn % 600 == 0 and not (spell.dormant or spell.fed):
            hunger += min(1 + (hunger >= 5), most - clot - hunger - fatigue)
        if turn % 1800 == 0 and not spell.dormant:
            fatigue += min(1 + (fatigue >= 5), most - clot - hunger - fatigue)
        if clot + hunger + fatigue == most:
            break
    return Vim(clot, hunger, fatigue)


@pytest.mark.parametrize("seed", range(40))
def test_time_in_any_pieces_equals_a_count_turn_by_turn(seed):
    rng = Random(seed)
    held, most = [rng.randrange(8) for _ in range(3)], rng.randrange(22, 40)
    spell = Spell(rng.randrange(12_000), *(rng.random() < 0.3 for _ in range(3)))
    first = rng.randint(0, spell.turns)
    vim, carried = after_spell(Vim(*held), Carried(), most, spell._replace(turns=first))
    if vim.spent < most:
        vim, _ = after_spell(vim, carried, most, spell._replace(turns=spell.turns - first))
    assert vim == turn_by_turn(*held, most, spell)


def test_a_meal_and_a_dormancy_restore_everything_unless_given_a_number():
    night = {"minutes": 8 * HOUR, "dormant": True}
    assert ann(hunger=4, fatigue=3).do(passing(**night))["ann"].vim == Vim()
    partly = ann(hunger=4, fatigue=3).do(passing(**night, meal=1, rest=2))
    assert partly["ann"].vim == Vim(hunger=3, fatigue=1)
    assert ann(hunger=4, fatigue=3).do(passing(**night, fed=False))["ann"].vim == Vim(hunger=4)


def test_the_felled_wake_and_the_dead_do_not_heal():
    play = Play(lead("Ann", vim=Vim(7)).reviewed(), lead("Bo", vim=Vim(8)).reviewed())
    play.do(PassTime(("ann", "bo"), 8 * HOUR, dormant=True))
    assert (play["ann"].can_act, play["ann"].vim, play["bo"].vim) == (True, Vim(), Vim(8))


def test_a_foes_healing_is_not_told_to_the_table():
    play = Play(lead("Ann", vim=Vim(2)), foe("Ox", vim=Vim(3))).do(PassTime(("ann", "ox"), HOUR))
    assert play.said(ONLOOKER) == ["Time passes: 1 hour.", "Ann: Clot 2 → 0."]


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        (passing(7 * HOUR, dormant=True), "Dormancy takes 8 hours or more."),
        (passing(366 * DAY), "From a minute to 365 days can pass at once."),
        (Award(best="ann"), "The best is one of those who earned one."),
    ],
)
def test_refusals_name_the_cause(command, reason):
    assert ann().refusal(command) == reason


def test_only_the_narrator_passes_time_and_not_in_a_fight():
    assert ann().refusal(passing(1), seat("ann")) == "That move is not yours to make."
    assert ann().do(StartRounds()).refusal(passing(1)) == "End the fight before time passes."


def test_points_are_earned_spent_and_kept_for_the_next_scene():
    play = Play(lead("Ann"), lead("Bo"), lead("Cy"), foe("Ox"))
    play.do(Award(2, True, ("ann", "bo"), "bo"))
    held = [(each.experience, each.flashbacks) for each in play.fight.cast]
    assert held == [(15, 1), (15, 2), (15, 0), (0, 0)]
    later = GAME.sequel(play.do(SetPoints("bo", 5, 1)).fight, "Later")
    assert (later["bo"].experience, later["bo"].flashbacks) == (5, 1)


def test_a_night_is_previewed_then_passed_and_undone_in_one_step():
    phone = Headless().begin(GAME, Play(lead("Ann", vim=Vim(3, hunger=2))).fight)
    phone.tap("More moves")
    phone.tap("Let time pass")
    assert "Life Support 3 → 8. Clot 3 → 0, Hunger 2 → 0." in phone.text
    phone.tap("Pass 8 hours")
    assert phone.session.encounter["ann"].vim == Vim()
    phone.tap("Undo")
    assert phone.session.encounter["ann"].vim == Vim(3, hunger=2)


def test_the_preview_says_who_would_die():
    phone = Headless().begin(GAME, Play(lead("Ann")).fight)
    phone.open("time")
    enter(phone, "How long", 48)
    phone.handle("input", "f-spent", "False")
    assert "This kills Ann." in phone.text
