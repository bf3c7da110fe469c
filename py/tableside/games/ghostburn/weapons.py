"""Weapons, armor, and the damage that a blow deals."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from tableside.games.ghostburn.levels import Grade, Level
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name

BASES = range(100)
_TIMES = (1, 2, 5)
_STEPS = {Grade.FADE: 0, Grade.SUCCESS: 1, Grade.COOL_SUCCESS: 2}


class Group(StrEnum):
    """A group of weapons, which armor is rated against."""

    BLADES = "Blades"
    BLUNT_FORCE = "Blunt Force"
    SMALL_ARMS = "Small Arms"
    RIFLES = "Rifles"

    @property
    def is_gun(self) -> bool:
        return self in (Group.SMALL_ARMS, Group.RIFLES)


class Strike(StrEnum):
    SINGLE_SHOT = "Single Shot"
    BURST_FIRE = "Burst Fire"
    FULL_AUTO = "Full Auto"
    MELEE = "Melee Strike"
    UNARMED = "Unarmed Strike"

    @property
    def level(self) -> Level:
        harder = {Strike.BURST_FIRE: Level.HARD, Strike.FULL_AUTO: Level.SEVERE}
        return harder.get(self, Level.MODERATE)

    @property
    def skill(self) -> str:
        return {Strike.MELEE: "Melee", Strike.UNARMED: "Brawl"}.get(self, "Firearms")


@dataclass(frozen=True)
class Weapon:
    name: str
    group: Group
    damage: int
    """A gun's base for a Single Shot, or what a melee weapon adds to Strength."""
    burst: int = 0
    auto: int = 0
    """With 0, a gun lacks that mode of firing."""

    def __post_init__(self) -> None:
        require_name(self.name, "A weapon's name")
        for base in (self.damage, self.burst, self.auto):
            require_in(base, BASES, f"{self.name}'s damage")
        require(self.group.is_gun or not (self.burst or self.auto), f"{self.name} is not a gun.")
        require(self.strikes, f"{self.name} needs damage in at least one mode of firing.")

    @property
    def strikes(self) -> dict[Strike, int]:
        """Each way to attack with it, and its number."""
        if not self.group.is_gun:
            return {Strike.MELEE: self.damage}
        modes = (Strike.SINGLE_SHOT, Strike.BURST_FIRE, Strike.FULL_AUTO)
        bases = (self.damage, self.burst, self.auto)
        return {mode: base for mode, base in zip(modes, bases, strict=True) if base}


class Blow(NamedTuple):
    """
    >>> print(Blow(9, Group.SMALL_ARMS), Blow(9, Group.SMALL_ARMS).against([Group.SMALL_ARMS]))
    9/18/45 9/9/18
    """

    base: int
    group: Group
    full_fade: bool = False
    is_armored: bool = False

    def against(self, armor: Collection[Group]) -> "Blow":
        return self._replace(is_armored=self.group in armor)

    def damage(self, grade: Grade | None) -> int:
        if grade not in _STEPS:
            return 0
        step = max(_STEPS[grade], self.full_fade) - self.is_armored
        return self.base * _TIMES[max(step, 0)]

    def __str__(self) -> str:
        return "/".join(str(self.damage(grade)) for grade in _STEPS)
