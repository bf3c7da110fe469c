"""Dice on the felt, and the fields for typing in real ones."""

from collections.abc import Iterable
from functools import partial
from typing import Literal

from tableside.table.dice.handfuls import FUDGE, Handful, d, die_name
from tableside.table.model.words import signed
from tableside.web.ui import html as h
from tableside.web.ui import keypad
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node

Look = Literal["", "scores", "lost"]
MOST_KEYS = 20

# The outline, then the edges, on a 48-unit grid. Those of the face that is up come first.
_CUBE = (
    "M10 4h28q6 0 6 6v28q0 6-6 6H10q-6 0-6-6V10q0-6 6-6z",
    "M12 6.5h24q5 0 5 5v23q0 5-5 5H12q-5 0-5-5v-23q0-5 5-5z",
)
_BALL = ("M24 2a22 22 0 1 0 .01 0z", "M24 6a17 17 0 1 0 .01 0z")
_SHAPES = {
    len(FUDGE): _CUBE,
    4: ("M24 1 47 42H1z", "M24 7 42 39H6z"),
    6: _CUBE,
    8: ("M24 1 47 24 24 47 1 24z", "M24 1 39 32H9z"),
    12: (
        "M24 1l14 4.5L46 17v14l-8 11.5L24 47l-14-4.5L2 31V17l8-11.5z",
        "M24 8l15 11-6 18H15L9 19z",
    ),
    10: ("M24 2 46 21v9L24 46 2 30v-9z", "M24 2 38 29 24 37 10 29zM46 30l-8-1M2 30l8-1M24 37v9"),
    20: (
        "M24 1 44 12.5v23L24 47 4 35.5v-23z",
        "M24 7 41 36H7zM24 1v6M24 47 7 36 4 12.5 24 7l20 5.5L41 36z",
    ),
}


def die(faces: range, value: int | None = None, look: Look = "") -> Node:
    """A die that shows `value`, or one still to be rolled. A "lost" one has left the pool."""
    outline, edges = _SHAPES.get(len(faces), _BALL)
    shown = "" if value is None else _face(faces, value)
    spoken = [die_name(faces), shown and f"showing {shown}", look]
    return h.span(
        class_=["die", look and f"die-{look}"],
        role="img",
        aria_label=" ".join(filter(None, spoken)),
    )[
        h.svg(viewBox="0 0 48 48", aria_hidden="true")[
            h.path(d=outline), h.path(".up", d=edges.partition("z")[0]), h.path(".edges", d=edges)
        ],
        h.b(data_name=die_name(faces))[shown],
    ]


def tray(dice: Iterable[Node]) -> Node:
    """Dice off the table, beside their ledger."""
    return h.div(".dice")[list(dice)]


def typed_dice(form: Form, handful: Handful, label: str) -> tuple[int, ...]:
    """The real dice that have been entered so far, on a keypad unless that would be vast."""
    count, faces, _ = handful
    with form.section(label):
        if len(faces) > MOST_KEYS:
            typed = (
                form.optional_number(n, f"Die {n + 1}", faces, None, "?") for n in range(count)
            )
            return tuple(face for face in typed if face is not None)
        keys = {face: _face(faces, face) for face in faces}
        dice = keypad.faces(form, "dice", label, count, keys, partial(die, faces))
        if faces == d(10):
            form.hint("Tap 10 for a die that shows 0.")
        return dice


def _face(faces: range, value: int) -> str:
    return signed(value) if faces == FUDGE and value else str(value)
