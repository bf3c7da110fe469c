"""A ready-made check is a trick with a skill or a bare ability, at a DL."""

from dataclasses import replace

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.plans import usual_plan
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import ABILITIES, ABILITY_OF, SKILLS
from tableside.games.ghostburn.tricks import PHYSICAL_ABILITIES, Plan, Trick
from tableside.table.dice.commands import Act
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.play.check_rules import CheckRules


def _proposal(scene: Scene, check: ReadyCheck, roller: Character) -> Act[Plan]:
    skill = check.score if check.score in SKILLS else ""
    ability = ABILITY_OF.get(skill, check.score)
    trick = Trick(check.name, ability, skill, physical=ability in PHYSICAL_ABILITIES)
    plan = replace(usual_plan(scene, roller, trick), level=Level(check.difficulty))
    return Act(plan, roll=False)


CHECKS = CheckRules[Scene](
    lambda _: (*sorted(SKILLS), *ABILITIES),
    {level.value: level.label for level in Level},
    Level.MODERATE.value,
    _proposal,
)
