"""The forecast's tactics as a policy, so that the rules can play what the fast model does."""

from dataclasses import replace
from random import Random

from tableside.games.storyhammer.forecast import declared, tactics
from tableside.games.storyhammer.forecast.assumptions import MOST_ROUNDS, Assumptions
from tableside.games.storyhammer.forecast.profiles import Tables, plan_to_move
from tableside.games.storyhammer.forecast.strikes import Miss, hits_of, saving_play, settled_strike
from tableside.games.storyhammer.forecast.tactics import Fighter, Order
from tableside.games.storyhammer.model.actions import Action, Step
from tableside.games.storyhammer.model.cards import Card
from tableside.games.storyhammer.model.fight import Fight, Phase
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.odds.difficulties import timing_terms
from tableside.games.storyhammer.odds.ways import NOTHING, attack_of, is_hit
from tableside.games.storyhammer.rules.declaring import Amend, Declare
from tableside.games.storyhammer.rules.drawing import (
    Draw,
    PlayPerks,
    SettlePartial,
    Stand,
    partial_shares,
)
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo, StartRounds
from tableside.table.play.commands import AnyCommand
from tableside.table.play.life_cycle import Drop
from tableside.table.play.moves import Moves


class Tactics:
    """It stops at the start of the round in which a side is down, or when the fight is cut off."""

    def __init__(self, fight: Fight, assumptions: Assumptions, rng: Random) -> None:
        self._assumptions, self._rng = assumptions, rng
        self._tables = Tables(fight, perks=assumptions.perks)
        self._last_round = (fight.round.number if fight.round else 1) + MOST_ROUNDS - 1

    def __call__(self, moves: Moves[Fight]) -> AnyCommand | None:
        fight = moves.view
        if fight.round is None:
            return StartRounds()
        if action := next((a for a in fight.actions if a.is_open), None):
            return self._closing(fight, action)
        if fight.round.phase is Phase.RESOLVE:
            return self._drawing(fight, fight.unfinished[0]) if fight.unfinished else EndStage()
        party, foes = self._sides(fight)
        if not (party and foes) or fight.round.number > self._last_round:
            return None
        plans = self._plans(fight, party, foes)
        return Declare(plans) if plans else GoTo(Phase.RESOLVE)

    def _sides(self, fight: Fight) -> tuple[list[Fighter], list[Fighter]]:
        standing = [c for c in fight.cast if c.can_act and self._assumptions.counts(c)]
        party, foes = (
            [
                tactics.fighter(fight, c, self._tables)
                for c in standing
                if c.is_protagonist is is_lead
            ]
            for is_lead in (True, False)
        )
        return party, foes

    def _plans(self, fight: Fight, party: list[Fighter], foes: list[Fighter]) -> tuple[Plan, ...]:
        free = declared.still_free(fight)
        moving = declared.moves(fight, {each.character.id: each for each in (*party, *foes)})
        given: list[Order] = []
        for side, enemies in ((foes, party), (party, foes)):
            tactic = tactics.tactic_of(side[0], self._assumptions)
            undeclared = [each for each in side if each.character.id in free]
            orders = tactics.orders(undeclared, enemies, tactic, self._rng.random(), moving)
            given += filter(None, orders)
        return (
            *(Plan.of_attack(by.character.id, s.attack, on.character.id) for by, on, s in given),
            *(
                plan_to_move(mover.character, stride.destination)
                for mover, stride in moving.items()
                if mover.character.id in free
            ),
        )

    def _drawing(self, fight: Fight, action: Action) -> AnyCommand:
        plan, attack = action.plan, attack_of(fight, action)
        if attack is None:
            return Drop(action.id) if fight.obstacle(plan) else Draw(action.id)
        attacker = tactics.fighter(fight, fight[plan.leader], self._tables)
        target = tactics.fighter(fight, fight[plan.target], self._tables) if plan.target else None
        timing = sum(term.amount for term in timing_terms(fight, action, 0))
        planned = settled_strike(attack, action.stage, NOTHING)._replace(timing=timing)
        if target and tactics.as_aimed(attacker, planned, target):
            return Draw(action.id)
        enemies = self._sides(fight)[attacker.character.is_protagonist]
        tactic, luck = tactics.tactic_of(attacker, self._assumptions), self._rng.random()
        order = tactics.retargeted(attacker, planned, enemies, tactic, luck)
        if order is None:
            return Drop(action.id)
        return Amend(action.id, replace(plan, target=order[1].character.id), draw=True)

    def _closing(self, fight: Fight, action: Action) -> AnyCommand:
        if action.step is Step.RESISTANCE:
            return Draw(action.id)
        if action.step is Step.PARTIAL:
            listed = action.listed_percent
            return SettlePartial(action.id, partial_shares(action)[0] if listed else None)
        cards = self._saving_cards(fight, action) if action.step is Step.PERKS else ()
        return PlayPerks(action.id, 0, cards) if cards else Stand(action.id)

    def _saving_cards(self, fight: Fight, action: Action) -> tuple[Card, ...]:
        attack, hand = action.attack, action.hands[0]
        if not (self._assumptions.perks and attack and hand.grade) or is_hit(attack, hand.grade):
            return ()
        miss = Miss(max(card.rank for card in hand.drawn), hand.target, hits_of(attack))
        play = saving_play(miss, fight[action.plan.leader].perks)
        return play.spent if play else ()
