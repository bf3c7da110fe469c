"""The numbers behind one roll. Its ledger, its odds and its outcome all come from them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import final

from tableside.games.ghostburn import levels
from tableside.games.ghostburn.characters import Character, Mark
from tableside.games.ghostburn.levels import GRADED, LEVELS, SPAN, Grade, Level, Mode
from tableside.games.ghostburn.odds import chances, opposed_chances
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.sheets import Item
from tableside.games.ghostburn.tricks import Plan, Rescue, Trick
from tableside.table.model.facts import Clause, Word
from tableside.table.model.ledger import Ledger, Term
from tableside.table.model.refusals import require
from tableside.table.model.words import percent, signed
from tableside.table.play.effect_rules import attack_terms

SET_BY_THE_GM = "Set by the GM"
_STEPS = {Mode.NORMAL: 0, Mode.UPGRADED: 1, Mode.DOWNGRADED: -1}


@final
@dataclass(frozen=True)
class Stakes:
    bonus: Ledger
    """What is added to the dice."""
    against: Term
    """The DL before any shift or, on an opposed roll, the GM's bonus."""
    shifts: tuple[Term, ...] = ()
    opposed: bool = False
    mode: Mode = Mode.NORMAL

    def __post_init__(self) -> None:
        require(self.opposed or self.against.amount in LEVELS, "There is no such DL.")

    @property
    def level(self) -> Level:
        return Level(self.against.amount).shifted(self._shift)

    @property
    def overshoot(self) -> int:
        """How many levels the shifts go above Extreme or, if negative, below Easy."""
        return 0 if self.opposed else self._shift - (self.level - self.against.amount) // SPAN

    @property
    def lines(self) -> list[tuple[str, str]]:
        """What the roll is up against: each label and amount as it is shown."""
        label, amount = self.against.words, self.against.amount
        shifts = [(term.label, in_levels(term.amount)) for term in self.shifts if term.amount]
        return [(f"{label}:", signed(amount) if self.opposed else Level(amount).label), *shifts]

    @property
    def odds(self) -> dict[Grade, Fraction]:
        if self.opposed:
            plain = opposed_chances(self.bonus.value, self.against.amount)
        else:
            plain = chances(self.bonus.value, self.level)
        odds = dict.fromkeys(self.mode.outcomes, Fraction(0))
        for outcome, chance in zip(GRADED, plain, strict=True):
            odds[self.read(outcome)] += chance
        return odds

    @property
    def chance(self) -> Fraction:
        """Of any outcome but the worst."""
        return 1 - self.odds[self.mode.outcomes[0]]

    @property
    def headline(self) -> str:
        """Such as "+5 against Hard (20): 72% to succeed". A Fade succeeds too."""
        against = f"the GM's {signed(self.against.amount)}" if self.opposed else self.level.label
        return f"{signed(self.bonus.value)} against {against}: {percent(self.chance)} to succeed"

    def total(self, dice: Sequence[int]) -> int:
        return sum(dice) + self.bonus.value

    def gm_total(self, gm_dice: Sequence[int]) -> int:
        return sum(gm_dice) + self.against.amount

    def outcome(self, dice: Sequence[int], gm_dice: Sequence[int] = ()) -> Grade:
        if levels.is_two_tens(dice):
            return self.read(Grade.COOL_SUCCESS)
        if self.opposed:
            return self.read(levels.grade_by(self.total(dice) - self.gm_total(gm_dice)))
        return self.read(levels.grade_at(self.total(dice), self.level))

    def read(self, plain: Grade) -> Grade:
        """What a normal roll's outcome becomes in this roll's mode."""
        if self.mode is not Mode.BASIC:
            return levels.moved(plain, _STEPS[self.mode])
        # A Basic roll must reach the DL's number, or match the GM's total.
        least = Grade.FADE if self.opposed else Grade.SUCCESS
        return Grade.SUCCESS if plain in GRADED[GRADED.index(least) :] else Grade.FAILURE

    @property
    def has_secret_effect(self) -> bool:
        return any(term.secret for term in self.bonus.terms)

    def plus(self, term: Term) -> "Stakes":
        return replace(self, bonus=Ledger.of(*self.bonus.terms, term))

    def for_table(self, scores_shown: frozenset[str]) -> "Stakes":
        """With no secret effect, and only the final number where it came from a secret score."""
        bonus = Ledger.of(self.bonus.terms[0], *(t for t in self.bonus.terms[1:] if not t.secret))
        if not self.against.is_secret(scores_shown):
            return replace(self, bonus=bonus)
        final = self.against.amount if self.opposed else self.level.value
        return Stakes(bonus, Term(SET_BY_THE_GM, final), (), self.opposed, self.mode)

    def as_fact(self) -> Clause:
        """The Difficulty Level, and how it came about."""
        return Said.LEVEL(
            label=self.against.subject,
            start=Word(Level(self.against.amount).label),
            shifts=[
                Said.SHIFT(label=t.label, by=Word(in_levels(t.amount)))
                for t in self.shifts
                if t.amount
            ],
            level=Word(self.level.label) if self.shifts else None,
        )

    @property
    def _shift(self) -> int:
        return sum(term.amount for term in self.shifts)


