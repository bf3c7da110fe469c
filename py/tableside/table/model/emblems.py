"""What a character can choose for their token, and what their name suggests."""

import re
from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cache, lru_cache
from typing import NamedTuple, Self

from tableside.table.model.emblem_list import KINDS

_INITIALS = "initials"
_SHORTEST_ENDING = 5
"""Hellhound ends in a hound, but Brant is no ant."""


class Emblem(str):
    """The name of one in `emblem_list`, or "initials"."""

    __slots__ = ()

    def __new__(cls, name: str) -> Self:
        if name != _INITIALS and name not in listings():
            raise ValueError(f"{name!r} is not an emblem")
        return super().__new__(cls, name)

    @property
    def label(self) -> str:
        return self.replace("-", " ").capitalize()


INITIALS = Emblem(_INITIALS)


class Listing(NamedTuple):
    kind: str
    icon: str
    words: list[str]


class Colour(StrEnum):
    RED = auto()
    ORANGE = auto()
    GOLD = auto()
    GREEN = auto()
    TEAL = auto()
    BLUE = auto()
    VIOLET = auto()
    PINK = auto()


@cache
def listings() -> dict[str, Listing]:
    lines = ((kind, line.split()) for kind, text in KINDS.items() for line in text.splitlines()[1:])
    return {name: Listing(kind, icon, [name, *words]) for kind, (name, icon, *words) in lines}


@lru_cache(maxsize=256)
def suggested(name: str) -> Emblem:
    """From the name alone, which whoever sees the token can read, so it gives nothing away.

    >>> [suggested(name) for name in ("Giant rats", "Queen of Wolves", "Hellhound 2", "Brant")]
    ['rat', 'queen', 'hound', 'initials']
    """
    # In English the noun comes last, unless a phrase follows it.
    for phrase in re.split(r"\s(?:of|with|in|on|from)\s|[,(]", name.casefold()):
        for guess in _guesses(re.findall(r"[^\W\d_]+", phrase)):
            if guess in _by_word():
                return Emblem(_by_word()[guess])
    return INITIALS


def search(query: str) -> list[Emblem]:
    """Those with a word that starts as the query does. What it would suggest comes first."""
    start = "-".join(query.casefold().split())
    names = [
        name
        for name, listing in listings().items()
        if any(f"-{start}" in f"-{word}" for word in (*listing.words, listing.icon))
    ]
    found = dict.fromkeys([suggested(query), *map(Emblem, names)])
    return [emblem for emblem in found if emblem != INITIALS]


def _guesses(words: list[str]) -> Iterator[str]:
    for at, word in reversed([*enumerate(words)]):
        singulars = [word, word.removesuffix("s"), re.sub("(?<=[hsx])es$", "", word)]
        singulars += [re.sub("ies$", "y", word), re.sub("men$", "man", word)]
        yield from (f"{words[at - 1]}-{each}" for each in singulars if at)
        yield from singulars
        for each in singulars:
            yield from (each[cut:] for cut in range(3, len(each) - _SHORTEST_ENDING + 1))


@cache
def _by_word() -> dict[str, str]:
    return {word: name for name, listing in listings().items() for word in listing.words}
