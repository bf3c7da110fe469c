"""What every drawing of the map has: cards with their names and signs, and the ways between."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from tableside.table.model.words import listed, signed
from tableside.table.model.zone_layout import Square, between, is_open_ground
from tableside.table.model.zones import Zone
from tableside.web.screens.play.floor_plan import Box, Point, Size, way, wrapped
from tableside.web.ui import html as h
from tableside.web.ui.emblems import picture
from tableside.web.ui.html import Node
from tableside.web.ui.lettering import shortened, width
from tableside.web.ui.page import AnyPage

# In px. These go with the sizes in zones.css.
_NAME_TYPE, _SIGN_TYPE = 11.5, 9.5
_LINE, _MARGIN, _SPACE, _ICON = 13, 5, 5, 12

Way = tuple[Square, Square]


class Sign(NamedTuple):
    emblem: str
    words: str
    brief: str
    """What stands beside its emblem where room is short."""


class Heading(NamedTuple):
    name: str
    signs: tuple[Sign, ...]

    def briefly(self) -> "Heading":
        return Heading(self.name, tuple(each._replace(words=each.brief) for each in self.signs))

    @property
    def widths(self) -> range:
        """From its longest word's to that of one line."""
        words, signs = self._parts()
        least = max(*words, *signs, 0) + 2 * _MARGIN
        whole = width(self.name, _NAME_TYPE, serif=True) + sum(each + _SPACE for each in signs)
        return range(least, max(least, whole + 2 * _MARGIN) + 1)

    def height(self, room: int) -> int:
        words, signs = self._parts()
        inside, space = room - 2 * _MARGIN, width(" ", _NAME_TYPE, serif=True)
        lines = len(wrapped(words, inside, space)) + len(wrapped(signs, inside, _SPACE))
        return (1 if room >= self.widths[-1] else lines) * _LINE + 4

    def _parts(self) -> tuple[list[int], list[int]]:
        words = [width(word, _NAME_TYPE, serif=True) for word in self.name.split()]
        return words, [_ICON + width(sign.words, _SIGN_TYPE) for sign in self.signs]


def drawn_ways(zones: Sequence[Zone], squares: Sequence[Square]) -> dict[Way, bool]:
    """Each join, and whether it has a clear line. One that has not is signposted at both ends."""
    if is_open_ground(zones):
        return {}
    at, taken = {z.id: square for z, square in zip(zones, squares, strict=True)}, set(squares)
    ways = [(at[z.id], at[other]) for z in zones for other in z.joins if at[z.id] < at[other]]
    return {w: (crossed := between(*w)) is not None and taken.isdisjoint(crossed) for w in ways}


def headings(
    page: AnyPage, squares: Sequence[Square], ways: Mapping[Way, bool], way_in: Zone | None
) -> Iterator[Heading]:
    zones = dict(zip(squares, page.view.zones, strict=True))
    is_open = is_open_ground(page.view.zones)
    beyond = {square: ["all"] * is_open for square in squares}
    for here, there in (each for each, is_clear in ways.items() if not is_clear):
        beyond[here].append(shortened(zones[there].name))
        beyond[there].append(shortened(zones[here].name))
    for square, zone in zones.items():
        far = beyond[square]
        far = far if len(far) <= 3 else [*far[:2], f"{len(far) - 2} more"]
        signs = (
            *[Sign("door", "way in", "in")] * (zone is way_in),
            *_surroundings(page, zone),
            *(Sign("", f"to {name}", f"to {name}") for name in far),
        )
        yield Heading(" ".join(map(shortened, zone.name.split())), signs)


def described(page: AnyPage, zone: Zone) -> str:
    """Such as "cover +1, Dark 2"."""
    return ", ".join(sign.words for sign in _surroundings(page, zone))


def in_words(page: AnyPage, zone: Zone) -> Node:
    """What the map shows of a zone, for those who cannot see it."""
    joins = listed(page.view.zone(each).name for each in zone.joins) or "nothing"
    about = described(page, zone)
    return h.p(".unseen")[f"Joined to {joins}.", about and f" It has {about}."]


@lru_cache(maxsize=128)
def lettered(heading: Heading, room: int) -> Node:
    signs = [
        h.small(class_=None if sign.emblem else "signpost")[
            sign.emblem and picture(sign.emblem), sign.words
        ]
        for sign in heading.signs
    ]
    words = h.p(".zone-name")[h.b[heading.name], [[" ", sign] for sign in signs]]
    return h.div(".zone-head")[spacer("extent", room, 0), words]


@lru_cache(maxsize=512)
def spacer(look: str, across: int, down: int) -> Node:
    """The security policy allows no `style`, but an empty picture can be given any size."""
    return h.svg(_sized(across, down), class_=look)[None]


def pinned(box: Box, inside: Node, look: str, **attributes: str) -> Node:
    return h.li(".pinned")[
        spacer("offset", box.left, box.top),
        h.div(class_=look, **attributes)[spacer("extent", box.width, box.height), inside],
    ]


def extent(boxes: Iterable[Box]) -> Size:
    rights, bottoms = zip(*((box.right, box.bottom) for box in boxes), strict=True)
    return Size(max(rights), max(bottoms))


def overlay(look: str, size: Size, inside: Node) -> Node:
    """A picture as large as the map, whose units are the plan's."""
    return h.svg(_sized(*size), class_=look, viewBox=f"0 0 {size.width} {size.height}")[inside]


def paved(boxes: Mapping[Square, Box], ways: Mapping[Way, bool]) -> Node:
    inside = [_paving(way(boxes, *each)) for each, is_clear in ways.items() if is_clear]
    return overlay("ways", extent(boxes.values()), inside)


def _paving(points: Sequence[Point]) -> Node:
    """Each has its own kerb, so that two which cross do not seem to meet."""
    path = "M" + " ".join(f"{x},{y}" for x, y in points)
    is_straight = any(len(set(axis)) == 1 for axis in zip(*points, strict=True))
    return h.g(class_=is_straight and "straight")[h.path(".kerb", d=path), h.path(d=path)]


def _sized(across: int, down: int) -> dict[str, str]:
    return {"width": f"{across / 16}em", "height": f"{down / 16}em", "aria-hidden": "true"}


def _surroundings(page: AnyPage, zone: Zone) -> Iterator[Sign]:
    if zone.cover:
        yield Sign("shield", f"cover {signed(zone.cover)}", signed(zone.cover))
    for name, level in zone.surroundings.items():
        shown = str(level) if page.table.surroundings.get(name, range(0))[1:] else ""
        yield Sign(page.table.signs.get(name, "star"), f"{name} {shown}".strip(), shown)
