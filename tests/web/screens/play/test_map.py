"""The map, read back from the page's markup. `e2e/test_in_sight.py` looks at it in a browser."""

import re
from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

from support.headless import Headless
from support.maps import SHAPES, any_joins, hub, line, mapped, open_ground
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME
from tableside.table.model.zone_layout import squares
from tableside.web.screens.play.floor_plan import GAP, WIDTH, Box
from tableside.web.screens.play.seating import seating

SIZED = r'<svg width="([\d.]+)em" height="([\d.]+)em"[^>]*></svg>'
CARD = re.compile(rf'{SIZED}<div class="zone" id="zone-z\d+">{SIZED}')


def drawn(scene):
    return Headless().begin(GAME, scene).browser.html


def cards(html):
    return [Box(*(round(float(em) * 16) for em in found)) for found in CARD.findall(html)]


def ways(html):
    paths = re.findall(r'class="kerb" d="M([^"]*)"', html)
    return [[tuple(map(int, point.split(","))) for point in path.split()] for path in paths]


def arrows(html):
    return re.findall(r'<g class="(\w+)[^<]*<path d="M([^Q]*)Q.*?points="(\S+)', html)


def holds(box, x, y):
    return box.left <= x <= box.right and box.top <= y <= box.bottom


def any_counts(rng, zones):
    places = [rng.randrange(zones) for _ in range(10)]
    return [places.count(zone) for zone in range(zones)]


@pytest.mark.parametrize("seed", range(30))
def test_every_join_is_drawn_or_signposted_and_no_others_look_joined(seed):
    rng, count = Random(seed), seed + 1
    joins = any_joins(rng, count)
    scene = mapped(GAME.sample(), joins, any_counts(rng, count))
    html = drawn(scene)
    boxes = cards(html)
    assert len(boxes) == count
    for a, b in combinations(boxes, 2):
        assert max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) >= GAP
    seen = set()
    for way in ways(html):
        points = [
            (x + (to_x - x) * step / 20, y + (to_y - y) * step / 20)
            for (x, y), (to_x, to_y) in pairwise(way)
            for step in range(21)
        ]
        ends = {at for at, box in enumerate(boxes) if holds(box, *way[0]) or holds(box, *way[-1])}
        assert ends == {at for at, box in enumerate(boxes) if any(holds(box, *p) for p in points)}
        seen.add(tuple(sorted(ends)))
    assert seen <= set(joins)
    assert html.count('class="signpost"') == 2 * (len(joins) - len(seen))
    assert len(joins) - len(seen) <= count // 10


def test_a_way_that_cannot_be_drawn_is_named_at_both_ends():
    text = Headless().begin(GAME, mapped(GAME.sample(), hub(10), [1] * 10)).text
    assert (text.count("to Alley 9"), text.count(" to CrossingJoined")) == (1, 1)


def test_zones_that_are_all_joined_lie_on_one_floor():
    html = drawn(mapped(GAME.sample(), open_ground(5), [2] * 5))
    assert ("open-ground" in html, ways(html), html.count("to all")) == (True, [], 5)


@pytest.mark.parametrize("shape", SHAPES)
def test_five_zones_are_no_wider_than_a_phone_wherever_ten_stand(shape):
    heaps = [[10 * (zone == full) for zone in range(5)] for full in range(5)]
    for counts in (*heaps, *(any_counts(Random(seed), 5) for seed in range(8))):
        boxes = cards(drawn(mapped(GAME.sample(), shape(5), counts)))
        assert max(box.right for box in boxes) <= WIDTH


def test_a_zone_takes_room_by_how_many_stand_in_it():
    boxes = cards(drawn(mapped(GAME.sample(), line(4), (0, 6, 1, 3))))
    empty, six, one, three = (box.width * box.height for box in boxes)
    assert empty < one < three < six


@pytest.mark.parametrize("seed", range(6))
def test_the_tables_map_is_the_same_with_someone_hidden_as_without_them(seed):
    rng = Random(seed)
    scene = mapped(GAME.sample(), any_joins(rng, 6), any_counts(rng, 6))
    *rest, last = scene.cast
    lurker = replace(last, name="Wolfeschlegelsteinha", hidden=True)
    zones = (replace(z, occupants=tuple(set(z.occupants) - {last.id})) for z in scene.zones)
    maps = []
    for cast, zones_then in (((*rest, lurker), scene.zones), (tuple(rest), tuple(zones))):
        phone = Headless().begin(GAME, replace(scene, cast=cast, zones=zones_then))
        phone.tap("Table")
        maps.append(re.findall(r'<svg [^>]*>|data-follow="[^"]*"| d="[^"]*"', phone.browser.html))
        assert len(cards(phone.browser.html)) == 6
    assert maps[0] == maps[1]


def test_an_arrow_runs_from_the_attacker_to_their_target_and_a_tap_plans_nothing_anew():
    phone = Headless().begin(GAME, mapped(GAME.sample(), line(2), (4, 6)))
    planned = seating.cache_info().misses
    phone.tap("Start a fight")
    phone.pick("Isa", "Hound 3")
    party, foes = cards(phone.browser.html)
    ((side, tail, tip),) = arrows(phone.browser.html)
    assert side == "protagonist"
    assert holds(party, *map(float, tail.split(",")))
    assert holds(foes, *map(float, tip.split(",")))
    assert seating.cache_info().misses == planned


def test_with_no_map_a_token_wears_its_targets_face():
    phone = Headless().begin(GAME, replace(GAME.sample(), zones=()))
    phone.tap("Start a fight")
    phone.pick("Isa", "Hound 3")
    (quarry,) = re.findall(r'class="quarry">(.*?)</li>', phone.browser.html)
    assert "emblem-hound" in quarry
    assert 'data-number="3"' in quarry


@pytest.mark.parametrize("listing", GAMES, ids=lambda each: each.key)
def test_the_narrator_moves_joins_and_parts_zones_by_tapping_the_map(listing):
    game = listing.rules()
    phone = Headless().begin(game, mapped(game.sample(), line(3), (1, 1, 1)))
    phone.open("zones")
    for name in ("Crossing", "Join to Porch", "Part from Bell loft", "Move east of Porch"):
        phone.tap(name)
    zones = phone.session.encounter.zones
    assert [set(zone.joins) for zone in zones] == [{"z2"}, {"z2"}, {"z0", "z1"}]
    assert squares(zones) == ((1, 2), (0, 1), (1, 1))
    phone.tap("Undo")
    assert squares(phone.session.encounter.zones) == ((0, 0), (0, 1), (1, 1))
