"""Where zones lie, and that they stay there."""

from dataclasses import replace
from random import Random

import pytest

from support.driver import Driver
from support.maps import any_joins, hub, line, ring, zones_of
from tableside.games.storyhammer.game import GAME
from tableside.table.model.refusals import Refused
from tableside.table.model.zone_layout import squares
from tableside.table.model.zones import MOST_ZONES, Spot
from tableside.table.play.zone_rules import (
    AddZones,
    EditZone,
    JoinZones,
    MoveZone,
    PutInZone,
    RemoveZone,
    Shape,
    TidyMap,
)


def steps(here, there):
    return abs(here[0] - there[0]) + abs(here[1] - there[1])


def places(scene):
    return dict(zip((zone.id for zone in scene.zones), squares(scene.zones), strict=True))


def test_a_chase_of_seven_snakes():
    snake = ((0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0), (2, 0))
    assert squares(zones_of(7, line(7))) == snake


def test_a_crossroads_has_its_north_east_west_and_south_where_they_belong():
    assert squares(zones_of(5, hub(5))) == ((0, 0), (-1, 0), (0, 1), (0, -1), (1, 0))


@pytest.mark.parametrize("count", range(3, MOST_ZONES + 1))
def test_a_ring_closes_in_whatever_order_its_zones_are_listed(count):
    order = Random(count).sample(range(count), count)
    joins = [(order[a], order[b]) for a, b in ring(count)]
    laid = squares(zones_of(count, joins))
    assert len(set(laid)) == count
    # A ring of squares has an even number, so an odd one has one way that is longer.
    assert sum(steps(laid[a], laid[b]) for a, b in joins) == count + count % 2
    assert len({column for _, column in laid}) <= 3


@pytest.mark.parametrize("seed", range(12))
def test_no_change_to_the_map_moves_any_other_zone(seed):
    rng = Random(seed)
    play = Driver(GAME, replace(GAME.sample(), zones=zones_of(7, any_joins(rng, 7))))
    for turn in range(6):
        before = places(play.encounter)
        one, other = rng.sample(list(before), 2)
        command = rng.choice(
            [
                AddZones(tuple(f"New {turn}{n}" for n in range(3)), rng.choice(list(Shape))),
                EditZone(one, f"Edited {turn}", (other,)),
                JoinZones(one, other, rng.random() < 0.5),
                MoveZone(one, Spot(20, turn)),
                PutInZone(("isa",), one),
                RemoveZone(one, other),
            ]
        )
        after = places(GAME.load(GAME.save(play.do(command).encounter)))
        before |= {one: (20, turn)} if isinstance(command, MoveZone) else {}
        assert all(after[zone] == before[zone] for zone in after.keys() & before.keys())
        assert len(set(after.values())) == len(after)
        assert places(play.seen) == after


def test_tidying_gives_the_layout_that_the_joins_suggest():
    play = Driver(GAME)
    first = places(play.encounter)
    assert places(play.do(MoveZone("deck", Spot(5, 5))).encounter) != first
    assert places(play.do(TidyMap()).encounter) == first


def test_two_zones_never_share_a_spot():
    play = Driver(GAME)
    taken = Spot(*places(play.encounter)["bank"])
    assert play.refusal(MoveZone("deck", taken)) == "A zone lies there already."
    with pytest.raises(Refused, match="off the map"):
        Spot(0, 1000)
    heaped = tuple(replace(zone, spot=Spot(0, 0)) for zone in play.encounter.zones)
    with pytest.raises(Refused):
        GAME.load(GAME.save(replace(play.encounter, zones=heaped)))
