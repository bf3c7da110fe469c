"""The exact chance that someone is felled in this round, once attacks are declared.

Each character has one action with one target. So the attacks on a target, and the earlier attacks
on each of those attackers, share no draw, and their chances can be worked out apart.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import groupby, product
from math import prod
from typing import NamedTuple

from tableside.games.storyhammer.model.actions import Action, Hand, Step
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.sheets import Attack
from tableside.games.storyhammer.model.vim import FELLED_AT, OVERKILLED, landing_order
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.odds.draws import chance
from tableside.games.storyhammer.odds.stand_in import Afflictions, Health, afflictions
from tableside.games.storyhammer.odds.ways import (
    NOTHING,
    Ways,
    arrivals,
    attack_of,
    blow_ways,
    mixed,
)
from tableside.table.model.zones import with_occupants

States = Mapping[Health, int]
"""The ways in which someone comes to be in each."""
Aimed = tuple[Action, Attack]

MOST_STRUCK_TOGETHER = 4
"""Of those in one joint attack. Each one doubles the cases to be counted."""


class _Asked(NamedTuple):
    """Whose danger is being counted, and the effects under which they act."""

    who: str
    effects: Afflictions


class Danger:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._aimed_at: dict[str, list[Aimed]] = defaultdict(list)
        for action in filter(_is_to_come, fight.round_actions):
            if action.plan.target and (attack := attack_of(fight, action)):
                self._aimed_at[action.plan.target].append((action, attack))
        for attacks in self._aimed_at.values():
            attacks.sort(key=lambda aimed: (aimed[0].stage, landing_order(aimed[1].condition)))
        struck = (self._struck_first(a) for each in self._aimed_at.values() for a, _ in each)
        self._is_countable = all(len(each) <= MOST_STRUCK_TOGETHER for each in struck)

    def of(self, who: str) -> Fraction | None:
        """With the harm of effects as the round ends. None if they are down, or outside a round."""
        target = self._fight[who]
        if not self._fight.round or target.life_support <= FELLED_AT or not target.can_act:
            return None
        if not (who in self._aimed_at or target.effects):
            return Fraction(0)
        if not self._is_countable:
            return None
        states = self._at_the_end(who)
        ends = ((effects.after_round(life)[0], ways) for (life, effects), ways in states.items())
        felled = sum(ways for life, ways in ends if life <= FELLED_AT)
        return Fraction(felled, sum(states.values()))

    def _at_the_end(self, who: str) -> States:
        """What they do themselves depends on the stages before it, and changes those after it."""
        fight, own = self._fight, self._fight.declared.get(who)
        attacks = self._aimed_at.get(who, [])
        start, asked = self._start(who), _Asked(who, afflictions(fight[who].effects))
        if not (own and attacks and own.stage < attacks[-1][0].stage and _is_to_come(own)):
            return self._through(fight, who, start, attacks, asked)
        sooner = [aimed for aimed in attacks if aimed[0].stage < own.stage]
        during = [aimed for aimed in attacks if aimed[0].stage == own.stage]
        later = attacks[len(sooner) + len(during) :]
        cases = []
        for share, effects, some in _by_effects(self._through(fight, who, start, sooner, asked)):
            acting = _Asked(who, effects)
            then = self._through(fight, who, some, during, acting)
            for outcome, after in _once_done(effects.put_on(fight, who), own):
                cases.append((share * outcome, self._through(after, who, then, later, acting)))
        return mixed(cases)

    def _start(self, who: str) -> States:
        return {(self._fight[who].life_support, afflictions(self._fight[who].effects)): 1}

    def _through(
        self, fight: Fight, who: str, states: States, attacks: list[Aimed], asked: _Asked
    ) -> States:
        """An effect that one stage starts changes the attacks of the next."""
        for _, stage in groupby(attacks, key=lambda aimed: aimed[0].stage):
            together = list(stage)
            states = mixed(
                (share, self._struck(effects.put_on(fight, who), some, together, asked))
                for share, effects, some in _by_effects(states)
            )
        return states

    def _struck(self, fight: Fight, states: States, attacks: list[Aimed], asked: _Asked) -> States:
        for action, attack in attacks:
            blows, after = self._blows(fight, action, asked), Counter[Health]()
            for (life, effects), ways in states.items():
                for trauma, ways_to_deal in blows.items():
                    after[effects.after_blow(life, trauma, attack)] += ways * ways_to_deal
            states = after
        return states

    def _blows(self, fight: Fight, action: Action, asked: _Asked) -> Ways:
        """An attacker, or any of their helpers, may be hampered or killed first."""
        if not (struck := self._struck_first(action)):
            return blow_ways(fight, action)
        cases = []
        for fates in product(*(self._fates(who, action.stage, asked).items() for who in struck)):
            standing = {who: effects for who, (effects, _) in zip(struck, fates, strict=True)}
            ways = _blows_with(fight, action, standing)
            cases.append((prod((share for _, share in fates), start=Fraction(1)), ways))
        return mixed(cases)

    def _struck_first(self, action: Action) -> list[str]:
        """Those of its members who are attacked in an earlier stage."""
        aimed_at = ((who, self._aimed_at.get(who)) for who in action.plan.members)
        return [who for who, attacks in aimed_at if attacks and attacks[0][0].stage < action.stage]

    def _fates(self, who: str, before: int, asked: _Asked) -> dict[Afflictions | None, Fraction]:
        """The chance of each set of effects that they may act under, and of None, being dead."""
        if who == asked.who:  # If they are dead by then, they have fallen whatever follows.
            return {asked.effects: Fraction(1)}
        attacks = [aimed for aimed in self._aimed_at[who] if aimed[0].stage < before]
        states = self._through(self._fight, who, self._start(who), attacks, asked)
        fates = Counter[Afflictions | None]()
        for (life, effects), ways in states.items():
            fates[None if life == OVERKILLED else effects] += ways
        return {fate: Fraction(ways, fates.total()) for fate, ways in fates.items()}


def _blows_with(fight: Fight, action: Action, fates: Mapping[str, Afflictions | None]) -> Ways:
    for who, effects in fates.items():
        fight = effects.put_on(fight, who) if effects else fight
    plan = action.plan.keeping(lambda who: who not in fates or fates[who] is not None)
    if plan is None:
        return NOTHING
    return blow_ways(fight, action if plan is action.plan else replace(action, plan=plan))


def _by_effects(states: States) -> list[tuple[Fraction, Afflictions, States]]:
    """The states that have the same effects, with the chance of being in one of them."""
    alike: dict[Afflictions, dict[Health, int]] = defaultdict(dict)
    for state, ways in states.items():
        alike[state[1]][state] = ways
    whole = sum(states.values())
    return [(Fraction(sum(some.values()), whole), each, some) for each, some in alike.items()]


def _is_to_come(action: Action) -> bool:
    return not (action.landed or action.is_biding)


def _once_done(fight: Fight, own: Action) -> Iterable[tuple[Fraction, Fight]]:
    """How a dodge, a dive or a move may leave things for the later stages, with each chance."""
    if own.plan.destination:
        who, zones = own.plan.members, fight.zones
        return [
            (share, replace(fight, zones=with_occupants(zones, who, to) if to else zones))
            for (to, _), share in arrivals(fight, own).items()
        ]
    if not (own.plan.evasion and (hands := hands_of(fight, own))):
        return [(Fraction(1), fight)]
    hand = hands[0]
    success = Fraction(hand.succeeded) if own.is_drawn else chance(hand.sizes, hand.target)
    evaded = replace(own, step=Step.DONE, hands=(Hand(grade=Grade.SUCCESS),), landed=True)
    return [(1 - success, fight), (success, fight.with_action(evaded))]
