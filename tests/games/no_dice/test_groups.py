"""Several NPCs who are picked together."""

from dataclasses import replace

from support.driver import seat
from tableside.games.no_dice.declaring import DeclareAll, Intent
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.resolving import ResolveAll
from tableside.games.no_dice.wounds import HurtOrHeal

SAMPLE = GAME.sample()
GEESE = replace(SAMPLE, cast=(*SAMPLE.cast, replace(SAMPLE["goose"], id="g2", name="Gander")))


def group_moves(driver, *who):
    moves = driver.moves()
    return {move.words: move for move in moves.of_group(moves.view.characters(who))}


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
