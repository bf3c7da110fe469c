"""Declaring, adjusting and resolving."""

from dataclasses import replace

import pytest

from games.storyhammer.playing import CLUB, HIT, MISS, Play, attack, foe, lead, plan, side
from tableside.games.storyhammer.model.actions import Pace
from tableside.games.storyhammer.model.plans import Evasion, Plan, Side
from tableside.games.storyhammer.model.sheets import Deck, Stage
from tableside.games.storyhammer.model.vim import Life, Vim
from tableside.games.storyhammer.moves.defaults import repeatable
from tableside.games.storyhammer.rules.declaring import Act, Adjust, Amend, Declare
from tableside.games.storyhammer.rules.drawing import Draw
from tableside.games.storyhammer.rules.rounds import EndStage, StopRounds
from tableside.table.play.cast import Enlist, Remove
from tableside.table.play.life_cycle import Drop

QUICK, REGULAR, SLOW = Stage.QUICK, Stage.REGULAR, Stage.SLOW


def biding():
    """Round 2, with Ann's slow action of difficulty 7 bided."""
    play = Play(lead("Ann")).declare(plan("ann", speed=SLOW))
    return play.do(Adjust(play.id("ann"), Pace.BIDE)).resolve().end_stage()


@pytest.mark.parametrize(
    ("speed", "pace", "stage", "difficulty"),
    [(SLOW, Pace.FASTER, REGULAR, 8), (QUICK, Pace.SLOWER, REGULAR, 6)],
)
def test_trade_is_one_stage_for_one_point_however_often_it_is_asked(speed, pace, stage, difficulty):
    play = Play(lead("Ann")).declare(plan("ann", speed=speed))
    play.do(*[Adjust(play.id("ann"), pace)] * 2)
    assert (play.action("ann").stage, play.needs("ann")) == (stage, difficulty)


@pytest.mark.parametrize(("speed", "pace"), [(QUICK, Pace.FASTER), (SLOW, Pace.SLOWER)])
def test_quick_cannot_go_faster_nor_slow_slower(speed, pace):
    play = Play(lead("Ann")).declare(plan("ann", speed=speed))
    assert play.refusal(Adjust(play.id("ann"), pace)) == "This action cannot go at that pace."


def test_bided_action_goes_first_at_minus_one_however_long_it_is_held():
    play = biding()
    assert (play.action("ann").stage, play.needs("ann")) == (Stage.BIDED, 6)
    play.do(Adjust(play.id("ann"), Pace.BIDE)).resolve().end_stage()
    assert (play.fight.round.number, play.action("ann").stage, play.needs("ann")) == (3, 0, 6)


def test_bided_action_cannot_be_traded_but_a_switched_one_can():
    play = biding()
    assert "cannot go at that pace" in play.refusal(Adjust(play.id("ann"), Pace.FASTER))
    play.do(Declare((plan("ann"),), replacing=(play.id("ann"),)), by=play.players)
    play.do(Adjust(play.id("ann"), Pace.FASTER))
    assert play.ledgers("ann") == ["Target 7, faster +1, switched after biding +1 = 9"]
    assert play.action("ann").stage is QUICK


def test_correcting_a_bided_action_is_not_a_switch():
    play = biding()
    assert play.do(Amend(play.id("ann"), plan("ann", difficulty=5))).needs("ann") == 4


@pytest.mark.parametrize(("evasion", "speed"), [(Evasion.DIVE, REGULAR), (Evasion.DODGE, QUICK)])
def test_dive_or_dodge_hinders_only_the_later_stages_of_its_round(evasion, speed):
    play = Play(lead("Ann"), foe("Ox"), foe("Yak")).declare(
        plan("ann", speed=speed, evasion=evasion),
        attack("ox", "ann", speed=speed),
        attack("yak", "ann", speed=SLOW),
    )
    play.resolve().draw("ann", HIT).strike("ox", (7, 2))
    assert (play.needs("ox"), play.needs("yak"), play["ann"].vim.clot) == (7, 7, 0)
    play.end_stage()
    assert play["ann"].vim.clot == 4
    assert play.ledgers("yak") == [f"Target 7, Ann's {evasion} +1 = 8"]
    assert play.draw("yak", MISS).end_stage().declare(attack("yak", "ann")).needs("yak") == 7


def test_dodge_that_is_one_short_does_nothing():
    play = Play(lead("Ann"), foe("Ox"))
    play.declare(plan("ann", speed=QUICK, evasion=Evasion.DODGE), attack("ox", "ann"))
    assert play.resolve().draw("ann", (6, 2)).end_stage().needs("ox") == 7


def test_dodge_is_only_for_rounds():
    dodge = plan("ann", speed=QUICK, evasion=Evasion.DODGE)
    assert "in a round" in Play(lead("Ann")).refusal(Act(dodge))


