"""Players at a live table, and players on a snapshot."""

from dataclasses import replace

import pytest

from games.storyhammer.playing import HIT, MISS, Play, attack, cards, foe, lead, plan
from support.driver import seat
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import Pace, Step
from tableside.games.storyhammer.model.cards import PERK_DECK
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.plans import Half
from tableside.games.storyhammer.model.sheets import Deck
from tableside.games.storyhammer.model.vim import CLOT, LIFE_SUPPORT, Vim
from tableside.games.storyhammer.rules.declaring import Act, Adjust, Declare, DrawAgain, Pass
from tableside.games.storyhammer.rules.drawing import (
    Draw,
    DrawAll,
    Overrule,
    PlayPerks,
    SettlePartial,
    Stand,
    Typed,
)
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo, StartRounds
from tableside.games.storyhammer.rules.wounds import MoveVim
from tableside.table.play.commands import Actor, Way
from tableside.table.play.life_cycle import Confirm
from tableside.table.sharing.snapshots import Update

ANN, BO = seat("ann"), seat("bo")


def awaited(play, who):
    return next(iter(play.steps(seat(who))), "")


def snapshot(*cast):
    shared = GAME.snapshot(Play(*cast).fight)
    return Play(*shared.cast, actor=Actor(frozenset(["ann"]), Way.SNAPSHOT))


def test_seat_draws_only_once_the_narrator_has_confirmed():
    play = Play(lead("Ann")).do(Act(plan("ann")), by=ANN)
    draw = Draw(play.id("ann"))
    assert play.refusal(draw, ANN) == "That action has yet to be confirmed."
    assert awaited(play, "ann") == ""
    play.do(Confirm((draw.action,)))
    assert awaited(play, "ann") == "Draw for Ann"
    assert "Narrator enters Ann's cards" in play.refusal(replace(draw, typed=(Typed((HIT,)),)), ANN)
    play.do(draw, by=ANN)
    assert play.refusal(draw, ANN) == "Those cards are already drawn."


def test_drawing_a_whole_stage_does_not_confirm_a_difficulty_unseen():
    play = Play(lead("Ann")).do(StartRounds()).do(Declare((plan("ann"),)), by=ANN).resolve()
    assert "yet to be confirmed" in play.refusal(DrawAll((play.id("ann"),)))


def test_two_seats_act_at_once():
    play = Play(lead("Ann"), lead("Bo")).act(plan("ann"), HIT).do(Act(plan("bo")), by=BO)
    assert [action.plan.leader for action in play.fight.actions] == ["ann", "bo"]


def test_seat_acts_for_its_own_character_only():
    play = Play(lead("Ann"), lead("Bo", vim=Vim(clot=1))).declare(plan("ann"))
    action = play.id("ann")
    for command in (
        Act(plan("bo ann")),
        Declare((plan("ann"),)),
        Pass("ann"),
        Adjust(action, Pace.BIDE),
        Draw(action),
        Confirm((action,)),
        SettlePartial(action, 75),
        Overrule(action, (Grade.SUCCESS,)),
        MoveVim("bo", CLOT, LIFE_SUPPORT, 1),
        EndStage(),
    ):
        assert play.refusal(command, BO) == "That move is not yours to make."


def test_one_seat_cannot_spend_or_keep_a_partners_cards():
    play = Play(lead("Ann", perks="8H"), lead("Bo", perks="9H")).act(plan("ann bo"), [HIT, MISS])
    action = play.id("ann")
    assert "holds 9♥" in play.refusal(PlayPerks(action, 0, cards("9H")), ANN)
    play.do(Stand(action), by=ANN)
    assert (awaited(play, "ann"), awaited(play, "bo")) == ("", "Play 9♥")
    assert play.do(PlayPerks(action, 0, cards("9H")), by=BO).action("ann").is_hit


def test_table_awaits_a_player_at_each_step_of_a_round():
    play = Play(lead("Ann"), foe("Ox")).declare(attack("ox", "ann"))
    calls = [awaited(play, "ann")]
    calls += [awaited(play.declare(plan("ann")).do(GoTo(Phase.ADJUST)), "ann")]
    calls += [awaited(play.do(Adjust(play.id("ann"), Pace.SLOWER)).resolve(), "ann")]
    calls += [awaited(play.draw("ox", HIT), "ann")]
    calls += [awaited(play.draw("ox", MISS).end_stage(), "ann")]
    assert calls == [
        "Declare for Ann",
        "As planned for Ann",
        "",
        "Resist for Ann",
        "Draw for Ann",
    ]


def test_snapshot_player_earns_from_24_cards_of_their_own():
    ann = replace(lead("Ann", deck=Deck.OWN), discards=cards("JS"))
    play = snapshot(ann, replace(lead("Bo"), perks=PERK_DECK))
    for _ in range(25):
        play.act(plan("ann", difficulty=30), MISS)
    assert sorted(play["ann"].perks) == sorted(PERK_DECK)


def test_newer_link_brings_wounds_and_keeps_the_perk_deck():
    mine = replace(lead("Ann", perks="JS"), discards=cards("8H"))
    theirs = lead("Ann", perks="KD", Labor=5, vim=Vim(clot=2))
    update = Update(GAME, Play(mine).fight, Play(theirs).fight)
    assert update.result({})["ann"] == replace(theirs, perks=mine.perks, discards=mine.discards)


def test_snapshot_attack_ends_at_the_hit_and_the_player_enters_the_narrators_offer():
    play = snapshot(lead("Ann"), foe("Ox")).act(attack("ann", "ox", size_counts=False), (6, 2))
    action = play.do(SettlePartial(play.id("ann"), 50)).action("ann")
    assert (action.step, action.is_hit, action.resistance) == (Step.DONE, True, None)


@pytest.mark.parametrize(("perks", "step"), [("", Step.DONE), ("JS", Step.PERKS)])
def test_snapshot_resistance_takes_cards_for_a_nearer_miss_and_earns_none(perks, step):
    play = snapshot(lead("Ann", perks=perks))
    play.act(plan("ann", half=Half.RESISTANCE, difficulty=10), (8, 2))
    assert (play.action("ann").step, play["ann"].perks) == (step, cards(perks))


def test_snapshot_contest_earns_one_card_in_all():
    play = snapshot(lead("Ann")).act(plan("ann", half=Half.CONTEST, difficulty=30), MISS)
    play.do(DrawAgain(play.id("ann"), draw=False)).draw("ann", MISS)
    assert (play.action("ann").step, len(play["ann"].perks)) == (Step.DONE, 1)
