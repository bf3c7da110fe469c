"""Exact odds, beside published figures, icepool, and two games that have code of their own."""

import os
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import ceil, floor, prod
from random import Random

import icepool
import pytest

from support.any_game import any_game
from tableside.games import ghostburn, story_arc
from tableside.games.own import STARTS, chances
from tableside.games.own.description import pools
from tableside.games.own.description.kinds import (
    FUDGE_SIZE,
    Band,
    Difficulty,
    Reading,
    RollKind,
    Special,
    Tone,
    Use,
    faces,
)
from tableside.games.own.description.odds import odds
from tableside.games.own.description.rules import Named, Rules, ScoreList
from tableside.games.own.description.starts import start
from tableside.games.own.description.survey import out_of_reach, pool_at
from tableside.table.model.refusals import Refused

SEEDS = range(40 * int(os.environ.get("TABLESIDE_SEEDS", "3")))


def ways(out_of, *question, **options):
    return [chance * out_of for chance in chances(*question, **options).values()]


def percents(found):
    return [round(100 * float(chance), 2) for chance in found]


def bands(*lowests):
    return tuple(Band(f"From {lowest}", Tone.MIXED, lowest) for lowest in (None, *lowests))


def game_of(*ranges, **kind):
    lists = tuple(
        ScoreList(name=name, scores=(Named(name),), lowest=low, highest=high, usual=low)
        for name, (low, high) in zip("AB", ranges, strict=False)
    )
    return Rules(name="Test", lists=lists, kinds=(RollKind(name="Roll", **kind),))


def test_four_fudge_dice_fall_as_published():
    reaching = [81 - ways(81, "fudge", 0, total)[0] for total in range(-4, 6)]
    assert list(map(Fraction.__sub__, reaching, reaching[1:])) == [1, 4, 10, 16, 19, 16, 10, 4, 1]


def test_2d6_plus_1_as_published():
    assert percents(chances("2d6", 1).values()) == [27.78, 44.44, 27.78]


def test_the_highest_of_four_d6_as_published():
    assert ways(1296, "highest-d6", 4) == [81, 544, 500, 171]


def test_a_six_in_a_few_dice_as_published_and_with_the_others_rerolled():
    assert percents(1 - ways(1, "count-sixes", n)[0] for n in (1, 2, 3)) == [16.67, 30.56, 42.13]
    kind = start("count-sixes").kinds[0]

    def with_a_reroll(count):
        pool, failing = pools.Pool((6,) * count), 0
        for dice in product(range(1, 7), repeat=count):
            sixes = {at: face for at, face in enumerate(dice) if face == 6}
            failing += odds(kind, pool, down=sixes)[0]
        return 1 - failing / 6**count

    assert percents(map(with_a_reroll, (1, 2, 3))) == [30.56, 51.77, 66.51]


def test_a_d20_that_needs_15_as_published():
    edges = ({"disadvantage": True}, {}, {"advantage": True})
    assert [ways(100, "d20", 0, 15, **edge)[1] for edge in edges] == [9, 30, 51]


def test_special_faces_read_only_the_dice_that_are_kept():
    assert ways(36, "highest-d6", 0) == [27, 8, 1, 0]
    assert ways(400, "d20", 0, 10, roll="Attack", disadvantage=True) == [279, 120, 1]


@pytest.mark.parametrize(
    ("question", "out_of", "expected"),
    [
        (("step-die", 8), 8, [2, 2, 4]),
        (("d20-under", 12), 20, [8, 12]),
        (("d20-under", 0), 20, [19, 1]),
        (("d20-under", 25), 20, [1, 19]),
        (("percentile", 61), 100, [2, 37, 54, 7]),
        (("percentile", 30, -80), 100, [2, 93, 5, 0]),
        (("percentile", 90, 40), 100, [2, 3, 82, 13]),
        (("count-sixes", 0), 1, [1, 0, 0]),
    ],
)
def test_starting_points_counted_by_hand(question, out_of, expected):
    assert ways(out_of, *question) == expected


