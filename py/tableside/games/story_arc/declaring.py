"""Commands that put actions on the table and change or save them, and set the chart."""

from dataclasses import dataclass, replace

from tableside.games.story_arc.actions import Action, Plan, Saved
from tableside.games.story_arc.chart import Chart
from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.rolling import Roll, rollable
from tableside.games.story_arc.scene import Scene
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context
from tableside.table.play.life_cycle import DRAFT, Change, Propose, log_plan, require_possible
from tableside.table.play.saved_actions import ForgetOn, SaveOn


@dataclass(frozen=True)
class Act(Propose[Scene]):
    """With `roll`, its giver rolls at once for whoever they can."""

    plan: Plan
    roll: bool = True

    def drafts(self, scene: Scene, /) -> list[Action]:
        return [Action(DRAFT, self.plan)]

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        """A foe's part must be blank, or a refusal would tell a player which Skills they have."""
        return self.plan.leader in characters and all(
            effort.who in view and (effort.is_blank or not view[effort.who].is_secret)
            for effort in self.plan.efforts
        )

    def run(self, scene: Scene, context: Context) -> Scene:
        plan = self.plan
        scene = _remember(self.put(scene, self.drafts(scene)[0], context), plan)
        action = scene.actions[-1]
        rollers = rollable(scene, action, context.actor) if self.roll else ()
        if action.confirmed and (plan.name or plan.is_contest or not rollers):
            log_plan(Said.DECLARED, scene, plan, context)
        return Roll(action.id, rollers).run(scene, context) if rollers else scene


@dataclass(frozen=True)
class Amend(Change[Scene]):
    """Whoever has a result keeps their part as it was."""

    plan: Plan

    def drafts(self, scene: Scene, /) -> list[Action]:
        action, plan = scene.action(self.action), self.plan
        done = action.degrees
        for who in done:
            unchanged = plan.effort(who) == action.plan.effort(who)
            require(unchanged, f"{scene[who].name} already has a result.")
        rest = tuple(effort for effort in plan.efforts if effort.who not in done)
        require(rest, "That would leave nobody to roll.")
        require_possible(scene, Plan(rest))
        return [replace(action, plan=plan)]

    def run(self, scene: Scene, context: Context) -> Scene:
        return _remember(super().run(scene, context), self.plan)


@dataclass(frozen=True)
class SetChart(Command[Scene]):
    relayed = True

    chart: Chart

    def run(self, scene: Scene, context: Context) -> Scene:
        context.log(Said.CHARTED)
        return replace(scene, chart=tuple(sorted(self.chart, key=lambda line: line.amount)))


@dataclass(frozen=True)
class Keep(SaveOn[Scene]):
    saved: Saved
    said = Said.KEPT


@dataclass(frozen=True)
class Unkeep(ForgetOn[Scene]):
    said = Said.UNKEPT


def _remember(scene: Scene, plan: Plan) -> Scene:
    """A hidden contest is not remembered, as the table would see its leader's Repeat vanish."""
    if scene.is_hidden(plan) and not scene[plan.leader].hidden:
        return scene
    others = (each for each in scene.recent if each.leader != plan.leader)
    return replace(scene, recent=(*others, plan))
