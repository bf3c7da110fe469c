"""Known difficulties, pools, Action Points and damage."""

from dataclasses import replace

import pytest

from support.driver import seat
from tableside.games.no_dice.actions import Method, Plan, Ruling
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.periods import NewPeriod, SetScale
from tableside.games.no_dice.resolving import Resolve, Rule, Share, ShareOut
from tableside.games.no_dice.terms import Cost, Effort
from tableside.games.no_dice.wounds import Correct, Divide, Hurt
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Hide
from tableside.table.play.commands import NARRATOR
from tableside.table.play.life_cycle import Drop
from tableside.table.sharing.snapshots import Update

CRAFT = "Craft (Carpentry)"
KIT = seat("kit")
NOT_YOURS = "That move is not yours to make."


def test_carpenter_with_nothing_else_to_do_succeeds_automatically(driver):
    build = driver.known(2)
    driver.do(Resolve(build), by=KIT)
    action = driver[build]
    assert (action.method, action.score.value, action.outcome) == (Method.AUTOMATIC, 6, 4)


@pytest.mark.parametrize(
    ("rival", "ability", "shared"),
    [("Mend a wheel", CRAFT, f"{CRAFT} and Smarts"), ("Cast a spell", "Spellcraft", "Smarts")],
)
def test_carpenter_with_a_wheel_or_a_spell_goes_manual(driver, rival, ability, shared):
    build, other = driver.known(2), driver.known(2, rival, ability)
    assert driver.resolution(build) == (Method.MANUAL, f"“{rival}” competes for {shared}.")
    assert driver.resolution(other).method is Method.MANUAL
    assert "not Automatic" in driver.refusal(Resolve(build))


def test_three_damage_split_evenly_leaves_two_strength_to_allocate(driver):
    driver.do(Hurt("kit", 3))
    driver.do(Divide("kit", Scores(Strength=1, Agility=1, Fitness=1)), by=KIT)
    heave = driver.known(5, "Heave", "", "Strength")
    too_many = ShareOut("kit", (Share(heave, Scores(Strength=3)),))
    assert driver.refusal(too_many) == "Kit has 2 Strength left, not 3."
    driver.do(ShareOut("kit", (Share(heave, Scores(Strength=2)),)))
    assert (driver[heave].outcome, driver["kit"].hit_points) == (-3, 6)


@pytest.mark.parametrize(("difficulty", "method"), [(5, Method.AUTOMATIC), (6, Method.MANUAL)])
def test_automatic_needs_more_than_the_difficulty(driver, difficulty, method):
    assert driver.resolution(driver.known(difficulty)).method is method


def test_other_pools_and_other_characters_do_not_compete(driver):
    build = driver.known()
    driver.known(2, "Duck", "Dodge", "Agility")
    driver.known(who="lou")
    assert driver.resolution(build).method is Method.AUTOMATIC


def test_a_later_rival_reopens_an_automatic_action_and_both_are_shared_in_order(driver):
    build = driver.known()
    driver.do(Resolve(build))
    spell = driver.known(3, "Spell", "Spellcraft")
    assert driver[build].outcome is None
    greedy = (Share(spell, Scores(Smarts=2)), Share(build, Scores(Smarts=2)))
    assert driver.refusal(ShareOut("kit", greedy)) == "Kit has 3 Smarts left, not 4."
    assert "have changed" in driver.refusal(ShareOut("kit", greedy[:1]))
    stray = (Share(spell, Scores(Will=1)), Share(build))
    assert driver.refusal(ShareOut("kit", stray)) == "Will does not apply to Spell."
    shares = (Share(spell, Scores(Spellcraft=2, Smarts=2)), Share(build, Scores({CRAFT: 2})))
    driver.do(ShareOut("kit", shares), by=KIT)
    assert [(a.id, a.outcome) for a in driver.encounter.actions] == [(spell, 1), (build, 0)]
    assert [driver["kit"].left(pool) for pool in ("Smarts", "Spellcraft", CRAFT)] == [1, 0, 1]
    assert driver.resolution(driver.known(0)).method is Method.MANUAL


