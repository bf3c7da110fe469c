"""Gear: the things that a character carries, or that the party holds in common."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableside.table.model.notes import LONGEST_TEXT
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name

COUNTS = range(1_000_000)
MOST_THINGS = 60
MOST_USES = 20

_LONGEST_LISTED = 4
"""In words. Where a comma follows more than these, it is part of a sentence and not of a list."""
_COUNT = "(?P<count>0|[1-9][0-9]{0,5})"
_COUNTED = (
    rf"(?P<name>.+) [x×] ?{_COUNT}",
    rf"(?P<name>.+) \({_COUNT}\)",
    rf"{_COUNT} ?[x×] (?P<name>.+)",
    # 12 bolts and 40 sp are counts, but a 10 foot pole is one pole.
    rf"{_COUNT} (?P<name>[^\W\d]+|(?:[^\W\d]+ )[^\W\d]+s)",
)


@dataclass(frozen=True)
class Thing:
    name: str
    count: int | None = None
    """None for what nobody counts, such as a lantern."""
    used_by: tuple[str, ...] = ()
    """The names of its holder's attacks and saved actions that use one up."""

    def __post_init__(self) -> None:
        require(self.name.strip(), "A thing needs a name.")
        require_in(self.count or 0, COUNTS, "A count")
        require(self.count is not None or not self.used_by, "What is used up needs a count.")
        require(len(self.used_by) <= MOST_USES, f"A thing can have at most {MOST_USES} uses.")
        for name in self.used_by:
            require_name(name, "An attack's name")

    def __str__(self) -> str:
        return self.name if self.count is None else f"{self.name} ×{self.count}"

    @property
    def number(self) -> int:
        return 1 if self.count is None else self.count


Gear = tuple[Thing, ...]


@dataclass(frozen=True)
class UnseenUse:
    """An action on someone hidden. A count would give them away, so it waits for their reveal."""

    who: str
    means: str
    involved: tuple[str, ...]


def require_gear(gear: Gear) -> None:
    require(len(gear) <= MOST_THINGS, f"A list of gear can hold at most {MOST_THINGS} things.")
    require(
        sum(len(thing.name) for thing in gear) <= LONGEST_TEXT,
        f"A list of gear can have at most {LONGEST_TEXT:,} letters.",
    )
    names = {thing.name.casefold() for thing in gear}
    require(len(names) == len(gear), "Two things in one list of gear have the same name.")


def named(gear: Gear, name: str) -> Thing | None:
    return next((thing for thing in gear if thing.name.casefold() == name.casefold()), None)


def exchanged(gear: Gear, old: Thing, new: Thing | None) -> Gear:
    """With `new` in the place of `old`, or else without it."""
    return tuple(filter(None, (new if thing is old else thing for thing in gear)))


def plus(gear: Gear, new: Thing) -> Gear:
    """More of what is there already adds to its count."""
    if (old := named(gear, new.name)) is None:
        return (*gear, new)
    used_by = tuple(dict.fromkeys((*old.used_by, *new.used_by)))
    return exchanged(gear, old, replace(old, count=old.number + new.number, used_by=used_by))


def as_text(gear: Iterable[Thing]) -> str:
    return "; ".join(map(str, gear))


def from_text(text: str) -> Gear:
    """A list as a person would write it. No word is lost, whatever it is.

    >>> as_text(from_text("Rope, 12 bolts, Salve x2, 10 foot pole"))
    'Rope; bolts ×12; Salve ×2; 10 foot pole'
    >>> as_text(from_text("The coat that her father left her, torn at the hem"))
    'The coat that her father left her, torn at the hem'
    """
    pieces = [piece for line in re.split(r"[\n;]", text) for piece in _listed_in(line)]
    if len(pieces) > MOST_THINGS:
        pieces[MOST_THINGS - 1 :] = ["\n".join(pieces[MOST_THINGS - 1 :])]
    gear: Gear = ()
    for thing in map(_thing, pieces):
        old = named(gear, thing.name)
        if old and old.number + thing.number not in COUNTS:
            return (Thing(text.strip()),)
        gear = plus(gear, thing)
    return gear


def _listed_in(line: str) -> list[str]:
    pieces = [piece.strip() for piece in re.split(r",\s(?![^(]*\))", line) if piece.strip()]
    is_list = all(len(piece.split()) <= _LONGEST_LISTED for piece in pieces)
    return pieces if is_list else [line.strip()]


def _thing(words: str) -> Thing:
    for pattern in _COUNTED:
        if found := re.fullmatch(pattern, words):
            return Thing(found["name"].strip(), int(found["count"]))
    return Thing(words)
