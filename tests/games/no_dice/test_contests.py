"""The Double-Blind Contest: how it is played, and every way that it might stop being blind."""

import runpy
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from support.driver import seat
from support.seeds import seeds
from tableside.games.no_dice.actions import Method, Plan, Ruling
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.characters import positive
from tableside.games.no_dice.contests import Discover, Reveal, Seal
from tableside.games.no_dice.declaring import Amend, Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.resolving import Resolve, Rule, Share, ShareOut
from tableside.games.no_dice.sheets import Sheet
from tableside.games.no_dice.terms import Cost, Effort, Knowledge
from tableside.games.no_dice.wounds import Correct, Divide, Hurt
from tableside.table.model.encounter import Role
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit, Hide, Remove
from tableside.table.play.commands import NARRATOR
from tableside.table.play.life_cycle import Drop

SCORE, DIFFICULTY = Side
KIT, LOU = seat("kit"), seat("lou")
KITS = Bid(Scores(Dodge=2, Agility=3, Fate=1), complications=1)
GUARDS = Bid(Scores(Intuition=3))
NOT_YOURS = "That move is not yours to make."


def committed(driver):
    contest = driver.contest()
    driver.do(Seal(contest, SCORE, KITS), by=KIT)
    driver.do(Seal(contest, DIFFICULTY, GUARDS))
    return contest


def test_points_are_spent_at_the_reveal_and_defending_costs_no_action_point(driver):
    contest = committed(driver)
    assert (driver["kit"].left("Agility"), driver["kit"].left("Fate")) == (3, 2)
    driver.do(Reveal(contest), by=KIT)
    assert driver[contest].outcome == (2 + 3 + 1 - 1) - 3
    assert (driver["kit"].left("Agility"), driver["guard"].left("Intuition")) == (0, 0)
    assert driver["guard"].action_points(Effort.PHYSICAL) == 3
    driver.do(NewPeriod())
    assert (driver["kit"].left("Agility"), driver["kit"].left("Fate")) == (3, 1)


def test_what_applies_reaches_the_table_only_at_the_reveal(driver):
    contest = committed(driver)
    assert driver.seen.action(contest).plan.pools == ()
    assert "Dodge" not in str(driver.told())
    driver.do(Reveal(contest))
    seen = driver.seen.action(contest)
    assert (seen.plan.pools, seen.difficulty) == (("Dodge", "Agility"), Bid(number=3))


def test_the_gm_strikes_points_adds_modifiers_and_says_what_a_tie_means(driver):
    contest = committed(driver)
    driver.do(Reveal(contest))
    driver.do(Rule(contest, Ruling((Term("Creak", -1),), meaning="A near thing"), ("Fate",)))
    assert (driver[contest].outcome, driver["kit"].left("Fate")) == (0, 1)
    assert driver.told()[0].endswith(
        "Fate struck −1 = 4. Difficulty: 3. Creak −1. Tie. A near thing."
    )


def test_a_bid_is_limited_to_its_own_side_and_its_own_pools(driver):
    contest = driver.contest()
    for bid, reason in [
        (Bid(Scores(Fate=3)), "Kit has 2 Fate left, not 3."),
        (Bid(Scores(Flight=1)), "Kit has 0 Flight left, not 1."),
        (Bid(number=9), "Only the GM seals a plain number."),
        (Bid(modifiers=(Term("Luck", 9),)), "Only the GM seals a plain number."),
    ]:
        assert driver.refusal(Seal(contest, SCORE, bid), KIT) == reason
    assert driver.refusal(Seal(contest, DIFFICULTY, Bid()), KIT) == NOT_YOURS
    assert driver.refusal(Seal(contest, SCORE, Bid()), LOU) == NOT_YOURS


def test_a_player_defends_against_a_foe(driver):
    contest = driver.contest("guard", "kit")
    assert driver.due(KIT) == ["Seal Kit's number"]
    driver.do(Seal(contest, DIFFICULTY, KITS), by=KIT)
    assert driver.due(KIT) == []
    driver.do(Seal(contest, SCORE, GUARDS))
    driver.do(Reveal(contest), by=KIT)
    seen = driver.seen.action(contest)
    assert (seen.score, seen.difficulty, seen.outcome) == (Bid(number=3), KITS, -2)


