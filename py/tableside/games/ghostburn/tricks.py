"""A trick, which a group can save, and one character's plan to use it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import final

from tableside.games.ghostburn.levels import Level, Mode
from tableside.games.ghostburn.sheets import ABILITIES, TRAITS, require_known, require_skill
from tableside.table.model import actions
from tableside.table.model.ledger import MODIFIERS, Term, require_modifiers
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name, require_short

ACTION_POINTS = 3
COSTS = range(ACTION_POINTS + 1)
PHYSICAL_ABILITIES = ("Agility", "Strength", "Resilience")
CIRCUMSTANCES = (Term("Friendly target", -1), Term("Hostile target", 1), Term("Partial cover", 1))


class Basis(StrEnum):
    """Where a trick gets its Difficulty Level."""

    IMPROVISED = "Improvised"
    STATIC = "Static"
    TRAIT = "Trait"
    OPPOSED = "Opposed"


@final
@dataclass(frozen=True)
class Trick:
    name: str
    ability: str = ABILITIES[0]
    """An NPC adds its Threat instead of the ability and the skill."""
    skill: str = ""
    basis: Basis = Basis.IMPROVISED
    level: Level | None = None
    trait: str = ""
    mode: Mode = Mode.NORMAL
    physical: bool = False
    cost: int = 1

    def __post_init__(self) -> None:
        require_name(self.name, "A trick's name")
        require_known([self.ability], ABILITIES, "an ability")
        require_skill(self.skill)
        require(
            (self.basis is Basis.STATIC) == (self.level is not None),
            "A static trick states its DL, and no other kind does.",
        )
        require(
            self.trait in TRAITS if self.basis is Basis.TRAIT else not self.trait,
            "A trait-based trick names Wits, Fort or Security, and no other kind does.",
        )
        require_in(self.cost, COSTS, "Action points")

    @property
    def is_opposed(self) -> bool:
        return self.basis is Basis.OPPOSED

    @property
    def is_resisted(self) -> bool:
        """Whether its difficulty comes from its target."""
        return self.basis in (Basis.TRAIT, Basis.OPPOSED)


@final
@dataclass(frozen=True)
class Plan(actions.Plan):
    who: str
    trick: Trick
    target: str = ""
    gear: str = ""
    aug: str = ""
    other_bonus: int = 0
    shifts: tuple[Term, ...] = ()
    """Circumstances, each in whole levels."""
    level: Level | None = None
    """The GM's pick: for an improvised trick, or in place of the DL that it would have had."""
    opposition: int | None = None
    """The GM's bonus on an opposed roll, in place of the target's Threat."""

    def __post_init__(self) -> None:
        require(self.who != self.target, "A trick's target is someone else.")
        for item in (self.gear, self.aug):
            require_short(item, "An item's name")
        require_in(self.other_bonus, MODIFIERS, "Other bonus")
        require_in(self.opposition or 0, MODIFIERS, "The GM's bonus")
        require_modifiers(self.shifts)
        if self.trick.is_opposed:
            require(not (self.level or self.shifts), "An opposed roll has no DL to set or shift.")
        else:
            require(self.opposition is None, "The GM only has a bonus on an opposed roll.")

    @property
    def members(self) -> tuple[str, ...]:
        return (self.who,)

    @property
    def involved(self) -> tuple[str, ...]:
        return (self.who, self.target) if self.target else (self.who,)


@dataclass(frozen=True)
class Saved:
    """A trick that is kept on one character, with what they bring to it."""

    trick: Trick
    gear: str = ""
    aug: str = ""
    other_bonus: int = 0
    level: Level | None = None
    """The DL that the GM picked, if it is improvised."""

    def __post_init__(self) -> None:
        self.plan("anyone")

    @property
    def name(self) -> str:
        return self.trick.name

    @classmethod
    def of(cls, plan: Plan) -> "Saved":
        level = plan.level if plan.trick.basis is Basis.IMPROVISED else None
        return cls(plan.trick, plan.gear, plan.aug, plan.other_bonus, level)

    def plan(self, who: str, target: str = "") -> Plan:
        return Plan(who, self.trick, target, self.gear, self.aug, self.other_bonus, (), self.level)
