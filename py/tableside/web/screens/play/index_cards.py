"""A scene's zones, as index cards under the tokens. A tap on one sends whoever is picked there."""

from itertools import pairwise
from math import ceil

from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.words import listed, signed
from tableside.table.model.zones import Zone
from tableside.table.play.moves import Move
from tableside.table.play.zone_rules import PutInZone
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.tokens import tokens
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage

TOKENS_ACROSS = 7
"""On a phone that is 360 px wide."""


def index_cards(attention: Attention) -> Node:
    zones = attention.view.zones
    # In a line, the order of the cards says how they are joined.
    ways = sum(len(zone.joins) for zone in zones) // 2
    is_line = ways == len(zones) - 1 and all(b.id in a.joins for a, b in pairwise(zones))
    looks = ["zones", _go_abreast(attention.view) and "abreast"]
    return h.ul(class_=looks, aria_label="Zones")[[_card(attention, z, is_line) for z in zones]]


def features(page: AnyPage, zone: Zone) -> list[str]:
    """Such as "cover +1" and "Dark 2"."""
    levels = page.table.surroundings
    return [
        *[f"cover {signed(zone.cover)}"] * bool(zone.cover),
        *(
            f"{n} {level}" if levels.get(n, range(0))[1:] else n
            for n, level in zone.surroundings.items()
        ),
    ]


def _go_abreast(view: AnyEncounter) -> bool:
    """Whether the cards would take a third row on a phone, but fit in one, two tokens deep."""
    rows, room, columns = 0, 0, 0
    for zone in view.zones:
        count = len(view.standing_in(zone))
        width = max(count, 3 if zone.cover or zone.surroundings else 2)
        if width > room:
            added = ceil(width / TOKENS_ACROSS)
            rows, room = rows + added, TOKENS_ACROSS if added == 1 else width
        room -= width
        columns += max(1, ceil(count / 2))
    return rows > 2 and columns <= TOKENS_ACROSS


def _card(attention: Attention, zone: Zone, is_line: bool) -> Node:
    page, view = attention.page, attention.view
    about, move = ", ".join(features(page, zone)), _going(attention, zone)
    head = [h.b[zone.name], about and [" ", h.small[about]]]
    if move:
        tap = page.making(move, ends=not attention.choice.guided)
        name = ", ".join(filter(None, (move.words, about, move.note)))
        heading = h.button(".zone-name", tap, aria_label=name)[head, " ", h.em[move.note or "↓"]]
    else:
        heading = h.p(".zone-name")[head]
    joins = listed(view.zone(each).name for each in zone.joins) or "nothing"
    return h.li(".zone", id=f"zone-{zone.id}")[
        heading,
        tokens(attention, view.standing_in(zone), zone.name),
        not is_line and h.p(".ways")[f"Joined to {joins}"],
    ]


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
