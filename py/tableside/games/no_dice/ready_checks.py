"""A ready-made check is a Known action with a Stat, or with an Ability and its Stat."""

from dataclasses import replace

from tableside.games.no_dice import defaults
from tableside.games.no_dice.bids import Bid
from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.sheets import STATS
from tableside.games.no_dice.terms import NUMBERS, USUAL_NUMBER
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import require
from tableside.table.play.check_rules import CheckRules


def _scores(scene: Scene) -> list[str]:
    abilities = (a.name for each in scene.protagonists for a in each.scores.abilities)
    return [*STATS, *sorted(abilities)]


def _proposal(_: Scene, check: ReadyCheck, actor: Character) -> Declare:
    pools = {stat: ("", stat) for stat in STATS}
    pools |= {each.name: (each.name, each.stat) for each in actor.scores.abilities}
    require(check.score in pools, f"{actor.name} lacks {check.score}.")
    plan = replace(defaults.plan(actor, *pools[check.score]), name=check.name)
    return Declare(plan, Bid(number=check.difficulty))


CHECKS = CheckRules(_scores, NUMBERS, USUAL_NUMBER, _proposal)
