"""The map as the Narrator lays it out: tap a zone, then another to join it or a gap to move it."""

from collections.abc import Mapping

from tableside.table.model.zone_layout import Square, is_open_ground, squares
from tableside.table.model.zones import MAP_LINES, Spot, Zone
from tableside.table.play.zone_rules import JoinZones, MoveZone, SetWayIn
from tableside.web.screens.play.floor_plan import Box, Plot, Size, arranged
from tableside.web.screens.play.zone_map import (
    Heading,
    drawn_ways,
    headings,
    in_words,
    lettered,
    paved,
    pinned,
)
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Attributes
from tableside.web.ui.widgets import next_step

_GAP, _CARD = Size(44, 44), Size(66, 56)
_BEARINGS = {-1: ("north", "west"), 0: ("", ""), 1: ("south", "east")}


def picked_zone(page: AnyPage) -> Zone | None:
    picked = page.form.until_left().value("picked")
    return next((zone for zone in page.view.zones if zone.id == picked), None)


def drawing_board(page: AnyPage) -> Node:
    zones, laid, picked = page.view.zones, squares(page.view.zones), picked_zone(page)
    ways = drawn_ways(zones, laid)
    at = dict(zip(laid, zones, strict=True))
    named = dict(zip(laid, headings(page, laid, ways, page.view.entrance), strict=True))
    boxes = arranged(_squared(named))
    cards = [
        pinned(boxes[s], [lettered(named[s], boxes[s].width), _zone(page, z, picked)], "zone")
        for s, z in at.items()
    ]
    gaps = [_gap(page, picked, s, box, at) for s, box in boxes.items() if picked and s not in at]

    return h.div(".felt.drawing-board")[
        h.div("#map.map", data_follow=f"lay-{(picked or zones[0]).id}")[
            h.div(class_=["plan", is_open_ground(zones) and "open-ground"])[
                paved(boxes, ways), h.ul(aria_label="Zones")[cards, gaps]
            ]
        ]
    ]


def steps_for(page: AnyPage, picked: Zone) -> Node:
    is_way_in = picked.id == page.view.way_in
    return next_step(
        page.link("Edit", "zone", picked.id, name=f"Edit {picked.name}"),
        not is_way_in and page.button("Way in", SetWayIn(picked.id)),
        h.button(".primary", _picking(page, ""))["Done"],
        note="Tap a zone to join or part it, or a gap to move there.",
    )


def _picking(page: AnyPage, zone_id: str) -> Attributes:
    return page.form.until_left().setting("picked", zone_id)


def _squared(named: Mapping[Square, Heading]) -> dict[Square, Plot]:
    """An even grid, with a gap on every side of each zone."""
    rows, columns = (
        {line for square in named for line in range(square[axis] - 1, square[axis] + 2)}
        for axis in (0, 1)
    )
    widths = {column: _GAP.width for column in columns if column in MAP_LINES}
    for (_, column), heading in named.items():
        widths[column] = max(widths[column], _CARD.width, heading.widths[0])
    heights = {row: _GAP.height for row in rows if row in MAP_LINES}
    for (row, column), heading in named.items():
        heights[row] = max(heights[row], _CARD.height, heading.height(widths[column]) + 16)
    return {(r, c): Plot([Size(widths[c], heights[r])]) for r in heights for c in widths}


def _zone(page: AnyPage, zone: Zone, picked: Zone | None) -> Node:
    if picked is None or picked is zone:
        pressed = {"aria-pressed": str(bool(picked)).lower()}
        tap = _picking(page, "" if picked else zone.id) | pressed
        name, verb = zone.name, ""
    else:
        joining = zone.id not in picked.joins
        tap = page.sending(JoinZones(picked.id, zone.id, joining))
        name = f"Join to {zone.name}" if joining else f"Part from {zone.name}"
        verb = name.split()[0]
    return [
        in_words(page, zone),
        h.button(tap, id=f"lay-{zone.id}", class_="laying", aria_label=name)[verb],
    ]


def _gap(page: AnyPage, picked: Zone, gap: Square, box: Box, at: Mapping[Square, Zone]) -> Node:
    """It is called after the nearest zone. One that is beside none is no target."""
    row, column = min(at, key=lambda each: (each[0] - gap[0]) ** 2 + (each[1] - gap[1]) ** 2)
    down, right = gap[0] - row, gap[1] - column
    if down not in _BEARINGS or right not in _BEARINGS:
        return None
    bearing = "-".join(filter(None, (_BEARINGS[down][0], _BEARINGS[right][1])))
    name = f"Move {bearing} of {at[row, column].name}"
    moving = page.sending(MoveZone(picked.id, Spot(*gap)))
    return pinned(box, h.button(moving, aria_label=name), "gap")
