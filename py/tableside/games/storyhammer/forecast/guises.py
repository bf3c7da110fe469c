"""Characters as the odds see them: a sheet in a zone, under some effects.

Those who are alike share a guise, and so share its tables. Each table is filled in on first use.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tableside.games.storyhammer.forecast.assumptions import usable_attacks
from tableside.games.storyhammer.forecast.lazy import Lazy
from tableside.games.storyhammer.forecast.strikes import (
    Lottery,
    Strike,
    can_hurt,
    hits_of,
    lottery,
    strike,
)
from tableside.games.storyhammer.model.actions import Action
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.ranges import Range, out_of_range
from tableside.games.storyhammer.model.sheets import Attack, Sheet, Stage
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.odds.stand_in import Effects, round_end, with_effect
from tableside.games.storyhammer.odds.ways import arrivals
from tableside.table.model.effects import Effect
from tableside.table.model.encounter import Role
from tableside.table.model.zones import steps_from
from tableside.table.play.life_cycle import DRAFT

Ranges = frozenset[tuple[Range | None, Range | None]]
"""The least and the greatest of each attack."""

NOWHERE = ""
"""Everyone's zone, in a scene that has none."""
_MOST_TABLES = 4000


class Stride(NamedTuple):
    """A move, as a table."""

    destination: str
    stage: Stage
    draw: Lottery[tuple[str, bool]]
    """The zone that it gets to, if any, and whether its draw failed."""


class Looks(NamedTuple):
    role: Role
    sheet: Sheet
    zone: str
    modifiers: Effects


class Guises:
    """All that one scene has needed so far."""

    def __init__(self, fight: Fight, *, perks: bool) -> None:
        self.perks = perks
        self._tables = 0
        self.zones = {zone.id: replace(zone, occupants=()) for zone in fight.zones}
        self.steps: Lazy[str, dict[str, int]] = Lazy(lambda zone: steps_from(fight.zones, zone))
        self.reaches = Lazy(self._reach)
        self.known: Lazy[Looks, Guise] = Lazy(lambda looks: Guise(self, looks))
        self.courses: Lazy[Effects, Course] = Lazy(lambda effects: Course(self, effects))

    def of(self, fight: Fight, character: Character) -> "Guise":
        zone, modifiers = fight.zone_of(character.id), self.courses[character.effects].modifiers
        return self.known[
            Looks(character.role, character.scores, zone.id if zone else NOWHERE, modifiers)
        ]

    def scene(self, *guises: "Guise") -> Fight:
        """A fight with only these in it, for the rules to be asked about."""
        zones = dict(self.zones)
        for each in guises if zones else ():
            zone = zones[each.zone]
            zones[zone.id] = replace(zone, occupants=(*zone.occupants, each.character.id))
        cast = tuple(each.character for each in guises)
        return Fight(title="Forecast", cast=cast, zones=tuple(zones.values()))

    def make_room(self) -> None:
        """For one more table. A crowd in which no two are alike could fill a phone with them."""
        self._tables += 1
        if self._tables % _MOST_TABLES == 0:
            for guise in self.known.values():
                guise.using.clear()
                guise.best.clear()

    def _reach(self, standing: tuple[str, Ranges]) -> frozenset[str]:
        steps, ranges = self.steps[standing[0]], standing[1]
        return frozenset(
            zone
            for zone in self.zones
            if any(not out_of_range(steps.get(zone), *each) for each in ranges)
        )


class Course:
    """Someone's effects, and how they will run."""

    def __init__(self, guises: Guises, effects: Effects) -> None:
        self.modifiers = tuple(
            Effect(each.name, modifier=each.modifier, to_attacks=each.to_attacks)
            for each in effects
            if each.modifier or each.to_attacks
        )
        self.harms, self._left = round_end(effects)
        self.is_settled = not self.harms and self._left == effects
        self.adding: Lazy[Effect, Course] = Lazy(lambda e: guises.courses[with_effect(effects, e)])
        self._guises = guises

    @cached_property
    def next_round(self) -> "Course":
        return self._guises.courses[self._left]


class Guise:
    def __init__(self, guises: Guises, looks: Looks) -> None:
        role, sheet, self.zone, modifiers = looks
        # Its side serves as its id, since it only ever meets the other side.
        self.character = Character(id=role, name=role, role=role, sheet=sheet, effects=modifiers)
        self.attacks = usable_attacks(self.character)
        self._guises = guises
        self._ranges = frozenset((each.least_range, each.greatest_range) for each in self.attacks)
        self.moved: Lazy[str, Guise] = Lazy(lambda zone: guises.known[looks._replace(zone=zone)])
        self.under: Lazy[Course, Guise] = Lazy(
            lambda course: guises.known[looks._replace(modifiers=course.modifiers)]
        )
        self.using = Lazy(self._strike)
        """For an attack and a target, its table, unless it cannot reach or cannot hurt."""
        self.best = Lazy(self._best)
        """For a target, the attack that is expected to deal the most trauma."""
        self.vantage = Lazy(self._vantage)
        """For a target, the nearest zone from which it can be hurt."""
        self.toward = Lazy(self._stride)
        """For another zone, the first move on the way there, unless it is bound to fail."""
        self.reach = self._reach_from(self.zone) if guises.zones else None
        """The zones that any of its attacks reaches."""

    @cached_property
    def zones_to_try(self) -> list[str]:
        """The zones that it could come to reach, those that take the fewest moves first."""
        zones = self._guises.zones
        reaches = map(self._reach_from, self._guises.steps[self.zone])
        return list(dict.fromkeys(zone for reach in reaches for zone in zones if zone in reach))

    def _reach_from(self, zone: str) -> frozenset[str]:
        return self._guises.reaches[zone, self._ranges]

    def _best(self, target: "Guise") -> Strike | None:
        strikes = filter(None, (self.using[attack, target] for attack in self.attacks))
        return max(strikes, key=lambda each: each.expected, default=None)

    def _strike(self, aimed: "tuple[Attack, Guise]") -> Strike | None:
        (attack, target), actor = aimed, self.character
        self._guises.make_room()
        plan = Plan.of_attack(actor.id, attack, target.character.id)
        if not (hands := hands_of(self._guises.scene(self, target), Action(DRAFT, plan))):
            return None
        table = strike(attack, attack.speed, hands[0], hits_of(attack), target.character)
        return table if can_hurt(table, perks=self._guises.perks and actor.is_protagonist) else None

    def _vantage(self, target: "Guise") -> str | None:
        for zone in self._guises.steps[self.zone]:
            if target.zone in self._reach_from(zone) and self.moved[zone].best[target]:
                return zone
        return None

    def _stride(self, goal: str) -> Stride | None:
        steps = self._guises.steps[goal]
        way = min(self._guises.zones[self.zone].joins, key=steps.__getitem__)
        move = Action(DRAFT, plan_to_move(self.character, way))
        table = stride(self._guises.scene(self), move)
        return table if any(arrival for arrival, _ in table.draw.prizes) else None


def plan_to_move(character: Character, zone: str) -> Plan:
    """Their best lobe eases it, as the page's own suggestion has it."""
    sheet = character.scores
    return Plan.of_move(character.id, zone, max(sheet.lobes, key=sheet.lobe, default=""))


def stride(fight: Fight, move: Action) -> Stride:
    chances = {ending: float(chance) for ending, chance in arrivals(fight, move).items()}
    return Stride(move.plan.destination, move.stage, lottery(chances))
