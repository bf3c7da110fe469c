"""An action: what was planned, and what each character in it has rolled so far."""

from dataclasses import dataclass, replace
from typing import Self

from tableside.games.story_arc.pools import ATTRIBUTES, D20, DEGREES, FACES, SKILLS, Pool
from tableside.table.dice.handfuls import require_faces
from tableside.table.dice.scene import DiceAction
from tableside.table.model import actions
from tableside.table.model.ledger import Term, require_modifiers
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name, require_short


@dataclass(frozen=True)
class Effort:
    """One character's part. With nothing but `who`, it is left for the Narrator to fill in."""

    who: str
    attribute: str = ""
    skill: str = ""
    difficulty: int = 0
    amusement: int = 0
    drama: int = 0
    typed_attribute: int | None = None
    """A number to use in place of one from the sheet, as is `typed_skill`."""
    typed_skill: int | None = None

    def __post_init__(self) -> None:
        for name in (self.attribute, self.skill):
            require_short(name, "A score's name")
        require_modifiers(self.modifiers)
        if self.typed_attribute is not None:
            require_in(self.typed_attribute, ATTRIBUTES, "Attribute")
        if self.typed_skill is not None:
            require_in(self.typed_skill, SKILLS, "Skill")

    @property
    def modifiers(self) -> tuple[Term, ...]:
        return (
            Term("Difficulty", self.difficulty),
            Term("Amusement", self.amusement),
            Term("Drama", self.drama),
        )

    @property
    def is_blank(self) -> bool:
        return self == Effort(self.who)


@dataclass(frozen=True)
class Plan(actions.Plan):
    efforts: tuple[Effort, ...]
    name: str = ""
    against_group: bool = False
    """The first character is compared with each of the others, and they not with each other."""

    def __post_init__(self) -> None:
        require(self.efforts, "An action needs someone to take it.")
        require(len(set(self.members)) == len(self.efforts), "Nobody can be in an action twice.")
        require(len(self.efforts) > 2 or not self.against_group, "A group is two or more.")
        require_short(self.name, "An action's name")

    @property
    def members(self) -> tuple[str, ...]:
        return tuple(effort.who for effort in self.efforts)

    @property
    def means(self) -> str:
        return self.name

    @property
    def is_contest(self) -> bool:
        return len(self.efforts) > 1

    @property
    def title(self) -> str:
        return self.name or self.efforts[0].skill or ("Contest" if self.is_contest else "Roll")

    def effort(self, who: str) -> Effort | None:
        return next((effort for effort in self.efforts if effort.who == who), None)


@dataclass(frozen=True)
class Saved:
    """An action that is kept on a character. Its effort belongs to nobody until it is used."""

    name: str
    effort: Effort
    is_contest: bool = False
    """An opponent's scores are not kept, since they may be a secret."""

    def __post_init__(self) -> None:
        require_name(self.name, "An action's name")

    @classmethod
    def of(cls, plan: Plan) -> Self:
        return cls(plan.title, replace(plan.efforts[0], who=""), plan.is_contest)


@dataclass(frozen=True)
class Result:
    who: str
    pool: Pool | None = None
    """As it stood at the roll. None if the roll was waived, or in a view that may not know it."""
    dice: tuple[int, ...] = ()
    scored: int = 0
    """How many of the dice scored. They are always the lowest."""
    real: bool = False
    ruling: int | None = None

    def __post_init__(self) -> None:
        require_in(len(self.dice), ATTRIBUTES, "Dice in a roll")
        require_faces(self.dice, D20)
        require_in(self.scored, range(len(self.dice) - self.dice.count(FACES) + 1), "Degrees")
        require_in(self.degrees, DEGREES, "Degrees")
        if self.pool:
            expected = (self.pool.dice, self.pool.degrees(self.dice))
            require((len(self.dice), self.scored) == expected, "A roll does not fit its pool.")

    @property
    def degrees(self) -> int:
        return self.scored if self.ruling is None else self.ruling

    @property
    def pool_in_sight(self) -> Pool | None:
        """Its pool without secret effects, unless the dice would then make no sense."""
        pool = self.pool and self.pool.in_sight
        fits = pool and (pool.dice, pool.degrees(self.dice)) == (len(self.dice), self.scored)
        return pool if fits else None

    def scores(self, face: int) -> bool:
        return face in sorted(self.dice)[: self.scored]


@dataclass(frozen=True)
class Action(DiceAction):
    plan: Plan
    results: tuple[Result, ...] = ()

    def __post_init__(self) -> None:
        super().__post_init__()
        require(
            len(self.results) + len(self.waiting) == len(self.plan.efforts),
            "A result belongs to nobody in its action.",
        )

    @property
    def degrees(self) -> dict[str, int]:
        return {result.who: result.degrees for result in self.results}

    @property
    def waiting(self) -> tuple[str, ...]:
        done = self.degrees
        return tuple(who for who in self.plan.members if who not in done)

    def result(self, who: str) -> Result | None:
        return next((result for result in self.results if result.who == who), None)

    def with_result(self, result: Result) -> Self:
        others = (each for each in self.results if each.who != result.who)
        return replace(self, results=(*others, result))
