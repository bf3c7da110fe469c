"""A difficulty is a list of labelled terms: the number and its explanation are one thing."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from typing import Any, final

from tableside.table.model.encounter import Character
from tableside.table.model.facts import Clause, Common, Who
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name
from tableside.table.model.words import numeral, signed

MODIFIERS = range(-99, 100)
MOST_MODIFIERS = 20
FOLDED_START = "Base difficulty"


@dataclass(frozen=True)
class Term:
    label: str
    amount: int
    secret: bool = False
    """Made from a score that the table cannot see. Mark it even when the amount is 0."""
    foes: tuple[str, ...] = ()
    """Those whose scores it was made from while they were shown, which they may not stay."""

    who: str = ""
    name: str = ""
    """The id and the name of whoever it belongs to. With no label, it is against them."""

    def of(self, character: Character) -> "Term":
        return replace(self, who=character.id, name=character.name)

    @property
    def subject(self) -> str | Clause:
        if not self.who:
            return self.label
        who = Who(self.who, self.name)
        return Common.WHOSE(who=who, what=self.label) if self.label else Common.AGAINST(who=who)

    @property
    def words(self) -> str:
        """Such as "Isa's Focal"."""
        return subject if isinstance(subject := self.subject, str) else subject.in_words()

    def as_fact(self) -> Clause:
        return Common.TERM(label=self.subject, amount=self.amount)

    @classmethod
    def from_scores(cls, label: str, amount: int, *whose: Character) -> "Term":
        if any(character.is_secret for character in whose):
            return cls(label, amount, secret=True)
        return cls(label, amount, foes=tuple(c.id for c in whose if not c.is_protagonist))

    def is_secret(self, scores_shown: frozenset[str]) -> bool:
        return self.secret or not scores_shown.issuperset(self.foes)


@final
@dataclass(frozen=True)
class Ledger:
    """A starting number, then what is added to it.

    >>> print(Ledger.of(Term("Target", 9), Term("Focal", -1), Term("two sizes larger", 2)))
    Target 9, Focal −1, two sizes larger +2 = 10
    """

    terms: tuple[Term, ...]

    def __post_init__(self) -> None:
        require(self.terms, "A difficulty needs a number to start from.")

    @classmethod
    def of(cls, *terms: Term) -> "Ledger":
        return cls(terms)

    @property
    def value(self) -> int:
        return sum(term.amount for term in self.terms)

    @property
    def lines(self) -> list[tuple[str, str]]:
        """Each label and amount as it is shown. Terms that change nothing are left out."""
        start, *rest = self.terms
        changes = [(term.words, signed(term.amount)) for term in rest if term.amount]
        return [(start.words, numeral(start.amount)), *changes]

    def for_table(self, scores_shown: frozenset[str]) -> "Ledger":
        """The same number, with its secret terms folded into the start."""
        if not any(term.is_secret(scores_shown) for term in self.terms):
            return self
        shown = [term for term in self.terms[1:] if not term.is_secret(scores_shown)]
        folded = self.value - sum(term.amount for term in shown)
        return Ledger.of(Term(FOLDED_START, folded), *shown)

    def as_fact(self) -> Clause:
        start, *rest = self.terms
        terms = [term for term in rest if term.amount]
        total = self.value if terms else None
        return Common.LEDGER(label=start.subject, amount=start.amount, terms=terms, total=total)

    def __str__(self) -> str:
        return self.as_fact().in_words()


def with_names(value: Any, names: Mapping[str, str]) -> Any:
    """An action, or a part of one, with new names in its terms. `names` is by id."""
    if isinstance(value, Term):
        return replace(value, name=names[value.who]) if value.who in names else value
    if isinstance(value, tuple):
        return tuple(with_names(each, names) for each in value)
    if is_dataclass(value) and not isinstance(value, type):
        parts = {each.name: with_names(getattr(value, each.name), names) for each in fields(value)}
        return replace(value, **parts)
    return value


def require_modifiers(modifiers: tuple[Term, ...]) -> None:
    """Check terms that a person typed."""
    require(len(modifiers) <= MOST_MODIFIERS, f"There can be at most {MOST_MODIFIERS} modifiers.")
    for modifier in modifiers:
        require(not modifier.who, "A modifier belongs to nobody.")
        require_name(modifier.label, "A modifier's name")
        require_in(modifier.amount, MODIFIERS, modifier.label)
