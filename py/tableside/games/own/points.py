"""Spending a point once the dice are down, and what it might do."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from tableside.games.own.actions import Action, Result
from tableside.games.own.description import pools
from tableside.games.own.description.odds import Chances, odds
from tableside.games.own.description.rules import POINTS, Points, Spend
from tableside.games.own.phrases import Said
from tableside.games.own.scene import Scene
from tableside.games.own.stakes import Stakes, handfuls_of
from tableside.table.dice.handfuls import Handful, roll
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import Refused, require, require_in
from tableside.table.model.words import rough
from tableside.table.play.commands import Command, Context
from tableside.table.play.life_cycle import OnAction


@dataclass(frozen=True)
class Offer:
    """What a point would make of a result."""

    stakes: Stakes
    down: dict[int, int]
    """The dice that stay as they fell, by their places."""

    @property
    def handfuls(self) -> list[Handful]:
        sizes = (size for at, size in enumerate(self.stakes.sizes) if at not in self.down)
        return handfuls_of(sizes)

    def filled(self, fresh: Sequence[int]) -> tuple[int, ...]:
        """Every die, given those of its `handfuls`."""
        rolled, places = iter(fresh), range(len(self.stakes.sizes))
        return tuple(self.down[at] if at in self.down else next(rolled) for at in places)


def offer(scene: Scene, action: Action, who: str, way: Spend) -> Offer | None:
    """None if they have no point to spend, or if it could do nothing to these dice."""
    points, result, kind = scene.rules.points, action.result(who), scene.kind(action)
    if not (points and way in points.spends and scene[who].points(scene.rules)):
        return None
    if action.ruled or not (result and result.dice):
        return None
    stakes, dice = result.stakes, dict(enumerate(result.dice))
    kept, line = pools.kept(kind, stakes.pool, result.dice), Term(points.name, 1)
    match way:
        case Spend.NUMBER:
            number = (*stakes.number, replace(line, amount=points.bonus))
            return Offer(replace(stakes, number=number), dice)
        case Spend.DIE if len(kept) < kind.most_dice(max(kind.size, *stakes.sizes)):
            sizes = (*stakes.sizes, kind.size)
            return Offer(replace(stakes, sizes=sizes, dice=(*stakes.dice, line)), dice)
        case Spend.ALL:
            return Offer(stakes, {})
        case Spend.ONE:
            del dice[kept[0 if kind.is_under else -1]]
            return Offer(stakes, dice)
        case Spend.MISSES if kind.is_count and not stakes.is_blind:
            hits = {at: n for at, n in dice.items() if pools.scores(kind, stakes.pool, n)}
            return Offer(stakes, hits) if len(hits) < len(dice) else None
    return None


def prospect(scene: Scene, action: Action, who: str, offered: Offer) -> tuple[str, bool]:
    """What the point would do for `who` in a few words, and whether to suggest it."""
    found, now = _chances(scene, action, who, offered), action.outcome
    if found is None or now is None:
        return "", True
    worse, better = sum(found[:now], Fraction()), sum(found[now + 1 :], Fraction())
    if who != action.plan.who:
        worse, better = better, worse
    if not (worse or better):
        return "no change", False
    if 1 in found:
        return scene.kind(action).outcomes[found.index(Fraction(1))].label, better > worse
    risks = (f"{rough(n)} {word}" for n, word in ((better, "better"), (worse, "worse")) if n)
    return ", ".join(risks), better > worse


def _chances(scene: Scene, action: Action, who: str, offered: Offer) -> Chances | None:
    """The odds of each outcome after the point. None if this view cannot tell."""
    if not action.is_over or any(result.stakes.is_blind for result in action.results):
        return None
    sides = {r.who: Offer(r.stakes, dict(enumerate(r.dice))) for r in action.results}
    own, *others = ((sides | {who: offered})[each] for each in action.plan.members)
    kind = scene.kind(action)
    if not others:
        return odds(kind, own.stakes.pool, down=own.down)
    return odds(kind, own.stakes.pool, others[0].stakes.pool, own.down, others[0].down)


@dataclass(frozen=True)
class SpendPoint(OnAction[Scene]):
    who: str
    way: Spend
    after: int = 0
    """How many its giver saw spent on these dice already, so that one sent twice counts once."""
    dice: tuple[int, ...] = ()
    """Real dice, for those that it rolls."""

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return self.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        action, spender, points = scene.action(self.action), scene[self.who], _points(scene)
        require(spender.points(scene.rules), f"{spender.name} has no {points.name} left.")
        old, offered = action.result(self.who), offer(scene, action, self.who, self.way)
        if not (old and offered):
            raise Refused("A point cannot do that to this roll.")
        require(old.points == self.after, "A point has been spent on that since you saw it.")
        dice = offered.filled(roll(offered.handfuls, self.dice, context))
        is_real = bool(self.dice) if offered.handfuls else old.real
        result = Result(self.who, offered.stakes, dice, is_real, old.points + 1)
        scene = scene.with_character(replace(spender, spent=spender.spent + 1)).with_latest(action)
        return scene.reading(action, result, context, Said.SPENT, who=spender, points=points.name)


@dataclass(frozen=True)
class ChangePoints(Command[Scene]):
    """Away from any roll. A player can give up their own, and only the Narrator gives them back."""

    who: tuple[str, ...]
    by: int
    relayed = True

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return self.by < 0 and characters.issuperset(self.who)

    def run(self, scene: Scene, context: Context) -> Scene:
        points = _points(scene)
        require(self.who, "Choose who it is for.")
        require_in(abs(self.by), POINTS, points.name)
        for each in scene.characters(dict.fromkeys(self.who)):
            require(each.is_protagonist, f"Only the party has {points.name}.")
            left = min(each.points(scene.rules) + self.by, points.most)
            require(left >= 0, f"{each.name} does not have that much {points.name}.")
            context.log(Said.POINTS, [each], who=each, left=left, points=points.name)
            scene = scene.with_character(replace(each, spent=points.most - left))
        return scene


def _points(scene: Scene) -> Points:
    if scene.rules.points is None:
        raise Refused(f"{scene.rules.name} has no points to spend.")
    return scene.rules.points
