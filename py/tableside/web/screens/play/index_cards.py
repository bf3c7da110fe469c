"""The map in play: zones as index cards, the tokens on them, and an arrow for each attack.

A tap on a card sends whoever is picked there.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from tableside.table.model.zone_layout import is_open_ground, squares
from tableside.table.model.zones import Zone
from tableside.table.play.moves import Move
from tableside.table.play.zone_rules import PutInZone
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.floor_plan import Point, closed_up
from tableside.web.screens.play.seating import Card, Seating, seating
from tableside.web.screens.play.tokens import Piece, pieces
from tableside.web.screens.play.zone_map import (
    described,
    drawn_ways,
    headings,
    in_words,
    overlay,
    pinned,
    spacer,
)
from tableside.web.ui import html as h
from tableside.web.ui.html import Node

_LARGE = 270
"""A map that is deeper than this is drawn smaller on a wide screen."""


def index_cards(attention: Attention) -> Node:
    page, view = attention.page, attention.view
    laid = closed_up(squares(view.zones))
    ways = drawn_ways(view.zones, laid)
    way_in = view.entrance if page.is_narrator and (view.way_in or page.is_prepared) else None
    standing = [pieces(attention, view.standing_in(zone)) for zone in view.zones]
    names = (tuple(piece.name for piece in each) for each in standing)
    plan = seating(
        tuple(zip(laid, headings(page, laid, ways, way_in), names, strict=True)),
        tuple(ways.items()),
    )
    cards = [_card(attention, *each) for each in zip(view.zones, plan.cards, standing, strict=True)]
    is_open = is_open_ground(view.zones)
    looks = [
        "map",
        plan.size.height > _LARGE and "large",
        attention.is_moving and "moving",
    ]
    # A keyboard must scroll it even where its buttons are missing or locked.
    reach = {"tabindex": "0", "role": "group", "aria-label": "Map"}
    return h.div(reach, id="map", class_=looks, data_follow=_followed(attention, standing))[
        h.div(class_=["plan", plan.scale.look, is_open and "open-ground"])[
            plan.ways,
            h.ul(aria_label="Zones")[cards],
            overlay("arrows", plan.size, _arrows(attention, plan, standing)),
        ]
    ]


def _card(attention: Attention, zone: Zone, card: Card, standing: Sequence[Piece]) -> Node:
    page, going = attention.page, None
    if move := _going(attention, zone):
        tap = page.making(move, ends=not attention.choice.guided)
        name = ", ".join(filter(None, (move.words, described(page, zone), move.note)))
        badge = h.em(class_=card.has_free_corner and "low", aria_hidden="true")[move.note or "↓"]
        going = h.button(".going", tap, aria_label=name), badge
    tokens = [
        h.li(".pinned")[spacer("offset", *seat), h.div(".seat")[piece.node]]
        for piece, seat in zip(standing, card.seats, strict=True)
    ]
    inside = [
        card.heading,
        in_words(page, zone),
        going,
        bool(tokens) and h.ul(".tokens", aria_label=zone.name)[tokens],
    ]
    return pinned(card.box, inside, "zone", id=f"zone-{zone.id}")


def _going(attention: Attention, zone: Zone) -> Move | None:
    """Whoever may simply put a token down does so, unless they have chosen to move by the rules."""
    page, who = attention.page, tuple(each.id for each in attention.picked)
    if all(attention.view.zone_of(each) is zone for each in who):
        return None
    placing = PutInZone(who, zone.id)
    if page.may(placing) and not attention.is_moving:
        return Move(f"Place at {zone.name}", placing)
    moving = next((move for move in attention.menu if move.aim and move.aim.at_zone), None)
    return moving and page.moves.headed(moving, zone)


def _followed(attention: Attention, standing: Sequence[Sequence[Piece]]) -> str:
    """The ids of what a map that scrolls keeps in sight, with the one that matters most first."""
    view, action = attention.view, attention.action
    who = [each.id for each in attention.picked] or (action.plan.involved if action else ())
    who = who or [each.id for each in view.protagonists[:1]]
    # A token that is in a group or on another page has no element, but its zone has.
    alone = {piece.who[0] for each in standing for piece in each if len(piece.who) == 1}
    zones = ((each, view.zone_of(each)) for each in who)
    return " ".join(
        dict.fromkeys(f"token-{c}" if c in alone else f"zone-{z.id}" for c, z in zones if z)
    )


def _arrows(
    attention: Attention, plan: Seating, standing: Sequence[Sequence[Piece]]
) -> Iterator[Node]:
    view, radius = attention.view, plan.scale.disc // 2
    discs: Mapping[str, Point] = {
        who: (card.box.left + x, card.box.top + y + radius)
        for card, each in zip(plan.cards, standing, strict=True)
        for piece, (x, y) in zip(each, card.seats, strict=True)
        for who in piece.who
    }
    picked = {each.id for each in attention.picked}
    acting = attention.action.plan.members if attention.action else picked
    for piece in (piece for each in standing for piece in each if piece.target in discs):
        (who,) = piece.who
        if who != piece.target:
            is_now = who in acting or piece.target in picked
            look = f"{view[who].role}{' now' * is_now}"
            yield _arrow(discs[who], discs[piece.target], radius, look)


@lru_cache(maxsize=256)
def _arrow(start: Point, end: Point, radius: int, look: str) -> Node:
    """From rim to rim. It bows to its left, so that two who attack each other show two arrows."""
    here, there = complex(*start), complex(*end)
    length = abs(there - here)
    bend = (here + there) / 2 - 1j * (there - here) / length * min(14 + length / 6, 44)
    leaving, arriving = ((bend - each) / abs(bend - each) for each in (here, there))
    tail, tip = here + leaving * (radius - 4), there + arriving * (radius - 4)
    neck = tip + arriving * 8
    barbs = (neck + arriving * 4.5j, neck - arriving * 4.5j)

    def at(*points: complex) -> str:
        return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)

    return h.g(class_=look)[
        h.path(d=f"M{at(tail)}Q{at(bend, neck)}"), h.polygon(points=at(tip, *barbs))
    ]
