"""Searching a spreadsheet's list, and picking the characters that are wanted."""

from collections.abc import Collection, Set

from tableside.table.spreadsheets.picking import Catalogue
from tableside.table.spreadsheets.problems import clipped
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Attributes
from tableside.web.ui.widgets import buttons

LONGEST_CAST_LIST = 30
"""A longer list is one to choose from, and starts with nobody picked."""

_PICKED = "picked"
_EVERYONE = "everyone"
_MOST_SHOWN = 12


def picked_rows(form: Form, catalogue: Catalogue, room: int) -> frozenset[int] | None:
    """Draws the picker. None stands for the whole sheet, as it is."""
    form = form.about(catalogue.names)
    is_long = len(catalogue.names) > LONGEST_CAST_LIST
    marks = form.value(_PICKED, "" if is_long else _EVERYONE)
    picked = frozenset(catalogue.names if marks == _EVERYONE else map(int, marks.split()))
    if is_long:
        _picker(form, catalogue, picked, room)
    elif len(catalogue.names) > 1:
        with form.fold("pick", "Pick only some of them"):
            form.add(_toggles(form, catalogue, picked, catalogue.names, "In the list"))
    if not picked and catalogue.names:
        form.incomplete("Pick at least one character.")
    return None if marks == _EVERYONE else picked


def _picker(form: Form, catalogue: Catalogue, picked: Set[int], room: int) -> None:
    label = f"Search the {len(catalogue.names):,} in this list"
    matches = catalogue.search(form.verbatim("search", label, kind="search"))
    shown, together = matches[:_MOST_SHOWN], picked | set(matches)
    others = [row for row in sorted(picked) if row not in shown]
    form.add(
        h.p(".hint", role="status")[_tally(len(matches), len(picked))],
        _toggles(form, catalogue, picked, shown, "Found"),
        buttons(
            len(picked) < len(together) <= room
            and len(matches) > 1
            and h.button(_picking(form, together))[f"Pick all {len(matches)}"],
            bool(picked) and h.button(".quiet", _picking(form, set()))["Pick nobody"],
        ),
        others and [h.h4["Also picked"], _toggles(form, catalogue, picked, others, "Also picked")],
    )


def _tally(matches: int, picked: int) -> str:
    if matches > _MOST_SHOWN:
        return f"The first {_MOST_SHOWN} of {matches:,}. {picked} picked."
    return f"{matches or 'Nobody'} found. {picked} picked."


def _toggles(
    form: Form, catalogue: Catalogue, picked: Set[int], rows: Collection[int], label: str
) -> Node:
    return h.div(".chips.picks", role="group", aria_label=label)[
        [
            h.button(_picking(form, picked ^ {row}), aria_pressed=str(row in picked).lower())[
                clipped(catalogue.names[row])
            ]
            for row in rows
        ]
    ]


def _picking(form: Form, rows: Set[int]) -> Attributes:
    return form.setting(_PICKED, " ".join(map(str, sorted(rows))))