def test_ghostburn_in_this_form_agrees_with_its_own_code():
    game = game_of(
        (-5, 20),
        dice=2,
        size=10,
        difficulty=Difficulty.TARGET,
        outcomes=bands(-6, 0, 6),
        specials=(Special(10, 10, outcome=3, count=2),),
    )
    for question in product(range(-5, 21), (8, 14, 20, 26, 32)):
        assert tuple(chances(game, *question).values()) == ghostburn.chances(*question)


def test_story_arc_in_this_form_agrees_with_its_own_code():
    game = game_of(
        (0, 20),
        (1, 19),
        dice=0,
        size=20,
        uses=(Use.DICE, Use.NUMBER),
        reading=Reading.COUNT_UNDER,
        outcomes=bands(*range(1, 8)),
    )
    for scores in product((0, 1, 4, 7, 12, 20), range(1, 20)):
        theirs = [*story_arc.chances(*scores), *[0] * 8]
        assert ways(1, game, scores) == [*theirs[:7], sum(theirs[7:])]


def icepools(rules, kind, scores, level, edge, others=None):
    """Straight from the description's words, sharing no code with ours."""
    is_under = kind.reading in ("under", "count-under")

    def kept_and_number(scores, level, edge):
        taken = [
            (each, use) for each, use in zip(rules.lists, kind.uses, strict=True) if use != "none"
        ]
        parts = list(zip(taken, scores, strict=True))
        sizes = sorted(score for (each, _), score in parts if each.are_dice)
        more = sum(score for (each, use), score in parts if use == "dice" and not each.are_dice)
        more += kind.dice + level * (kind.difficulty == "dice")
        sizes = sizes[max(0, -more) :] + [kind.size] * more
        number = sum(score for (_, use), score in parts if use == "number")
        number += level * (kind.difficulty == "score")
        if not sizes and kind.lower_of_two:
            sizes, edge = [kind.size], max(edge - 1, -1)
        if not sizes:
            return None, 0
        dice = [
            icepool.Die([-1, 0, 1]) if size == FUDGE_SIZE else icepool.d(size) for size in sizes
        ]
        theirs = icepool.Pool(dice + [max(dice, key=len)] * abs(edge))
        best = theirs.lowest if (edge > 0) == is_under else theirs.highest
        return best(len(dice)).expand(), number

    def value(shown, number):
        return {
            "total": sum(shown) + number,
            "highest": max(shown) + number,
            "count-over": sum(face >= kind.face for face in shown) + number,
            "count-under": sum(face <= number for face in shown),
            "under": number - sum(shown),
        }[kind.reading]

    def reaches(lowest, shown, opposing):
        if kind.measure == "margin":
            return value(shown, number) - level * (kind.difficulty == "target") - opposing >= lowest
        return sum(shown) <= (ceil if kind.measure == "fraction-up" else floor)(number / lowest)

    def outcome(shown, opposing):
        found = max([floor_at, *(at for at, low in begun.items() if reaches(low, shown, opposing))])
        for each in kind.specials:
            if sum(each.low <= face <= each.high for face in shown) >= each.count:
                pick = {"at-least": max, "at-most": min}.get(each.force)
                found = pick(found, each.outcome) if pick else each.outcome
        return found

    begun = {at: band.lowest for at, band in enumerate(kind.outcomes) if band.lowest is not None}
    floor_at = min(begun) - 1
    own, number = kept_and_number(scores, level, edge)
    theirs, their_number = kept_and_number(others, 0, 0) if others is not None else (None, 0)
    opposing = 0 if theirs is None else theirs.map(lambda s: value(s, their_number), star=False)
    die = (
        icepool.Die([floor_at]) if own is None else icepool.map(outcome, own, opposing, star=False)
    )
    return tuple(die.probability(at) for at in range(len(kind.outcomes)))


def small_roll(rng, most):
    """A random game and a roll in it, of which there are at most so many ways to fall."""
    while True:
        rules = any_game(rng)
        kind = rng.choice(rules.kinds)
        scores, others = ([rng.choice(s.values) for s, _ in rules.taken(kind)] for _ in "ab")
        level, edge = rng.choice([kind.usual, *(n.number for n in kind.levels)]), rng.randint(-1, 1)
        pool = pool_at(rules, kind, scores, level, edge)
        other = pool_at(rules, kind, others, 0, 0) if kind.opposed else None
        if prod(len(faces(size)) for size in pool.sizes + (other.sizes if other else ())) <= most:
            return kind, pool, other, (rules, kind, scores, level, edge, others if other else None)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_random_games_odds_equal_icepools(seed):
    kind, pool, other, question = small_roll(Random(seed), 50_000)
    assert odds(kind, pool, other) == icepools(*question)


