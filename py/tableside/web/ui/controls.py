"""The markup of form fields. They are all native inputs, so keyboards and screen readers work."""

from collections.abc import Collection, Iterable, Mapping

from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Attributes


def text(
    name: str, label: str, typed: str, error: str, suggestions: Collection[str], kind: str = "text"
) -> Node:
    offers = f"{name}-offers" if suggestions else None
    return h.div(".field")[
        h.label(for_=name)[label],
        h.input(_state(name, error), type=kind, value=typed, autocomplete="off", list=offers),
        offers and h.datalist(id=offers)[[h.option(value=each) for each in suggestions]],
        _error(name, error),
    ]


def text_box(name: str, label: str, typed: str) -> Node:
    # HTML drops one line break that directly follows the opening tag.
    box = h.textarea(id=name, name=name, rows=3, spellcheck="false")["\n", typed]
    return h.div(".field")[h.label(for_=name)[label], box]


def prose(name: str, label: str, typed: str, error: str, rows: int) -> Node:
    box = h.textarea(_state(name, error), class_="growing", rows=rows)["\n", typed]
    return h.div(".field")[h.label(for_=name)[label], box, _error(name, error)]


def stepper(
    name: str,
    label: str,
    typed: str,
    allowed: range,
    error: str,
    blank: str | None,
    steps: tuple[Attributes, Attributes],
) -> Node:
    return h.div(".field.stepper")[
        h.label(for_=name)[label],
        h.div[
            h.button(steps[0], aria_label=f"Lower {label}")["−"],
            h.input(
                _state(name, error),
                type="number",
                # A phone's numeric keypad may have no minus sign.
                inputmode="numeric" if allowed[0] >= 0 else None,
                min=allowed[0],
                max=allowed[-1],
                value=typed,
                placeholder=blank,
            ),
            h.button(steps[1], aria_label=f"Raise {label}")["+"],
        ],
        _error(name, error),
    ]


def chips(name: str, label: str, options: Mapping[str, str], picked: str) -> Node:
    return _chip_set(
        label,
        (
            (h.input(type="radio", name=name, value=value, checked=value == picked), words)
            for value, words in options.items()
        ),
    )


def checks(label: str, boxes: Iterable[tuple[str, str, bool]]) -> Node:
    return _chip_set(
        label,
        ((h.input(type="checkbox", name=name, checked=on), words) for name, words, on in boxes),
    )


def menu(name: str, label: str, options: Mapping[str, str], picked: str) -> Node:
    return h.div(".field.menu")[
        h.label(for_=name)[label],
        h.select(id=name, name=name)[
            [h.option(value=value, selected=value == picked)[t] for value, t in options.items()]
        ],
    ]


def switch(name: str, label: str, on: bool) -> Node:
    return h.label(".switch")[h.input(type="checkbox", id=name, name=name, checked=on), label]


def _chip_set(label: str, inputs: Iterable[tuple[Node, str]]) -> Node:
    return h.fieldset(".field")[
        h.legend[label],
        h.div(".chips")[[h.label(".chip")[control, h.span[words]] for control, words in inputs]],
    ]


def _state(name: str, error: str) -> Attributes:
    flagged = {"aria-invalid": "true", "aria-describedby": f"{name}-error"} if error else {}
    return {"id": name, "name": name, **flagged}


def _error(name: str, error: str) -> Node:
    return h.p(".error", id=f"{name}-error")[error] if error else None
