"""Commands that give a character their degrees: the dice, or the Narrator's word."""

from dataclasses import dataclass, replace

from tableside.games.story_arc.actions import Action, Result
from tableside.games.story_arc.chart import reading, worded
from tableside.games.story_arc.contests import margin_told, margins, outcome
from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.pools import FACES
from tableside.games.story_arc.scene import Scene
from tableside.table.dice.rolling import roll
from tableside.table.model.refusals import require
from tableside.table.play.commands import Actor, Context, telling
from tableside.table.play.effect_rules import count_down
from tableside.table.play.life_cycle import OnAction, require_confirmed


@dataclass(frozen=True)
class Roll(OnAction[Scene]):
    """Roll for some of the characters in an action. `dice` are one character's real ones."""

    rollers: tuple[str, ...]
    dice: tuple[int, ...] = ()

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return characters.intersection(view.action(self.action).plan.members) >= set(self.rollers)

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(self.rollers, "There is nobody to roll for.")
        require(len(self.rollers) == 1 or not self.dice, "Enter one character's dice at a time.")
        require_confirmed(action, context.actor)
        pools = scene.ready(action)
        for who in self.rollers:
            name = _roller(scene, action, who)
            require(not action.result(who), f"{name} already has a result.")
            require(who in pools, f"The Narrator has yet to choose {name}'s Attribute and Skill.")
            pool = pools[who]
            dice = roll(pool.dice, FACES, self.dice, context)
            result = Result(who, pool, dice, pool.degrees(dice), real=bool(self.dice))
            _log_roll(scene, action, result, context)
            action = action.with_result(result)
            # A hidden contest must not change what the table sees of a player.
            if scene[who].hidden or not scene.is_hidden(action.plan):
                scene = scene.with_roller(who, real=result.real) if dice else scene
                scene = count_down(scene, [who], context, None)
        return _conclude(scene, action, context)


@dataclass(frozen=True)
class Overrule(OnAction[Scene]):
    """Set a character's degrees. Before they have rolled, this waives the roll."""

    relayed = True

    who: str
    degrees: int

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        _roller(scene, action, self.who)
        before = action.result(self.who)
        result = replace(before or Result(self.who), ruling=self.degrees)
        context.log(
            Said.OVERRULED if before else Said.WAIVED,
            scene.characters(action.plan.members),
            who=scene[self.who],
            verdict=verdict(scene, action, result),
        )
        return _conclude(scene, action.with_result(result), context)


def rollable(scene: Scene, action: Action, actor: Actor) -> tuple[str, ...]:
    """Whom `actor` could roll for now."""
    may_begin = action.confirmed or actor.is_narrator
    return tuple(filter(actor.plays, scene.ready(action))) if may_begin else ()


def verdict(scene: Scene, action: Action, result: Result) -> str:
    """In a contest it is the difference that is read on the chart, not anyone's own degrees."""
    if action.plan.is_contest:
        return worded(result.degrees)
    return reading(scene.chart, result.degrees)


def _roller(scene: Scene, action: Action, who: str) -> str:
    require(who in action.plan.members, "That character is not in this action.")
    return scene[who].name


def _log_roll(scene: Scene, action: Action, result: Result, context: Context) -> None:
    roller = scene[result.who]
    facts: dict[str, object] = {"who": roller}
    in_full, in_short = Said.NO_DICE, Said.NO_DICE_SECRETLY
    if result.dice:
        in_full, in_short = Said.ROLLED, Said.ROLLED_SECRETLY
        facts["dice"] = ", ".join(map(str, result.dice)) + " on real dice" * result.real
        facts["verdict"] = verdict(scene, action, result)
    involved = scene.characters(action.plan.members)
    full = telling(in_full, involved, [roller], **facts, ledger=result.pool)
    seen = result.pool_in_sight
    known = [telling(in_full, involved, [roller], **facts, ledger=seen)] if seen else []
    context.tell(full._replace(is_public=False), *known, telling(in_short, involved, **facts))
    if result.is_sweep or result.is_blank:
        moment = Said.SWEEP if result.is_sweep else Said.BLANK
        context.log(moment, involved, who=roller, count=len(result.dice))


def _conclude(scene: Scene, action: Action, context: Context) -> Scene:
    if action.plan.is_contest and action.is_over:
        context.log(
            Said.CONTEST,
            scene.characters(action.plan.members),
            outcome=outcome(scene, action),
            margins=[margin_told(scene, margin) for margin in margins(action)],
        )
    others = scene.without([action]).actions
    return replace(scene, actions=(*others, replace(action, confirmed=True)))
