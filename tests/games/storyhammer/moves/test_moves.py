"""The list of moves, and what an action may and may not push aside."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from games.storyhammer import laws
from games.storyhammer.playing import CLUB, HIT, MISS, Play, attack, foe, lead, plan
from support.driver import Driver, alone, seat
from support.policies import next_step, play_out
from support.seeds import seeds
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import Call, Pace
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.model.plans import Effort, Plan
from tableside.games.storyhammer.model.sheets import Deck, Stage
from tableside.games.storyhammer.model.vim import Life, Vim
from tableside.games.storyhammer.rules.declaring import Act, Adjust, Amend, Declare, Pass
from tableside.games.storyhammer.rules.drawing import Draw, Typed
from tableside.games.storyhammer.rules.rounds import GoTo, StartRounds
from tableside.games.storyhammer.rules.wounds import OverruleLife
from tableside.table.play.cast import Hide
from tableside.table.play.commands import NARRATOR
from tableside.table.play.game import Applied
from tableside.table.play.life_cycle import Drop

ANN = seat("ann")
NOT_YOURS = "That move is not yours to make."


@pytest.mark.parametrize("seed", seeds())
def test_next_steps_alone_play_the_sample_until_one_side_is_down(seed):
    states = list(islice(play_out(GAME, GAME.sample(), next_step, Random(seed)), 2000))
    assert states[0].round and states[-1].round is None
    assert states[-1].is_decided and len(states) < 2000


@pytest.mark.parametrize("seed", seeds(2))
@pytest.mark.parametrize("on_a_snapshot", [False, True])
def test_every_listed_move_is_accepted_among_groups_contests_and_hidden_foes(seed, on_a_snapshot):
    rng = Random(seed)
    cast = (
        lead("Ann", perks="JS 9H"),
        lead("Bo", perks="JS", deck=Deck.REAL),
        foe("Ox", attacks=(replace(CLUB, percent=300, speed=Stage.QUICK),)),
        foe("Yak"),
        foe("Spy", hidden=True, attacks=(replace(CLUB, percent=300, speed=Stage.QUICK),)),
    )
    play = Play(*cast)
    actors = [NARRATOR, NARRATOR._replace(seated=frozenset(["ann"])), play.players, ANN, seat("bo")]
    if on_a_snapshot:
        play, actors = Driver(GAME, GAME.snapshot(play.fight)), [alone("ann")]
    extras = [plan("ann bo"), plan("ann", "yak"), attack("bo", "spy"), attack("yak ann", "ox")]
    for _ in range(60):
        before = play.encounter
        moves = {actor: play.moves(actor) for actor in actors}
        listed = [(m, actor) for actor in actors for m in moves[actor] if m.command]
        for move, actor in listed:
            command = moves[actor].stamped(move.command)
            assert isinstance(GAME.apply(before, command, actor, rng), Applied), (move, actor)
        steps = [(m, actor) for actor in actors for m in moves[actor].next() if m.command]
        if rng.random() < 0.25 and not on_a_snapshot:
            extra = rng.choice(extras)
            command = rng.choice([Act(extra), Declare((extra,)), Hide("yak", rng.random() < 0.3)])
            play.play(command, NARRATOR, rng)
        else:
            move, actor = rng.choice(steps if steps and rng.random() < 0.8 else listed)
            play.do(move.command, by=actor)
        if not on_a_snapshot:
            laws.check(before, play.encounter)


def test_contest_must_name_the_attack_that_it_cancels():
    play = Play(lead("Ann"), foe("Ox")).declare(attack("ox", "ann"))
    contest = Declare((plan("ann", "ox"),))
    assert play.refusal(contest) == "“Ox: Club on Ann” is in the way. Drop it first."
    play.do(replace(contest, replacing=(play.id("ox"),)))
    assert "Dropped: Ox: Club on Ann." in play.said()


def test_partner_carries_on_when_another_declares_something_else():
    play = Play(lead("Ann"), lead("Bo")).declare(plan("ann bo"))
    play.do(Declare((plan("bo", difficulty=3),), replacing=(play.id("bo"),)))
    assert [action.plan for action in play.fight.actions] == [plan("ann"), plan("bo", difficulty=3)]


def test_player_cannot_wipe_a_hidden_action_nor_tell_it_from_a_pass():
    cast = lead("Ann"), foe("Spy", hidden=True)
    busy, passed = Play(*cast).declare(attack("ann", "spy")), Play(*cast)
    passed.do(StartRounds(), Pass("ann"))
    for play in (busy, passed):
        for command in (Declare((plan("ann"),)), Pass("ann")):
            assert play.refusal(command, play.players) == NOT_YOURS
    assert list(busy.moves(ANN)) == list(passed.moves(ANN))
    assert passed.declare(plan("ann")).fight.round.passed == ()


def test_dropping_an_action_while_declaring_lets_its_member_declare_again():
    play = Play(lead("Ann")).do(StartRounds()).do(Declare((plan("ann"),)), by=ANN)
    assert play.do(Drop(play.id("ann")), by=ANN).steps(ANN) == ["Declare for Ann"]


def ambushed(clot):
    """Ann has hit Ox, while the Narrator is still in the stage of a hidden attack on her."""
    play = Play(lead("Ann", vim=Vim(clot=clot), deck=Deck.REAL), foe("Ox"), foe("Spy", hidden=True))
    play.declare(attack("ann", "ox"), attack("spy", "ann", speed=Stage.QUICK)).resolve()
    assert play.steps(ANN) == ["Cards of Ann"]
    play.do(Draw(play.id("ann"), (Typed((HIT,)),)), by=ANN).draw("ann", MISS)
    return play.strike("spy").end_stage()


def test_draw_ahead_of_a_hidden_stage_lands_when_its_own_stage_ends():
    play = ambushed(clot=0)
    assert play["ox"].vim.clot == 0
    assert play.end_stage()["ox"].vim.clot == 4


def test_draw_ahead_of_a_hidden_stage_is_lost_to_overkill_in_it():
    play = ambushed(clot=5)
    assert "Never carried out: Ann: Club on Ox." in play.said(ANN)
    assert (play.fight.round.number, play["ox"].vim.clot) == (2, 0)


def test_live_player_enters_no_cards_but_their_own():
    play = Play(lead("Ann", deck=Deck.REAL), lead("Bo", deck=Deck.REAL)).propose(plan("ann bo"))
    for typed in (Typed((HIT, HIT)), Typed(call=Call(9))):
        assert (
            play.refusal(Draw(play.id("ann"), (typed,)), ANN) == "The Narrator enters Bo's cards."
        )
    play.do(Draw(play.id("ann"), (Typed((HIT, ())),)), by=ANN)
    assert [card.rank for card in play.action("ann").hands[0].cards[0]] == list(HIT)


def test_confirm_shows_the_difficulty_and_a_changed_one_makes_a_draw_stale():
    play = Play(lead("Ann", Focal=1)).do(Act(plan("ann")), by=ANN)
    confirm = next(play.moves().next())
    assert confirm.note == "Target 7, Focal −1 = 6, from 2 cards"
    assert play.steps() == ["Confirm", "Change"]
    draw = play.do(confirm.command).moves(ANN).stamped(Draw(play.id("ann")))
    play.do(Amend(play.id("ann"), plan("ann", difficulty=9)))
    assert "Target 9, Focal −1 = 8, from 2 cards" in play.refusal(draw, ANN)


def test_default_plan_is_the_best_ability_with_the_best_lobe():
    play = Play(lead("Ann", Sense=5, Focal=1, Marvel=2), foe("Ox")).take("Other action")
    assert play.action("ann").plan.lead == Effort("ann", "Sense", "Marvel")


def test_attacks_and_repeats_are_aimed_at_a_standing_foe_in_sight():
    play = Play(lead("Ann"), foe("Spy", hidden=True), foe("Ox"), foe("Yak")).take("Club")
    assert play.action("ann").plan == Plan.of_attack("ann", CLUB, "ox")
    play = Play(*(c.afresh() for c in play.fight.cast)).declare(attack("ann", "ox"))
    play.resolve().draw("ann", MISS).end_stage().do(OverruleLife("ox", Life.UNCONSCIOUS))
    assert play.take("Repeat last round").action("ann").plan == attack("ann", "yak")


def test_each_pace_says_what_it_needs():
    play = Play(lead("Ann")).declare(plan("ann")).do(GoTo(Phase.ADJUST))
    moves = play.moves(ANN).about(play.action("ann"))
    assert {m.command.pace: m.note for m in moves if isinstance(m.command, Adjust)} == {
        Pace.FASTER: "Quick\n8+ · 21%",
        Pace.PLANNED: "Regular\n7+ · 33%",
        Pace.SLOWER: "Slow\n6+ · 50%",
        Pace.BIDE: "Next round\n6+ · 50%",
    }
