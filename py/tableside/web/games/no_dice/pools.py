"""Pools and Action Points as counters: solid in hand, hollow if spent, crossed if lost."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.sheets import RESERVES, SCORES
from tableside.games.no_dice.terms import Effort
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import tag


def health(character: Character) -> Node:
    if character.sheet is None:
        return character.looks and tag(character.looks)
    if character.is_unconscious:
        return tag("Unconscious", "bad")
    return tag(f"{character.hit_points} of {character.full_hit_points} hit points")


def all_pools(character: Character) -> Node:
    return pools(character, [*character.scores.pools, *character.reserves])


def pools(character: Character, names: Iterable[str], less: Mapping[str, int] = {}) -> Node:
    """As they would stand once the points in `less` had gone."""
    full = character.scores.pools
    rows = []
    for name in names:
        size = character.left(name) if name in RESERVES else character.size(name)
        left = max(0, character.left(name) - less.get(name, 0))
        rows.append(_row(name, left, size, full.get(name, size) - size))
    return h.ul(".pools", aria_label=f"{character.name}'s pools")[rows]


def purse(title: str, rows: Node) -> Node:
    """Pools that stay in sight while points are moved about below them."""
    return h.div(".panel.purse")[h.p(".hint")[title], rows]


def action_points(character: Character) -> Node:
    return h.ul(".pools.efforts", aria_label=f"{character.name}'s Action Points")[
        [
            _row(f"{e.capitalize()} AP", character.action_points(e), character.size(e.stat), 0)
            for e in Effort
        ]
    ]


def counters(*groups: Sequence[str]) -> Node:
    """Each point as a counter with one of the looks "kept", "spent" and "lost"."""
    rows = (group for group in groups if len(group) in SCORES)
    return h.span(".counters")[[h.span[[h.i(class_=look) for look in row]] for row in rows]]


@lru_cache(maxsize=512)
def _row(name: str, left: int, size: int, lost: int) -> Node:
    spoken = f"{name}: {left} of {size} left" + (f", {lost} lost to damage" if lost else "")
    looks = ["kept"] * left + ["spent"] * (size - left) + ["lost"] * lost
    return h.li[
        h.span(".pool", role="img", aria_label=spoken)[
            h.span[name, " ", h.b[str(left)]], size in SCORES and counters(looks)
        ]
    ]
