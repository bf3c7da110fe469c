"""Where near misses always graze, every figure is that of an attack which lists them."""

from dataclasses import replace

from games.storyhammer.playing import Play, attack, foe, lead
from support.filling import enter
from support.headless import Headless
from tableside.games.storyhammer.forecast import forecast
from tableside.games.storyhammer.model.sheets import Attack
from tableside.games.storyhammer.odds.action_odds import expectation
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.odds.ways import blow_ways
from tableside.table.play.commands import NARRATOR, Actor

UNLISTED = Attack("Club", percent=80)
LISTED = replace(UNLISTED, one_short=40, two_short=20)


def figures(club, always_grazes):
    play = Play(lead("Ann", attacks=(club,)), foe("Ox", attacks=(club,)))
    before = replace(play.fight, always_grazes=always_grazes)
    fight = replace(play.declare(attack("ann", "ox")).fight, always_grazes=always_grazes)
    (action,) = fight.actions
    expected = expectation(fight, action.plan, hands_of(fight, action)[0])
    return expected, dict(blow_ways(fight, action)), forecast(before, fights=100, seed=1).dies


def test_the_odds_and_the_forecast_count_a_half_and_a_quarter():
    grazing, plain = figures(UNLISTED, True), figures(UNLISTED, False)
    assert grazing == figures(LISTED, False)
    assert all(one != other for one, other in zip(grazing, plain, strict=True))


def test_views_borrow_the_setting_and_the_scene_does_not_keep_it():
    phone = Headless()
    for name in ("Play the sample", "More moves", "Campaign settings"):
        phone.tap(name)
    enter(phone, "A near miss that an attack does not list", "Always")
    phone.tap("Save")
    session = phone.session
    assert session.view(NARRATOR).always_grazes and session.view(Actor(frozenset())).always_grazes
    assert not session.encounter.always_grazes
