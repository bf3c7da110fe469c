"""Reading a long file a little at a time, with a bar that shows how far it has got."""

from time import monotonic
from typing import TypeVar

from tableside.table.spreadsheets.jobs import Job
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import buttons

T = TypeVar("T")

SECONDS_AT_A_TIME = 0.08

_JOB = "job"
_PERCENT = "percent"


def progress_panel(form: Form) -> Node:
    percent = form.unstored().value(_PERCENT)
    return (
        percent
        and h.section("#reading-file.panel.stack")[
            h.h3["Reading the file"],
            h.progress(max=100, value=percent, aria_label="Reading the file"),
            buttons(h.button(".quiet", _cancel())["Cancel"]),
        ]
    )


async def in_stages(tab: LibraryTab, job: Job[T]) -> T | None:
    """The job's result, or None if it was cancelled or another took its place."""
    form, name = Form(tab.draft).unstored(), str(id(job))
    form.put(_JOB, name)
    try:
        while form.value(_JOB) == name:
            until, done = monotonic() + SECONDS_AT_A_TIME, next(job)
            while monotonic() < until:
                done = next(job)
            form.put(_PERCENT, str(round(done * 100)))
            tab.draw()
            await tab.browser.pause()
    except StopIteration as ended:
        result: T = ended.value
        return result
    finally:
        if form.value(_JOB) == name:
            _end(form)
    return None


def _end(form: Form) -> None:
    form.put(_JOB, "")
    form.put(_PERCENT, "")


@tap
def _cancel(tab: Tab) -> None:
    _end(Form(tab.draft))
