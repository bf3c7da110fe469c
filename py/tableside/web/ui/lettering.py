"""How wide words are in the page's typefaces, so that they get their room and are never cut."""

import re
from functools import lru_cache
from math import ceil

LONGEST_WHOLE = 20
"""A name of more letters than this may be shortened."""


def _face(widths: dict[int, str]) -> dict[str, int]:
    return {letter: width for width, letters in widths.items() for letter in letters}


# In hundredths of the type's size, rounded up: Figtree at weight 600, and Fraunces at 700.
_SANS = _face(
    {28: "il .,'", 40: "jfrtI", 48: "s1-", 56: "acevykxzFJL37", 60: "bdghnopquEPT2569"}
    | {68: "BRSYZKX048+", 76: "ADUVCGH", 88: "NOQwmM", 100: "W"}
)
_SERIF = _face(
    {24: " '", 36: "ijl.,", 44: "ftI-", 56: "rszceJ17", 64: "agvxybdkoqFS35+"}
    | {68: "hnpuELZ24689", 76: "CYBPTUVX0", 88: "AGNORDKQwH", 100: "Mm", 112: "W"}
)
_FIRST_WIDE = "\u1100"
"""From here on come the scripts whose letters are square, and the emoji."""


@lru_cache(maxsize=1024)
def width(text: str, size: float, *, serif: bool = False) -> int:
    """In px, for type of `size` px. It errs on the wide side."""
    face = _SERIF if serif else _SANS
    total = sum(face.get(letter, 80 if letter < _FIRST_WIDE else 130) for letter in text)
    return ceil(total * size / 100)


def shortened(name: str) -> str:
    """Whole words go first, and a number at the end never does.

    >>> shortened("Captain of the Night Watch 12"), shortened("Llanfairpwllgwyngyllgogery")
    ('Captain Watch 12', 'Llanfair…')
    """
    if len(name) <= LONGEST_WHOLE:
        return name
    words = name.split()
    number = [words.pop()] if words[1:] and re.fullmatch(r"#?\d{1,4}", words[-1]) else []
    first = words[0].rstrip(",")
    for kept in ([first, *words[1:][-1:]], [first]):
        if len(" ".join(kept)) <= LONGEST_WHOLE:
            return " ".join([*kept, *number])
    return " ".join([f"{first[:8]}…", *number])


def in_two(name: str, size: float, room: int) -> tuple[str, ...]:
    """One line if it fits the room or has no spaces, and otherwise the two that are most even."""
    words = name.split()
    if len(words) < 2 or width(name, size) <= room:
        return (" ".join(words),)
    breaks = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
    return min(breaks, key=lambda lines: max(width(line, size) for line in lines))


@lru_cache(maxsize=256)
def gist(words: str, size: float, room: int) -> str:
    """The most of a label that fits in whole words, if anything does. Its noun comes last.

    >>> [gist(words, 10, 50) for words in ("Boat hook, faster", "Heavy crossbow", "Disintegration")]
    ['Boat hook', 'Crossbow', '']
    """
    clause = words.partition(",")[0]
    last = clause.rpartition(" ")[2]
    shorter = (words, clause, last[:1].upper() + last[1:])
    return next((each for each in shorter if width(each, size) <= room), "")
