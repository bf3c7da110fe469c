"""What the table sees of a scene. Everything here is built up from named fields."""

from dataclasses import replace

from tableside.games.story_arc.actions import Action, Effort, Plan, Result
from tableside.games.story_arc.scene import Scene


def show_table(scene: Scene, seen: Scene) -> Scene:
    """An action that involves a hidden character is left out whole."""
    actions = (action for action in scene.actions if not scene.is_hidden(action.plan))
    recent = (p for p in scene.recent if scene[p.leader].is_protagonist and not scene.is_hidden(p))
    return replace(
        seen,
        chart=scene.chart,
        actions=tuple(_action(scene, action) for action in actions),
        recent=tuple(_plan(scene, plan) for plan in recent),
        real_rollers=tuple(who for who in scene.real_rollers if who in seen),
    )


def _action(scene: Scene, action: Action) -> Action:
    return Action(
        id=action.id,
        plan=_plan(scene, action.plan),
        results=tuple(_result(scene, result) for result in action.results),
        confirmed=action.confirmed,
        chosen=action.chosen,
    )


def _plan(scene: Scene, plan: Plan) -> Plan:
    efforts = (Effort(e.who) if scene[e.who].is_secret else e for e in plan.efforts)
    return Plan(efforts=tuple(efforts), name=plan.name, against_group=plan.against_group)


def _result(scene: Scene, result: Result) -> Result:
    return Result(
        who=result.who,
        pool=None if scene[result.who].is_secret else result.pool_in_sight,
        dice=result.dice,
        scored=result.scored,
        real=result.real,
        ruling=result.ruling,
    )
