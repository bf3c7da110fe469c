"""The Resistance draws that Toxic Air calls for as a round starts."""

from dataclasses import replace

from tableside.games.storyhammer.model.actions import Action
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import Effort, Half, Plan, Side
from tableside.games.storyhammer.model.sheets import RESISTED_WITH, Trauma
from tableside.games.storyhammer.model.terrain import TOXIC_AIR, hazard_difficulty
from tableside.games.storyhammer.rules.drawing import Draw
from tableside.games.storyhammer.rules.phrases import Said
from tableside.table.play.commands import Context


def breathe(fight: Fight, context: Context) -> Fight:
    """Each draw is a lone action. It waits for a player who has a phone or a deck of their own."""
    fight = fight.without(a for a in fight.lone_actions if _is_breath(a.plan) and not a.is_open)
    for zone in (zone for zone in fight.zones if TOXIC_AIR in zone.surroundings):
        difficulty = hazard_difficulty(zone.surroundings[TOXIC_AIR])
        for who in [each.id for each in fight.standing_in(zone) if each.sheet and not each.is_dead]:
            side = Side((Effort(who, *RESISTED_WITH[Trauma.CHEMICAL]),))
            plan = Plan((side,), TOXIC_AIR, difficulty, half=Half.RESISTANCE)
            fight = _called_for(fight, plan, context)
    return fight


def _is_breath(plan: Plan) -> bool:
    return plan.half is Half.RESISTANCE and plan.name == TOXIC_AIR


def _called_for(fight: Fight, plan: Plan, context: Context) -> Fight:
    who = plan.leader
    if fight.obstacle(plan):
        context.log(Said.OVERCOME, [fight[who]], who=fight[who], hazard=TOXIC_AIR)
        return fight
    fight = fight.without(a for a in fight.lone_actions if a.is_over and a.plan.members == (who,))
    action = Action(context.new_id(each.id for each in fight.actions), plan)
    fight = replace(fight, actions=(*fight.actions, action))
    waits = who in context.actor.seated or fight.uses_real_cards([who])
    return fight if waits else Draw(action.id).run(fight, context)
