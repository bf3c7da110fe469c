"""Effects in each side's number, and as periods end."""

from random import Random

import pytest

from games.no_dice import laws
from support.driver import ONLOOKER, seat
from support.seeds import seeds
from tableside.games.no_dice import outcomes
from tableside.games.no_dice.actions import Plan
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Reveal, Seal
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.resolving import Resolve
from tableside.games.no_dice.terms import Cost, Knowledge
from tableside.table.model.effects import Effect
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Hide
from tableside.table.play.commands import NARRATOR
from tableside.table.play.effect_rules import EndEffect, PutEffect


def put(driver, who, name, **parts):
    return driver.do(PutEffect((who,), Effect(name, **parts)))


def contested(driver, who="kit", against="guard"):
    """Both sides bid 3."""
    contest = driver.contest(who, against)
    driver.do(*(Seal(contest, side, Bid(Scores(Agility=3))) for side in Side), Reveal(contest))
    return driver.seen.action(contest)


def test_a_modifier_counts_in_the_score_and_stays_once_the_effect_ends(driver):
    build = put(driver, "kit", "Dazed", modifier=-2).known()
    driver.do(Resolve(build))
    assert "Score: Craft (Carpentry) 3, Smarts +3, Dazed −2 = 4." in driver.told()[0]
    assert driver.do(EndEffect("kit", "Dazed"))[build].outcome == 2


def test_a_known_action_counts_only_an_opponents_modifier_to_actions_against_them(driver):
    put(driver, "guard", "Prone", modifier=-1, to_attacks=2)
    moves = driver.moves()
    assert moves.aimed(moves.of(driver["kit"])[0], driver["guard"]).note == "6 v 4"
    driver.do(Resolve(driver.known(5, against="guard")))
    assert "Difficulty: Number 5, Prone −2 = 3." in driver.told()[0]


def test_a_foes_own_modifier_vanishes_into_their_number_in_a_contest(driver):
    seen = contested(put(driver, "guard", "Prone", modifier=-1, to_attacks=2))
    assert driver.latest.in_words(Side.DIFFICULTY) == "Agility 3, Prone −1, Prone −2 = 0"
    assert (seen.in_words(Side.DIFFICULTY), seen.outcome) == ("Number 2, Prone −2 = 0", 3)


def test_a_secret_effect_changes_nothing_for_the_table_until_an_outcome(driver):
    build, kit = driver.known(5), seat("kit")
    before = driver.view(kit), driver.told(), list(driver.moves(kit))
    put(driver, "kit", "Curse", modifier=-3, secret=True)
    assert (driver.view(kit), driver.told(), list(driver.moves(kit))) == before
    assert driver.do(Resolve(build), by=kit).seen.action(build).outcome == -2
    assert "Smarts +3, Circumstances −3 = 3" in driver.told()[0]
    assert "Smarts +3, Curse −3 = 3" in driver.told(NARRATOR)[0]


@pytest.mark.parametrize(("who", "against"), [("kit", "guard"), ("guard", "kit")])
def test_a_secret_effect_leaves_no_trace_in_a_contest_with_the_gm(driver, who, against):
    seen = contested(put(driver, "kit", "Curse", modifier=-2, secret=True), who, against)
    numbers = {seen.plan.holder(side): seen.in_words(side) for side in Side}
    assert numbers == {"kit": "Agility 3", "guard": "5"}


def test_a_hidden_opponents_effect_is_not_named(driver):
    driver.do(Resolve(put(driver, "guard", "Prone", to_attacks=2).known(against="guard")))
    driver.do(Hide("guard", True))
    assert "Prone" not in f"{driver.seen}{driver.told()}"


def test_an_effect_harms_and_counts_down_as_each_period_ends(driver):
    put(driver, "kit", "Poison", rounds=2, harm=2).do(NewPeriod())
    assert (driver["kit"].to_divide, driver["kit"].effects[0].rounds) == (2, 1)
    assert driver.do(NewPeriod()).told()[3::-1] == [
        "Poison takes its toll on Kit.",
        "Kit takes 2 damage.",
        "Poison ends for Kit.",
        "Period 3 begins. Pools and Action Points refill.",
    ]
    assert (driver["kit"].to_divide, driver["kit"].effects) == (4, ())


def test_one_that_begins_after_someone_has_acted_starts_with_the_next_period(driver):
    driver.do(Resolve(driver.known()))
    kit = put(driver, "kit", "Poison", rounds=1, harm=2).do(NewPeriod())["kit"]
    assert (kit.to_divide, kit.effects[0].rounds) == (0, 1)


def test_a_fall_is_foretold_and_the_fallen_take_no_more(driver):
    put(driver, "guard", "Burning", harm=999)
    assert outcomes.warning(driver.encounter) == "A new period leaves Guard unconscious."
    assert outcomes.warning(driver.seen) == ""
    assert (
        driver.do(NewPeriod(), NewPeriod()).told().count("Guard is unconscious, from Burning.") == 1
    )


@pytest.mark.parametrize("seed", seeds())
def test_the_laws_hold_among_effects(driver, seed):
    rng, counted = Random(seed), 0
    for _ in range(100):
        before, (who, other) = driver.encounter, rng.sample(["kit", "lou", "guard"], 2)
        secret, shift = rng.random() < 0.5, rng.choice([-2, 3])
        effect = Effect("Curse" if secret else "Prone", 2, 1, "", shift, -shift, secret)
        plan = Plan(who, "Try", other, rng.choice(list(Knowledge)), "Dodge", "Agility", Cost(0))
        stirs = [PutEffect((who,), effect), Declare(plan), Hide("guard", rng.random() < 0.2)]
        steps = [move.command for move in driver.moves().next() if move.command]
        command = rng.choice(steps[:1] * 7 + stirs)
        driver.play(command, NARRATOR, rng)
        after = driver.encounter
        laws.check(before, after)
        twin = GAME.view(laws.with_other_secrets(after, rng), ONLOOKER)
        assert laws.without_what_secrets_decide(twin) == laws.without_what_secrets_decide(
            driver.seen
        )
        assert "Curse" not in f"{driver.seen}{driver.told()}"
        counted += any(action.score_effects for action in after.actions)
    assert counted
