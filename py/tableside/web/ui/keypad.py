"""Keypads, for entering real cards, real dice and amounts with one thumb."""

from collections.abc import Callable, Mapping

from tableside.table.model.words import numeral
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node


def faces(
    form: Form,
    key: str,
    label: str,
    count: int,
    keys: Mapping[int, str],
    shown: Callable[[int | None], Node],
) -> tuple[int, ...]:
    """Up to `count` cards or dice. `shown` draws one, or an empty place; a tap takes one back."""
    entered = [int(each) for each in form.value(key).split()][:count]

    def having(changed: list[int]) -> dict[str, str]:
        return form.setting(key, " ".join(map(str, changed)))

    taken = [
        h.button(".bare", having(entered[:at] + entered[at + 1 :]))[
            h.span(".unseen")["Take back "], shown(face)
        ]
        for at, face in enumerate(entered)
    ]
    is_full = len(entered) == count
    pad = [
        h.button(having([*entered, face]), disabled=is_full)[text] for face, text in keys.items()
    ]
    form.add(
        h.div(".stack", role="group", aria_label=label)[
            h.div(".entered")[taken, [shown(None)] * (count - len(entered))], h.div(".keypad")[pad]
        ]
    )
    return tuple(entered)


def amount(form: Form, key: str, label: str, allowed: range) -> int:
    """A stepper, with a key for each of the first ten numbers."""
    number = form.number(key, label, allowed, allowed[0])
    keys = [
        h.button(form.setting(key, n), aria_pressed=str(n == number).lower())[numeral(n)]
        for n in allowed[:10]
    ]
    form.add(h.div(".keypad", role="group", aria_label=f"Usual values of {label}")[keys])
    return number
