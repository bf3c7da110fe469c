"""Declaring a character's last action again."""

from dataclasses import replace

import pytest

from tableside.games.no_dice.actions import Ruling
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.defaults import repeat
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.resolving import Resolve, Rule
from tableside.games.no_dice.terms import Cost, Knowledge
from tableside.games.no_dice.wounds import Divide, Hurt
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Remove


@pytest.fixture
def fought(driver):
    """Last period, Kit beat the guard's Dodge 2 and Agility 3."""
    driver.do(Resolve(driver.known(Bid(Scores(Dodge=2, Agility=3)), against="guard")))
    driver.do(NewPeriod())
    return driver


def test_parts_are_summed_afresh_however_many_periods_have_passed(fought):
    for command in (Hurt("guard", 2), Divide("guard", Scores(Agility=2)), NewPeriod()):
        fought.do(command)
    fought.do(repeat(fought.encounter, "kit"))
    assert str(fought.encounter.actions[0].difficulty) == "Dodge 2, Agility +1 = 3"


def test_a_player_leaves_a_foes_number_to_the_gm(fought):
    again = repeat(fought.seen, "kit")
    assert (again.plan.against, again.difficulty) == ("guard", None)


def test_a_contest_is_repeated_without_telling_the_table_what_applies(driver):
    driver.do(Rule(driver.contest(), Ruling(outcome=1)))
    driver.do(NewPeriod())
    assert repeat(driver.seen, "kit").plan.pools == ()
    driver.do(repeat(driver.encounter, "kit"))
    plan = driver.encounter.actions[0].plan
    assert (plan.kind, plan.pools) == (Knowledge.UNKNOWN, ("Dodge", "Agility"))


def test_only_a_resolved_action_that_can_be_paid_for_is_offered(driver):
    build = driver.known(cost=Cost(2))
    assert repeat(driver.encounter, "kit") is None
    driver.do(Resolve(build))
    assert repeat(driver.encounter, "kit") is None
    driver.do(NewPeriod())
    assert repeat(driver.encounter, "kit").difficulty == Bid(number=2)


def test_last_actions_keep_in_step_with_the_cast(fought):
    for broken in (
        fought.encounter.recent * 2,
        (replace(fought.encounter.recent[0], method=None),),
    ):
        with pytest.raises(Refused, match="one last action"):
            GAME.load(GAME.save(replace(fought.encounter, recent=broken)))
    fought.do(Remove("guard"))
    assert repeat(fought.encounter, "kit").difficulty == Bid(number=5)
    fought.do(Remove("kit"))
    assert fought.encounter.recent == ()
