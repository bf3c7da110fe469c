"""Showing a stored picture, and choosing one. `static/js/page/pictures.js` has the bytes."""

from typing import Literal

from tableside.table.model.pictures import Picture, named_in
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node

# Naming the types has an iPhone convert its HEIC photos. Phones offer their camera all the same.
_ACCEPTED = "image/jpeg,image/png,image/webp"


def stored(picture: Picture | None, label: str = "", instead: Node = None) -> Node:
    """`instead` shows while this phone lacks it. With no `label`, it is decoration."""
    if picture is None:
        return instead
    return h.stored_picture(name=picture, label=label)[instead]


def picture_field(
    form: Form, label: str, old: Picture | None, shape: Literal["whole", "square"] = "whole"
) -> Picture | None:
    """The page shrinks and stores the file, and then fills the field with its name."""
    chosen = next(iter(named_in(form.value("picture", old or ""))), None)
    problem = form.until_left().value("unfit")
    picker = h.input(
        type="file",
        accept=_ACCEPTED,
        data_picture=f"{form.prefix}-picture",
        data_problem=f"{form.prefix}-unfit",
        data_shape=shape,
    )
    form.add(
        h.div(".picture-field", role="group", aria_label=label.capitalize())[
            stored(chosen, f"The {label}", chosen and h.p(".hint")["It is not on this phone."]),
            h.div(".buttons")[
                h.label(".button.picker")[f"{'Change the' if chosen else 'Add a'} {label}", picker],
                chosen and h.button(".quiet", form.setting("picture", ""))[f"No {label}"],
            ],
            problem and h.p(".error", role="alert")[problem],
        ]
    )
    return chosen
