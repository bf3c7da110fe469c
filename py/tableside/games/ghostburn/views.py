"""What the table sees of a scene. Everything here is built up from named fields."""

from dataclasses import replace

from tableside.games.ghostburn.scene import Attempt, Scene, Turns
from tableside.games.ghostburn.stakes import Stakes
from tableside.games.ghostburn.tricks import Plan, Trick
from tableside.table.scores import Scores


def show_table(scene: Scene, seen: Scene) -> Scene:
    """An attempt that involves a hidden character is left out whole."""
    visible = (attempt for attempt in scene.actions if not scene.is_hidden(attempt.plan))
    return replace(
        seen,
        tricks=scene.tricks,
        actions=tuple(_attempt(scene, attempt) for attempt in visible),
        turns=scene.turns and _turns(scene.turns, seen),
    )


def awaits(view: Scene, characters: frozenset[str]) -> str:
    for attempt in view.actions:
        plan = attempt.plan
        ready = attempt.confirmed and not attempt.outcome and view.stakes_of(attempt)
        if plan.who in characters and ready and not view.obstacle(plan):
            return f"Roll for {view[plan.who].name}"
    if view.turns and view.turns.who in characters:
        return f"It is {view[view.turns.who].name}'s turn"
    return ""


def _attempt(scene: Scene, attempt: Attempt) -> Attempt:
    secret = scene[attempt.plan.who].is_secret
    return Attempt(
        id=attempt.id,
        plan=_foes_plan(attempt.plan) if secret else attempt.plan,
        confirmed=attempt.confirmed,
        stakes=None if secret else _stakes(scene, attempt),
        dice=attempt.dice,
        luck=attempt.luck,
        gm_dice=attempt.gm_dice,
        outcome=attempt.outcome,
        ruled=attempt.ruled,
        real=attempt.real,
    )


def _stakes(scene: Scene, attempt: Attempt) -> Stakes | None:
    """Nothing until the GM confirms, or proposing tricks would be a way to read a foe's sheet."""
    stakes = scene.stakes_of(attempt)
    return stakes.for_table(scene.scores_shown) if stakes and attempt.confirmed else None


def _foes_plan(plan: Plan) -> Plan:
    trick = plan.trick
    return Plan(plan.who, Trick(trick.name, mode=trick.mode, cost=trick.cost), plan.target)


def _turns(turns: Turns, seen: Scene) -> Turns:
    spent = {who: points for who, points in turns.spent.items() if who in seen}
    gone = turns.gone and tuple(who for who in turns.gone if who in seen)
    return Turns(turns.who, turns.round, Scores(spent), gone)
