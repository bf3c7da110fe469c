"""Where each token stands on the map. Names decide it, so it changes only when someone moves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tableside.table.model.zone_layout import Square, between
from tableside.web.screens.play.floor_plan import (
    LANE,
    WIDTH,
    Box,
    Plot,
    Point,
    Size,
    arranged,
    wrapped,
)
from tableside.web.screens.play.tokens import CAPTION_ROOM, NAME_TYPE
from tableside.web.screens.play.zone_map import Heading, Way, extent, lettered, paved
from tableside.web.ui.html import Node
from tableside.web.ui.lettering import width

Names = tuple[tuple[str, ...], ...]
"""The lines under each of a zone's tokens."""


class Scale(NamedTuple):
    """In px. These go with the sizes in zones.css."""

    look: str
    disc: int
    seat: Size
    """The least that a token takes."""
    is_low: bool = False
    """A card's heading may stand beside its tokens."""
    is_brief: bool = False
    """Signs go without their words."""


_SNUG = Scale("snug", 33, Size(44, 47))
_SCALES = (
    Scale("roomy", 40, Size(CAPTION_ROOM + 3, 66)),
    _SNUG,
    _SNUG._replace(is_low=True),
    _SNUG._replace(is_low=True, is_brief=True),
)
_DEPTH = 220
"""What a short phone has room for above a character's moves."""
_NAME_LINE, _RIM, _ELBOW_ROOM = 11, 2, 14
_EMPTY = Size(48, 44)


class Card(NamedTuple):
    box: Box
    heading: Node
    seats: list[Point]
    """The middle of the top of each token, from the card's corner."""
    has_free_corner: bool
    """No token stands at its bottom left."""


class Seating(NamedTuple):
    scale: Scale
    size: Size
    cards: list[Card]
    ways: Node


@lru_cache(maxsize=16)
def seating(
    zones: tuple[tuple[Square, Heading, Names], ...], ways: tuple[tuple[Way, bool], ...]
) -> Seating:
    """At the largest scale that fits a phone, or else at the smallest."""
    crossed = (between(*way) or () for way, is_clear in ways if is_clear and way[0][0] != way[1][0])
    lanes = {square: LANE for squares in crossed for square in squares}
    for scale in _SCALES:
        contents = {at: _contents(heading, names, scale) for at, heading, names in zones}
        boxes = arranged(lanes | {at: each.plot for at, each in contents.items()})
        size = extent(boxes.values())
        if size.width <= WIDTH and size.height <= _DEPTH:
            break
    cards = [each.card(boxes[at]) for at, each in contents.items()]
    return Seating(scale, size, cards, paved(boxes, dict(ways)))


class _Fit(NamedTuple):
    """How a card of some width is filled."""

    height: int
    aside: int
    """The width of a heading that stands beside the tokens."""
    lines: list[list[int]]


class _Contents:
    """What one card holds."""

    def __init__(self, heading: Heading, names: Names, scale: Scale) -> None:
        self.heading = heading.briefly() if scale.is_brief else heading
        self.scale = scale
        longest = (max((width(line, NAME_TYPE) for line in name), default=0) for name in names)
        self.widths = [max(scale.seat.width, each + 2) for each in longest]
        self.heights = [scale.seat.height + _NAME_LINE * len(name[1:]) for name in names]
        self.plot = Plot(self._sizes()[::-1], _ELBOW_ROOM * (len(names) + 2))

    def card(self, box: Box) -> Card:
        fit = self._fit(box.width)
        top = _RIM if fit.aside else self.heading.height(box.width)
        seats = []
        for line in self._evened(fit.lines):
            space = (box.width - fit.aside - sum(self.widths[at] for at in line)) // (len(line) + 1)
            left = fit.aside + space
            for at in line:
                seats.append((left + self.widths[at] // 2, top))
                left += self.widths[at] + space
            top += self._depth([line])
        heading = lettered(self.heading, fit.aside or box.width)
        return Card(box, heading, seats, bool(fit.aside or not seats))

    def _sizes(self) -> list[Size]:
        """The narrowest of each height. Those are where a run of tokens, or of words, just fits."""
        words, count = self.heading.widths, len(self.widths)
        least = max(words[0], _EMPTY.width, max(self.widths, default=0) + 2 * _RIM)
        runs = {sum(self.widths[a:b]) + 2 * _RIM for b in range(count + 1) for a in range(b)}
        beside = {run + words[0] for run in runs if self.scale.is_low}
        sizes: list[Size] = []
        for room in sorted({least, words[-1], *words[::8], *runs, *beside}):
            if least <= room <= max(least, WIDTH):
                height = self._fit(room).height
                if not sizes or height < sizes[-1].height:
                    sizes.append(Size(room, height))
        return sizes

    def _fit(self, room: int) -> _Fit:
        lines = wrapped(self.widths, room - 2 * _RIM)
        height = self.heading.height(room) + self._depth(lines) + _RIM
        under = _Fit(max(height, _EMPTY.height), 0, lines)
        aside = self.heading.widths[0]
        if not (self.scale.is_low and lines and aside + max(self.widths) + 2 * _RIM <= room):
            return under
        lines = wrapped(self.widths, room - aside - 2 * _RIM)
        height = max(self.heading.height(aside), self._depth(lines) + _RIM) + _RIM
        return min(under, _Fit(height, aside, lines))

    def _evened(self, lines: list[list[int]]) -> list[list[int]]:
        """Lines of one length look better than a full one and a straggler."""
        while lines[1:]:
            longest = max(sum(self.widths[at] for at in line) for line in lines)
            evener = wrapped(self.widths, longest - 1)
            if longest <= max(self.widths) or self._depth(evener) > self._depth(lines):
                break
            lines = evener
        return lines

    def _depth(self, lines: Sequence[Sequence[int]]) -> int:
        return sum(max(self.heights[at] for at in line) for line in lines)


_contents = lru_cache(maxsize=256)(_Contents)
