"""A token's face: an emblem or initials on a colour, inside a ring that shows health."""

import re
from fractions import Fraction
from functools import lru_cache

from tableside.table.model.emblems import Emblem
from tableside.table.model.encounter import Character
from tableside.web.ui import html as h
from tableside.web.ui.html import Node

RING_STEPS = 12

# Strokes on a 24-unit grid.
_EMBLEMS = {
    Emblem.SWORD: "M20 4v4l-9.5 8L8 13.5 16 4zM5.5 12l6.5 6.5M8.5 15.5 4 20",
    Emblem.SHIELD: "M12 3.5 19 6v6c0 4-3 7-7 8.5C8 19 5 16 5 12V6zM12 3.5v17",
    Emblem.BOW: "M7 3.5c9.5 2 9.5 15 0 17zM4 12h16.5M17.5 9l3 3-3 3",
    Emblem.FLAME: "M12 3c1 4.5 6 6.5 6 11.5a6 6 0 0 1-12 0c0-2 1-3.5 2.5-5 .5 2 1 2.5 2 3"
    "C10 9 10 6 12 3",
    Emblem.STAR: "m12 3.5 2.5 6 6.3.5-4.8 4.1 1.5 6.2L12 17l-5.5 3.3L8 14.1 3.2 10l6.3-.5z",
    Emblem.MOON: "M19.5 14.5A8 8 0 1 1 9.5 4a7.5 7.5 0 0 0 10 10.5",
    Emblem.LEAF: "M19.5 4.5C9 4 4.5 9 7 17c8 2.5 13-2 12.5-12.5M4 20 14 10",
    Emblem.CROWN: "M5.5 18.5 3.5 7l5 4.5L12 5l3.5 6.5 5-4.5-2 11.5z",
    Emblem.SKULL: "M8.5 20v-3.5a7.2 7.2 0 1 1 7 0V20zM9 10v1.5M15 10v1.5M12 17.5V20",
    Emblem.PAW: "M12 12c3 0 6.5 7.5 2.5 7.5h-5C5.5 19.5 9 12 12 12M4.5 10.5l1 2M9 5l.4 3"
    "M15 5l-.4 3M19.5 10.5l-1 2",
    Emblem.ANCHOR: "M12 7.5a2 2 0 1 1 .1 0V20M8.5 11h7M4.5 14c1 8 14 8 15 0",
    Emblem.BOLT: "M14 3 5.5 13.5H11L10 21l8.5-10.5H13z",
}


def disc(
    character: Character, health: Fraction | None, *, down: bool = False, name: str = ""
) -> Node:
    """Its shape tells the side, so that no colour has to."""
    steps = None if health is None else _steps(health)
    looks = ("disc", character.role, character.colour, steps is not None and f"ring-{steps}")
    face = emblem(character.emblem) if character.emblem else initials(name or character.name)
    return _disc((*looks, down and "down"), face)


@lru_cache(maxsize=256)
def _disc(looks: tuple[str | bool | None, ...], face: str) -> Node:
    return h.span(class_=looks, aria_hidden="true")[h.b[face]]


@lru_cache
def emblem(which: Emblem) -> str:
    return h.svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[h.path(d=_EMBLEMS[which])]


@lru_cache(maxsize=256)
def initials(name: str) -> str:
    """
    >>> [initials(name) for name in ("Isa", "Hound 12", "old pilgrim", "🐉")]
    ['Is', 'H12', 'OP', '🐉']
    """
    words: list[str] = re.findall(r"\w+", name) or [name.strip()]
    first, *rest = words
    if not rest:
        return first[:2]
    return first[0].upper() + (rest[-1][-2:] if rest[-1].isdigit() else rest[-1][0].upper())


def _steps(health: Fraction) -> int:
    """Only the unhurt have a full ring, and only those with nothing left an empty one."""
    if health.denominator == 1:
        return health.numerator * RING_STEPS
    return min(max(round(float(health) * RING_STEPS), 1), RING_STEPS - 1)
