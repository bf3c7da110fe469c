"""Dice on the felt, and the fields for typing in real ones."""

from collections.abc import Iterable
from typing import Literal

from tableside.table.model.words import counted
from tableside.web.ui import html as h
from tableside.web.ui import keypad
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node

Look = Literal["", "scores", "lost"]

# The outline, then the edges of the face that is up, on a 48-unit grid.
_SHAPES = {
    10: ("M24 2 46 21v9L24 46 2 30v-9z", "M24 2 38 29 24 37 10 29zM46 30l-8-1M2 30l8-1M24 37v9"),
    20: (
        "M24 1 44 12.5v23L24 47 4 35.5v-23z",
        "M24 7 41 36H7zM24 1v6M24 47 7 36 4 12.5 24 7l20 5.5L41 36z",
    ),
}


def die(faces: int, value: int | None = None, look: Look = "") -> Node:
    """A die that shows `value`, or one still to be rolled. A "lost" one has left the pool."""
    outline, edges = _SHAPES[faces]
    spoken = [f"d{faces}", "" if value is None else f"showing {value}", look]
    return h.span(
        class_=["die", look and f"die-{look}"],
        role="img",
        aria_label=" ".join(filter(None, spoken)),
    )[
        h.svg(viewBox="0 0 48 48", aria_hidden="true")[
            h.path(d=outline), h.path(".edges", d=edges)
        ],
        h.b[value],
    ]


def tray(dice: Iterable[Node]) -> Node:
    """Dice off the table, beside their ledger."""
    return h.div(".dice")[list(dice)]


def typed_dice(form: Form, count: int, faces: int, label: str = "Dice") -> tuple[int, ...]:
    """A keypad for real dice. The form is not valid until all are in."""
    keys = {face: str(face) for face in range(1, faces + 1)}
    with form.section(label):
        dice = keypad.faces(form, label, label, count, keys, lambda face: die(faces, face))
        if missing := count - len(dice):
            form.incomplete(f"Tap in {counted(missing, 'more die', 'more dice')}.")
    return (*dice, *[1] * missing)
