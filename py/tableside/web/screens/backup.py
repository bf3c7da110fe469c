"""Backing up to a file, and the reminder to do it."""

import time
from collections.abc import Iterable

from tableside.table import backups
from tableside.table.files import file_name
from tableside.table.refusals import require
from tableside.table.store import Head, now
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import spotlight

MUCH_WORK = 100
"""Moves, after which losing the browser's storage would hurt."""
QUIET_FOR = 5 * 24 * 60 * 60 * 1000
"""Milliseconds. Safari can erase a site's storage after seven days."""
CLOCK_DRIFT = 60 * 60 * 1000
"""A backup that is dated further ahead than this was made by a wrong clock."""


def backup_button(tab: LibraryTab, look: str = "") -> Node:
    """A backup holds every secret, so the table's view has no such button."""
    return not tab.table_view and h.button(back_up(), class_=look)["Back up everything"]


def reminder(tab: LibraryTab, heads: Iterable[Head]) -> Node:
    if tab.table_view:
        return None
    if tab.library.backed_up_at:
        return _question(tab.library.backed_up_at)
    noted = tab.library.recall("backup-noted")
    last = int(noted) if noted.isdecimal() and int(noted) < now() + CLOCK_DRIFT else 0
    work = sum(head.revision for head in heads if head.saved_at > last)
    if work < MUCH_WORK or now() - last < QUIET_FOR:
        return None
    return h.div(".banner")[
        h.p["There is a lot of play here, and no recent backup. Browsers can erase their storage."],
        backup_button(tab),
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
async def back_up(tab: LibraryTab, only: str | None = None) -> None:
    """Save one record, or all of them, as a file."""
    require(not tab.table_view, "Leave the table's view first: a backup holds every secret.")
    chosen = [each for each in tab.library.summaries() if only in (None, each.id)]
    records, unreadable = await tab.library.gather(each.id for each in chosen)
    title = f"{chosen[0].title if only and chosen else 'tableside'} backup"
    name = file_name(f"{title} {time.strftime('%Y %m %d')}", ".json")
    tab.browser.download(name, backups.write(records, unreadable))
    if only is None:
        tab.library.backed_up_at = now()


@tap
def _answer(tab: LibraryTab, *, saved: bool) -> None:
    if saved and tab.library.backed_up_at:
        tab.library.remember("backup-noted", str(tab.library.backed_up_at))
    tab.library.backed_up_at = 0


@tap
def _not_now(tab: LibraryTab) -> None:
    tab.library.remember("backup-noted", str(now()))
