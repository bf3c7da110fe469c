"""A trick, which a group can save, and one character's plan to use it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import final

from tableside.games.ghostburn.levels import Level, Mode
from tableside.games.ghostburn.sheets import ABILITIES, TRAITS, require_known, require_skill
from tableside.games.ghostburn.weapons import Strike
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


class Rescue(StrEnum):
    """The two rolls that make someone who is Dying stable."""

    DYING_ROLL = "Dying roll"
    FIRST_AID = "First Aid"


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
    strike: Strike | None = None
    """Makes it an attack."""
    full_fade: bool = False
    """Its Fade deals the middle number."""
    rescue: Rescue | None = None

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
        require(not (self.strike and self.rescue), "A trick cannot both attack and save.")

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
    weapon: str = ""

    def __post_init__(self) -> None:
        require(self.who != self.target, "A trick's target is someone else.")
        for item in (self.gear, self.aug, self.weapon):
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

    @property
    def means(self) -> str:
        return self.weapon or self.trick.name

    @property
    def title(self) -> str:
        return self.trick.name

    @property
    def patient(self) -> str:
        """Whose health it can change, if anyone's."""
        if self.trick.rescue is Rescue.DYING_ROLL:
            return self.who
        return self.target if self.trick.strike or self.trick.rescue else ""


@dataclass(frozen=True)
class Saved:
    """A trick that is kept on one character, with what they bring to it."""

    trick: Trick
    gear: str = ""
    aug: str = ""
    other_bonus: int = 0
    level: Level | None = None
    """The DL that the GM picked, if it is improvised."""
    weapon: str = ""

    def __post_init__(self) -> None:
        self.plan("anyone")

    @property
    def name(self) -> str:
        return self.trick.name

    @classmethod
    def of(cls, plan: Plan) -> "Saved":
        level = plan.level if plan.trick.basis is Basis.IMPROVISED else None
        return cls(plan.trick, plan.gear, plan.aug, plan.other_bonus, level, plan.weapon)

    def plan(self, who: str, target: str = "") -> Plan:
        brought = (self.gear, self.aug, self.other_bonus)
        return Plan(who, self.trick, target, *brought, level=self.level, weapon=self.weapon)


def _rescue(kind: Rescue, ability: str, skill: str = "") -> Trick:
    return Trick(kind.value, ability, skill, Basis.STATIC, Level.MODERATE, rescue=kind)


DYING_ROLL = replace(_rescue(Rescue.DYING_ROLL, "Resilience"), mode=Mode.BASIC, cost=ACTION_POINTS)
FIRST_AID = _rescue(Rescue.FIRST_AID, "Intelligence", "Medicine")
"""Its patient's Resilience takes the place of its DL."""
