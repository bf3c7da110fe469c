"""Exact odds of a roll. Ways are counted in integers, and become fractions at the end."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from tableside.games.own.description.counting import Question, tally
from tableside.games.own.description.kinds import FUDGE_SIZE, RollKind
from tableside.games.own.description.pools import Pool, cuts, offset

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
    ways, ladders = [0] * len(kind.outcomes), kind.ladders
    if not pool.sizes:
        ways[kind.ladder[0]] = 1
        return tuple(map(_fraction, ways))
    theirs = _question(kind, other, others_down)._replace(watches=()) if other else None
    least, tallies, total = tally(_question(kind, pool, down), theirs)
    limits = cuts(kind, pool, offset(kind, other) if other else 0)
    for sprung, below in tallies.items():
        ladder, counted, longest = ladders[sprung], 0, len(below) - 1
        for rung, limit in enumerate(limits):
            if (place := limit - least) > 0:
                short = below[place if place < longest else longest]
                ways[ladder[rung]] += short - counted
                counted = short
        ways[ladder[-1]] += below[-1] - counted
    return tuple(map(_fraction, ways, [total] * len(ways)))


def _question(kind: RollKind, pool: Pool, down: Mapping[int, int]) -> Question:
    sizes, edge, number, _ = pool
    lying: tuple[int, ...] = ()
    if down:
        sizes = tuple([size for at, size in enumerate(sizes) if at not in down])
        lying = tuple(down.values())
    bar = number if kind.is_count and kind.is_under else kind.face
    spare = -edge if kind.is_under else edge
    return Question(sizes, lying, spare, kind.reading, bar, kind.watches, kind.size == FUDGE_SIZE)
