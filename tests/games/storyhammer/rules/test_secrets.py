"""What the table's view, its log and its refusals give away."""

import pytest

from games.storyhammer.playing import HIT, MISS, Play, attack, foe, lead, plan
from support.driver import seat
from tableside.games.storyhammer.model.actions import Pace
from tableside.games.storyhammer.model.plans import Evasion
from tableside.games.storyhammer.model.sheets import Stage
from tableside.games.storyhammer.rules.declaring import Act, Adjust, Amend
from tableside.games.storyhammer.rules.drawing import Draw
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Hide, Remove
from tableside.table.play.life_cycle import Drop


def received(play):
    return play.seen, play.said(play.players)


def test_table_sees_its_final_difficulty_but_not_the_terms_from_secret_scores():
    play = Play(lead("Ann", Focal=1), foe("Ox", Labor=5, size=1)).propose(plan("ann", "ox"))
    ours, theirs = play.seen.actions[0].hands
    assert str(ours.difficulty) == "Base difficulty 9, Focal −1 = 8"
    assert (theirs.difficulty, theirs.sizes, play.seen["ox"].sheet) == (None, (), None)


def test_foe_who_came_near_looks_like_one_who_did_not():
    near, far = (
        Play(lead("Ann"), foe("Ox", Focal=focal)).act(attack("ox", "ann"), (4, 2))
        for focal in (2, 0)
    )
    assert near.action("ox").is_open and not far.action("ox").is_open
    assert near.said(near.players) == far.said(far.players)
    assert near.seen == far.seen


def test_table_cannot_tell_whether_a_foe_is_able_to_draw():
    play = Play(foe("Ox")).propose(plan("ox"))
    able = play.seen
    assert play.edit("ox", abilities=Scores(Will=8)).seen == able


def test_table_learns_how_a_foe_looks_but_not_their_trauma():
    mild, worse = (
        Play(lead("Ann"), foe("Ox", set_max_vim=vim)).propose(attack("ann", "ox")).strike("ann")
        for vim in (8, 80)
    )
    assert received(mild) == received(worse)
    assert mild.said(mild.players)[-1] == "Ox is hit, and looks badly hurt."


def test_contest_that_is_won_does_not_tell_that_the_foe_could_never_succeed():
    play = Play(lead("Ann", Labor=8), foe("Ox", Labor=1))
    play.act(plan("ann", "ox"), (9, 2, 2, 2, 3, 3, 3, 4), (2,))
    assert not play.seen.actions[0].deadlocked


@pytest.mark.parametrize(
    "secret", [plan("spy"), attack("spy", "ann"), attack("ann", "spy"), plan("ann", "spy")]
)
def test_hidden_action_leaves_no_trace_even_after_its_character_leaves(secret):
    play = Play(lead("Ann"), foe("Spy", hidden=True)).act(plan("ann"), HIT)
    before = received(play)
    assert received(play.propose(secret)) == before
    assert received(play.do(Remove("spy"))) == before


def test_hidden_hand_does_not_hold_up_a_players_own():
    play = Play(lead("Ann"), foe("Spy", hidden=True)).act(attack("ann", "spy"), (6, 2))
    play.do(Act(plan("ann"), draw=False), by=play.players)
    assert [action.is_open for action in play.fight.actions] == [True, False]


def test_hidden_character_is_refused_in_the_same_words_as_a_missing_one():
    play = Play(lead("Ann"), foe("Spy")).propose(attack("ann", "spy"))
    stale = play.id("ann")
    play.do(Hide("spy", True))
    for hidden, missing in [
        (Act(attack("ann", "spy")), Act(attack("ann", "nobody"))),
        (Draw(stale), Draw("none")),
        (Drop(stale), Drop("none")),
        (Adjust(stale, Pace.BIDE), Adjust("none", Pace.BIDE)),
    ]:
        assert play.refusal(hidden, seat("ann")) == play.refusal(missing, seat("ann"))


def test_stage_that_holds_only_a_hidden_dodge_is_not_shown():
    play = Play(lead("Ann"), foe("Spy", hidden=True))
    play.declare(plan("ann"), plan("spy", speed=Stage.QUICK, evasion=Evasion.DODGE)).resolve()
    during = play.do(Amend(play.id("ann"), plan("ann"))).seen
    assert (during.round.stage, during.actions[0].not_before) == (Stage.REGULAR, Stage.BIDED)
    assert play.draw("spy", MISS).end_stage().seen == during


def test_whoever_is_busy_with_a_hidden_character_seems_to_pass():
    play = Play(lead("Ann"), foe("Spy", hidden=True)).declare(plan("ann", "spy"))
    assert (play.seen.round.passed, play.seen.actions) == (("ann",), ())
