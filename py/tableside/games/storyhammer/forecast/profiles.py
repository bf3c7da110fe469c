"""Characters as the odds see them: a sheet in a zone, under some effects.

Those who are alike share a profile, and so share its tables. Each table is filled in on first use.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tableside.games.storyhammer.forecast import strikes
from tableside.games.storyhammer.forecast.assumptions import usable_attacks
from tableside.games.storyhammer.forecast.lazy import Lazy
from tableside.games.storyhammer.forecast.strikes import Hit, Hits, Lottery, Strike, TraumaTable
from tableside.games.storyhammer.model.actions import Action
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.ranges import Range, out_of_range
from tableside.games.storyhammer.model.sheets import Attack, Sheet, Stage, Trauma
from tableside.games.storyhammer.odds.difficulties import hands_of, resistance_hand
from tableside.games.storyhammer.odds.stand_in import afflictions
from tableside.games.storyhammer.odds.ways import (
    Draw,
    Ways,
    arrivals,
    as_played,
    draw_of,
    resisted_ways,
)
from tableside.table.model.effects import Effect
from tableside.table.model.encounter import Role
from tableside.table.model.zones import steps_from
from tableside.table.play.effect_rules import attack_terms, own_terms
from tableside.table.play.life_cycle import DRAFT

Ranges = frozenset[tuple[Range | None, Range | None]]
"""The least and the greatest of each attack."""
Modifiers = frozenset[Effect]

_NONE: Modifiers = frozenset()
NOWHERE = ""
"""Everyone's zone, in a scene that has none."""
_MOST_TABLES = 30_000


class Stride(NamedTuple):
    """A move, as a table."""

    destination: str
    stage: Stage
    draw: Lottery[tuple[str, bool]]
    """The zone that it gets to, if any, and whether its draw failed."""


class Tables:
    """All that the forecasts of one scene have needed so far."""

    def __init__(self, fight: Fight, *, perks: bool) -> None:
        self._perks, self.always_grazes = perks, fight.always_grazes
        self._count = 0
        self.zones = {zone.id: replace(zone, occupants=()) for zone in fight.zones}
        self.steps: Lazy[str, dict[str, int]] = Lazy(lambda zone: steps_from(fight.zones, zone))
        self.reaches = Lazy(self._reach)
        self.profiles: Lazy[tuple[Role, bool, Sheet, str, Modifiers], Profile] = Lazy(
            lambda key: Profile(self, *key)
        )

    def profile_of(self, fight: Fight, character: Character) -> "Profile":
        zone, modifiers = fight.zone_of(character.id), afflictions(character.effects).modifiers
        where, earns = zone.id if zone else NOWHERE, self._perks and character.is_lead
        return self.profiles[character.role, earns, character.scores, where, modifiers]

    def scene(self, *profiles: "Profile") -> Fight:
        """A fight with only these in it, for the rules to be asked about."""
        zones = dict(self.zones)
        for each in profiles if zones else ():
            zone = zones[each.zone]
            zones[zone.id] = replace(zone, occupants=(*zone.occupants, each.character.id))
        cast = tuple(each.character for each in profiles)
        return Fight(title="Forecast", cast=cast, zones=tuple(zones.values()))

    def make_room(self) -> None:
        """For one more table. A crowd in which no two are alike could fill a phone with them."""
        self._count += 1
        for each in self.profiles.values() if self._count % _MOST_TABLES == 0 else ():
            for tables in (each.using, each.best, each.trauma_from):
                tables.clear()

    def _reach(self, standing: tuple[str, Ranges]) -> frozenset[str]:
        steps, ranges = self.steps[standing[0]], standing[1]
        return frozenset(
            zone
            for zone in self.zones
            if any(not out_of_range(steps.get(zone), *each) for each in ranges)
        )


