"""Points and Perk Cards, for a party with companions and absent members."""

from collections import Counter
from dataclasses import replace
from random import Random

from games.storyhammer.playing import MISS, Play, foe, lead, plan
from support.filling import enter
from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model import perks
from tableside.games.storyhammer.model.cards import PERK_DECK
from tableside.games.storyhammer.model.characters import Points
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.vim import Life
from tableside.games.storyhammer.rules.downtime import Award
from tableside.table.play.arrival import arrive
from tableside.table.play.commands import NARRATOR, Context
from tableside.table.play.members import Return, SendAway

DOG = replace(lead("Dog"), companion=True)


def test_nothing_is_paid_to_a_companion_the_absent_or_whoever_is_left_out():
    play = Play(lead("Ann"), lead("Bo"), lead("Cy"), DOG)
    play.do(SendAway("cy"), Award(2, left_out=("bo",)), Return("cy"))
    assert {c.id: c.experience for c in play.fight.cast} == {"ann": 5, "bo": 0, "cy": 0, "dog": 0}
    assert play.refusal(Award(left_out=("ann", "bo", "cy"))) == "Choose who earns points."


def test_what_a_scene_paid_is_remembered_until_the_next_opens():
    play = Play(lead("Ann"), lead("Bo")).do(Award(2, False, ("ann",)), SendAway("bo"))
    between = arrive(GAME, Fight(title="Between"), play.fight, between=True)
    assert between["ann"].earned == Points(5, 1)
    later = arrive(GAME, Fight(title="Later"), between)
    assert [(c.experience, c.earned) for c in later.members] == [(5, Points()), (5, Points())]


def test_an_award_says_what_it_gave_and_that_the_scene_has_paid():
    phone = Headless().begin(GAME, Play(lead("Ann"), lead("Bo"), DOG).fight)
    phone.open("award")
    assert "paid already" not in phone.text and "Dog" not in phone.text
    enter(phone, "Objectives met", 2)
    phone.handle("input", "f-who-bo", "")
    phone.tap("Award")
    assert "Awarded. Ann: 5 experience points." in phone.text
    phone.open("sheet", "ann")
    assert "Experience 5 (+5)" in phone.text.replace("\xa0", " ")

    phone.open("award")
    assert "This scene has paid already. Ann: 5 experience points." in phone.text
    phone.tap("Award")
    assert [c.experience for c in phone.session.encounter.cast] == [5, 1, 0]
    phone.open("award")
    assert "Award again" in phone.offered()


def test_the_dead_are_kept_with_their_experience():
    fallen = replace(lead("Ann"), life=Life.DEAD, life_ruled=True, experience=12)
    later = GAME.sequel(Play(fallen, lead("Bo"), foe("Ox")).fight, "Later")
    assert ([c.id for c in later.cast], later.gone) == (["bo"], (fallen,))


def test_a_companion_earns_no_perk_card():
    play = Play(lead("Ann"), DOG).act(plan("dog"), MISS).act(plan("ann"), MISS)
    assert [len(c.perks) for c in play.fight.cast] == [1, 0]


def test_the_cards_of_someone_away_are_not_dealt_again():
    held = (PERK_DECK[0], PERK_DECK[0])
    ann = replace(lead("Ann"), perks=held, discards=(PERK_DECK[1],))
    fight, context = (
        Play(ann, lead("Bo"), DOG).do(SendAway("ann")).fight,
        Context(NARRATOR, Random(1)),
    )
    for _ in range(2 * len(PERK_DECK)):
        fight, card = perks.earn(fight, "bo", context)
    assert card is None and fight.away[0].perks == held
    assert Counter(fight["bo"].perks + held) == Counter(2 * PERK_DECK)
