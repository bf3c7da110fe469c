"""Counting the ways that a handful of dice can fall, without going through them one by one.

The faces are swept from the highest down, choosing at each how many dice show it. So the dice are
met in order, and it is known which are kept. Dice of any size are alike once it reaches them.

The ways to reach every result are held side by side in one integer, `width` bits to each, so that
one shift adds a face to all of those results at once.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb, prod
from typing import NamedTuple

from tableside.games.own.description.kinds import FUDGE_SIZE, Reading, faces

Watch = tuple[int, int, int]
"""The lowest and highest of some special faces, and how many kept dice must show them."""
Sprung = tuple[bool, ...]
"""For each watch, whether enough dice show its faces."""


class Question(NamedTuple):
    """All that the counting of a roll depends on. Scores that are only added are not part of it."""

    sizes: tuple[int, ...]
    """Those still to be rolled."""
    down: tuple[int, ...]
    """The faces of any that stay as they are."""
    kept: range
    reading: Reading
    bar: int
    """For a count, the face that dice must be at or over, or at or under."""
    watches: tuple[Watch, ...]
    is_fudge: bool


class Spread(NamedTuple):
    """The ways to get each result, from `least` up, apart by which special faces show."""

    least: int
    ways: dict[Sprung, list[int]]
    total: int


class Tally(NamedTuple):
    """A spread as running totals: how many ways fall short of each result, from `least` up."""

    least: int
    below: tuple[tuple[Sprung, list[int]], ...]
    total: int


@lru_cache(maxsize=256)
def tally(own: Question, other: Question | None = None) -> Tally:
    """Of a roll's result, less the other's. Under a score it is negated, so more is better."""
    least, ways, total = spread(own)
    if other:
        theirs = spread(other)
        (against,) = theirs.ways.values()
        least, total = least - (theirs.least + len(against) - 1), total * theirs.total
        ways = {key: convolved(each, against[::-1], total) for key, each in ways.items()}
    if own.reading is Reading.UNDER:
        least = -(least + max(map(len, ways.values())) - 1)
        ways = {key: each[::-1] for key, each in ways.items()}
    return Tally(least, tuple((key, [0, *accumulate(each)]) for key, each in ways.items()), total)


@lru_cache(maxsize=64)
def spread(hand: Question) -> Spread:
    total = prod(len(faces(size)) for size in hand.sizes)
    is_plain = len(set(hand.sizes)) == 1 and not hand.down
    if is_plain and hand.reading not in _COUNTS and len(hand.kept) == 1:
        return _one_kept(hand, total)
    if is_plain and hand.reading in _COUNTS and not hand.watches:
        return _binomial(hand, total)
    width, runs = _width(total), list(_runs(hand))
    # By how many dice have been placed, and how many of them show each watch's faces.
    states = {0: {(0,) * len(hand.watches): 1}}
    for low, high, worth in runs:
        after: dict[int, dict[tuple[int, ...], int]] = {}
        for placed, by_seen in states.items():
            for now, choices, kept, adding in _placings(hand, placed, low, high, runs[-1][0]):
                shift, reached = worth * adding * width, after.setdefault(now, {})
                for seen, ways in by_seen.items():
                    key = seen and _watching(hand.watches, seen, low, kept)
                    reached[key] = reached.get(key, 0) + (ways * choices << shift)
        states = after
    (by_seen,) = states.values()
    counted = min(len(hand.kept), 1) if hand.reading is Reading.HIGHEST else len(hand.kept)
    length = counted * max(worth for *_, worth in runs) + 1
    found = {
        tuple(n == watch[2] for n, watch in zip(seen, hand.watches, strict=True)): ways
        for seen, ways in by_seen.items()
    }
    least = 0 if hand.reading in _COUNTS else counted * runs[-1][0]
    return Spread(least, {key: _unpacked(n, width, length) for key, n in found.items()}, total)


def convolved(left: Sequence[int], right: Sequence[int], total: int) -> list[int]:
    """The ways for the sum of two results, of which there are at most `total`."""
    width = _width(total)
    product = _packed(left, width) * _packed(right, width)
    return _unpacked(product, width, len(left) + len(right) - 1)


_COUNTS = (Reading.COUNT_OVER, Reading.COUNT_UNDER)


def _one_kept(hand: Question, total: int) -> Spread:
    """One die, or the higher or lower of two. A d100 would be a long sweep for so little."""
    shown = faces(hand.sizes[0])
    ways = [1] * len(shown)
    if hand.sizes[1:]:
        ways = list(range(1, 2 * len(shown), 2))[:: -1 if hand.kept.start else 1]
    edges = {edge for low, high, _ in hand.watches for edge in (low, high + 1) if edge in shown}
    found: dict[Sprung, list[int]] = {}
    for first, after in pairwise(sorted({shown.start, shown.stop, *edges})):
        key = tuple([needed == 1 and low <= first <= high for low, high, needed in hand.watches])
        run = slice(first - shown.start, after - shown.start)
        found.setdefault(key, [0] * len(shown))[run] = ways[run]
    return Spread(shown.start, found, total)


def _binomial(hand: Question, total: int) -> Spread:
    """A count of like dice. To leave out the best is to lose one that scored, if any did."""
    shown, count, most = faces(hand.sizes[0]), len(hand.sizes), len(hand.kept)
    is_under = hand.reading is Reading.COUNT_UNDER
    hits = min(
        max(hand.bar + 1 - shown.start if is_under else shown.stop - hand.bar, 0), len(shown)
    )
    loses_best = most < count and bool(hand.kept.start) != is_under
    ways = [0] * (most + 1)
    for n in range(count + 1):
        rolls = comb(count, n) * hits**n * (len(shown) - hits) ** (count - n)
        ways[min(max(n - loses_best, 0), most)] += rolls
    return Spread(0, {(): ways}, total)


def _placings(
    hand: Question, placed: int, low: int, high: int, least: int
) -> Iterator[tuple[int, int, int, int]]:
    """Each number of dice that could show from `low` to `high`, when `placed` show more.

    It gives how many are then placed, in how many ways, how many of the new ones are kept, and how
    many of those add to the result.
    """
    first, last = hand.kept.start, hand.kept.stop
    free = sum([size >= low or hand.is_fudge for size in hand.sizes]) - placed
    lying = 0
    for face in hand.down:
        free, lying = free + (face > high), lying + (low <= face <= high)
    passed, is_highest = max(placed, first), hand.reading is Reading.HIGHEST
    # At the lowest faces, every die that is left must show them.
    for rolled in range(free if low == least else 0, free + 1):
        now = placed + lying + rolled
        kept = max(0, min(now, last) - passed)
        adding = int(kept > 0 and placed <= first) if is_highest else kept
        yield now, comb(free, rolled) * (high - low + 1) ** rolled, kept, adding


def _runs(hand: Question) -> Iterator[tuple[int, int, int]]:
    """Runs of faces that need not be told apart, highest first, each with what it is worth."""
    top = max((*hand.sizes, *hand.down), default=1)
    shown = faces(FUDGE_SIZE if hand.is_fudge else top)
    if hand.reading not in _COUNTS:
        yield from ((face, face, face - shown[0]) for face in reversed(shown))
        return
    is_under = hand.reading is Reading.COUNT_UNDER
    edges = {hand.bar + is_under, *(faces(size).stop for size in hand.sizes)}
    edges.update(edge for low, high, _ in hand.watches for edge in (low, high + 1))
    starts = sorted({shown.start, shown.stop, *(edge for edge in edges if edge in shown)})
    for above, low in pairwise(reversed(starts)):
        yield low, above - 1, int(low <= hand.bar if is_under else low >= hand.bar)


@lru_cache(maxsize=4096)
def _watching(
    watches: tuple[Watch, ...], seen: tuple[int, ...], face: int, dice: int
) -> tuple[int, ...]:
    """How many dice show each watch's faces, with `dice` more on `face`.

    A watch that the sweep has passed forgets a count that fell short, so that states merge.
    """
    counts = []
    for (low, high, needed), count in zip(watches, seen, strict=True):
        count = min(count + dice, needed) if low <= face <= high else count
        counts.append(0 if face <= low and count < needed else count)
    return tuple(counts)


def _width(total: int) -> int:
    """In whole bytes, since bytes are the quick way in and out of a long integer."""
    return (total.bit_length() + 7) // 8 * 8


def _packed(ways: Sequence[int], width: int) -> int:
    return int.from_bytes(b"".join([n.to_bytes(width // 8, "little") for n in ways]), "little")


def _unpacked(packed: int, width: int, length: int) -> list[int]:
    step = width // 8
    data = packed.to_bytes(step * length, "little")
    return [int.from_bytes(data[at : at + step], "little") for at in range(0, len(data), step)]
