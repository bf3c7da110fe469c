"""Screens say what really happened, and keep offering what can still be done."""

from dataclasses import replace

from games.storyhammer.playing import CLUB, Play, attack, lead, plan
from support.acting import do
from support.headless import Headless
from tableside.games.ghostburn.game import GAME as GHOSTBURN
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.tricks import Plan, Trick
from tableside.games.storyhammer.model.actions import Call
from tableside.games.storyhammer.model.vim import Vim
from tableside.games.storyhammer.rules.drawing import Draw, Typed
from tableside.table.dice.commands import Act, Roll
from tableside.table.play.session import Session


def showing(session):
    return Headless().begin(session.game, session.encounter)


def test_a_luck_offer_stays_however_many_others_roll():
    session = Session(GHOSTBURN, GHOSTBURN.sample())
    rollers = [c for c in session.encounter.cast if c.can_roll]
    assert len(rollers) > 5
    for roller in rollers:
        do(session, Act(Plan(roller.id, Trick("Try"), level=Level.EXTREME), roll=False))
        fallen = (1, 1) if roller is rollers[0] else (10, 10)
        do(session, Roll(session.encounter.actions[-1].id, dice=fallen))
    phone = showing(session)
    phone.tap("Kit: Try")
    assert "Luck: Glitch to Fade" in phone.offered()


def test_trauma_to_a_condition_is_shown_as_what_lands():
    lull = replace(CLUB, percent=100, condition="Slumber")
    play = Play(lead("Ann", attacks=(lull,)), lead("Cy", set_max_vim=8, vim=Vim(clot=1)))
    text = showing(play.declare(attack("ann", "cy")).resolve().strike("ann")).text
    assert "Cy−6" in text and "6 Slumber: 7 Vim → 1" in text
    assert "8 Slumber" not in text


def test_a_called_result_is_offered_the_perk_card_that_saves_it():
    play = Play(lead("Ann", perks="JD")).propose(plan("ann"))
    phone = showing(play.do(Draw(play.id("ann"), (Typed(call=Call(6)),))))
    phone.tap("Play J♦")
    assert "Ann's Labor succeeds" in phone.text
