"""Backing up to a file, and the reminder to do it."""

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tableside.table import backups
from tableside.table.files import file_name
from tableside.table.formats import Document
from tableside.table.refusals import require
from tableside.table.store import Head, now
from tableside.web.library.saved_table import SavedTable
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import spotlight

if TYPE_CHECKING:
    from tableside.web.app.app import App

MUCH_WORK = 100
"""Moves, after which losing the browser's storage would hurt."""
QUIET_FOR = 5 * 24 * 60 * 60 * 1000
"""Milliseconds. Safari can erase a site's storage after seven days."""
CLOCK_DRIFT = 60 * 60 * 1000
"""A backup that is dated further ahead than this was made by a wrong clock."""


def backup_button(app: "App", look: str = "") -> Node:
    """A backup holds every secret, so the table's view has no such button."""
    return not app.table_view and h.button(back_up(), class_=look)["Back up everything"]


def reminder(app: "App", heads: Iterable[Head]) -> Node:
    if app.table_view:
        return None
    if app.library.backed_up_at:
        return _question(app.library.backed_up_at)
    noted = app.library.recall("backup-noted")
    last = int(noted) if noted.isdecimal() and int(noted) < now() + CLOCK_DRIFT else 0
    work = sum(head.revision for head in heads if head.saved_at > last)
    if work < MUCH_WORK or now() - last < QUIET_FOR:
        return None
    return h.div(".banner")[
        h.p["There is a lot of play here, and no recent backup. Browsers can erase their storage."],
        backup_button(app),
        h.button(".quiet", _not_now())["Not now"],
    ]


def _question(backed_up_at: int) -> Node:
    """A page is never told whether a download was saved or cancelled."""
    return h.div(".banner", spotlight(backed_up_at), role="status")[
        h.p["Did the browser save your backup?"],
        h.button(_answer(saved=True))["I have the file"],
        h.button(".quiet", _answer(saved=False))["It did not"],
    ]


@tap
async def back_up(app: "App", only: str | None = None) -> None:
    """Save one record, or all of them, as a file."""
    require(not app.table_view, "Leave the table's view first: a backup holds every secret.")
    if isinstance(app.table, SavedTable):
        app.library.put_away(app.table)
    chosen = [each for each in app.library.summaries() if only in (None, each.id)]
    records, unreadable = await app.library.gather(each.id for each in chosen)
    title = f"{chosen[0].title if only and chosen else 'tableside'} backup"
    name = file_name(f"{title} {time.strftime('%Y %m %d')}", ".json")
    app.browser.download(name, backups.write(records, unreadable))
    if only is None:
        app.library.backed_up_at = now()


async def restore(app: "App", document: Document) -> None:
    from tableside.web.library import restoring  # Seldom needed, so kept out of start-up.

    await restoring.restore(app, document)


@tap
def _answer(app: "App", *, saved: bool) -> None:
    if saved and app.library.backed_up_at:
        app.library.remember("backup-noted", str(app.library.backed_up_at))
    app.library.backed_up_at = 0


@tap
def _not_now(app: "App") -> None:
    app.library.remember("backup-noted", str(now()))