class Profile:
    def __init__(
        self, tables: Tables, role: Role, earns: bool, sheet: Sheet, zone: str, modifiers: Modifiers
    ) -> None:
        # Its side serves as its id, since it only ever meets the other side.
        character = Character(id=role, name=role, role=role, sheet=sheet, effects=(*modifiers,))
        self.character, self.zone, self._tables = character, zone, tables
        self.earns = earns
        """Whether a failure brings them a Perk Card that they will play."""
        self.attacks = {
            a.name: as_played(a, tables.always_grazes) for a in usable_attacks(character)
        }
        self._ranges = frozenset((a.least_range, a.greatest_range) for a in self.attacks.values())
        self._to_draws = sum(term.amount for term in own_terms(character))
        self._to_attacks = sum(term.amount for term in attack_terms(character))
        self.moved: Lazy[str, Profile] = Lazy(
            lambda to: tables.profiles[role, earns, sheet, to, modifiers]
        )
        self.under: Lazy[Modifiers, Profile] = Lazy(
            lambda m: tables.profiles[role, earns, sheet, zone, m]
        )
        self._draws = Lazy(self._draw)
        self._resisting = Lazy(self._resistance)
        self.trauma_from = Lazy(self._trauma)
        self.using = Lazy(self._strike)
        """For an attack's name, a target and a timing, its table, if it can reach and hurt."""
        self.best = Lazy(self._best)
        """For a target, the attack that is expected to deal the most trauma."""
        self.vantage = Lazy(self._vantage)
        """For a target, the nearest zone from which it can be hurt."""
        self.toward = Lazy(self._stride)
        """For another zone, the first move on the way there, unless it is bound to fail."""
        self.reach = self._reach_from(zone) if zone else None
        """The zones that any of its attacks reaches."""

    @cached_property
    def _outline(self) -> "Profile":
        """Effects aside, only a target's size and zone change how hard they are to hit."""
        sheet = Sheet(size=self.character.scores.size)
        return self._tables.profiles[self.character.role, False, sheet, self.zone, _NONE]

    @cached_property
    def zones_to_try(self) -> list[str]:
        """The zones that it could come to reach, those that take the fewest moves first."""
        zones = self._tables.zones
        reaches = map(self._reach_from, self._tables.steps[self.zone])
        return list(dict.fromkeys(zone for reach in reaches for zone in zones if zone in reach))

    def _reach_from(self, zone: str) -> frozenset[str]:
        return self._tables.reaches[zone, self._ranges]

    def _best(self, target: "Profile") -> Strike | None:
        able = [each for name in self.attacks if (each := self.using[name, target, 0])]
        return max(able, key=strikes.expected) if able[1:] else next(iter(able), None)

    def _strike(self, aimed: "tuple[str, Profile, int]") -> Strike | None:
        """Put together from parts that many pairs share, since asking the rules is slow."""
        name, target, timing = aimed
        self._tables.make_room()
        if not (found := self.under[_NONE]._draws[name, target._outline]):
            return None
        attack, hits, (sizes, difficulty) = found
        difficulty += self._to_draws + target._to_attacks + timing
        draw, trauma = strikes.drawing((sizes, difficulty), hits), target.moved[NOWHERE].trauma_from
        table = Strike(attack, attack.speed, draw, trauma[attack], timing)
        return table if strikes.can_hurt(table, perks=self.earns) else None

    def _draw(self, aimed: "tuple[str, Profile]") -> tuple[Attack, Hits, Draw] | None:
        attack, target = self.attacks.get(aimed[0]), aimed[1]
        if attack is None:
            return None
        action = Action(DRAFT, Plan.of_attack(self.character.id, attack, target.character.id))
        hands = hands_of(self._tables.scene(self, target), action)
        return (attack, strikes.hits_of(attack), draw_of(hands[0])) if hands else None

    def _trauma(self, attack: Attack) -> TraumaTable:
        def ways(hit: Hit) -> Ways:
            resistance = self._resisting[attack.kind, attack.trained, hit[1]]
            return resisted_ways(attack, hit[0], sheet, resistance)

        sheet = self.character.scores
        return TraumaTable(ways, sheet.max_vim)

    def _resistance(self, blow: tuple[Trauma, bool, bool]) -> Draw:
        kind, trained, natural_ten = blow
        attack = Attack("Any", kind=kind, trained=trained)
        return draw_of(resistance_hand(self.character, attack, natural_ten))

    def _vantage(self, target: "Profile") -> str | None:
        for zone in self._tables.steps[self.zone]:
            if target.zone in self._reach_from(zone) and self.moved[zone].best[target]:
                return zone
        return None

    def _stride(self, goal: str) -> Stride | None:
        steps = self._tables.steps[goal]
        way = min(self._tables.zones[self.zone].joins, key=steps.__getitem__)
        move = Action(DRAFT, plan_to_move(self.character, way))
        table = stride(self._tables.scene(self), move)
        return table if any(arrival for arrival, _ in table.draw.prizes) else None


def plan_to_move(character: Character, zone: str) -> Plan:
    """Their best lobe eases it, as the page's own suggestion has it."""
    sheet = character.scores
    return Plan.of_move(character.id, zone, max(sheet.lobes, key=sheet.lobe, default=""))


def stride(fight: Fight, move: Action) -> Stride:
    chances = {ending: float(chance) for ending, chance in arrivals(fight, move).items()}
    return Stride(move.plan.destination, move.stage, strikes.lottery(chances))
