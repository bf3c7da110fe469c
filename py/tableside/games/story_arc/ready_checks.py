"""A ready-made check takes a Skill, with the Attribute that each character used last."""

from dataclasses import replace

from tableside.games.story_arc.actions import Plan
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.plans import usual_effort
from tableside.games.story_arc.scene import Scene
from tableside.table.dice.commands import Act
from tableside.table.model.ledger import MODIFIERS
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.play.check_rules import CheckRules


def _scores(scene: Scene) -> list[str]:
    return sorted(skill for each in scene.protagonists if each.sheet for skill in each.sheet.skills)


def _proposal(scene: Scene, check: ReadyCheck, character: Character) -> Act[Plan]:
    usual = usual_effort(scene, character.id)
    effort = replace(usual, skill=check.score, typed_skill=None, difficulty=check.difficulty)
    return Act(Plan((effort,), check.name), roll=False)


CHECKS = CheckRules[Scene](_scores, MODIFIERS, 0, _proposal)