def test_a_bid_competes_with_an_automatic_action_only_once_revealed(driver):
    duck = driver.known(2, "Duck", "Dodge", "Agility")
    driver.do(Resolve(duck))
    contest = committed(driver)
    assert driver[duck].method is Method.AUTOMATIC
    driver.do(Reveal(contest))
    assert driver.resolution(duck).method is Method.MANUAL


def test_paying_opens_the_gms_number_and_only_the_action_is_refunded(driver):
    contest = driver.contest(
        kind=Knowledge.DISCOVERABLE, price=Cost(2, Effort.MENTAL), by=driver.players
    )
    driver.do(Seal(contest, DIFFICULTY, Bid(number=4)))
    driver.do(Discover(contest), by=KIT)
    seen = driver.seen.action(contest)
    assert (seen.difficulty.value, seen.plan.pools) == (4, ("Dodge", "Agility"))
    assert driver.resolution(contest).method is Method.AUTOMATIC
    assert not driver.past
    driver.do(Drop(contest), by=KIT)
    assert [driver["kit"].action_points(effort) for effort in Effort] == [3, 1]


def test_discovering_needs_the_price_and_comes_before_the_players_seal(driver):
    dear = driver.contest(kind=Knowledge.DISCOVERABLE, price=Cost(3))
    assert driver.refusal(Discover(dear)) == "That takes 3 physical Action Points, and Kit has 2."
    late = driver.contest(kind=Knowledge.DISCOVERABLE, price=Cost(0))
    driver.do(Seal(late, SCORE, KITS))
    for contest in (late, driver.contest()):
        assert driver.refusal(Discover(contest)) == "That difficulty cannot be discovered now."


def test_a_players_number_can_never_be_bought(driver):
    plan = Plan("guard", "Grab", "kit", Knowledge.DISCOVERABLE)
    assert driver.refusal(Declare(plan)) == "Kit's number cannot be Discoverable."
    contest = driver.contest(kind=Knowledge.DISCOVERABLE)
    driver.do(Edit(replace(driver["guard"], role=Role.PROTAGONIST)))
    assert "cannot be discovered" in driver.refusal(Discover(contest))


def test_nothing_changes_a_sealed_number_or_opens_it_early(driver):
    contest = driver.contest(by=driver.players)
    driver.do(Seal(contest, SCORE, KITS))
    known = replace(driver[contest].plan, kind=Knowledge.KNOWN)
    assert "cannot change" in driver.refusal(Seal(contest, SCORE, Bid()))
    assert "cannot change" in driver.refusal(Amend(contest, known))
    assert "Both sides" in driver.refusal(Reveal(contest))
    assert "sealed number" in driver.refusal(NewPeriod())
    assert driver.refusal(Drop(contest), KIT) == NOT_YOURS


def test_undo_and_redo_cross_neither_a_seal_nor_the_reveal(driver):
    contest = driver.contest()
    for step in (Seal(contest, SCORE, KITS), Seal(contest, DIFFICULTY, GUARDS), Reveal(contest)):
        driver.do(Hurt("lou", 1))
        driver.undo()
        driver.do(step)
        for travel in (driver.undo, driver.redo):
            with pytest.raises(Refused, match="nothing to"):
                travel()


def probes(driver, contest):
    """Whatever one side might try, to learn what the other has sealed."""
    duck = driver.known(9, "Duck", "Dodge", "Agility")
    second = driver.contest(against="")
    return {
        "pools": [
            ShareOut("kit", (Share(duck, Scores(Agility=1)),)),
            Seal(second, SCORE, Bid(Scores(Agility=1))),
        ],
        "damage": [Hurt("kit", 3), Divide("kit", Scores(Agility=3))],
        "fate": [Correct("kit", reserves=Scores(Fate=0))],
        "edit": [Edit(replace(driver[who], sheet=Sheet())) for who in ("kit", "guard")],
        "role": [
            Edit(replace(driver["kit"], role=Role.NEUTRAL)),
            Edit(replace(driver["guard"], role=Role.PROTAGONIST)),
        ],
        "hide": [Hide("guard", True)],
        "remove": [Remove("guard"), Remove("kit")],
        "drop": [Drop(contest)],
        "settle": [Rule(contest, Ruling(outcome=1))],
    }


