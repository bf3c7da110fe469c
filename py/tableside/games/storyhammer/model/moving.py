"""Moves between zones: those that need no draw, how far a drawn one gets, and arriving."""

from dataclasses import replace

from tableside.games.storyhammer.model.actions import Action, Hand, Step
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade, grade_of
from tableside.games.storyhammer.model.terrain import SLIPPERY, footing, needs_no_draw, route
from tableside.table.model.effects import Effect, same_as
from tableside.table.play.commands import Context
from tableside.table.play.effect_rules import begin
from tableside.table.play.zone_rules import enter

PRONE = Effect("Prone")


def walk(fight: Fight) -> Fight:
    """Each move that needs no draw succeeds when its time comes."""
    for action in fight.actions:
        plan = action.plan
        if action.is_drawn or not (action.confirmed and needs_no_draw(fight, plan)):
            continue
        if fight.is_ready(action) and fight.standing(action) and not fight.obstacle(plan):
            done = replace(action, step=Step.DONE, hands=(Hand(grade=Grade.SUCCESS),))
            fight = fight.with_action(replace(done, arrival=plan.destination))
    return fight


def judged(fight: Fight, move: Action) -> Action:
    """A failure covers one zone of two, unless it was not even enough for the ground underfoot."""
    hand, zones = move.hands[0], route(fight, move.plan)
    if hand.succeeded or not zones:
        return replace(move, arrival=move.plan.destination if zones else "", slipped=False)
    modifiers = hand.target - hand.difficulty.terms[0].amount if hand.difficulty else 0
    for zone in zones[:-1]:
        arrival = "" if zone is zones[0] else zone.id
        if ground := footing(zone):
            drawn = hand.result if (hand.cards or hand.call) and not hand.ruled else None
            if grade_of(drawn, ground.amount + modifiers) is not Grade.SUCCESS:
                return replace(move, arrival=arrival, slipped=SLIPPERY in zone.surroundings)
    return replace(move, arrival=arrival, slipped=False)


def arrive(fight: Fight, move: Action, context: Context) -> Fight:
    who = move.plan.leader
    for zone in (zone for zone in fight.zones if zone.id == move.arrival):
        fight = enter(fight, who, zone, context)
    is_up = not same_as(fight[who].effects, PRONE)
    return begin(fight, who, PRONE, context) if move.slipped and is_up else fight
