"""The commands that lay out a scene's zones, and put characters in them."""

from dataclasses import dataclass, replace
from enum import StrEnum

from tableside.table.model.encounter import AnyEncounter, E
from tableside.table.model.facts import Phrase
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.table.model.zone_layout import settled
from tableside.table.model.zones import MOST_ZONES, Spot, Zone, with_joins, with_occupants
from tableside.table.play.commands import Command, Context, telling
from tableside.table.play.edits import merged


class Said(Phrase):
    ZONES_ADDED = "New zones: {zones}."
    ZONE_EDITED = "The zone “{zone}” is edited."
    ZONE_REMOVED = "The zone “{zone}” is removed."
    ZONE_MOVED = "The zone “{zone}” is moved on the map."
    ZONES_JOINED = "“{zone}” is joined to “{other}”."
    ZONES_PARTED = "“{zone}” is parted from “{other}”."
    MAP_TIDIED = "The map is tidied."
    WAY_IN_SET = "The party will come in at “{zone}”."
    ZONE_ENTERED = "{who} is now at {zone}."


class Shape(StrEnum):
    LINE = "line"
    RING = "ring"
    HUB = "hub"
    """The first is joined to each of the others."""
    OPEN = "open"
    """Each is joined to all of the others."""

    def neighbours(self, at: int, count: int) -> list[int]:
        """The earlier zones that the one numbered `at` is joined to."""
        if self is Shape.OPEN or at == 0:
            return list(range(at))
        if self is Shape.HUB:
            return [0]
        return [at - 1, 0] if self is Shape.RING and 1 < at == count - 1 else [at - 1]


@dataclass(frozen=True)
class AddZones(Command[AnyEncounter]):
    """They carry on from the last zone. A first layout has the party at the far end."""

    names: tuple[str, ...]
    shape: Shape = Shape.LINE

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        old, count = encounter.zones, len(self.names)
        require(count, "Name at least one zone.")
        require(len(old) + count <= MOST_ZONES, f"A scene can have at most {MOST_ZONES} zones.")
        zones = settled(old)
        for at, name in enumerate(self.names):
            zone = Zone(context.new_id(each.id for each in zones), name)
            beside = [zones[len(old) + n] for n in self.shape.neighbours(at, count)] or old[-1:]
            zones = with_joins((*zones, zone), zone.id, [each.id for each in beside])
        for zone, party in () if old else ((zones[0], False), (zones[-1], True)):
            side = [c.id for c in encounter.cast if c.is_protagonist == party]
            zones = with_occupants(zones, side, zone.id)
        _note(Said.ZONES_ADDED, context, zones=self.names)
        return replace(encounter, zones=zones)


