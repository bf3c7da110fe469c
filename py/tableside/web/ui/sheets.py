"""A character sheet. Each game says what is on it, and it looks the same in all of them."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from tableside.table.model.emblems import INITIALS, suggested
from tableside.table.model.encounter import Character
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc, picture
from tableside.web.ui.html import Node
from tableside.web.ui.notes import notes_list
from tableside.web.ui.taps import Attributes

_WIDEST_TILE = 9
"""In letters. A longer word takes two places, so that it is never broken."""


class SheetParts(NamedTuple):
    health: Node = None
    """It goes under their name."""
    scores: Mapping[str, Collection[tuple[str, object]]] = {}
    """What they draw or roll with, by the title of each list."""
    traits: Iterable[str] = ()
    """Small facts, such as "Focal 2"."""
    entries: Iterable[tuple[str, str]] = ()
    """Attacks, armor and the like, each with its details. One that is also a move can be tapped."""
    held: Node = None
    """Cards or points in hand."""


def to_read(character: Character, parts: SheetParts, narrator: str) -> Node:
    """A whole sheet with nothing to tap, for someone who is not in play."""
    things = [
        entry(thing.name, "" if thing.count is None else f"×{thing.count}")
        for thing in character.gear
    ]
    return h.div(".sheet")[
        head(character, disc(character, None), parts.health),
        tiles(parts),
        traits(parts.traits),
        rows([entry(*each) for each in parts.entries]),
        rows(things, "Gear"),
        parts.held,
        notes_list(character.notes, narrator),
    ]


def head(character: Character, face: Node, *below: Node) -> Node:
    concept = character.concept and h.p(".hint.written")[character.concept]
    return h.header(".sheet-head")[face, h.div[h.h2[character.name], concept, below]]


def tiles(parts: SheetParts, taps: Mapping[str, tuple[str, Attributes]] = {}) -> Node:
    """`taps` has the odds and the tap of each score that can be drawn or rolled with."""

    def tile(name: str, value: object) -> Node:
        is_wide = max(map(len, name.split()), default=0) > _WIDEST_TILE
        inside = [h.span[name], " ", h.b[str(value)]]
        odds, tap = taps.get(name, ("", None))
        return h.li(class_=[is_wide and "wide"])[
            h.button(tap)[inside, " ", h.small[odds]] if tap else h.p[inside]
        ]

    lists = {title: [tile(*each) for each in scores] for title, scores in parts.scores.items()}
    titled = [(title, items) for title, items in lists.items() if items]
    return [
        [bool(titled[1:]) and h.h3[title], h.ul(".score-tiles", aria_label=title)[items]]
        for title, items in titled
    ]


def traits(facts: Iterable[str], effects: Iterable[str] = ()) -> Node:
    items = [*(h.li[each] for each in facts), *(h.li(".afflicted")[each] for each in effects)]
    return bool(items) and h.ul(".traits")[items]


def rows(items: list[Node], label: str | None = None) -> Node:
    return bool(items) and h.ul(".rows", aria_label=label)[items]


def entry(name: str, details: str, tap: Attributes | None = None) -> Node:
    inside = [h.b[name], details and [" ", h.small[details]]]
    return h.li[sign(name), h.button(".onward", tap)[inside] if tap else h.p[inside]]


def sign(name: str) -> Node:
    """The picture that a name suggests, or else a plain mark."""
    emblem = suggested(name)
    return h.span(".sign")[emblem != INITIALS and picture(emblem)]
