"""The terms of an action: what kind of difficulty it has, and what it costs."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.table.model.refusals import require_in
from tableside.table.model.words import counted

COSTS = range(11)
NUMBERS = range(100)
USUAL_NUMBER = 2


class Knowledge(StrEnum):
    KNOWN = "known"
    UNKNOWN = "unknown"
    DISCOVERABLE = "discoverable"

    @property
    def label(self) -> str:
        return self.capitalize()


class Effort(StrEnum):
    PHYSICAL = "physical"
    MENTAL = "mental"

    @property
    def stat(self) -> str:
        return "Fitness" if self is Effort.PHYSICAL else "Will"


@dataclass(frozen=True)
class Cost:
    """
    >>> print(Cost(2, Effort.MENTAL))
    2 mental Action Points
    """

    amount: int = 1
    effort: Effort = Effort.PHYSICAL

    def __post_init__(self) -> None:
        require_in(self.amount, COSTS, "Action Points")

    def __str__(self) -> str:
        return counted(self.amount, f"{self.effort} Action Point")
