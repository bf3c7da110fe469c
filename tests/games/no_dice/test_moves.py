"""Proposals from a live table, stale moves, and what each actor is offered."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from support.driver import alone, seat
from support.policies import next_step, play_out
from support.seeds import length, seeds
from tableside.games.no_dice.actions import Method, Plan
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Reveal, Seal
from tableside.games.no_dice.declaring import Amend, Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.resolving import Resolve, Rule
from tableside.games.no_dice.terms import Cost, Effort, Knowledge
from tableside.games.no_dice.wounds import Hurt, HurtOrHeal
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Hide
from tableside.table.play.commands import NARRATOR
from tableside.table.play.game import Applied
from tableside.table.play.life_cycle import Confirm, Drop

KIT, LOU = seat("kit"), seat("lou")
SCORE, DIFFICULTY = Side
ONE_WILL = Bid(Scores(Will=1))


def test_a_proposal_with_no_difficulty_waits_for_the_gms_terms(driver):
    build = driver.known(None, by=KIT)
    assert driver.told() == ["Proposed: Kit: Build."]
    assert driver["kit"].action_points(Effort.PHYSICAL) == 2
    assert (driver.due(KIT), driver.due(NARRATOR)) == ([], ["Set the difficulty"])
    assert "yet to set" in driver.refusal(Resolve(build), KIT)
    assert "yet to set" in driver.refusal(Confirm((build,)))
    amend = Amend(build, driver[build].plan, Bid(number=4))
    assert "not yours" in driver.refusal(amend, KIT)
    assert driver.do(amend).due(KIT) == ["Resolve for Kit"]


def test_a_player_cannot_use_their_own_terms_until_the_gm_has_seen_and_confirmed_them(driver):
    build = driver.known(0, by=KIT, cost=Cost(0))
    assert "yet to be confirmed" in driver.refusal(Resolve(build), KIT)
    confirm = next(driver.moves().next())
    assert confirm.note == (
        "Known difficulty: 0. Uses Craft (Carpentry) and Smarts. Costs 0 physical Action Points."
    )
    assert driver.do(confirm.command).told()[0] == "Confirmed: Kit: Build."
    assert driver.do(Resolve(build), by=KIT)[build].outcome == 6


def test_nobody_bids_in_a_contest_that_is_only_proposed(driver):
    contest = driver.contest(against="lou", by=KIT)
    assert driver.due(LOU) == []
    assert "yet to be confirmed" in driver.refusal(Seal(contest, DIFFICULTY, ONE_WILL), LOU)
    assert driver.do(Confirm((contest,))).due(LOU) == ["Seal Lou's number"]


def test_a_proposal_competes_only_once_it_is_confirmed(driver):
    build = driver.known()
    mend = driver.do(Resolve(build)).known(name="Mend", by=KIT)
    assert driver[build].method is Method.AUTOMATIC
    assert driver.do(Confirm((mend,))).due(KIT) == ["Share out Kit's pools"]


def test_a_player_drops_only_what_they_chose_and_nobody_clears_a_result(driver):
    called_for = driver.known()
    assert "not yours" in driver.refusal(Drop(called_for), KIT)
    driver.do(Resolve(called_for))
    for actor in (KIT, NARRATOR):
        assert "stays until the period ends" in driver.refusal(Drop(called_for), actor)


def test_both_sides_seal_at_the_same_moment(driver):
    contest = driver.contest(against="lou")
    kits, lous = (driver.moves(a).stamped(next(driver.moves(a).next()).command) for a in (KIT, LOU))
    driver.do(kits, by=KIT).do(lous, by=LOU)
    assert driver[contest].sealed == (SCORE, DIFFICULTY)


@pytest.mark.parametrize(
    "change", [{"against": "lou"}, {"cost": Cost(2)}, {"kind": Knowledge.KNOWN}]
)
def test_a_seal_made_under_other_terms_is_refused(driver, change):
    contest = driver.contest()
    late = driver.moves(KIT).stamped(Seal(contest, SCORE, ONE_WILL))
    driver.do(Amend(contest, replace(driver[contest].plan, **change)))
    assert "changed since you saw it" in driver.refusal(late, KIT)


def test_a_seal_does_not_notice_a_change_to_what_secretly_applies(driver):
    contest = driver.contest()
    seal = driver.moves(KIT).stamped(Seal(contest, SCORE, ONE_WILL))
    driver.do(Amend(contest, replace(driver[contest].plan, stat="Will"))).do(seal, by=KIT)
    assert driver[contest].sealed == (SCORE,)


def test_a_contest_that_has_been_hidden_does_not_hold_a_player_up(driver):
    contest, build = driver.contest("guard", "kit"), driver.known()
    driver.do(Seal(contest, DIFFICULTY, ONE_WILL), by=KIT)
    assert driver.due(KIT) == []
    assert driver.do(Hide("guard", True)).due(KIT) == ["Resolve for Kit"]
    assert driver.do(Resolve(build), by=KIT)[build].outcome == 4


def test_from_a_link_the_player_seals_before_asking_for_the_gms_number(driver):
    contest = driver.contest()
    assert driver.due(alone("kit")) == ["Seal Kit's number"]
    assert driver.due(NARRATOR) == ["Seal the GM's number", "Seal Kit's number"]
    assert driver.do(Seal(contest, SCORE, ONE_WILL)).due(alone("kit")) == ["Seal the GM's number"]


def test_a_difficulty_that_can_no_longer_be_entered_is_not_repeated(driver):
    build = driver.known()
    driver.do(Resolve(build))
    driver.advance(
        driver.encounter.with_action(replace(driver[build], difficulty=Bid(number=-3))), []
    )
    (again,) = (move for move in driver.moves().of(driver["kit"]) if move.words == "Repeat")
    assert driver.do(again.command).latest.difficulty == Bid(number=2)


def test_everyone_acts_and_then_a_new_period_begins():
    *_, before, after = islice(play_out(GAME, GAME.sample(), next_step, Random(0)), 11)
    assert [(a.plan.who, a.outcome) for a in before.actions] == [
        ("marit", 4),
        ("jory", 5),
        ("sabe", 5),
        ("warden", 3),
        ("goose", 6),
    ]
    assert (after.period, after.actions) == (2, ())


@pytest.mark.parametrize("seed", seeds(2))
def test_every_listed_move_is_accepted_among_contests_and_hidden_foes(driver, seed):
    """The usual plans are all Known, so contests are stirred in by hand."""
    rng, actors, given = Random(seed), (NARRATOR, driver.players, KIT, LOU), set()
    for _ in range(length(120)):
        who, other = rng.sample(["kit", "lou", "guard"], 2)
        plan = Plan(who, "Try", other, rng.choice(list(Knowledge)), "Dodge", "Agility", Cost(0))
        stir = rng.choice([Declare(plan)] * 4 + [Hide("guard", rng.random() < 0.4), Hurt(who, 1)])
        if rng.random() < 0.4:
            driver.play(stir, rng.choice(actors), rng)
        listed = [(move, a) for a in actors for move in driver.moves(a) if move.command]
        for move, actor in listed:
            applied = GAME.apply(driver.encounter, move.command, actor, rng)
            assert isinstance(applied, Applied), (move, actor, applied)
            given.add(type(move.command))
        weights = [0 if type(m.command) is HurtOrHeal else 8**-m.rank for m, _ in listed]
        ((move, actor),) = rng.choices(listed, weights)
        driver.do(move.command, by=actor)
    assert given >= {Amend, Confirm, Drop, Resolve, Reveal, Rule, Seal}
