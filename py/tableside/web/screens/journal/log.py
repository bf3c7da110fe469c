"""The log, newest first under its headings, to search and to add a line to."""

from collections.abc import Iterable, Iterator
from itertools import islice

from tableside.table.format.files import file_name
from tableside.table.log.chapters import Chapter, chapters, matching
from tableside.table.log.entries import Line
from tableside.table.play.cast import LONGEST_REMARK, Remark
from tableside.web.library.tabs import EncounterTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, tag

AT_A_TIME = 100
_LONGEST_ROUND = 400
"""How many lines further back to look for the heading of the oldest that are shown."""


def log(page: AnyPage) -> Node:
    has_lines = any(page.log())
    _remark_form(page)
    looking = page.form.until_left()
    query = looking.verbatim("search", "Search the log", kind="search") if has_lines else ""
    most = int(looking.about(query).value("shown", str(AT_A_TIME)))
    lines = islice(page.log(), None if query.strip() else most + _LONGEST_ROUND)
    shown, has_more = _newest(matching(chapters(lines), query), most)
    nothing = "No line matches." if has_lines else "Nothing has happened yet."
    return [
        h.div(".heading")[
            h.h2["Log"],
            page.link("Handouts", "handouts", look="quiet"),
            has_lines and page.link("Recap", "recap", look="quiet"),
            has_lines and h.button(".quiet", _export())["Save as Markdown"],
        ],
        page.form.nodes,
        h.section(".log")[h.h3[page.view.title], _chapters(shown)]
        if shown
        else h.p(".hint", role="status")[nothing],
        has_more and buttons(h.button(looking.setting("shown", most + AT_A_TIME))["Show earlier"]),
    ]


def _newest(found: Iterable[Chapter], room: int) -> tuple[list[Chapter], bool]:
    """So many lines, and whether there are more."""
    shown = []
    for title, lines in found:
        if room:
            shown.append(Chapter(title, lines[:room]))
        room -= len(lines)
        if room < 0:
            return shown, True
    return shown, False


def _chapters(shown: list[Chapter]) -> Iterator[Node]:
    for title, lines in shown:
        heading = title or (len(shown) > 1 and "Earlier")
        yield heading and h.h4[heading]
        name = f"Log, newest first: {heading}" if heading else "Log, newest first"
        yield h.ol(aria_label=name)[map(_line, lines)]


def _line(line: Line) -> Node:
    if line.undone:
        return h.li[h.s[line.text], " ", tag("Undone")]
    return h.li(data_mark=line.mark)[line.text]


def _remark_form(page: AnyPage) -> None:
    form = page.form
    writers = {c.id: c.name for c in page.view.protagonists if page.actor.plays(c.id)}
    if not (page.is_narrator or writers):
        return
    with form.fold("remark", "Write a line"):
        text = form.prose("line", "Your line", most=LONGEST_REMARK)
        secret, who = False, next(iter(writers), "")
        if page.is_narrator:
            secret, who = form.toggle("secret", f"For the {page.ui.narrator} alone"), ""
        elif len(writers) > 1:
            who = form.choice("who", "Written by", writers)
        remark = Remark(text, secret, who) if text else None
        if not remark:
            form.incomplete("Write something first.")
        form.add(buttons(page.submit("Add to the log", remark, "log", look="")))


@tap
def _export(tab: EncounterTab) -> None:
    from tableside.table.log.markdown import (
        log_as_markdown,  # Seldom needed, so kept out of start-up.
    )

    title, lines = tab.current.view(tab.actor).title, tab.current.lines(tab.actor)
    tab.browser.download(file_name(title, ".md"), log_as_markdown(title, reversed(list(lines))))
