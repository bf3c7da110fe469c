"""A Ghostburn character: a sheet, the damage that they have taken and the Luck they have spent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil
from typing import Any, Self

from tableside.games.ghostburn.sheets import (
    ABILITIES,
    ABILITY_SCORES,
    HIT_POINTS,
    LUCK_POINTS,
    Sheet,
)
from tableside.games.ghostburn.tricks import Saved
from tableside.games.ghostburn.weapons import Blow, Group, Strike
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import Refused, require_in
from tableside.table.model.scores import Scores
from tableside.table.play.saved_actions import Keeper

ROLES = {Role.PROTAGONIST: "Player character", Role.ANTAGONIST: "Opponent", Role.NEUTRAL: "Neutral"}


class Mark(StrEnum):
    WOUNDED = "Wounded"
    SEVERELY_WOUNDED = "Severely Wounded"
    DEATHS_DOOR = "Death's Door"
    DYING = "Dying"
    DEAD = "Dead"
    HURT = "Hurt"
    DEFEATED = "Defeated"


@dataclass(frozen=True, kw_only=True)
class Character(Keeper):
    sheet: Sheet | None = None
    damage: int = 0
    failures: int = 0
    """The dying rolls that they have failed since they fell."""
    luck_spent: int = 0
    saved: tuple[Saved, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        require_in(self.damage, range(HIT_POINTS.stop), "Damage")
        require_in(self.failures, range(ABILITY_SCORES.stop), "Failed dying rolls")
        require_in(self.luck_spent, range(LUCK_POINTS.stop), "Luck spent")

    @property
    def means(self) -> tuple[Sequence[Any], ...]:
        """A saved trick with a weapon goes by the weapon."""
        return self.scores.weapons, [each for each in self.saved if not each.weapon]

    def described_as(self, edited: Self) -> Self:
        """Higher scores bring more hit points and more marks to spare, but not to the dead."""
        after = super().described_as(edited)
        if not self.is_dead:
            return after
        failures = after.scores.abilities["Resilience"]
        return replace(after, damage=after.max_hit_points, failures=failures)

    def as_companion(self) -> Self:
        """The party rolls abilities, so an NPC's Threat becomes each of theirs."""
        joined = super().as_companion()
        if not (threat := self.scores.threat):
            return joined
        strength = min(threat, ABILITY_SCORES[-1])
        abilities = Scores(dict.fromkeys(ABILITIES, strength))
        # An NPC's melee weapon counts in full, and a companion's adds to Strength.
        weapons = tuple(
            each if each.group.is_gun else replace(each, damage=max(each.damage - strength, 0))
            for each in self.scores.weapons
        )
        sheet = Sheet(abilities, weapons=weapons, armor=self.scores.armor)
        return replace(joined, sheet=replace(sheet, set_max_hit_points=self.max_hit_points))

    @property
    def scores(self) -> Sheet:
        if self.sheet is None:
            raise Refused(f"Only the GM knows {self.name}'s scores.")
        return self.sheet

    @property
    def is_device(self) -> bool:
        """Without its sheet, a device is known by looking neither hurt nor unhurt."""
        lifeless = self.sheet.threat is None if self.sheet else not self.looks
        return lifeless and not self.is_protagonist

    @property
    def luck(self) -> int:
        return max(self.scores.luck - self.luck_spent, 0) if self.is_protagonist else 0

    @property
    def max_hit_points(self) -> int:
        """0 for a device, unless the GM gave it some."""
        sheet = self.scores
        body = sheet.abilities["Strength"] + sheet.abilities["Resilience"]
        return sheet.set_max_hit_points or 5 * (body if self.is_protagonist else sheet.threat or 0)

    @property
    def hit_points(self) -> int:
        return max(self.max_hit_points - self.damage, 0)

    @property
    def marks(self) -> dict[Mark, int]:
        """The hit points at or below which each mark applies, from the mildest to the worst."""
        most = self.max_hit_points
        if not self.is_protagonist:
            return {Mark.HURT: ceil(most / 2), Mark.DEFEATED: ceil(most / 10)}
        return {
            Mark.WOUNDED: ceil(most / 2),
            Mark.SEVERELY_WOUNDED: ceil(most / 4),
            Mark.DEATHS_DOOR: ceil(most / 8),
            Mark.DYING: 0,
        }

    @property
    def mark(self) -> Mark | None:
        """The worst mark reached. Without the sheet, it still shows in how they look."""
        if self.sheet is None:
            return next((mark for mark in Mark if mark == self.looks), None)
        # Rounding up would otherwise leave someone with 1 hit point Defeated from the start.
        if self.hit_points == self.max_hit_points:
            return None
        reached = [mark for mark, at in self.marks.items() if self.hit_points <= at]
        if Mark.DYING in reached and self.dying_marks > self.sheet.abilities["Resilience"]:
            return Mark.DEAD
        return reached[-1] if reached else None

    @property
    def dying_marks(self) -> int:
        return self.failures + 1

    @property
    def is_dying(self) -> bool:
        return self.mark is Mark.DYING

    @property
    def is_dead(self) -> bool:
        return self.mark is Mark.DEAD

    @property
    def is_down(self) -> bool:
        return self.mark in (Mark.DEFEATED, Mark.DYING, Mark.DEAD)

    @property
    def can_roll(self) -> bool:
        return not (self.is_device or self.is_down)

    def blow(self, strike: Strike, weapon: str) -> Blow | None:
        """None without such a weapon. An NPC has no Strength, so its weapons count in full."""
        strength = self.scores.abilities["Strength"] if self.is_protagonist else 0
        if strike is Strike.UNARMED:
            return Blow(strength, Group.BLUNT_FORCE)
        for each in self.scores.weapons:
            if each.name == weapon and strike in each.strikes:
                return Blow(
                    each.strikes[strike] + (0 if each.group.is_gun else strength), each.group
                )
        return None

    def appearance(self) -> str:
        if self.sheet is None:
            return self.looks
        if not self.max_hit_points:
            return ""
        return str(self.mark or ("Grazed" if self.damage else "Unhurt"))
