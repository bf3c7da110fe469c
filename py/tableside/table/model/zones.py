"""The zones that a scene is split into, and the ways between them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from tableside.table.model.refusals import require, require_in
from tableside.table.model.scores import Scores
from tableside.table.model.validation import require_id, require_name

MOST_ZONES = 30
COVERS = range(10)
LEVELS = range(1, 4)
MAP_LINES = range(-MOST_ZONES, MOST_ZONES + 1)


@dataclass(frozen=True)
class Spot:
    """A square of the map. Rows and columns with no zone in them take no room."""

    row: int
    column: int

    def __post_init__(self) -> None:
        require(self.row in MAP_LINES and self.column in MAP_LINES, "That is off the map's edge.")


@dataclass(frozen=True)
class Zone:
    id: str
    name: str
    joins: tuple[str, ...] = ()
    """The zones that it touches. Each of them names this one too."""
    cover: int = 0
    surroundings: Scores = Scores()
    """The level of each, by its name."""
    occupants: tuple[str, ...] = ()
    """Anyone whom no zone names stands in the first."""
    spot: Spot | None = None
    """With none, it lies wherever its joins are best seen."""

    def __post_init__(self) -> None:
        require_id(self.id)
        require_name(self.name, "A zone's name")
        require_in(self.cover, COVERS, "Cover")
        self.surroundings.require_in(LEVELS)


def require_zones(zones: Sequence[Zone]) -> None:
    require(len(zones) <= MOST_ZONES, f"A scene can have at most {MOST_ZONES} zones.")
    require(len({zone.id for zone in zones}) == len(zones), "Two zones share an id.")
    require(len({z.name.casefold() for z in zones}) == len(zones), "Two zones have the same name.")
    spots = [zone.spot for zone in zones if zone.spot]
    require(len(set(spots)) == len(spots), "Two zones lie on the same spot.")
    ways = {(zone.id, other) for zone in zones for other in zone.joins}
    require(
        all(here != there and (there, here) in ways for here, there in ways),
        "A zone is joined to one that is not joined to it.",
    )
    placed = [who for zone in zones for who in zone.occupants]
    require(len(set(placed)) == len(placed), "A character is in two zones at once.")


def steps_from(zones: Sequence[Zone], start: str) -> dict[str, int]:
    """The fewest steps to each zone that can be reached, the nearest first."""
    joins = {zone.id: zone.joins for zone in zones}
    steps, found = {start: 0}, [start]
    for here in found:
        for there in joins[here]:
            if there not in steps:
                steps[there] = steps[here] + 1
                found.append(there)
    return steps


def with_occupants(zones: Sequence[Zone], who: Collection[str], where: str) -> tuple[Zone, ...]:
    def occupied(zone: Zone) -> Zone:
        others = tuple(each for each in zone.occupants if each not in who)
        return replace(zone, occupants=(*others, *who) if zone.id == where else others)

    return tuple(map(occupied, zones))


def with_joins(zones: Sequence[Zone], here: str, others: Collection[str]) -> tuple[Zone, ...]:
    """The zones with `here` joined to `others`, and parted from the rest."""

    def joined(zone: Zone) -> Zone:
        if zone.id == here:
            return replace(zone, joins=tuple(others))
        rest = tuple(each for each in zone.joins if each != here)
        return replace(zone, joins=(*rest, here) if zone.id in others else rest)

    return tuple(map(joined, zones))
