"""Vim: a character's health, which is only ever moved from one place to another."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Self

from tableside.games.storyhammer.model.sheets import MAX_VIMS
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.table.model.validation import require_name

FELLED_AT = 1
OVERKILLED = -1
"""Stands for the Life Support of someone who has taken more Clot trauma than they had Vim."""


class Life(StrEnum):
    CONSCIOUS = "conscious"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"


class Use(StrEnum):
    LIFE_SUPPORT = "Life Support"
    CLOT = "Clot"
    HUNGER = "Hunger"
    FATIGUE = "Fatigue"
    CONDITION = "Condition"
    DEVICE = "Device"


@dataclass(frozen=True)
class Place:
    use: Use
    name: str = ""

    def __post_init__(self) -> None:
        if self.use in (Use.CONDITION, Use.DEVICE):
            require_name(self.name, f"A {self.use.lower()}'s name")
        else:
            require(not self.name, f"{self.use} takes no name.")

    def __str__(self) -> str:
        return self.name or self.use.value

    def as_fact(self) -> str:
        return self.name or self.use


LIFE_SUPPORT = Place(Use.LIFE_SUPPORT)
CLOT = Place(Use.CLOT)


@dataclass(frozen=True)
class Vim:
    """The Vim that has left Life Support. What remains is never stored, so none can go missing."""

    clot: int = 0
    hunger: int = 0
    fatigue: int = 0
    conditions: Scores = Scores()
    devices: Scores = Scores()
    excess: int = 0
    """Clot trauma that Life Support could not pay: Overkill."""

    def __post_init__(self) -> None:
        require(min(self.clot, self.hunger, self.fatigue, self.excess) >= 0, "Vim is below 0.")
        self.conditions.require_in(MAX_VIMS)
        self.devices.require_in(MAX_VIMS)

    @cached_property
    def spent(self) -> int:
        named = sum(self.conditions.values()) + sum(self.devices.values())
        return self.clot + self.hunger + self.fatigue + named

    @property
    def places(self) -> dict[Place, int]:
        """Every place outside Life Support that holds some."""
        held = {CLOT: self.clot, Place(Use.HUNGER): self.hunger, Place(Use.FATIGUE): self.fatigue}
        held |= {Place(Use.CONDITION, name): amount for name, amount in self.conditions.items()}
        held |= {Place(Use.DEVICE, name): amount for name, amount in self.devices.items()}
        return {place: amount for place, amount in held.items() if amount}

    def plus(self, place: Place, amount: int) -> Self:
        """Move `amount` from Life Support to `place`, or back if it is negative."""
        match place.use:
            case Use.LIFE_SUPPORT:
                return self
            case Use.CLOT:
                return replace(self, clot=self.clot + amount)
            case Use.HUNGER:
                return replace(self, hunger=self.hunger + amount)
            case Use.FATIGUE:
                return replace(self, fatigue=self.fatigue + amount)
            case Use.CONDITION:
                return replace(self, conditions=self.conditions.plus(place.name, amount))
            case Use.DEVICE:
                return replace(self, devices=self.devices.plus(place.name, amount))

    def suffer(self, trauma: int, condition: str, life_support: int) -> Self:
        """Trauma that goes to a condition never kills. Any other goes to Clot, and can."""
        if condition:
            spare = max(0, life_support - 1)
            return self.plus(Place(Use.CONDITION, condition), min(trauma, spare))
        paid = min(trauma, life_support)
        return replace(self, clot=self.clot + paid, excess=self.excess + trauma - paid)

    def pull(self, device: str) -> Self:
        """Take back all of a device's Vim. It pays off any excess before it helps."""
        pulled = self.devices[device]
        paid = min(pulled, self.excess)
        emptied = self.plus(Place(Use.DEVICE, device), -pulled)
        return replace(emptied, clot=self.clot + paid, excess=self.excess - paid)


@lru_cache(maxsize=8192)
def left_after(life_support: int, trauma: int, condition: str) -> int:
    """What a blow leaves in Life Support, or `OVERKILLED`."""
    if life_support == OVERKILLED:
        return OVERKILLED
    vim = Vim().suffer(trauma, condition, life_support)
    return OVERKILLED if vim.excess else life_support - vim.spent


def landing_order(condition: str) -> int:
    """Of simultaneous blows, those to a condition land last, so that none of them helps to kill."""
    return 1 if condition else 0


def life_with(life_support: int) -> Life:
    """What the start of a round makes of a character with this much in Life Support."""
    if life_support == 0:
        return Life.DEAD
    return Life.UNCONSCIOUS if life_support <= FELLED_AT else Life.CONSCIOUS
