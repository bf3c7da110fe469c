"""A ready-made check takes an ability, with each character's best lobe."""

from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.declaring import Act
from tableside.games.storyhammer.defaults import best_lobe
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.plans import Effort, Plan, Side
from tableside.games.storyhammer.sheets import ABILITIES, TARGETS
from tableside.table.check_rules import CheckRules
from tableside.table.ready_checks import ReadyCheck


def _scores(fight: Fight) -> list[str]:
    return [*ABILITIES, *(name for lead in fight.protagonists for name in lead.scores.abilities)]


def _proposal(_: Fight, check: ReadyCheck, character: Character) -> Act:
    effort = Effort(character.id, check.score, best_lobe(character.scores))
    return Act(Plan((Side((effort,)),), check.name, check.difficulty), draw=False)


CHECKS = CheckRules(_scores, TARGETS, 7, _proposal)
