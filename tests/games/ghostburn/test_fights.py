"""Weapons, armor and dying. In the sample, Juno adds 7 with her pistol and has 1 Luck."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from support.driver import ONLOOKER, alone, seat
from tableside.games.ghostburn.actions import Luck
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.landing import Land, felling
from tableside.games.ghostburn.levels import Grade, Level
from tableside.games.ghostburn.luck import RestoreLuck, SpendLuck
from tableside.games.ghostburn.outcomes import outcome
from tableside.games.ghostburn.plans import presets
from tableside.games.ghostburn.tricks import DYING_ROLL, FIRST_AID, Plan
from tableside.games.ghostburn.turns import EndTurn, StartTurns, StopTurns
from tableside.games.ghostburn.weapons import Blow, Group, Strike, Weapon
from tableside.table.dice.commands import Act, Overrule, Roll
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit
from tableside.table.play.life_cycle import Drop
from tableside.table.spreadsheets.reading import read

FADE, NEARLY, SUCCESS, COOL = (1, 1), (2, 3), (3, 4), (6, 7)


def attack(group, who="juno", name="Coil pistol", target="o1"):
    plans = presets(group.encounter, group[who]).values()
    return replace(next(plan for plan in plans if plan.trick.name == name), target=target)


def rolled(group, plan, dice):
    group.do(Act(plan, roll=False))
    return group.do(Roll(group.latest.id, dice=dice)).latest.id


def with_resilience(group, who, score):
    return group.rescore(who, abilities=Scores(group[who].sheet.abilities, Resilience=score))


def test_the_published_damage_of_a_gun_a_fist_and_a_knife(group):
    arms = (Weapon("Gun", Group.RIFLES, 9), Weapon("Knife", Group.BLADES, 1))
    juno = group.rescore("juno", weapons=arms)["juno"]
    assert juno.sheet.abilities["Strength"] == 3
    used = [(Strike.SINGLE_SHOT, "Gun"), (Strike.UNARMED, ""), (Strike.MELEE, "Knife")]
    assert [str(juno.blow(*each)) for each in used] == ["9/18/45", "3/6/15", "4/8/20"]


@pytest.mark.parametrize(
    ("armor", "full_fade", "numbers"),
    [
        ([Group.RIFLES], False, "5/10/25"),
        ([Group.BLADES], False, "5/5/10"),
        ([], True, "10/10/25"),
        ([Group.BLADES], True, "5/5/10"),
    ],
)
def test_armor_lowers_damage_one_step_and_never_below_the_first(armor, full_fade, numbers):
    assert str(Blow(5, Group.BLADES, full_fade).against(armor)) == numbers


def test_each_mode_of_firing_has_its_own_dl_and_base(group):
    group.rescore("juno", weapons=(Weapon("Gun", Group.RIFLES, 5, 8, 11),))
    plans = [attack(group, name=name) for name in ("Gun", "Gun, Burst Fire", "Gun, Full Auto")]
    scene = group.encounter
    found = [(scene.stakes_for(plan).level, scene.blow(plan).base) for plan in plans]
    assert found == [(14, 5), (20, 8), (26, 11)]


@pytest.mark.parametrize(("dice", "left"), [(FADE, 15), (SUCCESS, 10), (COOL, 0)])
def test_damage_lands_by_itself_where_luck_would_change_nothing(group, dice, left):
    rolled(group, attack(group), dice)
    assert group["o1"].hit_points == left


def test_a_glitch_misses_until_luck_makes_it_a_fade(group):
    action = rolled(group, attack(group, name="Coil pistol, Burst Fire"), (1, 1))
    assert (group["o1"].damage, group[action].is_pending) == (0, False)
    assert group.do(SpendLuck(action, Luck.FADE))["o1"].damage == 8


@pytest.mark.parametrize(
    ("then", "damage"),
    [
        (lambda action: SpendLuck(action, Luck.BONUS), 10),
        (Land, 5),
        (Drop, 5),
        (lambda _: EndTurn("kit"), 5),
        (lambda _: StopTurns(), 5),
        (lambda _: RestoreLuck(), 5),
    ],
    ids=["luck", "kept", "cleared", "turn", "fight", "meeting"],
)
def test_damage_waits_for_luck_and_is_never_lost(group, then, damage):
    action = rolled(group.do(StartTurns()), attack(group), NEARLY)
    assert group["o1"].damage == 0
    assert next(group.moves(seat("juno")).next()).words == "Keep the Fade"
    assert group.do(then(action))["o1"].damage == damage


def test_a_second_attack_lands_the_first_and_luck_is_then_too_late(group):
    rolled(group, attack(group), NEARLY)
    second = rolled(group, attack(group), NEARLY)
    assert group["o1"].damage == 5
    assert group.do(Land(second))["o1"].damage == 10
    assert "too late" in group.refusal(SpendLuck(second, Luck.BONUS))
    assert "not waiting" in group.refusal(Land(second))


def test_overruling_takes_back_only_what_was_really_lost(group):
    action = rolled(group.do(HurtOrHeal(("o1",), 3)), attack(group), COOL)
    assert outcome(group.encounter, group[action]).sentence == "Juno's Coil pistol fells Orderly 1"
    assert "Orderly 1 is Defeated, from Juno's Coil pistol." in group.said(ONLOOKER)
    grades = (Grade.FADE, Grade.GLITCH, Grade.SUCCESS, Grade.SUCCESS)
    assert [group.do(Overrule(action, "juno", g))["o1"].damage for g in grades] == [8, 3, 13, 13]


def test_the_table_is_not_told_a_foes_armor(group):
    action = rolled(group, attack(group, target="chief"), SUCCESS)
    assert group["chief"].damage == 5
    view = group.view(ONLOOKER)
    assert view.action(action).landed.damage == 0
    assert outcome(view, view.action(action)).detail.startswith("10 damage before armor.")
    assert not any("5 damage" in line for line in group.said(ONLOOKER))


def test_a_player_on_a_link_is_told_the_damage_to_call_out(group):
    alone_ = type(group)(GAME, GAME.snapshot(group.encounter))
    alone_.do(Act(attack(alone_), roll=False), by=alone("juno"))
    alone_.do(Roll(alone_.latest.id, dice=SUCCESS), by=alone("juno"))
    assert outcome(alone_.encounter, alone_.latest).detail.startswith("10 damage.")


@pytest.mark.parametrize("hurt", [0, 8, 13])
def test_the_chance_of_felling_is_the_share_of_dice_that_fell(group, hurt):
    group.change("o1", damage=hurt).change("juno", luck_spent=1)
    scene, plan, falls = group.encounter, attack(group), 0
    for dice in product(range(1, 11), repeat=2):
        trial = type(group)(GAME, scene)
        rolled(trial, plan, dice)
        falls += trial["o1"].is_down
    assert felling(scene, "o1", [plan]) == Fraction(falls, 100) > 0


def test_two_batons_fell_only_together(group):
    plans = [attack(group, who, "Baton", "kit") for who in ("o1", "o2")]
    # Threat 4 against Moderate: a Cool Success, for 10 of Kit's 20, needs 16 or more on 2d10.
    assert felling(group.encounter, "kit", plans[:1]) == 0
    assert felling(group.encounter, "kit", plans) == Fraction(15, 100) ** 2


def test_a_renamed_weapon_stays_in_hand_and_a_lost_one_stops_the_attack(group):
    action = group.do(Act(attack(group), roll=False)).latest.id
    juno = group["juno"]
    renamed = replace(juno.sheet, weapons=(replace(juno.sheet.weapons[0], name="Old Betsy"),))
    assert group.do(Edit(replace(juno, sheet=renamed)))[action].plan.weapon == "Old Betsy"
    assert "no weapon" in group.rescore("juno", weapons=()).refusal(Roll(action))


def test_a_spreadsheet_gives_weapons_and_armor():
    headings = "Name,Role,Threat,Armor against,Weapon 1,Weapon 1 group,Weapon 1 damage"
    (guard,) = read(f'{headings}\nGuard,Opponent,4,"rifles, Blades",Axe,Blades,4', GAME).characters
    assert guard.sheet.armor == (Group.BLADES, Group.RIFLES)
    assert guard.sheet.weapons == (Weapon("Axe", Group.BLADES, 4),)


# Dying. Kit has Resilience 2, and so needs 12 on the dice.


@pytest.fixture
def dying(group):
    return group.change("kit", luck_spent=3).do(HurtOrHeal(("kit",), 99), StartTurns())


def next_round(group):
    group.do(*map(EndTurn, ("kit", "marlo", "juno", "")))


def test_the_dying_get_a_dying_roll_in_place_of_a_turn(dying):
    assert dying.latest.plan == Plan("kit", DYING_ROLL)
    assert dying.encounter.stakes_of(dying.latest).chance == Fraction(45, 100)
    assert "Dying, and cannot roll" in dying.refusal(Act(dying.plan("kit", "Scan")))
    dying.do(Roll(dying.latest.id, dice=(6, 6)))
    assert dying["kit"].hit_points == 1
    assert [move.words for move in dying.moves().next()] == ["End Kit's turn"]


def test_more_marks_than_resilience_is_death_and_the_dead_have_no_turn(dying):
    dying.do(Roll(dying.latest.id, dice=(5, 6)))
    assert (dying["kit"].dying_marks, dying["kit"].is_dead) == (2, False)
    next_round(dying)
    dying.do(Roll(dying.latest.id, dice=(5, 6)))
    assert "Kit dies of their wounds." in dying.said(ONLOOKER)
    next_round(dying)
    assert (dying.encounter.turns.round, dying.encounter.turns.who) == (3, "marlo")
    assert [each.id for each in GAME.sequel(dying.encounter, "Next").gone] == ["kit"]


def test_higher_scores_do_not_raise_the_dead(dying):
    dying.change("kit", failures=2)
    kit = dying["kit"]
    sturdier = replace(kit.sheet, abilities=kit.sheet.abilities.plus("Resilience", 2))
    assert dying.do(Edit(replace(kit, sheet=sturdier)))["kit"].is_dead
    assert dying.do(HurtOrHeal(("kit",), 3, heals=True))["kit"].hit_points == 3


def test_a_player_who_ends_their_turn_still_makes_the_roll(dying):
    action = dying.latest.id
    assert dying.refusal(Drop(action), seat("kit"))
    assert dying.do(EndTurn("kit"), by=seat("kit"))[action].landed


def test_luck_or_the_gm_can_undo_a_failed_dying_roll(dying):
    action = with_resilience(dying, "kit", 1).change("kit", luck_spent=0).latest.id
    dying.do(Roll(action, dice=(5, 6)))
    assert dying["kit"].is_dying
    assert dying.do(Land(action))["kit"].is_dead
    assert dying.do(Overrule(action, "kit", Grade.SUCCESS))["kit"].hit_points == 1
    assert dying.do(Overrule(action, "kit", Grade.FAILURE))["kit"].is_dead


@pytest.mark.parametrize(("resilience", "dl"), [(1, 32), (2, 26), (3, 20), (4, 14), (5, 8), (8, 8)])
def test_first_aids_dl_follows_the_patients_resilience(group, resilience, dl):
    with_resilience(group, "kit", resilience).do(HurtOrHeal(("kit",), 99))
    assert group.stakes("marlo", FIRST_AID, "kit").level is Level(dl)


def test_first_aid_ends_the_dying_and_a_second_fall_starts_afresh(dying):
    dying.change("kit", failures=1).change("marlo", luck_spent=2)
    rolled(dying, Plan("marlo", FIRST_AID, "kit"), (7, 7))
    assert dying["kit"].hit_points == 1
    assert [action.plan.who for action in dying.encounter.actions] == ["marlo"]
    assert "only for someone who is Dying" in dying.refusal(Act(Plan("marlo", FIRST_AID, "kit")))
    assert dying.do(HurtOrHeal(("kit",), 5))["kit"].dying_marks == 1
