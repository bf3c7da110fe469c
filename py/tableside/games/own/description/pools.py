"""Gathering the dice of one roll, and reading them once they are down."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from tableside.games.own.description.kinds import Measure, Reading, RollKind


class Pool(NamedTuple):
    """A roll with all of its scores and modifiers counted in."""

    sizes: tuple[int, ...]
    edge: int = 0
    """1 with advantage and −1 with disadvantage. One of the dice is then not kept."""
    number: int = 0
    """What is added, or what the dice must be at or under."""
    target: int = 0


def gather(
    kind: RollKind, own: Sequence[int], more: int, number: int, target: int, edge: int
) -> Pool:
    """`own` are the dice that are scores. With `more` below 0, the smallest of those are lost."""
    sizes = tuple(sorted(own, reverse=True)) if own else ()
    sizes = sizes + (kind.size,) * more if more >= 0 else sizes[:more]
    if not sizes and kind.lower_of_two:
        # The lower of two is one die at a disadvantage, which does not stack.
        sizes, edge = (kind.size,), 0 if edge > 0 else -1
    if sizes and edge:
        return Pool((*sizes, max(sizes)), edge, number, target)
    return Pool(sizes, 0, number, target)


def kept(kind: RollKind, pool: Pool, dice: Sequence[int]) -> list[int]:
    """Where in `dice` the kept ones are, from the highest to the lowest."""
    ranked = sorted(range(len(dice)), key=lambda at: -dice[at])
    if not pool.edge:
        return ranked
    return ranked[:-1] if (pool.edge > 0) != kind.is_under else ranked[1:]


def scores(kind: RollKind, pool: Pool, face: int) -> bool:
    """For a roll that counts its dice."""
    return face <= pool.number if kind.is_under else face >= kind.face


def result(kind: RollKind, pool: Pool, dice: Sequence[int]) -> int:
    """The one number that the dice give, before anything is added."""
    shown = [dice[at] for at in kept(kind, pool, dice)]
    if kind.is_count:
        return sum(scores(kind, pool, face) for face in shown)
    return max(shown, default=0) if kind.reading is Reading.HIGHEST else sum(shown)


def sign(kind: RollKind) -> int:
    """−1 if a lower result is a better one."""
    return -1 if kind.reading is Reading.UNDER else 1


def offset(kind: RollKind, pool: Pool) -> int:
    """What turns a signed result into its value. With no dice there is no value."""
    if not pool.sizes:
        return 0
    return (0 if kind.is_count and kind.is_under else pool.number) - pool.target


def value(kind: RollKind, pool: Pool, dice: Sequence[int]) -> int:
    """The result with what is added, less its target. Under a score, how far under it is."""
    return sign(kind) * result(kind, pool, dice) + offset(kind, pool)


def cuts(kind: RollKind, pool: Pool, opposing: int = 0) -> list[int]:
    """The least signed result that reaches each of the kind's `lowests`."""
    if kind.is_by_margin:
        shift = opposing - offset(kind, pool)
        return [lowest + shift for lowest in kind.lowests]
    score = max(pool.number, 0)
    if kind.measure is Measure.FRACTION_UP:
        return [-score // divisor for divisor in kind.lowests]
    return [-(score // divisor) for divisor in kind.lowests]


def outcome(kind: RollKind, pool: Pool, dice: Sequence[int], opposing: int = 0) -> int:
    """Its place among the kind's outcomes. `opposing` is the value of an opponent's roll."""
    if not dice:
        return kind.ladder[0]
    reached = bisect_right(cuts(kind, pool, opposing), sign(kind) * result(kind, pool, dice))
    found, shown = kind.ladder[reached], [dice[at] for at in kept(kind, pool, dice)]
    for special in kind.specials:
        if sum(special.low <= face <= special.high for face in shown) >= special.count:
            found = special.overrule(found)
    return found
