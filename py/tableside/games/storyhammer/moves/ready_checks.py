"""A ready-made check takes an ability, with each character's best lobe."""

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import Effort, Plan, Side
from tableside.games.storyhammer.model.sheets import ABILITIES, TARGETS
from tableside.games.storyhammer.moves.defaults import best_lobe
from tableside.games.storyhammer.rules.declaring import Act
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.play.check_rules import CheckRules


def _scores(fight: Fight) -> list[str]:
    return [*ABILITIES, *(name for lead in fight.protagonists for name in lead.scores.abilities)]


def _proposal(_: Fight, check: ReadyCheck, character: Character) -> Act:
    effort = Effort(character.id, check.score, best_lobe(character.scores))
    return Act(Plan((Side((effort,)),), check.name, check.difficulty), draw=False)


CHECKS = CheckRules(_scores, TARGETS, 7, _proposal)
