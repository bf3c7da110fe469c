"""Exact odds. Rolls are counted in integers, and become fractions only at the end."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from math import comb, gcd, prod
from operator import mul
from typing import NamedTuple

from tableside.games.story_arc.pools import (
    ATTRIBUTES,
    FACES,
    SKILLS,
    dice_left,
    highest_scoring_face,
)
from tableside.table.model.refusals import require, require_in

Ways = Sequence[int]
"""In proportion, how many rolls score 0, 1, 2… degrees."""


class Prospect(NamedTuple):
    """One contestant's chances: to have the most degrees alone, to share the most, or neither."""

    win: Fraction
    tie: Fraction
    lose: Fraction


def chances(attribute: int, skill: int, modifier: int = 0) -> tuple[Fraction, ...]:
    """The chances of 0, 1, 2… degrees, up to the number of dice that are rolled.

    `modifier` is the sum of difficulty, amusement and drama. Raises `ValueError` for an Attribute
    outside 0–20 or a Skill outside 1–40.

    >>> chances(2, 10, 0)
    (Fraction(1, 4), Fraction(1, 2), Fraction(1, 4))

    A penalty that would take the Skill below 1 removes dice, and with none left the action fails:

    >>> chances(4, 6, -8)
    (Fraction(19, 20), Fraction(1, 20))
    >>> chances(4, 6, -14)
    (Fraction(1, 1),)
    """
    return shares(_modified_ways(attribute, skill, modifier))


def contest_chances(*contestants: tuple[int, int, int]) -> tuple[Prospect, ...]:
    """Each contestant's chances to win, tie and lose. A contestant is the arguments of `chances`.

    To win is to score more degrees than everyone else, and to tie is to share the highest score.

    >>> contest_chances((2, 10, 0), (1, 10, 0))[0]
    Prospect(win=Fraction(1, 2), tie=Fraction(3, 8), lose=Fraction(1, 8))
    """
    require(len(contestants) >= 2, "A contest needs at least two characters.")
    return odds_of_each([_modified_ways(*contestant) for contestant in contestants])


def ways(dice: int, target: int) -> Ways:
    """For dice that each score at or under `target`."""
    common = gcd(target, FACES)
    hits, misses = target // common, (FACES - target) // common
    return [comb(dice, n) * hits**n * misses ** (dice - n) for n in range(dice + 1)]


def certainly(degrees: int) -> Ways:
    return [0] * degrees + [1]


def shares(counts: Ways) -> tuple[Fraction, ...]:
    total = sum(counts)
    return tuple([Fraction(count, total) for count in counts])


def odds_of_each(field: Sequence[Ways]) -> tuple[Prospect, ...]:
    """A score wins when all the others score less, and at least ties when none scores more."""
    longest = max(map(len, field))
    at_most = [list(accumulate([*each, *[0] * (longest - len(each))])) for each in field]
    total = prod(each[-1] for each in at_most)
    found = []
    for own, others_at_most in zip(field, _products_of_the_others(at_most), strict=True):
        wins = sum(map(mul, own[1:], others_at_most))
        tops = sum(map(mul, own, others_at_most))
        found.append(
            Prospect(
                Fraction(wins, total), Fraction(tops - wins, total), Fraction(total - tops, total)
            )
        )
    return tuple(found)


def _products_of_the_others(rows: Sequence[Ways]) -> list[Ways]:
    """For each row, all the others multiplied column by column, in time linear in their number."""
    ones: Ways = [1] * len(rows[0])
    before = accumulate(rows[:-1], _times, initial=ones)
    after = list(accumulate(rows[:0:-1], _times, initial=ones))
    return list(map(_times, before, reversed(after)))


def _times(left: Ways, right: Ways) -> Ways:
    return list(map(mul, left, right))


def _modified_ways(attribute: int, skill: int, modifier: int) -> Ways:
    require_in(attribute, ATTRIBUTES, "Attribute")
    require_in(skill, SKILLS, "Skill")
    modified = skill + modifier
    return ways(dice_left(attribute, modified), highest_scoring_face(modified))
