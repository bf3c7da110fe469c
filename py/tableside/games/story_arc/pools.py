"""The pool: how many dice are rolled, and what each must show to score."""

from collections.abc import Iterable
from dataclasses import dataclass

from tableside.games.story_arc.phrases import Said
from tableside.table.dice.handfuls import d
from tableside.table.model.facts import Clause
from tableside.table.model.ledger import Ledger, Term, require_modifiers
from tableside.table.model.refusals import require_in
from tableside.table.model.words import counted

FACES = 20
D20 = d(FACES)
ATTRIBUTES = range(21)
SKILLS = range(1, 41)
DEGREES = ATTRIBUTES
LOWEST_SKILL = SKILLS[0]
# Where a stepper starts. These are not the game's averages, which we have not seen.
STARTING_ATTRIBUTE = 3
STARTING_SKILL = 10


def spill(modified_skill: int) -> int:
    """What is left of a penalty once the Skill has stopped at 1."""
    return max(0, LOWEST_SKILL - modified_skill)


def dice_left(attribute: int, modified_skill: int) -> int:
    return max(0, attribute - spill(modified_skill))


def highest_scoring_face(modified_skill: int) -> int:
    """A 20 never scores, however high the Skill."""
    return min(max(modified_skill, LOWEST_SKILL), FACES - 1)


@dataclass(frozen=True)
class Pool:
    """
    >>> jumping = Ledger.of(Term("Jumping", 6), Term("Difficulty", -8))
    >>> print(Pool(Term("Strength", 4), jumping))
    Jumping 6, Difficulty −8 = −2, stops at 1; Strength 4, Spill −3 = 1 die
    """

    attribute: Term
    skill: Ledger
    """The Skill, then each modifier. Its value is the sum before any spill."""

    def __post_init__(self) -> None:
        for term in (self.attribute, *self.skill.terms):
            require_modifiers((term,))
        require_in(self.attribute.amount, ATTRIBUTES, "An Attribute")
        require_in(self.skill.terms[0].amount, SKILLS, "A Skill")

    @property
    def spill(self) -> int:
        return spill(self.skill.value)

    @property
    def dice(self) -> int:
        return dice_left(self.attribute.amount, self.skill.value)

    @property
    def target(self) -> int:
        return highest_scoring_face(self.skill.value)

    @property
    def is_modified(self) -> bool:
        return any(term.amount for term in self.skill.terms[1:])

    @property
    def in_sight(self) -> "Pool":
        """Without its secret effects."""
        skill, *modifiers = self.skill.terms
        return Pool(self.attribute, Ledger.of(skill, *(t for t in modifiers if not t.secret)))

    @property
    def need(self) -> str:
        if not self.dice:
            return "No dice: it fails without a roll"
        faces = f"{self.target} or under" if self.target > 1 else "a 1"
        return f"{counted(self.dice, 'die', 'dice')}, scoring on {faces}"

    def degrees(self, faces: Iterable[int]) -> int:
        return sum(face <= self.target for face in faces)

    def as_fact(self) -> Clause:
        return (Said.SPILT if self.spill else Said.POOL)(
            skill=self.skill,
            attribute=self.attribute.label,
            score=self.attribute.amount,
            spill=-self.spill,
            dice=self.dice,
        )

    def __str__(self) -> str:
        return self.as_fact().in_words()
