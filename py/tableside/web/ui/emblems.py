"""A token's face: an emblem or initials on a colour, inside a ring that shows health."""

import re
from fractions import Fraction
from functools import lru_cache

from tableside.table.model.emblems import INITIALS, Emblem, suggested
from tableside.table.model.encounter import Character
from tableside.table.model.pictures import Picture
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.pictures import stored

RING_STEPS = 12

_NUMBER = re.compile(r"(?<=\S)[ #]+(\d{1,3})$")


def disc(
    character: Character, health: Fraction | None, *, down: bool = False, name: str = ""
) -> Node:
    """Its shape tells the side, so that no colour has to."""
    steps = None if health is None else _steps(health)
    looks = ("disc", character.role, character.colour, steps is not None and f"ring-{steps}")
    return _disc(
        (*looks, down and "down"), character.emblem, character.portrait, name or character.name
    )


@lru_cache(maxsize=256)
def _disc(
    looks: tuple[str | bool | None, ...], chosen: Emblem | None, portrait: Picture | None, name: str
) -> Node:
    emblem = chosen or suggested(name)
    number = _NUMBER.search(name) if portrait else _number(emblem, name)
    return h.span(class_=looks, aria_hidden="true")[
        h.b[stored(portrait, instead=face(emblem, name))], number and h.sub(data_number=number[1])
    ]


def under_disc(chosen: Emblem | None, name: str) -> str:
    """A name without the number that its disc shows."""
    number = _number(chosen or suggested(name), name)
    return name[: number.start()] if number else name


def _number(emblem: Emblem, name: str) -> re.Match[str] | None:
    """Twins share a picture, so their number is on it. Initials have it already."""
    return None if emblem == INITIALS else _NUMBER.search(name)


def face(emblem: Emblem, name: str) -> Node:
    return initials(name) if emblem == INITIALS else picture(emblem)


def picture(emblem: str) -> Node:
    """In the colour of the text. The build gives each class its file, fetched when first shown."""
    return h.span(class_=["emblem", f"emblem-{emblem}"], aria_hidden="true")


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
