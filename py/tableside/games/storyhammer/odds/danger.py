"""The exact chance that someone is felled in this round, once attacks are declared.

Each character has one action with one target. So the attacks on a target, and the earlier attacks
on each of those attackers, share no draw, and their chances can be worked out apart.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from itertools import groupby

from tableside.games.storyhammer.model.actions import Action, Hand, Step
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.sheets import Attack, Stage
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


class Danger:
    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._aimed_at: dict[str, list[Aimed]] = defaultdict(list)
        for action in filter(_is_to_come, fight.round_actions):
            if action.plan.target and (attack := attack_of(fight, action)):
                self._aimed_at[action.plan.target].append((action, attack))
        for attacks in self._aimed_at.values():
            attacks.sort(key=lambda aimed: (aimed[0].stage, landing_order(aimed[1].condition)))

    def of(self, who: str) -> Fraction | None:
        """With the harm of effects as the round ends. None if they are down, or outside a round."""
        target = self._fight[who]
        if not self._fight.round or target.life_support <= FELLED_AT or not target.can_act:
            return None
        if not (who in self._aimed_at or target.effects):
            return Fraction(0)
        states = self._states(who, Stage.SLOW + 1, who)
        ends = ((effects.after_round(life)[0], ways) for (life, effects), ways in states.items())
        felled = sum(ways for life, ways in ends if life <= FELLED_AT)
        return Fraction(felled, sum(states.values()))

    def _states(self, who: str, before: int, asked: str) -> States:
        """How they stand once the stages `before` that one have ended."""
        fight, own = self._fight, self._fight.declared.get(who)
        attacks = [aimed for aimed in self._aimed_at.get(who, ()) if aimed[0].stage < before]
        states: States = {(fight[who].life_support, afflictions(fight[who].effects)): 1}
        if not (own and attacks and own.stage < attacks[-1][0].stage and _is_to_come(own)):
            return self._through(fight, who, states, attacks, asked)
        sooner = [aimed for aimed in attacks if aimed[0].stage <= own.stage]
        states = self._through(fight, who, states, sooner, asked)
        return mixed(
            (share, self._through(after, who, states, attacks[len(sooner) :], asked))
            for share, after in _once_done(fight, own)
        )

    def _through(
        self, fight: Fight, who: str, states: States, attacks: list[Aimed], asked: str
    ) -> States:
        """An effect that one stage starts changes the attacks of the next."""
        for _, stage in groupby(attacks, key=lambda aimed: aimed[0].stage):
            together, whole = list(stage), sum(states.values())
            alike: dict[Afflictions, dict[Health, int]] = defaultdict(dict)
            for state, ways in states.items():
                alike[state[1]][state] = ways
            states = mixed(
                (
                    Fraction(sum(some.values()), whole),
                    self._struck(effects.put_on(fight, who), some, together, asked),
                )
                for effects, some in alike.items()
            )
        return states

    def _struck(self, fight: Fight, states: States, attacks: list[Aimed], asked: str) -> States:
        for action, attack in attacks:
            blows, after = self._blows(fight, action, asked), Counter[Health]()
            for (life, effects), ways in states.items():
                for trauma, ways_to_deal in blows.items():
                    after[effects.after_blow(life, trauma, attack)] += ways * ways_to_deal
            states = after
        return states

    def _blows(self, fight: Fight, action: Action, asked: str) -> Ways:
        """An attacker may be killed first. If `asked` is, they have fallen whatever follows."""
        who = action.plan.leader
        is_struck_first = any(each.stage < action.stage for each, _ in self._aimed_at.get(who, ()))
        if who == asked or not is_struck_first:
            return blow_ways(fight, action)
        fates = Counter[Afflictions | None]()
        for (life, effects), ways in self._states(who, action.stage, asked).items():
            fates[None if life == OVERKILLED else effects] += ways
        return mixed(
            (
                Fraction(ways, fates.total()),
                NOTHING if effects is None else blow_ways(effects.put_on(fight, who), action),
            )
            for effects, ways in fates.items()
        )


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