def test_action_points_are_counted_apart_from_their_stats_pools(driver):
    first = driver.known(cost=Cost(2), by=driver.players)
    driver.known(cost=Cost(3, Effort.MENTAL))
    kit = driver["kit"]
    assert [kit.action_points(effort) for effort in Effort] == [1, 0]
    assert (kit.left("Fitness"), kit.left("Will")) == (3, 3)
    dear = Declare(Plan("kit", "Run", cost=Cost(2)))
    assert driver.refusal(dear) == "That takes 2 physical Action Points, and Kit has 1."
    driver.do(Drop(first), by=KIT)
    assert driver["kit"].action_points(Effort.PHYSICAL) == 3


def test_a_new_period_refills_pools_and_action_points_but_heals_nothing(driver):
    driver.do(ShareOut("kit", (Share(driver.known(9), Scores(Smarts=3)),)))
    driver.known(name="Dawdle")
    driver.do(Hurt("kit", 1))
    driver.do(Divide("kit", Scores(Fitness=1)))
    driver.do(NewPeriod())
    kit = driver["kit"]
    assert (kit.left("Smarts"), kit.left("Fitness"), kit.action_points(Effort.PHYSICAL)) == (
        3,
        2,
        2,
    )
    assert not driver.encounter.actions
    assert "Never resolved: Kit: Dawdle." in driver.told()


def test_the_party_enters_the_next_encounter_rested(driver):
    driver.do(ShareOut("kit", (Share(driver.known(9), Scores(Smarts=3)),)))
    kit = GAME.sequel(driver.encounter, "Next")["kit"]
    assert (kit.left("Smarts"), kit.action_points(Effort.PHYSICAL)) == (3, 3)


def test_damage_is_divided_exactly_and_before_pools_are_drawn_on(driver):
    build = driver.known()
    driver.do(Hurt("kit", 4))
    assert driver.due(KIT) == ["Divide Kit's damage"]
    assert driver.refusal(Resolve(build)) == "Kit has damage to divide first."
    for shares, reason in [
        (Scores(Strength=3), "That divides 3 damage, and there is 4."),
        (Scores(Strength=4), "Kit has 3 Strength to lose, not 4."),
        (Scores(Strength=2, Will=2), "Damage is divided among Strength, Agility and Fitness."),
        (Scores(Agility=-1), "Agility: -1 is not a number from 1 to 10."),
    ]:
        assert driver.refusal(Divide("kit", shares)) == reason


def test_losing_every_hit_point_needs_no_dividing_and_lasts_until_healed(driver):
    driver.do(Hurt("guard", 20))
    assert driver.seen["guard"].looks == "Unconscious"
    assert driver.refusal(Declare(Plan("guard", "Rise"))) == "Guard is unconscious."
    driver.do(Correct("guard", damage=Scores(Fitness=0)))
    assert (driver["guard"].hit_points, driver.seen["guard"].looks) == (3, "Badly hurt")
    assert driver.told() == ["Every opponent in sight is unconscious.", "Guard is unconscious."]


def test_a_player_acts_only_for_their_own_character(driver):
    lous = driver.known(who="lou")
    for command in (
        Declare(Plan("lou", "Nap")),
        Resolve(lous),
        Drop(lous),
        ShareOut("lou", ()),
        Divide("lou", Scores()),
        Rule(lous, Ruling(outcome=1)),
        Hurt("guard", 1),
        Correct("kit", reserves=Scores(Fate=9)),
        NewPeriod(),
        SetScale(Scores()),
    ):
        assert driver.refusal(command, KIT) == NOT_YOURS


def test_the_table_sees_only_the_sum_of_a_foes_scores(driver):
    parts = Bid(Scores(Dodge=2, Agility=3), modifiers=(Term("Fog", 1),))
    driver.known(parts, against="guard")
    assert "Dodge 2, Agility +3, Fog +1 = 6" in driver.told(NARRATOR)[0]
    assert str(driver.seen.actions[0].difficulty) == "Number 5, Fog +1 = 6"
    assert "Dodge" not in driver.told()[0]


