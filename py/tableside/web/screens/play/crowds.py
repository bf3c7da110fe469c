"""Fitting any cast on a table of one size: copies are grouped, and what is left is paged."""

import re
from collections.abc import Sequence
from typing import TypeVar

from tableside.table.model.encounter import Character
from tableside.web.screens.play.attention import Attention
from tableside.web.ui import html as h
from tableside.web.ui.html import Node

T = TypeVar("T")

MOST_UNGROUPED = 12


def kind_of(character: Character) -> str:
    """What a character's copies have in common: "Hound", for Hound 3."""
    return re.sub(r"(?:[ #]+\d+)+$", "", character.name)


def grouped(characters: Sequence[Character]) -> list[list[Character]]:
    groups: dict[object, list[Character]] = {}
    for character in characters:
        groups.setdefault((kind_of(character), character.role), []).append(character)
    return list(groups.values())


def paged(attention: Attention, at: int, items: Sequence[T], size: int) -> tuple[Sequence[T], Node]:
    """The items of a list to draw, and a last one that turns the page."""
    shown, turner = turned(attention, at, items, size)
    return shown, turner and h.li[turner]


def turned(
    attention: Attention, at: int, items: Sequence[T], size: int
) -> tuple[Sequence[T], Node]:
    """A page of items, and the button that turns it. `at` is a place in `Choice.pages`."""
    if len(items) <= size:
        return items, None
    starts = range(0, len(items), size - 1)
    pages = list(attention.choice.pages)
    shown = pages[at] % len(starts)
    pages[at] = shown + 1
    turn = h.button(".turner", attention.setting(pages=pages), disabled=attention.page.is_watching)
    return items[starts[shown] :][: size - 1], turn[h.b["More"], f" {shown + 1}/{len(starts)}"]