def test_the_killed_still_act_in_the_stage_that_kills_them():
    play = Play(lead("Ann"), foe("Ox", vim=Vim(clot=6)))
    play.declare(attack("ann", "ox"), attack("ox", "ann")).resolve()
    play.strike("ann").strike("ox").end_stage()
    assert (play["ox"].life, play["ann"].vim.clot) == (Life.DEAD, 4)


@pytest.mark.parametrize(("clot", "acts"), [(4, True), (5, False)])
def test_only_overkill_cancels_a_later_action(clot, acts):
    play = Play(lead("Ann"), foe("Ox", vim=Vim(clot=clot)))
    play.declare(attack("ann", "ox"), attack("ox", "ann", speed=SLOW))
    play.resolve().strike("ann").end_stage()
    assert (play["ox"].life_support, bool(play.fight.unfinished)) == (0, acts)


def test_action_whose_target_is_gone_is_retargeted_or_dropped():
    play = Play(lead("Ann"), lead("Bo"), foe("Ox"), foe("Yak"))
    play.declare(attack("ann", "ox"), attack("bo", "ox")).resolve().do(Remove("ox"))
    assert play.refusal(Draw(play.id("ann"))) == "The target has left."
    assert "Finish or drop this first" in play.refusal(EndStage())
    play.do(Amend(play.id("ann"), attack("ann", "yak")), Drop(play.id("bo")))
    assert play.strike("ann").end_stage()["yak"].vim.clot == 4


def joint_action():
    slow, quick = side("ann", speed=SLOW), side("bo", speed=QUICK)
    return Plan((Side(slow.efforts + quick.efforts),))


def test_joint_action_waits_for_its_slowest_member_while_they_are_in_it():
    play = Play(lead("Ann"), lead("Bo")).declare(joint_action())
    assert play.action("bo").stage is SLOW
    assert play.do(Remove("ann")).action("bo").stage is QUICK


def test_nothing_moves_back_into_a_stage_that_has_ended():
    play = Play(lead("Ann"), lead("Bo")).declare(joint_action()).resolve()
    play.do(Remove("ann"), Enlist((foe("Ox"),)))
    play.declare(plan(play.fight.cast[-1].id, speed=QUICK))
    assert [action.stage for action in play.fight.unfinished] == [SLOW, SLOW]


def test_stalemate_carries_into_the_next_round_and_cannot_be_bided():
    play = Play(lead("Ann"), foe("Ox")).declare(plan("ann", "ox"))
    assert "cannot go at that pace" in play.refusal(Adjust(play.id("ann"), Pace.BIDE))
    play.resolve().draw("ann", HIT, HIT).end_stage()
    assert (play.fight.round.number, play.fight.undeclared) == (2, [])
    assert not play.action("ox").is_drawn


def test_action_is_drawn_only_in_its_stage():
    play = Play(lead("Ann"), foe("Ox")).declare(plan("ann"), plan("ox", speed=QUICK)).resolve()
    assert play.refusal(Draw(play.id("ann"))) == "It is not yet time for that draw."


def test_one_command_draws_for_the_foes_and_leaves_real_decks_alone():
    play = Play(lead("Ann"), foe("Ox"), foe("Yak"), foe("Elk", deck=Deck.REAL))
    play.declare(*map(plan, play.fight.by_id)).resolve().take("Draw for 2 foes")
    assert [action.is_drawn for action in play.fight.actions] == [False, True, True, False]
    play.undo()
    play.take("Draw all 3")
    assert [action.is_drawn for action in play.fight.actions] == [True, True, True, False]


def test_repeating_a_round_leaves_out_the_fallen_and_attacks_on_them():
    play = Play(lead("Ann"), lead("Bo"), foe("Ox", vim=Vim(clot=3)))
    play.declare(attack("ann", "ox"), plan("bo"), plan("ox")).resolve()
    play.strike("ann").draw("bo", HIT).draw("ox", HIT).end_stage()
    assert repeatable(play.fight) == [plan("bo")]
    assert play.refusal(Declare((plan("ox"),))) == "Ox cannot act."
    assert play.fight.is_decided


def test_declared_attack_follows_an_edit_to_the_sheet():
    play = Play(lead("Ann"), foe("Ox")).declare(Plan.of_attack("ann", CLUB, "ox"))
    play.do(Adjust(play.id("ann"), Pace.FASTER))
    play.edit("ann", attacks=(replace(CLUB, speed=QUICK, difficulty=9),))
    assert (play.action("ann").stage, play.needs("ann")) == (QUICK, 9)


def test_attack_that_has_hit_lands_even_if_the_fight_ends_or_the_attacker_is_removed():
    play = Play(lead("Ann"), foe("Ox")).declare(attack("ann", "ox")).resolve().strike("ann")
    assert "yet to land" in play.refusal(Remove("ann"))
    assert play.do(StopRounds())["ox"].vim.clot == 4
