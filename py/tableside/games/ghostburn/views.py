"""What the table sees of a scene. Everything here is built up from named fields."""

from dataclasses import replace

from tableside.games.ghostburn.scene import Action, Scene, Turns
from tableside.games.ghostburn.stakes import Stakes
from tableside.games.ghostburn.tricks import Plan, Trick
from tableside.table.model.scores import Scores


def show_table(scene: Scene, seen: Scene) -> Scene:
    """An action that involves a hidden character is left out whole."""
    visible = (action for action in scene.actions if not scene.is_hidden(action.plan))
    return replace(
        seen,
        tricks=scene.tricks,
        actions=tuple(_action(scene, action) for action in visible),
        turns=scene.turns and _turns(scene.turns, seen),
    )


def _action(scene: Scene, action: Action) -> Action:
    secret = scene[action.plan.who].is_secret
    return Action(
        id=action.id,
        plan=_foes_plan(action.plan) if secret else action.plan,
        confirmed=action.confirmed,
        chosen=action.chosen,
        stakes=None if secret else _stakes(scene, action),
        dice=action.dice,
        luck=action.luck,
        gm_dice=action.gm_dice,
        outcome=action.outcome,
        ruled=action.ruled,
        real=action.real,
    )


def _stakes(scene: Scene, action: Action) -> Stakes | None:
    """Nothing until the GM confirms, or proposing tricks would be a way to read a foe's sheet."""
    stakes = scene.stakes_of(action)
    return stakes.for_table(scene.scores_shown) if stakes and action.confirmed else None


def _foes_plan(plan: Plan) -> Plan:
    trick = plan.trick
    return Plan(plan.who, Trick(trick.name, mode=trick.mode, cost=trick.cost), plan.target)


def _turns(turns: Turns, seen: Scene) -> Turns:
    spent = {who: points for who, points in turns.spent.items() if who in seen}
    gone = turns.gone and tuple(who for who in turns.gone if who in seen)
    return Turns(turns.who, turns.round, Scores(spent), gone)
