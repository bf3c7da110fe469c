"""Story Arc's odds against icepool, which works them out its own way."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from random import Random

import icepool
import pytest

from tableside.games.story_arc import chances, contest_chances
from tableside.games.story_arc.actions import Effort, Plan
from tableside.games.story_arc.game import GAME
from tableside.games.story_arc.odds import certainly, odds_of_each, ways
from tableside.table.dice.commands import Act
from tableside.table.play.commands import NARRATOR


@cache
def degrees(attribute, skill, modifier):
    """Takes a penalty one point at a time, as a player would on their fingers."""
    skill += max(modifier, 0)
    for _ in range(-modifier):
        if skill > 1:
            skill -= 1
        elif attribute:
            attribute -= 1
    die = icepool.d20.map(lambda face: int(face <= skill and face != 20))
    return attribute @ die if attribute else icepool.Die([0])


def assert_contest_matches(*field):
    dice = [degrees(*contestant) for contestant in field]
    for at, prospect in enumerate(contest_chances(*field)):
        lead = dice[at] - icepool.highest([*dice[:at], *dice[at + 1 :]])
        assert prospect == tuple(lead.probability(sign, 0) for sign in (">", "==", "<")), field


def test_strength_4_and_jumping_6_at_minus_8_rolls_one_die_that_needs_a_1():
    assert chances(4, 6, -8) == (Fraction(19, 20), Fraction(1, 20))


def test_a_20_never_scores():
    assert chances(1, 40, 99) == (Fraction(1, 20), Fraction(19, 20))


@pytest.mark.parametrize("attribute", [*range(11), 20])
def test_every_pool_matches_icepool(attribute):
    unmodified = ((skill, 0) for skill in range(1, 41))
    for skill, modifier in (*unmodified, *product((1, 6, 25), range(-36, 16))):
        die = degrees(attribute, skill, modifier)
        expected = tuple(die.probability(n) for n in range(die.max_outcome() + 1))
        assert chances(attribute, skill, modifier) == expected


@pytest.mark.parametrize("contestants", [2, 3])
def test_contests_between_pools_of_every_size_match_icepool(contestants):
    rng = Random(contestants)
    for attributes in product(range(11), repeat=contestants):
        assert_contest_matches(*((a, rng.randint(1, 21), 0) for a in attributes))


def test_contests_between_every_two_skills_match_icepool():
    for ours, theirs in product(range(1, 22), repeat=2):
        assert_contest_matches((10, ours, 0), (7, theirs, -4))


def test_a_larger_contest_matches_icepool():
    assert_contest_matches((4, 6, -8), (20, 3, 0), (5, 12, 2), (0, 9, 0), (3, 40, 0), (5, 14, 0))


def test_odds_take_account_of_degrees_that_are_already_rolled():
    # Three coins against one degree: two or three heads win, one ties and none loses.
    assert odds_of_each([ways(3, 10), certainly(1)])[0] == (
        Fraction(4, 8),
        Fraction(3, 8),
        Fraction(1, 8),
    )


def test_rolled_dice_follow_the_odds():
    scene, rng, rolls = GAME.sample(), Random(1), 3000
    act = Act(Plan((Effort("kit", "Agility", "Jumping", difficulty=-3),)))
    seen = Counter(
        GAME.apply(scene, act, NARRATOR, rng).encounter.actions[0].degrees["kit"]
        for _ in range(rolls)
    )
    expected = [rolls * chance for chance in chances(5, 12, -3)]
    chi_squared = sum((seen[n] - count) ** 2 / count for n, count in enumerate(expected))
    assert chi_squared < 20.5  # Five degrees of freedom, at p = 0.001.


@pytest.mark.parametrize(
    ("scores", "reason"),
    [
        ((-1, 6), "Attribute: -1 is not a number from 0 to 20"),
        ((21, 6), "Attribute: 21"),
        ((4, 0), "Skill: 0 is not a number from 1 to 40"),
        ((4, 41), "Skill: 41"),
    ],
)
def test_scores_out_of_range_are_refused(scores, reason):
    with pytest.raises(ValueError, match=reason):
        chances(*scores, 0)


def test_a_contest_of_one_is_refused():
    with pytest.raises(ValueError, match="at least two"):
        contest_chances((4, 6, 0))