def test_the_table_learns_only_which_way_a_foes_action_went(driver):
    driver.do(Resolve(driver.known(2, who="guard")))
    assert driver.told() == ["Guard: Build. Settled by the GM. Success.", "Declared: Guard: Build."]


def test_a_hidden_opponent_looks_like_a_plain_number(new_driver):
    lurking, empty = new_driver(), new_driver()
    for driver in (lurking, empty):
        driver.do(Hide("guard", True))
    lurking.known(Bid(Scores(Agility=3)), against="guard")
    empty.known(3)
    assert (lurking.seen, lurking.told()) == (empty.seen, empty.told())
    assert list(lurking.moves(KIT)) == list(empty.moves(KIT))
    assert lurking.moves().awaited() == [] and lurking.moves(seat("lou")).awaited() == ["kit"]
    for driver in (lurking, empty):
        driver.do(Drop(driver.latest.id))
    assert lurking.told() == empty.told() == ["Dropped: Kit: Build.", *empty.told()[1:]]
    guesses = (Declare(Plan("kit", "Probe", who)) for who in ("guard", "nobody"))
    assert len({empty.refusal(guess, KIT) for guess in guesses}) == 1


def test_an_outcome_that_the_gm_set_is_not_reopened(driver):
    build = driver.known()
    driver.do(Resolve(build))
    driver.do(Rule(build, Ruling(outcome=-1, meaning="Rotten timber")))
    driver.known()
    assert driver[build].outcome == -1
    assert "The GM rules on Kit: Build." in driver.told()[1]


def test_a_reopened_action_comes_out_as_the_manual_screen_says(driver):
    build = driver.known(Bid(Scores(Agility=3)), against="guard")
    driver.do(Resolve(build))
    ruling = Ruling((Term("Good timber", 2),), meaning="It holds")
    driver.do(Rule(build, ruling, struck_from_difficulty=("Agility",)))
    mend = driver.known(name="Mend")
    driver.do(ShareOut("kit", (Share(build, Scores(Smarts=1)), Share(mend))))
    assert (driver[build].outcome, driver[build].ruling.meaning) == (1 - 3, "")


def test_a_snapshot_carries_the_scale_and_a_newer_one_leaves_fate_alone(driver):
    driver.do(SetScale(Scores(Hard=6, Easy=1)))
    driver.known()
    snapshot = GAME.snapshot(driver.encounter)
    assert (list(snapshot.scale), snapshot.actions) == (["Easy", "Hard"], ())
    assert snapshot["kit"].action_points(Effort.PHYSICAL) == 3
    mine = snapshot.with_character(replace(snapshot["kit"], reserves=Scores(Fate=1)))
    assert Update(GAME, mine, snapshot).result({})["kit"].left("Fate") == 1


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        ("cast.0.sheet.stats.Will", 11, "Will: 11 is not a number from 0 to 10"),
        ("cast.0.sheet.stats.Luck", 1, "The Stats are"),
        ("cast.0.sheet.abilities.0.name", "fate", "fate is already a pool"),
        ("cast.0.sheet.abilities.0.stat", "Luck", "one of the seven Stats"),
        ("cast.0.damage", {"Will": 1}, "can only be Strength, Agility and Fitness"),
        ("actions.0.plan.who", "nobody", "someone who is not here"),
        ("actions.0.plan.against", "nobody", "a stranger"),
        ("actions.0.plan.kind", "unknown", "not sealed"),
        ("actions.0.method", "manual", "needs an Outcome"),
        ("actions.0.sealed", ["score"], "Only a contest"),
        ("actions.0.difficulty.points", {"Will": 1}, "nobody's pools"),
        ("actions.0.difficulty.struck", ["Will"], "Only points that were bid"),
    ],
)
def test_an_impossible_save_is_refused(driver, path, value, reason):
    driver.known()
    document = GAME.save(driver.encounter)
    *steps, last = path.split(".")
    data = document["encounter"]
    for step in steps:
        data = data[int(step) if step.isdigit() else step]
    data[last] = value
    with pytest.raises(Refused, match=reason):
        GAME.load(document)
