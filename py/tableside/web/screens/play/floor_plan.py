"""The map's geometry, in px of a phone: how large each card is, where it lies, and the ways."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from tableside.table.model.zone_layout import Square, between

WIDTH = 340
"""What the felt has room for on a phone that is 360 px wide."""
GAP = 11
"""Between cards. Only a way crosses it."""
MOST_DEEP = 230
"""Rather than make a card taller than this, the map grows wider than the phone."""

Point = tuple[int, int]


class Size(NamedTuple):
    width: int
    height: int


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def middle(self) -> Point:
        return self.left + self.width // 2, self.top + self.height // 2


class Plot(NamedTuple):
    """What lies on a square."""

    sizes: Sequence[Size]
    """Those that it can have, from the widest to the tallest."""
    spare: int = 0
    """How much wider it would like to be, if its row has the room."""


LANE = Plot([Size(8, 0)])
"""Keeps an empty square clear for a way that crosses it."""


def wrapped(widths: Sequence[int], room: int, space: int = 0) -> list[list[int]]:
    """Which things go on each line, by their places.

    >>> wrapped([40, 50, 20, 120], 100)
    [[0, 1], [2], [3]]
    """
    lines: list[list[int]] = []
    left = -1
    for at, width in enumerate(widths):
        if width > left:
            lines.append([])
            left = room
        lines[-1].append(at)
        left -= width + space
    return lines


def closed_up(squares: Sequence[Square]) -> list[Square]:
    """The same layout without its empty rows and columns."""
    rows, columns = (sorted({square[axis] for square in squares}) for axis in (0, 1))
    return [(rows.index(row), columns.index(column)) for row, column in squares]


def arranged(plots: Mapping[Square, Plot]) -> dict[Square, Box]:
    """Like bricks: each row is laid by itself, with its cards as near their columns as they can."""
    rows = [list(row) for _, row in groupby(sorted(plots), key=lambda square: square[0])]
    sizes = {
        square: size
        for row in rows
        for square, size in zip(row, _sharing([plots[each] for each in row]), strict=True)
    }
    middles = _middles(rows, sizes)
    aligned = max(middles[square[1]] + size.width // 2 for square, size in sizes.items()) + 1
    width = max(min(aligned, WIDTH), *(_span([sizes[each] for each in row]) for row in rows))
    boxes, top = {}, 0
    for row in rows:
        height, least = max(sizes[each].height for each in row), 0
        for at, square in enumerate(row):
            size = sizes[square]
            wanted = middles[square[1]] * width // aligned - size.width // 2
            left = max(least, min(wanted, width - _span([sizes[each] for each in row[at:]])))
            boxes[square] = Box(left, top + (height - size.height) // 2, *size)
            least = left + size.width + GAP
        top += height + GAP
    return boxes


def way(boxes: Mapping[Square, Box], here: Square, there: Square) -> list[Point]:
    """From the edge of one card to the edge of the other, by the gaps and lanes between them."""
    here, there = sorted((here, there))
    if here[0] == there[0]:
        level = boxes[here].middle[1]
        return [(boxes[here].right, level), (boxes[there].left, level)]
    stops = [here, *(between(here, there) or ()), there]
    points = [point for upper, lower in pairwise(stops) for point in _down(boxes, upper, lower)]
    return list(dict.fromkeys(points))


def _down(boxes: Mapping[Square, Box], upper: Square, lower: Square) -> Iterator[Point]:
    """Straight down where one card is over the other, and otherwise aslant between their rows."""
    above, below = boxes[upper], boxes[lower]
    inset = min(12, above.width // 2, below.width // 2)
    shared = (max(above.left, below.left) + min(above.right, below.right)) // 2
    start, end = (min(max(shared, b.left + inset), b.right - inset) for b in (above, below))
    gap = max(box.bottom for square, box in boxes.items() if square[0] == upper[0])
    yield from ((start, above.bottom), (start, gap), (end, gap + GAP), (end, below.top))


def _span(sizes: Sequence[Size]) -> int:
    return sum(size.width + GAP for size in sizes) - GAP


def _sharing(row: Sequence[Plot]) -> list[Size]:
    """The lowest that a row can be on a phone. What width is left goes to those that want it."""
    heights = sorted({size.height for plot in row for size in plot.sizes})
    for height in (each for each in heights if each <= MOST_DEEP or each == heights[0]):
        sizes = [
            min((size for size in plot.sizes if size.height <= height), default=plot.sizes[0])
            for plot in row
        ]
        if _span(sizes) <= WIDTH:
            break
    for at, plot in enumerate(row):
        room = sizes[at].width + max(WIDTH - _span(sizes), 0)
        sizes[at] = next(size for size in plot.sizes if size.width <= room)
    wanted = sum(plot.spare for plot in row)
    spare = min(max(WIDTH - _span(sizes), 0), wanted)
    return [
        Size(size.width + (plot.spare and plot.spare * spare // wanted), size.height)
        for size, plot in zip(sizes, row, strict=True)
    ]


def _middles(rows: Sequence[Sequence[Square]], sizes: Mapping[Square, Size]) -> dict[int, int]:
    """Where the middle of each column would be, on a screen of any width."""
    middles: dict[int, int] = {}
    for column in sorted({column for _, column in sizes}):
        least = max(middles.values(), default=-4 * GAP) + 4 * GAP
        for row in rows:
            edge = 0
            for square in row:
                if square[1] < column:
                    edge = middles[square[1]] + sizes[square].width // 2 + GAP
                elif square[1] == column:
                    least = max(least, edge + sizes[square].width // 2)
        middles[column] = least
    return middles