@pytest.mark.parametrize(
    "probe", ["pools", "damage", "fate", "edit", "role", "hide", "remove", "drop", "settle"]
)
def test_other_bids_would_look_the_same_to_everyone(new_driver, probe):
    def observed(score, difficulty):
        driver = new_driver()
        contest = driver.contest()
        commands = probes(driver, contest)[probe]
        driver.do(Seal(contest, SCORE, score))
        driver.do(Seal(contest, DIFFICULTY, difficulty))
        yield [driver.moves(actor).stamped(Reveal(contest)).seen for actor in (NARRATOR, KIT)]
        for command in commands:
            yield driver.play(command, NARRATOR, driver.rng)
            yield driver.view(NARRATOR), driver.seen, GAME.snapshot(driver.encounter)
            yield [list(driver.moves(actor)) for actor in (NARRATOR, driver.players, KIT, LOU)]
            yield list(driver.log)

    assert list(observed(KITS, GUARDS)) == list(observed(Bid(), Bid(number=40, level="Dire")))


def test_a_sealed_number_outlasts_its_pools_and_its_opponent(driver):
    contest = committed(driver)
    driver.do(Edit(replace(driver["kit"], sheet=Sheet())))
    driver.do(Correct("kit", reserves=Scores(Fate=0)))
    driver.do(Remove("guard"))
    driver.do(Reveal(contest))
    assert (driver[contest].score, driver[contest].difficulty) == (KITS, Bid(number=3))
    assert (driver["kit"].left("Agility"), driver["kit"].left("Fate")) == (0, 0)


def test_two_players_who_challenge_each_other_cannot_lock_each_other_out(driver):
    first, second = driver.contest("kit", "lou"), driver.contest("lou", "kit")
    bid = Bid(Scores(Will=1))
    driver.do(Seal(first, SCORE, bid), by=KIT)
    assert "to answer first" in driver.refusal(Seal(second, SCORE, bid), LOU)
    driver.do(Seal(first, DIFFICULTY, bid), by=LOU)
    driver.do(Reveal(first), by=LOU)
    driver.do(Seal(second, SCORE, bid), by=LOU)


def test_the_gms_link_holds_no_sealed_number_and_its_contest_is_sealed_afresh(driver, new_driver):
    contest = committed(driver)
    moved = new_driver(GAME.load(GAME.save(driver.view(NARRATOR))))
    assert (moved[contest].score, moved[contest].difficulty) == (None, None)
    assert moved.view(NARRATOR).action(contest).sealed == moved.seen.action(contest).sealed == ()
    assert "Both sides" in moved.refusal(Reveal(contest))
    moved.do(Seal(contest, SCORE, KITS), by=KIT)
    moved.do(Seal(contest, DIFFICULTY, Bid(number=1)))
    moved.do(Reveal(contest))
    assert moved[contest].outcome == 4


def random_move(scene, rng):
    who, other = rng.sample(["kit", "lou", "guard"], 2)
    waiting = [action for action in scene.actions if not action.is_over]
    if len(waiting) < 3:
        kind = rng.choice(list(Knowledge))
        plan = Plan(who, "Try", other, kind, "Dodge", "Agility", Cost(0), Cost(0))
        return Declare(plan, Bid(number=2) if kind is Knowledge.KNOWN else None)
    action = rng.choice(waiting).id
    points = positive({pool: rng.randint(0, 1) for pool in ("Dodge", "Agility")})
    moves = {
        Seal(action, rng.choice(list(Side)), Bid(points)): 20,
        Reveal(action): 10,
        Resolve(action): 4,
        ShareOut(who, (Share(action, points),)): 4,
        Discover(action): 2,
        NewPeriod(): 1,
        Drop(action): 1,
        Hide("guard", rng.random() < 0.3): 1,
    }
    return rng.choices(list(moves), list(moves.values()))[0]


@pytest.mark.parametrize("seed", seeds())
def test_the_laws_hold_through_many_overlapping_contests(driver, seed):
    """Random play through the screens seldom gets as far as a reveal."""
    laws, rng = runpy.run_path(str(Path(__file__).with_name("laws.py"))), Random(seed)
    for _ in range(400):
        before = driver.encounter
        if driver.play(random_move(before, rng), NARRATOR, rng) is None:
            laws["check"](before, driver.encounter)
            other = laws["with_other_secrets"](driver.encounter, rng)
            seen = (GAME.view(each, KIT) for each in (driver.encounter, other))
            assert len({laws["without_what_secrets_decide"](view) for view in seen}) == 1
    assert sum("Double-Blind Contest" in line for line in driver.told(NARRATOR)) >= 5
