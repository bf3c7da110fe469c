"""An action: its plan, the dice that have fallen for it, and what came of them."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.games.own.characters import DAMAGE_DICE, Attack
from tableside.games.own.description import pools
from tableside.games.own.description.kinds import RollKind, faces
from tableside.games.own.description.rules import MAXIMUMS
from tableside.games.own.plans import Plan
from tableside.games.own.stakes import Stakes
from tableside.table.dice.handfuls import require_faces
from tableside.table.dice.scene import DiceAction
from tableside.table.model.refusals import require, require_in


@dataclass(frozen=True)
class Result:
    who: str
    stakes: Stakes
    """As they stood at the roll, with whatever points have added since."""
    dice: tuple[int, ...]
    real: bool = False
    points: int = 0
    """How many have been spent on it."""

    def __post_init__(self) -> None:
        require(len(self.dice) == len(self.stakes.sizes), "A roll does not fit its dice.")
        for face, size in zip(self.dice, self.stakes.sizes, strict=True):
            require_faces([face], faces(size))

    def value(self, kind: RollKind) -> int:
        return pools.value(kind, self.stakes.pool, self.dice)


@dataclass(frozen=True)
class Blow:
    """An attack's damage. Its dice fall with the attack's own, so a later hit needs no more."""

    attack: Attack
    dice: tuple[int, ...]
    dealt: int | None = None
    """After armor. None if it deals none, or if this view may not know."""
    landed: int = 0
    """How much of that the target had room for, which is what a changed outcome gives back."""
    fells: bool = False

    def __post_init__(self) -> None:
        require_in(len(self.dice), DAMAGE_DICE, "Damage dice")
        require_faces(self.dice, faces(self.attack.size))
        require_in(self.landed, range(MAXIMUMS.stop), "Damage")


@dataclass(frozen=True)
class Action(DiceAction):
    plan: Plan
    results: tuple[Result, ...] = ()
    outcome: int | None = None
    """Its place among its kind's outcomes."""
    ruled: bool = False
    blow: Blow | None = None
    told: int | None = None
    """In the table's view, the secret score that it must reach."""

    def __post_init__(self) -> None:
        super().__post_init__()
        rolled = [result.who for result in self.results]
        fits = len(set(rolled).intersection(self.plan.members)) == len(rolled)
        require(fits, "A result belongs to nobody in its action.")
        is_decided = self.ruled or len(rolled) == len(self.plan.members)
        require(is_decided == (self.outcome is not None), "An outcome does not fit its dice.")

    @property
    def waiting(self) -> tuple[str, ...]:
        return tuple(who for who in self.plan.members if not (self.ruled or self.result(who)))

    def result(self, who: str) -> Result | None:
        return next((result for result in self.results if result.who == who), None)

    def with_result(self, kind: RollKind, result: Result) -> Self:
        """Read again, if all of its dice are now down."""
        found = {each.who: each for each in (*self.results, result)}
        results, outcome = tuple(found.values()), None
        if len(found) == len(self.plan.members):
            own, *others = (found[who] for who in self.plan.members)
            opposing = sum(other.value(kind) for other in others)
            outcome = pools.outcome(kind, own.stakes.pool, own.dice, opposing)
        return replace(self, results=results, outcome=outcome)
