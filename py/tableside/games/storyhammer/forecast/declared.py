"""A round that is under way. Its attacks and moves go ahead as they were declared."""

from collections.abc import Iterator, Mapping

from tableside.games.storyhammer.forecast import strikes
from tableside.games.storyhammer.forecast.profiles import stride
from tableside.games.storyhammer.forecast.tactics import Fighter, Moving, Order
from tableside.games.storyhammer.model.actions import Action
from tableside.games.storyhammer.model.fight import Fight, Phase
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.odds.difficulties import hands_of, timing_terms
from tableside.games.storyhammer.odds.ways import attack_of, blow_ways, draw_of


def still_free(fight: Fight) -> set[str]:
    """Who may yet declare. Once declaring is over, those with no action have passed."""
    is_over = fight.round and fight.round.phase is not Phase.DECLARE
    return set() if is_over else {character.id for character in fight.undeclared}


def attacks(fight: Fight, fighters: Mapping[str, Fighter]) -> Iterator[Order]:
    for action in _to_come(fight, fighters):
        attacker, target = fighters[action.plan.leader], fighters.get(action.plan.target or "")
        attack, hands = attack_of(fight, action), hands_of(fight, action)
        if not (attack and target and target.character.role is not attacker.character.role):
            continue
        if action.is_drawn or not hands or hands[0].sizes[1:]:
            table = strikes.settled_strike(attack, action.stage, blow_ways(fight, action))
        else:
            hits = strikes.hits_of(attack) if action.plan.allows_partial else (Grade.SUCCESS,)
            draw = strikes.drawing(draw_of(hands[0]), hits)
            timing = sum(term.amount for term in timing_terms(fight, action, 0))
            trauma = target.profile.trauma_from[attack]
            table = strikes.Strike(attack, action.stage, draw, trauma, timing)
        yield attacker, target, table


def moves(fight: Fight, fighters: Mapping[str, Fighter]) -> Moving:
    planned = (action for action in _to_come(fight, fighters) if action.plan.destination)
    possible = (action for action in planned if not fight.obstacle(action.plan))
    return {fighters[action.plan.leader]: stride(fight, action) for action in possible}


def _to_come(fight: Fight, fighters: Mapping[str, Fighter]) -> Iterator[Action]:
    for action in fight.round_actions:
        is_over = action.landed or action.is_biding or not fight.standing(action)
        if action.plan.leader in fighters and not is_over:
            yield action
