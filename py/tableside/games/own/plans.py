"""What a character means to roll."""

from dataclasses import dataclass, replace

from tableside.games.own.description.kinds import NUMBERS
from tableside.games.own.description.rules import Rules
from tableside.table.model import actions
from tableside.table.model.ledger import Term, require_modifiers
from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import LONGEST_NAME, require_name, require_short


@dataclass(frozen=True)
class Plan(actions.Plan):
    who: str
    kind: str
    scores: tuple[str, ...] = ()
    """One from each list that its kind takes."""
    difficulty: int = 0
    """It also stands in for a target's score, where that is not known."""
    target: str = ""
    opposed: bool = False
    answer: tuple[str, ...] = ()
    """The scores that an opponent rolls with."""
    attack: str = ""
    name: str = ""
    modifiers: tuple[Term, ...] = ()
    more_dice: tuple[Term, ...] = ()
    edges: tuple[Term, ...] = ()
    """Above 0 for an advantage, and below for a disadvantage."""

    def __post_init__(self) -> None:
        for name in (self.kind, self.attack, self.name, *self.scores, *self.answer):
            require_short(name, "A name")
        require_in(self.difficulty, NUMBERS, "The difficulty")
        require_modifiers((*self.modifiers, *self.more_dice, *self.edges))
        require(not self.target or self.target != self.who, "Nobody is their own target.")
        require(self.target or not self.opposed, "An opposed roll needs an opponent.")

    @property
    def members(self) -> tuple[str, ...]:
        return (self.who, self.target) if self.opposed else (self.who,)

    @property
    def involved(self) -> tuple[str, ...]:
        return (self.who, self.target) if self.target else (self.who,)

    @property
    def means(self) -> str:
        return self.attack or self.title

    @property
    def title(self) -> str:
        return self.name or self.attack or " and ".join(self.scores)[:LONGEST_NAME] or self.kind

    @property
    def edge(self) -> int:
        """They do not stack, and any of one kind cancels all of the other."""
        return any(t.amount > 0 for t in self.edges) - any(t.amount < 0 for t in self.edges)

    def misfit(self, rules: Rules) -> str:
        """Why it is not a roll of this game, if it is not."""
        kind = next((kind for kind in rules.kinds if kind.name == self.kind), None)
        if kind is None:
            return f"{rules.name} has no roll called {self.kind}."
        lists = [scores for scores, _ in rules.taken(kind)]
        for chosen in (self.scores, self.answer)[: 1 + self.opposed]:
            if [rules.list_of.get(name) for name in chosen] != lists:
                return f"Those are not the scores that {kind.name} takes."
        if self.opposed and not kind.opposed:
            return f"{kind.name} is not an opposed roll."
        return "" if bool(self.attack) == bool(kind.track) else "Only an attack deals damage."


@dataclass(frozen=True)
class Saved:
    """A roll that is kept on a character. Its plan is nobody's until it is used."""

    name: str
    plan: Plan

    def __post_init__(self) -> None:
        require_name(self.name, "An action's name")
        require(not (self.plan.who or self.plan.target), "A saved action names nobody.")

    @classmethod
    def of(cls, plan: Plan) -> "Saved":
        return cls(plan.title, replace(plan, who="", target="", opposed=False, answer=()))