def stakes_for(plan: Plan, roller: Character, target: Character | None) -> Stakes | None:
    """None if a number is missing: the GM has yet to set it, or this view may not know it."""
    trick = plan.trick
    against = _opposition(plan, target) if trick.is_opposed else _start(plan, target)
    if against is None or roller.sheet is None:
        return None
    shifts = () if trick.is_opposed else (*plan.shifts, *_harm(roller.mark, trick))
    return Stakes(_bonus(plan, roller, target), against, shifts, trick.is_opposed, trick.mode)


def in_levels(amount: int) -> str:
    """
    >>> in_levels(-1), in_levels(2)
    ('−1 level', '+2 levels')
    """
    return f"{signed(amount)} {'level' if abs(amount) == 1 else 'levels'}"


def _bonus(plan: Plan, roller: Character, target: Character | None) -> Ledger:
    sheet, trick = roller.scores, plan.trick
    if roller.is_protagonist:
        terms = [
            Term(trick.ability, sheet.abilities[trick.ability]),
            Term(trick.skill, sheet.skills.get(trick.skill, 0)),
            *_item(plan.gear, sheet.gear),
            *_item(plan.aug, sheet.augs),
        ]
    else:
        terms = [Term("Threat", sheet.threat or 0)]
    # Here a term is secret only for a secret effect. A secret roller's whole ledger is withheld.
    terms += [Term(effect.name, effect.modifier, effect.secret) for effect in roller.effects]
    terms += attack_terms(target) if target and not trick.rescue else []
    first, *rest = *terms, Term("Other bonus", plan.other_bonus)
    return Ledger.of(first, *(term for term in rest if term.amount))


def _item(name: str, items: Iterable[Item]) -> Iterator[Term]:
    return (Term(item.name, item.bonus) for item in items if item.name == name)


def _start(plan: Plan, target: Character | None) -> Term | None:
    trick = plan.trick
    if plan.level:
        return Term(SET_BY_THE_GM, plan.level.value)
    if trick.rescue is Rescue.FIRST_AID and target and target.sheet:
        level = Level.EXTREME.shifted(1 - target.sheet.abilities["Resilience"])
        return Term.from_scores("Resilience", level.value, target).of(target)
    if trick.level:
        return Term("Static", trick.level.value)
    if target and target.sheet and trick.trait in target.sheet.traits:
        number = target.sheet.traits[trick.trait]
        return Term.from_scores(str(trick.trait), number, target).of(target)
    return None


def _opposition(plan: Plan, target: Character | None) -> Term | None:
    if plan.opposition is not None:
        return Term(SET_BY_THE_GM, plan.opposition)
    if target and target.sheet and target.sheet.threat:
        return Term.from_scores("Threat", target.sheet.threat, target).of(target)
    return None


def _harm(mark: Mark | None, trick: Trick) -> tuple[Term, ...]:
    is_mild = mark in (Mark.WOUNDED, Mark.SEVERELY_WOUNDED) and not trick.physical
    spared = is_mild or trick.rescue is Rescue.DYING_ROLL
    return (Term(mark.value, 1),) if mark and not spared else ()
