"""The log, newest first."""

from itertools import islice

import htpy as h
from htpy import Node

from tableside.web.page import AnyPage
from tableside.web.widgets import buttons, tag

AT_A_TIME = 100


def log(page: AnyPage) -> Node:
    shown = int(page.form.value("shown", str(AT_A_TIME)))
    lines = list(islice(page.log(), shown + 1))
    earlier = page.form.setting("shown", shown + AT_A_TIME)
    return [
        h.h2["Log"],
        h.ol(".log", aria_label="Log, newest first")[
            [
                h.li[[h.s[line.text], " ", tag("Undone")] if line.undone else line.text]
                for line in lines[:shown]
            ]
        ]
        if lines
        else h.p(".hint")["Nothing has happened yet."],
        len(lines) > shown and buttons(h.button(earlier)["Show earlier"]),
    ]
