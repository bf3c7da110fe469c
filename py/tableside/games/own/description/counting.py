"""Counting the ways that a handful of dice can fall, without going through them one by one.

The ways to reach every result are held side by side in one integer, `width` bits to each. One
shift then adds a face to all of those results at once, and one product adds two rolls together.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from math import comb, prod
from typing import NamedTuple

from tableside.games.own.description.kinds import FUDGE_SIZE, SPECIAL_COUNTS, Reading, faces

Watch = tuple[int, int, int]
"""The lowest and highest of some special faces, and how many kept dice must show them."""
Run = tuple[int, int, int]
"""The lowest and highest of some faces that need not be told apart, and what each is worth."""

_COUNTS = (Reading.COUNT_OVER, Reading.COUNT_UNDER)


class Question(NamedTuple):
    """All that the counting of a roll depends on. Scores that are only added are not part of it."""

    sizes: tuple[int, ...]
    """Those still to be rolled."""
    down: tuple[int, ...] = ()
    """The faces of any that stay as they are."""
    spare: int = 0
    """1 if the lowest die is left out, and −1 if the highest is."""
    reading: Reading = Reading.TOTAL
    bar: int = 0
    """For a count, the face that dice must be at or over, or at or under."""
    watches: tuple[Watch, ...] = ()
    is_fudge: bool = False


class Spread(NamedTuple):
    """The ways to get each result, from `least` up."""

    least: int
    ways: dict[int, list[int]]
    """Apart by which special faces show, with a bit for each watch."""
    total: int


@lru_cache(maxsize=256)
def tally(own: Question, other: Question | None = None) -> Spread:
    """As running totals: how many ways fall short of each result, less the other's.

    Under a score the result is negated, so that more is always better.
    """
    least, ways, total = _spread(own)
    if other:
        theirs = _spread(other)
        (against,) = theirs.ways.values()
        least, total = least - (theirs.least + len(against) - 1), total * theirs.total
        width = _width(total)
        factor = _packed(against[::-1], width)
        ways = {
            key: _unpacked(_packed(each, width) * factor, width, len(each) + len(against) - 1)
            for key, each in ways.items()
        }
    if own.reading is Reading.UNDER:
        least = -(least + max(map(len, ways.values())) - 1)
        ways = {key: each[::-1] for key, each in ways.items()}
    return Spread(least, {key: [0, *accumulate(each)] for key, each in ways.items()}, total)


@lru_cache(maxsize=64)
def _spread(hand: Question) -> Spread:
    sizes = hand.sizes
    is_lone = not hand.down and len(sizes) == 1 + abs(hand.spare) and sizes[0] == sizes[-1]
    if is_lone and hand.reading not in _COUNTS:
        return _one_kept(hand)
    is_highest = hand.reading is Reading.HIGHEST
    if hand.watches and not is_highest:
        return _swept(hand)
    dice = Counter([*map(faces, sizes), *[range(face, face + 1) for face in hand.down]])
    total = prod([len(die) ** n for die, n in dice.items()])
    plain = (_highest if is_highest else _summed)(hand, dice, total)
    if not hand.watches:
        return plain
    # A highest die below all the special faces is counted as if there were none.
    swept, below = _swept(hand), max(min(hand.watches)[0] - plain.least, 0)
    swept.ways.setdefault(0, [0] * len(plain.ways[0]))[:below] = plain.ways[0][:below]
    return swept


def _one_kept(hand: Question) -> Spread:
    """One die, or the higher or lower of two."""
    shown = faces(hand.sizes[0])
    ways = list(range(1, 2 * len(shown), 2))[:: hand.spare] if hand.spare else [1] * len(shown)
    if not hand.watches:
        return Spread(shown.start, {0: ways}, sum(ways))
    found: dict[int, list[int]] = {}
    for first, after in pairwise(_edges(shown, hand.watches)):
        key = _sprung(hand.watches, [low <= first <= high for low, high, _ in hand.watches])
        run = slice(first - shown.start, after - shown.start)
        found.setdefault(key, [0] * len(shown))[run] = ways[run]
    return Spread(shown.start, found, sum(ways))


def _summed(hand: Question, dice: Counter[range], total: int) -> Spread:
    """A total or a count. More and more faces are let in, towards the end that is left out.

    The rolls that each run of faces makes possible are those whose spare die is in that run.
    """
    runs, width = _runs(hand)[:: hand.spare or -1], _width(total)
    # Worth is counted away from the first run's, which keeps the early products short.
    first, last = runs[0][2], runs[-1][2]
    singly, found, before = dict.fromkeys(dice, 0), 0, 0
    for low, high, worth in runs:
        shift = abs(worth - first) * width
        for die in dice:
            singly[die] += len(range(max(low, die.start), min(high + 1, die.stop))) << shift
        if hand.spare:
            now = prod(map(pow, singly.values(), dice.values()))
            found, before = found + (now - before >> shift), now
    if not hand.spare:
        found = prod(map(pow, singly.values(), dice.values()))
    kept = dice.total() - abs(hand.spare)
    ways = _unpacked(found, width, kept * abs(last - first) + 1)
    return Spread(kept * min(first, last), {0: ways if first < last else ways[::-1]}, total)


def _highest(hand: Question, dice: Counter[range], total: int) -> Spread:
    """It is at most a face if no die is over that, or only one is and the highest is left out."""
    shown, at_most = _shown(hand), [0]
    for face in shown:
        none, one = 1, 0
        for die, n in dice.items():
            under = len(range(die.start, min(face + 1, die.stop)))
            one = one * under**n + none * n * (len(die) - under) * under ** (n - 1)
            none *= under**n
        at_most.append(none + one * (hand.spare < 0))
    ways = [now - before for before, now in pairwise(at_most)]
    return Spread(shown.start, {0: ways}, total) if dice else Spread(0, {0: [1]}, 1)


def _swept(hand: Question) -> Spread:
    """With special faces, it goes from the highest face down, choosing how many dice show each.

    So the dice are met in order, and it is known which are kept. Dice of any size are alike once
    the sweep reaches them.
    """
    total = prod([len(faces(size)) for size in hand.sizes])
    runs, width, watches = _runs(hand), _width(total), hand.watches
    least = 0 if hand.reading in _COUNTS else runs[-1][0]
    # By how many dice have been placed, and how many of them show each watch's faces.
    states = {0: {(0,) * len(watches): 1}}
    for run in runs:
        step, low = (run[2] - least) * width, run[0]
        after: dict[int, dict[tuple[int, ...], int]] = {}
        for placed, by_seen in states.items():
            merged: dict[int, dict[tuple[int, ...], int]] = {}
            for now, choices, kept, adding in _placings(hand, placed, run, run is runs[-1]):
                if kept not in merged:
                    alike = merged[kept] = {}
                    for seen, ways in by_seen.items():
                        key = _watching(watches, seen, low, kept)
                        alike[key] = alike.get(key, 0) + ways
                shift, reached = adding * step, after.setdefault(now, {})
                for key, ways in merged[kept].items():
                    reached[key] = reached.get(key, 0) + (ways * choices << shift)
        states = after
    ((count, by_seen),) = states.items()
    counted = 1 if hand.reading is Reading.HIGHEST else count - abs(hand.spare)
    length = counted * (1 if hand.reading in _COUNTS else len(_shown(hand)) - 1) + 1
    found = {_sprung(watches, seen): _unpacked(n, width, length) for seen, n in by_seen.items()}
    return Spread(counted * least, found, total)


def _placings(
    hand: Question, placed: int, run: Run, is_last: bool
) -> Iterator[tuple[int, int, int, int]]:
    """Each number of dice that could show the faces of `run`, when `placed` show more.

    It gives how many are then placed, in how many ways, how many of the new ones are kept (as far
    as any watch cares), and how many add to the result.
    """
    low, high, _ = run
    first, last = int(hand.spare < 0), len(hand.sizes) + len(hand.down) - (hand.spare > 0)
    free, lying = len(hand.sizes) - placed, 0
    if not hand.is_fudge and min(hand.sizes, default=low) < low:
        free -= sum([size < low for size in hand.sizes])
    for face in hand.down:
        free, lying = free + (face > high), lying + (low <= face <= high)
    passed, most = max(placed, first), SPECIAL_COUNTS[-1]
    is_highest = hand.reading is Reading.HIGHEST
    for rolled in range(free if is_last else 0, free + 1):
        now = placed + lying + rolled
        kept = (now if now < last else last) - passed if now > passed < last else 0
        adding = (kept > 0 and placed <= first) if is_highest else kept
        choices = comb(free, rolled) * (high - low + 1) ** rolled
        yield now, choices, kept if kept < most else most, adding


def _shown(hand: Question) -> range:
    return faces(FUDGE_SIZE if hand.is_fudge else max(hand.sizes + hand.down, default=1))


def _runs(hand: Question) -> list[Run]:
    """Highest first."""
    shown = _shown(hand)
    stops = [faces(size).stop for size in set(hand.sizes)]
    if hand.reading is Reading.HIGHEST:
        edges = _edges(shown, (), *stops, *range(min(hand.watches)[0], shown.stop))
        return [(low, above - 1, low) for above, low in pairwise(reversed(edges))]
    if hand.reading not in _COUNTS:
        return [(face, face, face) for face in reversed(shown)]
    is_under = hand.reading is Reading.COUNT_UNDER
    edges = _edges(shown, hand.watches, hand.bar + is_under, *stops)
    return [
        (low, above - 1, int(low <= hand.bar if is_under else low >= hand.bar))
        for above, low in pairwise(reversed(edges))
    ]


def _edges(shown: range, watches: tuple[Watch, ...], *others: int) -> list[int]:
    """Where each run of faces starts, and where the last one stops."""
    edges = [*others, *[edge for low, high, _ in watches for edge in (low, high + 1)]]
    return sorted({shown.start, shown.stop, *filter(shown.__contains__, edges)})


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


def _sprung(watches: tuple[Watch, ...], seen: Sequence[int]) -> int:
    return sum([1 << at for at, watch in enumerate(watches) if seen[at] == watch[2]])


def _width(total: int) -> int:
    """In whole bytes, since bytes are the quick way in and out of a long integer."""
    return (total.bit_length() + 7) // 8 * 8


def _packed(ways: Sequence[int], width: int) -> int:
    return int.from_bytes(b"".join([n.to_bytes(width // 8, "little") for n in ways]), "little")


def _unpacked(packed: int, width: int, length: int) -> list[int]:
    step = width // 8
    data = packed.to_bytes(step * length, "little")
    return [int.from_bytes(data[at : at + step], "little") for at in range(0, len(data), step)]
