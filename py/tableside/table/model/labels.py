"""The numbers that tell twins apart, given out so that they never give away a hidden one."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache

from tableside.table.model.encounter import Character
from tableside.table.model.validation import LONGEST_NAME


def next_label(name: str, taken: Collection[str]) -> str:
    """
    >>> next_label("Wolf 2", {"Wolf 2", "Wolf 5"}), next_label("Wolf", {"Wolf"})
    ('Wolf 6', 'Wolf 2')
    """
    numbers = [number for other, number in map(_split, taken) if other == stem(name)]
    return f"{stem(name)} {max(numbers, default=1) + 1}"


def stem(name: str) -> str:
    """A name without its number."""
    return _split(name)[0]


def namesakes(name: str, cast: Iterable[Character]) -> list[Character]:
    """Those whose name differs from `name` by its number at most."""
    return [character for character in cast if stem(character.name) == stem(name)]


def closing_gaps(twins: Sequence[Character], unmet: Collection[str]) -> dict[str, str]:
    """New names by id, which leave the hidden among `twins` with the highest numbers.

    One who is in sight keeps their name, unless they are `unmet`: new to the table.
    """
    twins = sorted(twins, key=_number)
    # Agent 12 and Agent 47 are names, and not a count of agents.
    if _number(twins[-1]) > 2 * len(twins) and any(c.sheet != twins[0].sheet for c in twins):
        return {}
    met = [c for c in twins if c.is_protagonist or not (c.hidden or c.id in unmet)]
    free = twins[twins.index(met[-1]) + 1 :] if met else twins
    in_order = sorted(free, key=lambda character: character.hidden)
    return {c.id: place.name for c, place in zip(in_order, free, strict=True) if c is not place}


def _number(character: Character) -> int:
    return _split(character.name)[1]


@lru_cache(maxsize=512)
def _split(name: str) -> tuple[str, int]:
    """A name's stem, cut to leave room for a number, and its number."""
    numbered = re.fullmatch(r"(.+) ([0-9]{1,4})", name)
    stem, number = (numbered[1], int(numbered[2])) if numbered else (name, 1)
    return stem[: LONGEST_NAME - len(" 10000")], number
