"""Where zones lie on the map. Only their joins decide it, and never who stands in them."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from tableside.table.model.zones import MAP_LINES, Spot, Zone

Square = tuple[int, int]
"""A row and a column."""
_Joins = tuple[frozenset[int], ...]
"""For each zone, the places in the scene's list of those that it is joined to."""

ACROSS = 3
"""As many zones as lie side by side on a phone, and as many rows as it shows."""
_AROUND = ((-1, 0), (0, 1), (0, -1), (1, 0), (-1, 1), (-1, -1), (1, 1), (1, -1))
"""North, east, west and south come first, as a crossroads names them."""
_STARTS = 4
_PASSES = 3


def squares(zones: Sequence[Zone]) -> tuple[Square, ...]:
    """Where each zone lies. One with a spot is on it."""
    given = tuple(zone.spot and (zone.spot.row, zone.spot.column) for zone in zones)
    return _laid_out(tuple((zone.id, zone.joins) for zone in zones), given)


def settled(zones: Sequence[Zone]) -> tuple[Zone, ...]:
    """Each with the spot that it lies on now, so that a change to the map moves nothing else."""
    return tuple(replace(z, spot=Spot(*at)) for z, at in zip(zones, squares(zones), strict=True))


def is_open_ground(zones: Sequence[Zone]) -> bool:
    """Whether each is joined to every other, and they are too many for a ring to show it."""
    return len(zones) > 3 and all(len(zone.joins) == len(zones) - 1 for zone in zones)


def between(here: Square, there: Square) -> list[Square] | None:
    """The squares that a way must cross, or None if it would have to turn a corner.

    >>> between((0, 0), (0, 2)), between((0, 0), (1, 1)), between((0, 0), (1, 2))
    ([(0, 1)], [], None)
    """
    (top, left), (bottom, right) = sorted((here, there))
    if top == bottom:
        return [(top, column) for column in range(left + 1, right)]
    if left == right:
        return [(row, left) for row in range(top + 1, bottom)]
    return [] if bottom - top == abs(right - left) == 1 else None


@lru_cache(maxsize=16)
def _laid_out(
    zones: tuple[tuple[str, tuple[str, ...]], ...], given: tuple[Square | None, ...]
) -> tuple[Square, ...]:
    places = {zone: at for at, (zone, _) in enumerate(zones)}
    joins = tuple(frozenset(places[each] for each in others) for _, others in zones)
    fixed = {at: square for at, square in enumerate(given) if square}
    if fixed or not zones:
        laid = _grown(joins, fixed)
    elif plain := _line_or_ring(joins):
        laid = plain
    else:
        busiest = sorted(range(len(joins)), key=lambda zone: -len(joins[zone]))[:_STARTS]
        tries = (_grown(joins, {first: (0, 0)}) for first in busiest)
        laid = min(tries, key=lambda each: _untidiness(joins, each))
    return tuple(laid[at] for at in range(len(zones)))


def _line_or_ring(joins: _Joins) -> dict[int, Square] | None:
    count = len(joins)
    if count > 3 and all(len(others) == count - 1 for others in joins):
        return dict(enumerate(_snake(count)))
    if any(len(others) > 2 for others in joins):
        return None
    ends = [zone for zone in range(count) if len(joins[zone]) < 2]
    walk = ends[:1] or [0]
    while onward := joins[walk[-1]].difference(walk):
        walk.append(min(onward))
    shape = _snake(count) if ends else _ring(count)
    return dict(zip(walk, shape, strict=True)) if len(walk) == count else None


def _snake(count: int) -> list[Square]:
    across = min((count + 1) // 2, ACROSS)
    steps = (divmod(at, across) for at in range(count))
    return [(row, across - 1 - step if row % 2 else step) for row, step in steps]


def _ring(count: int) -> list[Square]:
    """Out along one side and back along the other. A long one runs down the screen."""
    out = (count + 1) // 2
    back = [*range(out - 1, count % 2, -1), 0]
    ring = [*((0, step) for step in range(out)), *((1, step) for step in back)]
    return ring if out <= ACROSS else [(step, side) for side, step in ring]


def _grown(joins: _Joins, fixed: dict[int, Square]) -> dict[int, Square]:
    """Each zone in turn takes the best square that is left, and then has the chance of a better."""
    laid = dict(fixed)
    loose = [zone for zone in range(len(joins)) if zone not in fixed]
    while waiting := [zone for zone in loose if zone not in laid]:
        zone = max(waiting, key=lambda each: len(joins[each].intersection(laid)))
        laid[zone] = _best_square(joins[zone], laid)
    for _ in range(_PASSES):
        before = dict(laid)
        for zone in loose:
            laid[zone] = _best_square(joins[zone], laid, laid.pop(zone))
        if laid == before:
            break
    return laid


def _best_square(joined: frozenset[int], laid: dict[int, Square], *now: Square) -> Square:
    taken = set(laid.values())
    friends = [square for zone, square in laid.items() if zone in joined]
    free = _beside(friends, taken) or _beside(list(laid.values()), taken)
    rows, columns = ({square[axis] for square in taken} for axis in (0, 1))

    def cost(square: Square) -> int:
        ways = sum(_awkwardness(square, friend, taken) for friend in friends)
        return ways + _sprawl(rows | {square[0]}, columns | {square[1]})

    return min([*now, *free], key=cost)


def _beside(these: Sequence[Square], taken: Collection[Square]) -> list[Square]:
    near = ((row + down, column + right) for down, right in _AROUND for row, column in these)
    free = (square for square in dict.fromkeys(near) if square not in taken)
    return [(row, column) for row, column in free if row in MAP_LINES and column in MAP_LINES]


def _awkwardness(here: Square, there: Square, taken: Collection[Square]) -> int:
    """Side by side is best, then corner to corner, then in a clear line."""
    steps = abs(here[0] - there[0]) + abs(here[1] - there[1])
    crossed = between(here, there)
    is_clear = crossed is not None and not any(square in taken for square in crossed)
    return (steps - 1) * 3 + len(crossed or ()) + (0 if is_clear else 20)


def _sprawl(rows: Collection[int], columns: Collection[int]) -> int:
    """Scrolling down is a lesser evil than scrolling sideways."""
    return 2 * max(len(rows) - ACROSS, 0) + 8 * max(len(columns) - ACROSS, 0)


def _untidiness(joins: _Joins, laid: dict[int, Square]) -> int:
    taken = set(laid.values())
    pairs = ((laid[a], laid[b]) for a, b in combinations(laid, 2) if b in joins[a])
    ways = sum(_awkwardness(here, there, taken) for here, there in pairs)
    return ways + _sprawl({row for row, _ in taken}, {column for _, column in taken})
