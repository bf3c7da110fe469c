"""Exact odds of a roll. Ways are counted in integers, and become fractions at the end."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from tableside.games.own.description.counting import Question, tally
from tableside.games.own.description.kinds import FUDGE_SIZE, Reading, RollKind
from tableside.games.own.description.pools import Pool, cuts, kept_places, offset

Chances = tuple[Fraction, ...]
"""One for each outcome, worst first."""

# Making a Fraction costs more than looking up all the counts.
_fraction = lru_cache(maxsize=1024)(Fraction)


def odds(
    kind: RollKind,
    pool: Pool,
    other: Pool | None = None,
    down: Mapping[int, int] = {},
    others_down: Mapping[int, int] = {},
) -> Chances:
    """`other` is an opponent's roll. Dice that are `down`, by their places, stay as they are."""
    ways = [0] * len(kind.outcomes)
    if not pool.sizes:
        ways[kind.ladder[0]] = 1
        return tuple(map(_fraction, ways))
    theirs = _question(kind, other, others_down)._replace(watches=()) if other else None
    least, tallies, total = tally(_question(kind, pool, down), theirs)
    limits = cuts(kind, pool, offset(kind, other) if other else 0)
    longest = len(tallies[0][1]) - 1
    places = [*[min(max(limit - least, 0), longest) for limit in limits], longest]
    for sprung, below in tallies:
        counted = 0
        for outcome, place in zip(kind.ladder, places, strict=True):
            if below[place] > counted:
                if True in sprung:
                    for special, is_sprung in zip(kind.specials, sprung, strict=True):
                        outcome = special.overrule(outcome) if is_sprung else outcome
                ways[outcome] += below[place] - counted
                counted = below[place]
    return tuple([_fraction(count, total) for count in ways])


def _question(kind: RollKind, pool: Pool, down: Mapping[int, int]) -> Question:
    sizes = pool.sizes
    return Question(
        tuple([size for at, size in enumerate(sizes) if at not in down]) if down else sizes,
        tuple(down.values()),
        kept_places(kind, pool),
        kind.reading,
        pool.number if kind.reading is Reading.COUNT_UNDER else kind.face,
        kind.watches,
        kind.size == FUDGE_SIZE,
    )
