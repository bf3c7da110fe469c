"""Scenes with zones in any shape, for tests of the map."""

from dataclasses import replace
from itertools import combinations, islice, pairwise

from tableside.table.model.scores import Scores
from tableside.table.model.zones import Zone

NAMES = ("Crossing", "Bell loft", "Porch", "Crypt", "Flooded nave")
FEATURES = {1: {"cover": 1}, 3: {"surroundings": Scores(Dark=1)}}


def line(count):
    return list(pairwise(range(count)))


def ring(count):
    return [*line(count), (count - 1, 0)]


def hub(count):
    return [(0, spoke) for spoke in range(1, count)]


def open_ground(count):
    return list(combinations(range(count), 2))


SHAPES = (line, ring, hub, open_ground)


def any_joins(rng, count):
    """Mostly one piece, with a loop or two, as a Narrator would draw it."""
    tree = {(rng.randrange(max(at - 4, 0), at), at) for at in range(1, count) if rng.random() < 0.9}
    pairs = open_ground(count)
    return sorted(tree | set(rng.sample(pairs, min(rng.randrange(3), len(pairs)))))


def zones_of(count, joins):
    return tuple(
        Zone(
            f"z{at}",
            NAMES[at] if at < len(NAMES) else f"Alley {at}",
            tuple(f"z{a + b - at}" for a, b in joins if at in (a, b)),
        )
        for at in range(count)
    )


def mapped(scene, joins, counts):
    """`counts` says how many of the cast stand in each zone. Some zones get surroundings."""
    cast = (each.id for each in scene.cast)
    features = FEATURES if scene.has_rules_for_zones else {}
    zones = (
        replace(zone, occupants=tuple(islice(cast, counts[at])), **features.get(at, {}))
        for at, zone in enumerate(zones_of(len(counts), joins))
    )
    return replace(scene, zones=tuple(zones))