@pytest.mark.parametrize("seed", SEEDS)
def test_odds_with_some_dice_down_are_those_of_reading_every_way_that_the_rest_can_fall(seed):
    rng = Random(seed)
    kind, pool, other, _ = small_roll(rng, 1500)

    def some_down(sizes):
        down = {at: rng.choice(faces(size)) for at, size in enumerate(sizes) if rng.random() < 0.4}
        rest = ([down[at]] if at in down else faces(size) for at, size in enumerate(sizes))
        return down, list(product(*rest))

    (down, own), (others_down, theirs) = (
        some_down(pool.sizes),
        some_down(other.sizes if other else ()),
    )
    read = Counter(
        pools.outcome(kind, pool, dice, pools.value(kind, other, against) if other else 0)
        for dice, against in product(own, theirs)
    )
    expected = tuple(Fraction(read[at], read.total()) for at in range(len(kind.outcomes)))
    assert odds(kind, pool, other, down, others_down) == expected


@pytest.mark.parametrize("edge", [-1, 1])
def test_the_largest_total_equals_icepools(edge):
    pool, lowests = icepool.d6.pool(31), (90, 105, 120)
    total = (pool.highest if edge > 0 else pool.lowest)(30).sum()
    die = total.map(lambda n: sum(n >= lowest for lowest in lowests))
    game = game_of((0, 0), dice=30, outcomes=bands(*lowests))
    assert ways(1, game, 0, advantage=edge > 0, disadvantage=edge < 0) == list(die.probabilities())


def test_thirty_dice_with_special_faces_as_the_binomial_law_has_it():
    none, one = 5**30, 30 * 5**29
    assert ways(6**30, "highest-d6", 30) == [3**30, none - 3**30, one, 6**30 - none - one]
    # Ten-sided dice score from 6, and two 10s are a triumph whatever else they show.
    outcomes, specials = (*bands(1), Band("Triumph", Tone.GOOD)), (Special(10, 10, 2, count=2),)
    game = game_of(
        (0, 0), dice=30, size=10, reading=Reading.COUNT_OVER, outcomes=outcomes, specials=specials
    )
    plain = 9**30 + 30 * 9**29
    assert ways(10**30, game, 0) == [5**30, plain - 5**30, 10**30 - plain]


def test_the_second_highest_of_thirty_one_d100():
    game = game_of((0, 0), dice=30, size=100, reading=Reading.HIGHEST, outcomes=bands(91))
    assert ways(100**31, game, 0, disadvantage=True)[0] == 90**31 + 31 * 10 * 90**30


@pytest.mark.parametrize("key", STARTS)
def test_every_outcome_of_a_starting_point_can_come_up(key):
    assert not any(out_of_reach(start(key), kind) for kind in start(key).kinds)


def test_an_outcome_that_can_never_come_up_is_found():
    game = game_of((-1, 3), dice=2, outcomes=bands(1, 15, 16))
    assert out_of_reach(game, game.kinds[0]) == ["From None", "From 16"]
    kind = replace(start("highest-d6").kinds[0], specials=())
    assert out_of_reach(start("highest-d6"), kind) == ["Triumph"]


@pytest.mark.parametrize(
    ("question", "reason"),
    [
        (("3d6", 1), "3d6 is not a starting point"),
        (("2d6", 1, 7), "Roll has no difficulty"),
        (("2d6", (1, 2)), "Roll takes 1 score"),
        (("count-sixes", 31), "That is 31 dice. A roll can have at most 30"),
        (("step-die", 1), "1 is not a number from 2 to 100"),
    ],
)
def test_a_roll_that_the_game_cannot_make_is_refused(question, reason):
    with pytest.raises(Refused, match=reason):
        chances(*question)