@dataclass(frozen=True)
class EditZone(Command[AnyEncounter]):
    zone: str
    name: str
    joins: tuple[str, ...]
    cover: int = 0
    surroundings: Scores = Scores()
    was: Zone | None = None
    """As its form found it. What the form left alone stays as it is now."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        encounter = replace(encounter, zones=settled(encounter.zones))
        old = encounter.zone(self.zone)
        edited = Zone(
            old.id, self.name, self.joins, self.cover, self.surroundings, old.occupants, old.spot
        )
        was = self.was and replace(self.was, id=old.id, occupants=old.occupants, spot=old.spot)
        new = merged(old, was, edited, Zone)
        joins = [encounter.zone(each).id for each in dict.fromkeys(new.joins)]
        zones = [new if zone is old else zone for zone in encounter.zones]
        _note(Said.ZONE_EDITED, context, zone=new.name)
        return replace(encounter, zones=with_joins(zones, new.id, joins))


@dataclass(frozen=True)
class JoinZones(Command[AnyEncounter]):
    zone: str
    other: str
    joined: bool = True

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        zone, other = encounter.zone(self.zone), encounter.zone(self.other)
        require(zone is not other, "A zone cannot be joined to itself.")
        joins = [each for each in zone.joins if each != other.id] + [other.id] * self.joined
        phrase = Said.ZONES_JOINED if self.joined else Said.ZONES_PARTED
        _note(phrase, context, zone=zone.name, other=other.name)
        return replace(encounter, zones=with_joins(settled(encounter.zones), zone.id, joins))


@dataclass(frozen=True)
class MoveZone(Command[AnyEncounter]):
    zone: str
    to: Spot

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        moved, zones = encounter.zone(self.zone), settled(encounter.zones)
        require(all(zone.spot != self.to for zone in zones), "A zone lies there already.")
        _note(Said.ZONE_MOVED, context, zone=moved.name)
        zones = tuple(replace(z, spot=self.to) if z.id == moved.id else z for z in zones)
        return replace(encounter, zones=zones)


@dataclass(frozen=True)
class TidyMap(Command[AnyEncounter]):
    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        _note(Said.MAP_TIDIED, context)
        return replace(encounter, zones=tuple(replace(z, spot=None) for z in encounter.zones))


@dataclass(frozen=True)
class SetWayIn(Command[AnyEncounter]):
    zone: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        _note(Said.WAY_IN_SET, context, zone=encounter.zone(self.zone).name)
        return replace(encounter, way_in=self.zone)


@dataclass(frozen=True)
class RemoveZone(Command[AnyEncounter]):
    zone: str
    to: str = ""
    """Where its characters go."""

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        gone = encounter.zone(self.zone)
        left = _without(settled(encounter.zones), gone, self.to)
        leaving = [character.id for character in encounter.standing_in(gone)] if left else []
        require(
            not leaving or any(zone.id == self.to for zone in left),
            f"Say where the characters at {gone.name} go.",
        )
        _note(Said.ZONE_REMOVED, context, zone=gone.name)
        return replace(encounter, zones=with_occupants(left, leaving, self.to))


@dataclass(frozen=True)
class PutInZone(Command[AnyEncounter]):
    """At once, and whatever the rules say of moving."""

    who: tuple[str, ...]
    zone: str
    relayed = True

    def is_open_to(self, characters: frozenset[str], view: AnyEncounter) -> bool:
        return not view.has_rules_for_zones and characters.issuperset(self.who)

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        require(self.who, "Choose who goes there.")
        for who in dict.fromkeys(self.who):
            encounter = enter(encounter, who, encounter.zone(self.zone), context)
        return encounter


COMMANDS = (AddZones, EditZone, JoinZones, MoveZone, TidyMap, SetWayIn, RemoveZone, PutInZone)


def enter(encounter: E, who: str, zone: Zone, context: Context) -> E:
    context.log(Said.ZONE_ENTERED, [encounter[who]], who=encounter[who], zone=zone.name)
    return replace(encounter, zones=with_occupants(encounter.zones, [who], zone.id))


def following_cast(before: E, after: E) -> E:
    """Whoever joins stands with the last of their side before them, and whoever leaves is gone."""
    if not after.zones or before.by_id.keys() == after.by_id.keys():
        return after
    zones = with_occupants(after.zones, before.by_id.keys() - after.by_id.keys(), "")
    for at, new in enumerate(after.cast):
        if new.id in before:
            continue
        # Following someone hidden would show the table where they are.
        known = (c for c in after.cast[:at] if c.id in before and (new.hidden or not c.hidden))
        fellows = [before.zone_of(c.id) for c in known if c.role is new.role]
        usual = before.entrance if new.is_protagonist else None
        zone = (fellows[-1] if fellows else usual) or zones[0]
        zones = with_occupants(zones, [new.id], zone.id)
    return replace(after, zones=zones)


def _without(zones: tuple[Zone, ...], gone: Zone, heir: str) -> list[Zone]:
    """One of its neighbours takes over its joins, so that the scene does not fall in two."""
    zones = with_joins(zones, gone.id, ())
    heir = heir if heir in gone.joins else next(iter(gone.joins), "")
    if zone := next((zone for zone in zones if zone.id == heir), None):
        inherited = (each for each in gone.joins if each not in (heir, *zone.joins))
        zones = with_joins(zones, heir, (*zone.joins, *inherited))
    return [zone for zone in zones if zone.id != gone.id]


def _note(phrase: Phrase, context: Context, **facts: object) -> None:
    """Laying out a scene is preparation, which only the Narrator reads."""
    context.tell(telling(phrase, **facts)._replace(is_public=False))
