"""One side's number: a score, or the difficulty that stands against it."""

from dataclasses import dataclass
from enum import StrEnum

from tableside.games.no_dice.characters import HELD
from tableside.games.no_dice.terms import NUMBERS
from tableside.table.model.ledger import Ledger, Term, require_modifiers
from tableside.table.model.refusals import require, require_in
from tableside.table.model.scores import Scores
from tableside.table.model.validation import require_short
from tableside.table.model.words import numeral

COMPLICATIONS = range(100)


class Side(StrEnum):
    SCORE = "score"
    DIFFICULTY = "difficulty"

    @property
    def other(self) -> "Side":
        return Side.DIFFICULTY if self is Side.SCORE else Side.SCORE


@dataclass(frozen=True)
class Bid:
    """
    >>> print(Bid(Scores(Bluff=3, Smarts=2), complications=1))
    Bluff 3, Smarts +2, Complications −1 = 4
    """

    points: Scores = Scores()
    """From the pools of the character on this side."""
    complications: int = 0
    number: int | None = None
    """A plain number of the GM's."""
    level: str = ""
    """What the GM's scale calls that number."""
    modifiers: tuple[Term, ...] = ()
    struck: tuple[str, ...] = ()
    """Pools that the GM ruled out after the reveal. Their points stay spent."""

    def __post_init__(self) -> None:
        self.points.require_in(HELD[1:])
        require_in(self.complications, COMPLICATIONS, "Complications")
        require_short(self.level, "A difficulty's name")
        require_modifiers(self.modifiers)
        require(
            len(set(self.struck) & set(self.points)) == len(self.struck),
            "Only points that were bid can be struck, and only once.",
        )

    @property
    def ledger(self) -> Ledger:
        plain = [] if self.number is None else [Term(self.level or "Number", self.number)]
        start = [*plain, *(Term(pool, amount) for pool, amount in self.points.items())]
        return Ledger.of(
            *(start or [Term("No points", 0)]),
            Term("Complications", -self.complications),
            *self.modifiers,
            *(Term(f"{pool} struck", -self.points[pool]) for pool in self.struck),
        )

    @property
    def value(self) -> int:
        return self.ledger.value

    @property
    def is_bare(self) -> bool:
        """Whether the number says all that there is to say."""
        return not (self.points or self.complications or self.level or self.modifiers)

    def folded(self) -> "Bid":
        """The same number, with no sign of whose pools it came from."""
        if self.number is not None and not self.points:
            return self
        named = sum(term.amount for term in self.modifiers)
        return Bid(number=self.value - named, modifiers=self.modifiers)

    def require_as_entered(self, holder: str) -> None:
        require_in(self.number or 0, NUMBERS, "The number")
        require(holder or not self.points, "Points need a character whose pools they come from.")
        require(not self.struck, "Points are struck only after the reveal.")

    def as_fact(self) -> int | Ledger:
        return self.value if self.is_bare else self.ledger

    def __str__(self) -> str:
        return numeral(self.value) if self.is_bare else str(self.ledger)
