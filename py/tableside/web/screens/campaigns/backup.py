"""Backing up to a file, and the reminder to do it."""

import time
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from tableside.table.format.files import file_name
from tableside.table.model.pictures import named_in
from tableside.table.model.refusals import Refused, require
from tableside.table.model.words import counted
from tableside.table.storage import backups
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Head, now
from tableside.web.library import deleting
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
    """A page is never told whether a file was saved, even by the share sheet."""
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
    """Save a record that is in no campaign, or everything, as a file."""
    library = tab.library
    if only:
        title = f"{library.summary(only).title} backup"
        tab.browser.download(*await _file(tab, [], [only], title))
        return
    campaigns, notes = library.shelf.all(), library.own_notes()
    others = [each.id for each in library.outside(campaigns)]
    tab.browser.download(*await _file(tab, campaigns, others, "tableside backup", notes))
    library.handed_over = HandedOver(now(), "backup-noted", {})


@tap
async def _save_campaign(tab: LibraryTab, campaign_id: str) -> None:
    campaign = replace(tab.library.campaign(campaign_id), deleted=False, displaced_from="")
    title = f"{tab.library.title(campaign)} backup"
    await hand_over(tab, [campaign], title, note=f"saved/{campaign.id}")


async def hand_over(
    tab: LibraryTab,
    campaigns: Sequence[Campaign],
    title: str,
    *,
    note: str = "",
    moving: Iterable[str] = (),
) -> None:
    """Through the share sheet, where there is one."""
    file = HandedOver(now(), note, {each: tab.library.store.head_text(each) for each in moving})
    name, text = await _file(tab, campaigns, [], title)
    answer = await tab.browser.share_file(name, text)
    if answer == "cancelled":
        tab.notice = "The file was not saved."
        return
    if not answer:
        tab.browser.download(name, text)
    tab.library.handed_over = file


async def _file(
    tab: LibraryTab,
    campaigns: Sequence[Campaign],
    others: Sequence[str],
    title: str,
    own_notes: Mapping[str, str] = {},
) -> tuple[str, str]:
    require(not tab.table_view, "Leave the table's view first: a backup holds every secret.")
    name, library = file_name(f"{title} {time.strftime('%Y %m %d')}", ".json"), tab.library
    finished = (library.summary(each) for head in campaigns for each in head.finished)
    as_stored = {
        each.id: library.store.raw_packed(each.id)
        for each in finished
        if each.head.packed and not (each.problem or each.id in library.unsaved)
    }
    ids = [*(each for head in campaigns for each in sorted(head.records)), *others]
    wanted = (each for each in ids if each not in as_stored and library.holds(each))
    records, unreadable = await library.gather(wanted)
    text = backups.write(records, unreadable, campaigns, as_stored.values(), own_notes)
    pictures = {each: await tab.browser.pictures.read(each) for each in named_in(text)}
    text, left_out = backups.with_pictures(text, {k: data for k, data in pictures.items() if data})
    if left_out:
        tab.notice = f"The file has every scene, and no room for {counted(left_out, 'picture')}."
    return name, text


def _settle(tab: LibraryTab, file: HandedOver) -> None:
    """What has changed since the file was written is not in it, and stays."""
    library, moved = tab.library, 0
    if file.note:
        library.remember(file.note, str(file.at))
    unchanged = {
        record_id
        for record_id, head in file.moving.items()
        if library.store.head_text(record_id) == head and record_id not in library.unsaved
    }
    with library.shelf.many_changes():
        for campaign in library.shelf.all():
            if campaign.is_one_off and campaign.party in unchanged:
                deleting.erase_campaign(library, campaign)
                moved += 1
            elif scenes := unchanged.intersection(campaign.finished):
                deleting.move_out(library, campaign, scenes)
                moved += len(scenes)
    if moved:
        library.save_again()
        tab.notice = f"Moved {counted(moved, 'scene')}. Restore the file to bring them back."


@tap
async def _answer(tab: LibraryTab, *, saved: bool) -> None:
    if saved and (file := tab.library.handed_over):
        for game in {tab.library.summary(each).game for each in file.moving}:
            with suppress(Refused):  # A scene that cannot be read has no handouts to leave.
                await tab.library.game(game)
        _settle(tab, file)
    tab.library.handed_over = None


@tap
def _not_now(tab: LibraryTab) -> None:
    tab.library.remember("backup-noted", str(now()))
