"""What a roll does to someone's health. It lands once Luck has been spent or passed over."""

from collections import defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction

from tableside.games.ghostburn.actions import Action, Landed
from tableside.games.ghostburn.harm import changed_by, damage, log_health
from tableside.games.ghostburn.luck import betterments
from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.tricks import Plan
from tableside.table.model.causes import Cause
from tableside.table.model.refusals import require
from tableside.table.play.commands import Context
from tableside.table.play.life_cycle import OnAction


@dataclass(frozen=True)
class Land(OnAction[Scene]):
    """Pass over Luck."""

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return view.action(self.action).plan.who in characters

    def run(self, scene: Scene, context: Context) -> Scene:
        action = scene.action(self.action)
        require(action.is_pending, "That roll is not waiting on Luck.")
        return _land(scene, action, context)


def land_all(scene: Scene, context: Context) -> Scene:
    for action in (each for each in scene.actions if each.is_pending):
        scene = _land(scene, action, context)
    return scene


def following(before: Scene, scene: Scene, context: Context) -> Scene:
    """Land what Luck can no longer change, and land afresh what the GM has overruled."""
    staying = {action.id for action in scene.actions}
    for action in (old for old in before.actions if old.is_pending and old.id not in staying):
        if all(who in scene for who in action.plan.involved):
            scene = _land(scene, action, context)
    for action in scene.actions:
        if action.landed and action.landed.grade is not action.outcome:
            scene = _taken_back(scene, action.plan, action.landed, context)
            action = replace(action, landed=None)
            scene = scene.with_action(action)
        if action.is_pending and not betterments(scene, action):
            scene = _land(scene, action, context)
    needless = [a for a in scene.actions if not a.is_over and scene.is_needless(a.plan)]
    return scene.without(needless) if needless else scene


def felling(scene: Scene, who: str, plans: list[Plan]) -> Fraction:
    """The chance that these attacks, with no Luck spent, leave someone Dying or Defeated."""
    target = scene[who]
    if not (target.sheet and target.max_hit_points) or target.is_down:
        return Fraction(0)
    needed = max(target.hit_points - list(target.marks.values())[-1], 1)
    totals = {0: Fraction(1)}
    for plan in plans:
        if (blow := scene.blow(plan)) and (stakes := scene.stakes_for(plan)):
            earlier, totals, odds = totals, defaultdict(Fraction), stakes.odds
            for total, chance in earlier.items():
                for grade, share in odds.items():
                    totals[min(total + blow.damage(grade), needed)] += chance * share
    return totals.get(needed, Fraction(0))


def _land(scene: Scene, action: Action, context: Context) -> Scene:
    plan, was = action.plan, scene[action.plan.patient]
    blow = scene.blow(plan)
    amount = blow.damage(action.outcome) if blow else 0
    if amount and was.sheet and was.max_hit_points:
        scene = damage(scene, was.id, amount, Cause(plan.trick.name, plan.who), context)
    elif plan.trick.rescue and was.is_dying:
        scene = _rescue(scene, action, context)
    now = scene[was.id]
    lost, marks = now.damage - was.damage, now.failures - was.failures
    fells = (now.is_down and not was.is_down) or (now.is_dead and not was.is_dead)
    return scene.with_action(
        replace(action, landed=Landed(action.outcome, amount, lost, marks, fells))
    )


def _rescue(scene: Scene, action: Action, context: Context) -> Scene:
    patient = scene[action.plan.patient]
    if action.succeeds:
        context.log(Said.STABLE, [patient], who=patient)
        return scene.with_character(changed_by(patient, 1))
    patient = replace(patient, failures=patient.failures + 1)
    if patient.is_dead:
        context.log(Said.DIED, [patient], who=patient)
    else:
        most = patient.scores.abilities["Resilience"]
        context.log(Said.SLIPS, [patient], who=patient, marks=patient.dying_marks, most=most)
    return scene.with_character(patient)


def _taken_back(scene: Scene, plan: Plan, landed: Landed, context: Context) -> Scene:
    patient = scene[plan.patient]
    if not (patient.max_hit_points and (landed.lost or landed.marks)):
        return scene
    restored = changed_by(patient, landed.lost) if landed.lost else patient
    failures = 0 if restored.hit_points else max(patient.failures - landed.marks, 0)
    restored = replace(restored, failures=min(failures, restored.scores.abilities["Resilience"]))
    log_health(Said.TAKEN_BACK, Said.LOOKS_TAKEN_BACK, restored, landed.lost, context)
    return scene.with_character(restored)
