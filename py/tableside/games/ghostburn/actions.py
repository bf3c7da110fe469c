"""A trick on the table, and its dice."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.games.ghostburn.levels import D10, DICE, Grade
from tableside.games.ghostburn.stakes import Stakes
from tableside.games.ghostburn.tricks import Plan, Rescue
from tableside.table.dice.handfuls import require_faces
from tableside.table.dice.scene import DiceAction
from tableside.table.model.refusals import require


class Luck(StrEnum):
    """The two uses of a point."""

    BONUS = "bonus"
    FADE = "fade"


@dataclass(frozen=True)
class Landed:
    """What a roll did to its patient, so that the GM's ruling can take it back."""

    grade: Grade | None
    damage: int = 0
    lost: int = 0
    """The hit points that they really lost, which is negative for any that they gained."""
    marks: int = 0
    fells: bool = False


@dataclass(frozen=True)
class Action(DiceAction):
    """A plan on the table, before or after its roll."""

    plan: Plan
    stakes: Stakes | None = None
    """Fixed by the roll. Until then only the table's view holds them, as it can't work them out."""
    dice: tuple[int, ...] = ()
    gm_dice: tuple[int, ...] = ()
    luck: Luck | None = None
    outcome: Grade | None = None
    ruled: bool = False
    real: bool = False
    """Whether the dice were real ones, typed in."""
    landed: Landed | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        require_faces((*self.dice, *self.gm_dice), D10)
        trick, stakes = self.plan.trick, self.stakes
        require(
            len(self.dice) in ((0, DICE) if self.outcome else (0,))
            and len(self.gm_dice) == (len(self.dice) if trick.is_opposed else 0)
            and self.outcome in (None, *trick.mode.outcomes)
            and (not stakes or (stakes.opposed, stakes.mode) == (trick.is_opposed, trick.mode)),
            "A roll does not fit its trick.",
        )

    @property
    def waiting(self) -> tuple[str, ...]:
        return () if self.outcome else self.plan.members

    @property
    def succeeds(self) -> bool:
        return self.outcome not in (None, Grade.GLITCH, Grade.FAILURE)

    @property
    def is_pending(self) -> bool:
        """Whether it has something to land. A miss has not, and so stays open to Luck."""
        tells = self.succeeds or self.plan.trick.rescue is Rescue.DYING_ROLL
        return bool(self.outcome and self.plan.patient and tells and not self.landed)
