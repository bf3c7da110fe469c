"""Commands that put actions on the table, change them and take them off, and set the chart."""

from dataclasses import dataclass, replace

from tableside.games.story_arc.actions import Action, Effort, Plan
from tableside.games.story_arc.chart import Chart
from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.rolling import Roll
from tableside.games.story_arc.scene import Scene
from tableside.table.commands import Actor, Command, Context
from tableside.table.refusals import require


@dataclass(frozen=True)
class Act(Command[Scene]):
    """Put an action on the table. With `roll`, its giver rolls at once for whoever they can."""

    plan: Plan
    roll: bool = True

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        """A foe's part must be blank, or a refusal would tell a player which Skills they have."""
        return self.plan.leader in characters and all(
            effort.who in scene
            and not scene[effort.who].hidden
            and (effort.is_blank or not scene[effort.who].is_secret)
            for effort in self.plan.efforts
        )

    def run(self, scene: Scene, context: Context) -> Scene:
        plan = self.plan
        _require_possible(scene, plan.efforts)
        action = Action(
            context.new_id(each.id for each in scene.actions),
            plan,
            confirmed=not context.actor.proposes,
        )
        kept = (old for old in scene.actions if not _makes_way(scene, old, plan, context.actor))
        scene = _remember(replace(scene, actions=(*kept, action)), plan)
        rollers = rollable(scene, action, context.actor) if self.roll else ()
        if plan.name or plan.is_contest or not rollers:
            context.log(Said.DECLARED, scene.characters(plan.members), action=scene.describe(plan))
        return Roll(action.id, rollers).run(scene, context) if rollers else scene


@dataclass(frozen=True)
class Amend(Command[Scene]):
    """Correct an action, and so confirm it. Whoever has a result keeps their part as it was."""

    action: str
    plan: Plan

    def run(self, scene: Scene, context: Context) -> Scene:
        action, plan = scene.action(self.action), self.plan
        require(not action.is_over, "That action is over. Overrule its result instead.")
        done = action.degrees
        for who in done:
            unchanged = plan.effort(who) == action.plan.effort(who)
            require(unchanged, f"{scene[who].name} already has a result.")
        require(len(plan.efforts) > len(done), "That would leave nobody to roll.")
        _require_possible(scene, tuple(e for e in plan.efforts if e.who not in done))
        involved = [*scene.characters(action.plan.members), *scene.characters(plan.members)]
        context.log(Said.AMENDED, involved, action=scene.describe(plan))
        return _remember(scene, plan).with_action(replace(action, plan=plan, confirmed=True))


@dataclass(frozen=True)
class Confirm(Command[Scene]):
    """The Narrator agrees to the modifiers that a player proposed from their own phone."""

    action: str

    def run(self, scene: Scene, context: Context) -> Scene:
        return scene.with_action(replace(scene.action(self.action), confirmed=True))


@dataclass(frozen=True)
class Dismiss(Command[Scene]):
    """Clear a finished action, or drop an unfinished one."""

    action: str

    def is_open_to(self, characters: frozenset[str], scene: Scene) -> bool:
        return any(
            action.id == self.action
            and action.plan.leader in characters
            and not scene.is_hidden(action.plan)
            for action in scene.actions
        )

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(
            may_dismiss(action, context.actor), "Only the Narrator can take that off the table."
        )
        log_if_dropped(scene, action, context)
        return replace(scene, actions=tuple(a for a in scene.actions if a is not action))


@dataclass(frozen=True)
class SetChart(Command[Scene]):
    relayed = True

    chart: Chart

    def run(self, scene: Scene, context: Context) -> Scene:
        context.log(Said.CHARTED)
        return replace(scene, chart=tuple(sorted(self.chart, key=lambda line: line.amount)))


def rollable(scene: Scene, action: Action, actor: Actor) -> tuple[str, ...]:
    """Whom `actor` could roll for now."""
    if actor.characters is None:
        return tuple(scene.ready(action))
    return tuple(who for who in scene.ready(action) if who in actor.characters and action.confirmed)


def may_dismiss(action: Action, actor: Actor) -> bool:
    """A player cannot duck a roll that the Narrator called for, or a contest that has begun."""
    if actor.is_narrator or actor.calls_out:
        return True
    if actor.proposes:
        return _is_proposal(action) or (action.is_over and not action.plan.is_contest)
    return action.is_over or not action.results


def log_if_dropped(scene: Scene, action: Action, context: Context) -> None:
    if not action.is_over:
        context.log(
            Said.DROPPED, scene.characters(action.plan.members), action=scene.describe(action.plan)
        )


def _is_proposal(action: Action) -> bool:
    return not (action.confirmed or action.results)


def _require_possible(scene: Scene, efforts: tuple[Effort, ...]) -> None:
    obstacle = scene.lacking(efforts)
    require(not obstacle, obstacle)


def _makes_way(scene: Scene, old: Action, plan: Plan, actor: Actor) -> bool:
    """Whether `plan` clears `old` away. A hidden action must not disturb what the table sees."""
    if scene.is_hidden(old.plan) != scene.is_hidden(plan):
        return False
    if actor.proposes:
        return old.plan.leader == plan.leader and (old.is_over or _is_proposal(old))
    return old.is_over


def _remember(scene: Scene, plan: Plan) -> Scene:
    """A hidden contest is not remembered, as the table would see its leader's Repeat vanish."""
    if scene.is_hidden(plan) and not scene[plan.leader].hidden:
        return scene
    others = (each for each in scene.recent if each.leader != plan.leader)
    return replace(scene, recent=(*others, plan))
