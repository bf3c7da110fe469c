"""Several NPCs who are picked together."""

from dataclasses import replace

import pytest

from support.driver import seat
from support.headless import Headless
from tableside.games.no_dice.declaring import DeclareAll, Intent
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.resolving import ResolveAll
from tableside.games.no_dice.wounds import HurtOrHeal

SAMPLE = GAME.sample()
GEESE = replace(SAMPLE, cast=(*SAMPLE.cast, replace(SAMPLE["goose"], id="g2", name="Gander")))


def tapping(scene, *names):
    phone = Headless().begin(GAME, scene)
    for name in names:
        phone.tap(name, within="content")
    return phone


def declared(phone):
    actions = phone.session.encounter.actions
    return [(a.plan.name, a.plan.against, a.difficulty and a.difficulty.value) for a in actions]


def group_moves(driver, *who):
    moves = driver.moves()
    return {move.words: move for move in moves.of_group(moves.view.characters(who))}


@pytest.mark.parametrize(
    ("taps", "actions"),
    [
        (["Sabe,"], [("Cudgel", "sabe", 7), ("Honking", "sabe", 7)]),
        (["Spread"], [("Cudgel", "marit", 6), ("Honking", "jory", 7)]),
        (["Contest", "Jory,"], [("Action", "jory", None)] * 2),
    ],
)
def test_picked_foes_take_one_target_or_a_spread(taps, actions):
    assert declared(tapping(SAMPLE, "Warden,", "Goose,", *taps)) == actions


def test_their_automatic_actions_are_resolved_in_one_tap():
    phone = tapping(GEESE, "Goose,", "Gander,", "Marit,")
    assert phone.follow() == "Resolve all 2"
    assert [action.outcome for action in phone.session.encounter.actions] == [2, 2]


def test_an_ability_that_they_share_keeps_its_name(new_driver):
    assert list(group_moves(new_driver(GEESE), "goose", "g2")) == ["Honking", "Spread", "Contest"]


def test_the_unconscious_neither_join_in_nor_are_spread_over(new_driver):
    driver = new_driver(GEESE).do(HurtOrHeal(("marit", "warden"), 99))
    assert group_moves(driver, "warden", "goose") == {}
    driver.do(group_moves(driver, "goose", "g2")["Spread"].command)
    assert [action.plan.against for action in driver.encounter.actions] == ["jory", "sabe"]


def test_only_the_gm_acts_for_several(driver):
    build = driver.known()
    for command in (DeclareAll((Intent(driver[build].plan),)), ResolveAll((build,))):
        assert "not yours" in driver.refusal(command, seat("kit"))


def test_the_bar_is_about_the_action_in_the_middle():
    phone = tapping(SAMPLE, "Warden,", "Goose,", "Spread")
    assert "Warden acts" in phone.text
    assert phone.next_step() == "Share out Warden's pools"
    for name in ("Jory,", "Contest", "Goose,"):
        phone.tap(name, within="content")
    assert "Each side seals a number." in phone.text
    assert phone.next_step() == "Seal the GM's number"
