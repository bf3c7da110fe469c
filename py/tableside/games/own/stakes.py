"""What one character rolls, with the reason for every number in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Self

from tableside.games.own.characters import Character, Sheet
from tableside.games.own.description.kinds import MOST_DICE, Difficulty, RollKind, Use, faces
from tableside.games.own.description.pools import Pool, gather
from tableside.games.own.description.rules import Rules
from tableside.games.own.plans import Plan
from tableside.table.dice.handfuls import Handful
from tableside.table.model.ledger import Ledger, Term
from tableside.table.model.refusals import require, require_in
from tableside.table.play.effect_rules import attack_terms, own_terms

Terms = tuple[Term, ...]


@dataclass(frozen=True)
class Stakes:
    sizes: tuple[int, ...]
    edge: int = 0
    dice: Terms = ()
    """What makes it so many dice. The first is those that it has in any case."""
    number: Terms = ()
    target: Terms = ()
    is_blind: bool = False
    """This view sees the dice, and does not know what is added to them or what they need."""

    def __post_init__(self) -> None:
        require_in(len(self.sizes), range(MOST_DICE + 2), "Dice in a roll")
        require(self.edge in ((-1, 0, 1) if self.sizes[1:] else (0,)), "Its advantage is damaged.")

    @cached_property
    def pool(self) -> Pool:
        return Pool(self.sizes, self.edge, _sum(self.number), _sum(self.target))

    @property
    def dice_ledger(self) -> Ledger | None:
        """None if nothing has changed how many dice there are."""
        usual, changes = self.dice[:1], self.dice[1:]
        return Ledger((usual if _sum(usual) else ()) + changes) if changes else None

    @property
    def blind(self) -> "Stakes":
        return Stakes(self.sizes, self.edge, is_blind=True)

    @property
    def folded(self) -> "Stakes":
        """The same roll, with nothing of where its numbers come from."""
        number, target = Term("Score", self.pool.number), Term("Difficulty", self.pool.target)
        return Stakes(self.sizes, self.edge, number=(number,), target=(target,) * bool(self.target))

    def for_table(self, scores_shown: frozenset[str]) -> Self:
        """Without secret effects, and with a secret target as a bare difficulty."""

        def shown(terms: Terms) -> Terms:
            return tuple(term for term in terms if not term.is_secret(scores_shown))

        target = self.target if shown(self.target) == self.target else self.folded.target
        return replace(self, dice=shown(self.dice), number=shown(self.number), target=target)


def stakes_of(
    rules: Rules, plan: Plan, roller: Character, target: Character | None, told: int | None
) -> Stakes:
    """`told` is the target's score, in a view that has been told that and not their sheet."""
    kind, sheet = rules.kind(plan.kind), roller.sheet or Sheet()
    leads = roller.id == plan.who
    own: list[int] = []
    dice: list[Term] = []
    number: list[Term] = []
    names = plan.scores if leads else plan.answer
    for (scores, use), name in zip(rules.taken(kind), names, strict=True):
        score = sheet.score(rules, name)
        if scores.are_dice:
            own.append(score)
        else:
            (dice if use is Use.DICE else number).append(Term(name, score))
    effects = own_terms(roller)
    needed: list[Term] = []
    if leads:
        uses = {Difficulty.DICE: dice, Difficulty.SCORE: number}
        if kind.difficulty in uses or (kind.difficulty is Difficulty.TARGET and not plan.opposed):
            uses.get(kind.difficulty, needed).append(_level(rules, kind, plan, target, told))
        dice, number = [*dice, *plan.more_dice], [*number, *plan.modifiers]
        effects += attack_terms(target) if target else []
    (dice if kind.is_pool else number).extend(effects)
    dice.insert(0, Term("Usually", len(own) + kind.dice))
    over = _sum(dice) - kind.most_dice(max([kind.size, *own]))
    if over > 0:
        dice.append(Term("Over the limit", -over, secret=any(term.secret for term in dice)))
    pool = gather(kind, own, _sum(dice) - len(own), 0, 0, plan.edge if leads else 0)
    return Stakes(pool.sizes, pool.edge, tuple(dice), tuple(number), tuple(needed))


def handfuls_of(sizes: Iterable[int]) -> list[Handful]:
    """Where the dice are of several sizes, each handful is labelled with its own."""
    runs = [(size, len(list(run))) for size, run in groupby(sizes)]
    return [Handful(count, faces(size), f"d{size}" if runs[1:] else "") for size, count in runs]


def _level(
    rules: Rules, kind: RollKind, plan: Plan, target: Character | None, told: int | None
) -> Term:
    if not (kind.against and target):
        named = (level.name for level in kind.levels if level.number == plan.difficulty)
        return Term(next(named, "Difficulty"), plan.difficulty)
    if target.sheet is None:
        return Term("Difficulty", plan.difficulty if told is None else told)
    score = target.sheet.score(rules, kind.against)
    return Term.from_scores(kind.against, score, target).of(target)


def _sum(terms: Iterable[Term]) -> int:
    return sum(term.amount for term in terms)
