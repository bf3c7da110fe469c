"""An action: what was declared, the two numbers, and what came of them."""

from dataclasses import dataclass, replace
from enum import StrEnum

from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.sheets import STATS
from tableside.games.no_dice.terms import Cost, Knowledge
from tableside.table.model import actions
from tableside.table.model.ledger import MODIFIERS, Ledger, Term, require_modifiers
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name, require_short

UNNAMED = "Action"


class Method(StrEnum):
    AUTOMATIC = "automatic"
    MANUAL = "manual"
    CONTEST = "contest"
    RULED = "ruled"

    @property
    def label(self) -> str:
        special = {Method.CONTEST: "Double-Blind Contest", Method.RULED: "Settled by the GM"}
        return special.get(self, self.capitalize())


@dataclass(frozen=True)
class Plan(actions.Plan):
    who: str
    name: str
    against: str = ""
    kind: Knowledge = Knowledge.KNOWN
    ability: str = ""
    stat: str = ""
    cost: Cost = Cost()
    price: Cost = Cost()
    """Of discovering the difficulty, if it is Discoverable."""

    def __post_init__(self) -> None:
        require_name(self.name, "An action's name")
        require_short(self.ability, "An Ability's name")
        require(self.stat in ("", *STATS), "There is no such Stat.")
        require(self.who != self.against, "Nobody acts against themselves.")

    @property
    def members(self) -> tuple[str, ...]:
        """Nobody else counts as involved: the table sees an action even if not its opponent."""
        return (self.who,)

    @property
    def means(self) -> str:
        return self.name

    @property
    def title(self) -> str:
        return self.name

    @property
    def pools(self) -> tuple[str, ...]:
        """The Ability and Stat that apply."""
        return tuple(dict.fromkeys(pool for pool in (self.ability, self.stat) if pool))

    @property
    def is_named_for_a_pool(self) -> bool:
        return self.name in self.pools

    def using(self, ability: str, stat: str) -> "Plan":
        """With other pools. A name that came from the old ones goes with them."""
        name = (ability or stat or UNNAMED) if self.is_named_for_a_pool else self.name
        return replace(self, name=name, ability=ability, stat=stat)

    def holder(self, side: Side) -> str:
        """Whose pools a side draws on. It is "" when the GM's number is nobody's."""
        return self.who if side is Side.SCORE else self.against


@dataclass(frozen=True)
class Ruling:
    """The GM's last word on an Outcome."""

    modifiers: tuple[Term, ...] = ()
    outcome: int | None = None
    meaning: str = ""
    """What it comes to in the story, which a tie needs."""

    def __post_init__(self) -> None:
        require_modifiers(self.modifiers)
        require_in(self.outcome or 0, MODIFIERS, "Outcome")
        require_short(self.meaning, "What it means")


@dataclass(frozen=True)
class Action(actions.Action):
    plan: Plan
    score: Bid | None = None
    difficulty: Bid | None = None
    sealed: tuple[Side, ...] = ()
    """The sides that have committed, until the reveal. No view holds their bids."""
    method: Method | None = None
    """How it was resolved, once it has been."""
    ruling: Ruling = Ruling()
    score_effects: tuple[Term, ...] = ()
    difficulty_effects: tuple[Term, ...] = ()
    """What effects added to each number, once it is resolved."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require(self.is_blind or not self.sealed, "Only a contest has sealed numbers.")
        require(
            not self.is_over or self.ruling.outcome is not None or all(map(self.bid, Side)),
            "A resolved action needs an Outcome.",
        )

    @property
    def is_begun(self) -> bool:
        return self.is_over or bool(self.sealed)

    @property
    def is_made(self) -> bool:
        """Sealed bids can still be thrown away."""
        return self.is_over

    @property
    def is_over(self) -> bool:
        return self.method is not None

    @property
    def is_blind(self) -> bool:
        """A contest that has not been revealed."""
        return not self.is_over and self.plan.kind is not Knowledge.KNOWN

    @property
    def unset(self) -> str:
        """Which of a Known action's terms is missing, if any."""
        if self.is_over or self.is_blind:
            return ""
        if self.difficulty is None:
            return "The GM has yet to set the difficulty."
        return "" if self.plan.pools else "The GM has yet to say which Ability and Stat apply."

    @property
    def is_ready(self) -> bool:
        """Known, with its terms all set and agreed to, and still to be resolved."""
        return self.confirmed and not (self.is_over or self.is_blind or self.unset)

    @property
    def claims_its_pools(self) -> bool:
        """An Automatic action spends nothing, so it wants its pools even once it is resolved."""
        return self.is_ready or self.method is Method.AUTOMATIC

    @property
    def can_be_discovered(self) -> bool:
        is_open = self.is_blind and Side.SCORE not in self.sealed
        return is_open and self.plan.kind is Knowledge.DISCOVERABLE

    @property
    def outcome(self) -> int | None:
        if not self.is_over:
            return None
        if self.ruling.outcome is not None or not (self.score and self.difficulty):
            return self.ruling.outcome
        modifiers = sum(term.amount for term in self.ruling.modifiers)
        score, difficulty = (self.ledger(side).value for side in Side)
        return score - difficulty + modifiers

    def bid(self, side: Side) -> Bid | None:
        return self.score if side is Side.SCORE else self.difficulty

    def effects(self, side: Side) -> tuple[Term, ...]:
        return self.score_effects if side is Side.SCORE else self.difficulty_effects

    def ledger(self, side: Side) -> Ledger:
        return Ledger.of(*(self.bid(side) or Bid()).ledger.terms, *self.effects(side))

    def worked(self, side: Side) -> Ledger | Bid | None:
        return self.ledger(side) if self.effects(side) else self.bid(side)

    def in_words(self, side: Side) -> str:
        return str(self.worked(side))
