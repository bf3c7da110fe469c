"""Keeping a scene whole when its cast changes, and checking one that has been loaded."""

from dataclasses import dataclass, replace

from tableside.games.story_arc.actions import Effort, Plan
from tableside.games.story_arc.characters import Sheet
from tableside.games.story_arc.scene import Scene
from tableside.table.model.refusals import require
from tableside.table.model.renames import renames
from tableside.table.model.scores import Scores
from tableside.table.play import life_cycle
from tableside.table.play.commands import Context


@dataclass(frozen=True)
class _Score:
    name: str
    number: int


def settle(before: Scene, scene: Scene, context: Context) -> Scene:
    if scene.cast is before.cast:
        return scene
    for was in before.cast:
        sheet = scene[was.id].sheet if was.id in scene else None
        if was.sheet and sheet and sheet is not was.sheet:
            scene = _follow_scores(scene, was.id, was.sheet, sheet)
    return _see_off(before, scene, context) if len(scene.cast) < len(before.cast) else scene


def check(scene: Scene) -> None:
    leaders = {plan.leader for plan in scene.recent}
    require(len(leaders) == len(scene.recent), "A character has two last actions.")
    for plan in scene.recent:
        require(_is_cast(scene, plan), "An action names someone who is not in the cast.")


def _follow_scores(scene: Scene, who: str, old: Sheet, new: Sheet) -> Scene:
    """Plans know Attributes and Skills by name, so they must follow a change of name."""
    attributes, skills = _renames(old.attributes, new.attributes), _renames(old.skills, new.skills)

    def followed(effort: Effort) -> Effort:
        attribute = attributes.get(effort.attribute, effort.attribute)
        return replace(effort, attribute=attribute, skill=skills.get(effort.skill, effort.skill))

    def replanned(plan: Plan) -> Plan:
        return replace(
            plan, efforts=tuple(followed(e) if e.who == who else e for e in plan.efforts)
        )

    saved = tuple(replace(each, effort=followed(each.effort)) for each in scene[who].saved)
    return replace(
        scene.with_character(replace(scene[who], saved=saved)),
        actions=tuple(replace(action, plan=replanned(action.plan)) for action in scene.actions),
        recent=tuple(map(replanned, scene.recent)),
    )


def _renames(old: Scores, new: Scores) -> dict[str, str]:
    return renames(*([_Score(*score) for score in scores.items()] for scores in (old, new)))


def _see_off(before: Scene, after: Scene, context: Context) -> Scene:
    """Whoever leaves the cast takes their actions with them."""
    for action in after.actions:
        if not (action.is_over or _is_cast(after, action.plan)):
            life_cycle.log_plan(life_cycle.Said.DROPPED, before, action.plan, context)
    return replace(
        after,
        actions=tuple(action for action in after.actions if _is_cast(after, action.plan)),
        recent=tuple(plan for plan in after.recent if _is_cast(after, plan)),
        real_rollers=tuple(who for who in after.real_rollers if who in after),
    )


def _is_cast(scene: Scene, plan: Plan) -> bool:
    return all(who in scene for who in plan.members)
