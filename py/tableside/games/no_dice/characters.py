"""A No Dice character: a sheet, and what has gone from its pools."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from tableside.games.no_dice.sheets import BODY, RESERVES, SCORES, SavedAction, Sheet
from tableside.games.no_dice.terms import Cost, Effort
from tableside.table.model import encounter
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import Refused, require, require_in
from tableside.table.model.scores import Scores
from tableside.table.model.words import listed

HELD = range(100)
DAMAGE = range(100)
ROLES = {
    Role.PROTAGONIST: "Player character",
    Role.ANTAGONIST: "Hostile NPC",
    Role.NEUTRAL: "Neutral NPC",
}


@dataclass(frozen=True, kw_only=True)
class Character(encounter.Character):
    sheet: Sheet | None = None
    spent: Scores = Scores()
    """From each Stat and Ability, this period."""
    exerted: Scores = Scores()
    """Action Points used this period, by kind of effort."""
    reserves: Scores = Scores()
    """Fate and Inspiration points in hand."""
    damage: Scores = Scores()
    undivided: int = 0
    """Damage that the victim has yet to divide."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.spent.require_in(SCORES)
        _require_among(self.exerted, tuple(Effort), SCORES)
        _require_among(self.reserves, RESERVES, HELD)
        _require_among(self.damage, BODY, SCORES)
        require_in(self.undivided, DAMAGE, "Damage")

    @property
    def scores(self) -> Sheet:
        if self.sheet is None:
            raise Refused(f"Only the GM knows {self.name}'s scores.")
        return self.sheet

    @property
    def saved(self) -> tuple[SavedAction, ...]:
        return self.scores.saved

    @property
    def means(self) -> tuple[Sequence[Any], ...]:
        return self.saved, self.scores.abilities

    def with_saved(self, saved: tuple[SavedAction, ...]) -> Self:
        return replace(self, sheet=replace(self.scores, saved=saved))

    def size(self, pool: str) -> int:
        """What a pool refills to, after damage."""
        return max(0, self.scores.pools.get(pool, 0) - self.damage.get(pool, 0))

    def left(self, pool: str) -> int:
        if pool in RESERVES:
            return self.reserves.get(pool, 0)
        return max(0, self.size(pool) - self.spent.get(pool, 0))

    def action_points(self, effort: Effort) -> int:
        return max(0, self.size(effort.stat) - self.exerted.get(effort, 0))

    @cached_property
    def hit_points(self) -> int:
        return sum(map(self.size, BODY))

    @property
    def full_hit_points(self) -> int:
        return sum(self.scores.stats[stat] for stat in BODY)

    @property
    def is_unconscious(self) -> bool:
        return self.hit_points == 0

    @property
    def to_divide(self) -> int:
        return self.undivided and min(self.undivided, self.hit_points)

    @property
    def health(self) -> int:
        """The hit points that they will have once their damage is divided."""
        return self.hit_points - self.to_divide

    def require_points(self, points: Mapping[str, int]) -> None:
        for pool, amount in points.items():
            left = self.left(pool)
            require(amount <= left, f"{self.name} has {left} {pool} left, not {amount}.")

    def spending(self, points: Mapping[str, int]) -> Self:
        """A sealed bid stands even if its pools have shrunk since, so this takes what is there."""
        spent = {
            pool: min(size, self.spent.get(pool, 0) + points.get(pool, 0))
            for pool, size in self.scores.pools.items()
        }
        reserves = {pool: self.left(pool) - points.get(pool, 0) for pool in RESERVES}
        return replace(self, spent=positive(spent), reserves=positive(reserves))

    def can_pay(self, cost: Cost) -> bool:
        return not self.is_unconscious and cost.amount <= self.action_points(cost.effort)

    def paying(self, cost: Cost) -> Self:
        require(not self.is_unconscious, f"{self.name} is unconscious.")
        left = self.action_points(cost.effort)
        require(self.can_pay(cost), f"That takes {cost}, and {self.name} has {left}.")
        return replace(self, exerted=self.exerted.plus(cost.effort.value, cost.amount))

    def refunded(self, cost: Cost) -> Self:
        amount = min(cost.amount, self.exerted.get(cost.effort, 0))
        return replace(self, exerted=self.exerted.plus(cost.effort.value, -amount))

    def afresh(self) -> Self:
        """Fate and Inspiration are given to a character, and outlast any one encounter."""
        return replace(super().afresh(), reserves=self.reserves)

    def rested(self) -> Self:
        return replace(self, spent=Scores(), exerted=Scores())

    def appearance(self) -> str:
        if self.sheet is None:
            return self.looks
        if self.is_unconscious:
            return "Unconscious"
        if self.hit_points == self.full_hit_points:
            return "Unhurt"
        return "Badly hurt" if 2 * self.hit_points <= self.full_hit_points else "Hurt"


def positive(points: Mapping[str, int]) -> Scores:
    return Scores({pool: amount for pool, amount in points.items() if amount > 0})


def _require_among(points: Scores, names: tuple[str, ...], allowed: range) -> None:
    require(set(points) <= set(names), f"Those points can only be {listed(names)}.")
    points.require_in(allowed)
