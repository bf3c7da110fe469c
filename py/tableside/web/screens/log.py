"""The log, newest first."""

from itertools import islice

from tableside.table.files import file_name
from tableside.web.library.tabs import EncounterTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, tag

AT_A_TIME = 100


def log(page: AnyPage) -> Node:
    shown = int(page.form.value("shown", str(AT_A_TIME)))
    lines = list(islice(page.log(), shown + 1))
    earlier = page.form.setting("shown", shown + AT_A_TIME)
    return [
        h.div(".heading")[
            h.h2["Log"], bool(lines) and h.button(".quiet", _export())["Save as Markdown"]
        ],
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


@tap
def _export(tab: EncounterTab) -> None:
    from tableside.table.markdown import log_as_markdown  # Seldom needed, so kept out of start-up.

    title, lines = tab.current.view(tab.actor).title, tab.current.lines(tab.actor)
    tab.browser.download(file_name(title, ".md"), log_as_markdown(title, reversed(list(lines))))
