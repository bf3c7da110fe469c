"""Backing up to a file, and the reminder to do it."""

import time
from collections.abc import Iterable, Sequence

from tableside.table.format.files import file_name
from tableside.table.model.refusals import require
from tableside.table.model.words import counted
from tableside.table.storage import backups
from tableside.table.storage.campaigns import PLAYED, Campaign
from tableside.table.storage.records import Head, Stage, now
from tableside.web.library.library import HandedOver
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


def campaign_button(tab: LibraryTab, campaign: str, look: str = "") -> Node:
    label = "Save the campaign to a file"
    return not tab.table_view and h.button(_save_campaign(campaign), class_=look)[label]


def saved_at(tab: LibraryTab, campaign: str) -> int:
    return _noted(tab, f"saved/{campaign}")


def _noted(tab: LibraryTab, name: str) -> int:
    noted = tab.library.recall(name)
    return int(noted) if noted.isdecimal() and int(noted) < now() + CLOCK_DRIFT else 0


def reminder(tab: LibraryTab, heads: Iterable[Head]) -> Node:
    if tab.table_view:
        return None
    if tab.library.handed_over:
        return _question(tab.library.handed_over)
    last = _noted(tab, "backup-noted")
    work = sum(
        head.revision
        for head in heads
        if head.saved_at > last and head.saved_at > saved_at(tab, head.info.campaign)
    )
    if work < MUCH_WORK or now() - last < QUIET_FOR:
        return None
    return h.div(".banner")[
        h.p["There is a lot of play here, and no recent backup. Browsers can erase their storage."],
        backup_button(tab),
        h.button(".quiet", _not_now())["Not now"],
    ]


def _question(file: HandedOver) -> Node:
    """A page is never told whether a download was saved or cancelled."""
    return h.div(".banner", spotlight(file.at), role="status")[
        h.p[
            "Did the browser save your backup?",
            bool(file.moving) and " The scenes stay here until you have the file.",
        ],
        h.button(_answer(saved=True))["I have the file"],
        h.button(".quiet", _answer(saved=False))["It did not"],
    ]


@tap
async def back_up(tab: LibraryTab, only: str | None = None) -> None:
    """Save one record, or all of them, as a file."""
    chosen = [each for each in tab.library.summaries() if only in (None, each.id)]
    title = f"{chosen[0].title if only and chosen else 'tableside'} backup"
    tab.browser.download(*await _file(tab, [each.id for each in chosen], title))
    if only is None:
        tab.library.handed_over = HandedOver(now(), "backup-noted", {})


@tap
async def _save_campaign(tab: LibraryTab, campaign: str) -> None:
    played = (s for s in tab.library.summaries() if s.info.kind in PLAYED)
    members = tuple(s for s in played if s.info.campaign == campaign)
    require(members, "This browser no longer holds that.")
    title = f"{Campaign(members).title} backup"
    await hand_over(tab, [each.id for each in members], title, note=f"saved/{campaign}")


async def hand_over(
    tab: LibraryTab, ids: Sequence[str], title: str, *, note: str = "", moving: bool = False
) -> None:
    """Through the share sheet where there is one, which alone tells that the file was taken."""
    heads = {each: tab.library.store.head_text(each) for each in ids if moving}
    file = HandedOver(now(), note, heads)
    name, text = await _file(tab, ids, title)
    match await tab.browser.share_file(name, text):
        case "shared":
            _settle(tab, file)
        case "cancelled":
            tab.notice = "The file was not saved."
        case _:
            tab.browser.download(name, text)
            tab.library.handed_over = file


async def _file(tab: LibraryTab, ids: Sequence[str], title: str) -> tuple[str, str]:
    require(not tab.table_view, "Leave the table's view first: a backup holds every secret.")
    name = file_name(f"{title} {time.strftime('%Y %m %d')}", ".json")
    library = tab.library
    packed = {s.id: s for s in library.summaries() if s.head.packed and not s.problem}
    finished = [i for i in ids if i in packed and packed[i].info.stage is Stage.FINISHED]
    as_stored = {
        each: backups.raw_of(library.store, packed[each])
        for each in finished
        if each not in library.unsaved
    }
    records, unreadable = await library.gather(each for each in ids if each not in as_stored)
    return name, backups.write(records, unreadable, as_stored.values())


def _settle(tab: LibraryTab, file: HandedOver) -> None:
    """What has changed since the file was written is not in it, and stays."""
    library = tab.library
    if file.note:
        library.remember(file.note, str(file.at))
    moved = [
        record_id
        for record_id, head in file.moving.items()
        if library.store.head_text(record_id) == head and record_id not in library.unsaved
    ]
    for record_id in moved:
        library.erase(record_id)
    if moved:
        tab.notice = f"Moved {counted(len(moved), 'scene')}. Restore the file to bring them back."


@tap
def _answer(tab: LibraryTab, *, saved: bool) -> None:
    if saved and tab.library.handed_over:
        _settle(tab, tab.library.handed_over)
    tab.library.handed_over = None


@tap
def _not_now(tab: LibraryTab) -> None:
    tab.library.remember("backup-noted", str(now()))
