"""The rulings on effects that hold in every game."""

from dataclasses import replace
from random import Random

import pytest

from support.driver import ONLOOKER, Driver
from support.filling import enter
from support.headless import Headless
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.rules.rounds import StartRounds
from tableside.table.log.recaps import recap
from tableside.table.model.effects import Effect, Start, renewed
from tableside.table.play.effect_rules import EndEffect, PutEffect, Rest

SHAKEN = Effect("Shaken", until_rest=True)
BLEEDING = Effect("Bleeding", rounds=2, harm=1)


@pytest.fixture(params=GAMES, ids=lambda listing: listing.key)
def play(request):
    return Driver(request.param.rules())


@pytest.fixture
def who(play):
    return play.encounter.protagonists[0].id


def put(play, who, *effects):
    return play.do(*(PutEffect((who,), effect) for effect in effects))[who].effects


def test_the_same_effect_again_keeps_the_stronger_of_each_part(play, who):
    first = Effect("Bleeding", rounds=5, harm=1, condition="Faint", modifier=-3, to_attacks=1)
    second = Effect("Bleeding", rounds=2, harm=4, modifier=-1, to_attacks=2)
    assert put(play, who, first, second) == (Effect("Bleeding", 5, 4, "", -3, 2),)


def test_a_rest_outlasts_a_count_and_no_end_outlasts_a_rest(play, who):
    assert put(play, who, SHAKEN, Effect("Shaken", rounds=99)) == (SHAKEN,)
    assert put(play, who, Effect("Shaken"), SHAKEN) == (Effect("Shaken"),)


def harmful_rounds(effect):
    """Counting the present round as 0."""
    first = int(effect.start is Start.NOW)
    return set(range(first, effect.rounds + (effect.start is not Start.EARLIER)))


def test_a_renewed_effect_runs_in_every_round_that_either_would_have():
    rng = Random(1)
    for _ in range(500):
        old, new = (
            replace(BLEEDING, rounds=rng.randint(1, 4), start=rng.choice(list(Start))) for _ in "ab"
        )
        assert harmful_rounds(renewed(old, new)) == harmful_rounds(old) | harmful_rounds(new)


def test_a_secret_effect_and_an_open_one_stay_apart(play, who):
    secret = Effect("Bleeding", rounds=9, harm=9, secret=True)
    assert put(play, who, secret, BLEEDING) == (secret, BLEEDING)
    assert play.seen[who].effects == (BLEEDING,)
    assert play.do(EndEffect(who, "Bleeding"))[who].effects == (secret,)


def test_a_rest_ends_only_what_lasts_until_one(play, who):
    put(play, who, SHAKEN, BLEEDING)
    assert play.do(Rest((who,)))[who].effects == (BLEEDING,)
    assert play.refusal(Rest((who,))) == "A rest would end nothing."


def test_only_effects_with_no_count_follow_the_party(play, who):
    unhurt = play[who]
    put(play, who, SHAKEN, BLEEDING)
    assert play.game.sequel(play.encounter, "Next")[who].effects == (SHAKEN,)
    assert play.do(play.game.ending())[who] == replace(unhurt, effects=(SHAKEN,))


def test_the_rest_of_the_harm_lands_if_the_narrator_chooses(play, who):
    by_hand = Driver(play.game)
    put(play, who, BLEEDING)
    assert bool(play.game.ending().harm_to_come(play.encounter)) == bool(play.game.harm)
    if play.game.harm:
        by_hand.do(play.game.harm((who,), 2))
    assert play.do(play.game.ending(harm_lands=True))[who] == by_hand[who]


def test_a_fall_as_the_scene_ends_is_in_the_recap(play, who):
    put(play, who, Effect("Bleeding", rounds=99, harm=99))
    play.do(play.game.ending(harm_lands=True))
    assert (play[who].name in recap("", play.lines(ONLOOKER))) == bool(play.game.harm)


def test_a_scene_with_nothing_hanging_ends_unchanged(play):
    before = play.encounter
    assert (play.do(play.game.ending()).encounter, play.said()) == (before, [])


def test_ending_a_fight_asks_about_the_harm_and_shows_what_it_would_do():
    play = Driver(STORYHAMMER).do(PutEffect(("isa",), BLEEDING), StartRounds())
    phone, most = Headless().begin(STORYHAMMER, play.encounter), play["isa"].life_support
    phone.tap("More moves")
    phone.tap("End the fight")
    assert "Isa: 2 more trauma from Bleeding" in phone.text
    enter(phone, "The harm still to come", "Lands")
    assert f"Isa: {most} of {most} → {most - 2} of {most}." in phone.text
    phone.tap("End the fight")
    fight = phone.session.encounter
    assert (fight.round, fight["isa"].vim.clot, fight["isa"].effects) == (None, 2, ())


def test_an_effect_is_put_on_until_a_rest_and_ended_by_one(play, who):
    phone = Headless().begin(play.game)
    phone.open("effects", who)
    enter(phone, "Name of the effect", "Shaken")
    enter(phone, "A rest ends it", "on")
    phone.tap("Put it on")
    assert phone.session.encounter[who].effects == (SHAKEN,)
    phone.open("effects")
    phone.tap("They have rested")
    assert phone.session.encounter[who].effects == ()
