"""How an action came out, in the story's words and from the party's side."""

from enum import IntEnum
from typing import NamedTuple

from tableside.table.model.encounter import Character, Role


class Weight(IntEnum):
    """How much an outcome matters. Of several at once, the weightiest is shown first."""

    NOTHING = 0
    SOMETHING = 1
    HARM = 2
    BOTCH = 3
    FALL = 4
    DEATH = 5


class Outcome(NamedTuple):
    sentence: str
    """Such as "Isa's Boat hook kills Hound 1"."""
    gist: str
    """A word or two, such as "kills"."""
    favour: int = 0
    """1 if it is good for the party, −1 if it is bad, and 0 if it is neither."""
    weight: Weight = Weight.SOMETHING
    detail: str = ""


def favour(character: Character, *, fares_well: bool) -> int:
    """What it means for the party that something goes well, or badly, for `character`."""
    side = {Role.PROTAGONIST: 1, Role.ANTAGONIST: -1}.get(character.role, 0)
    return side if fares_well else -side
