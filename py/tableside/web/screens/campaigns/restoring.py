"""Restoring a backup, and saying truly how much of it arrived."""

import time
from collections.abc import Sequence
from itertools import compress

from tableside import games
from tableside.table.format import formats
from tableside.table.format.formats import Document
from tableside.table.model.refusals import Refused
from tableside.table.model.words import counted, listed
from tableside.table.storage import backups, campaigns
from tableside.table.storage.records import Kind, Raw, Record, now
from tableside.web.library.library import Library
from tableside.web.library.tabs import LibraryTab

_PROGRESS_EVERY = 0.3
"""Seconds."""
_NOUNS = {Kind.CAMPAIGN: "campaign", Kind.CHARACTER: "kept character"}


async def restore(tab: LibraryTab, document: Document) -> None:
    """Add as much of a backup as fits. If any of it is invalid, none of it is added."""
    library, backup = tab.library, backups.read(document)
    records = await _checked(tab, backup.records)
    scenes, damaged = await _unpacked(tab, backup.packed)
    arrivals, unreadable = await _missing(library, records + scenes, [*backup.unreadable, *damaged])
    new = arrivals.new
    offered = sum(map(len, backup))
    if not (new or unreadable):
        tab.notice = (
            "Everything in that backup is here already." if offered else "That backup is empty."
        )
        return
    tab.browser.keep_storage()
    kinds = [record.head.info.kind for record in new] + [Kind.ENCOUNTER] * len(unreadable)
    if library.store.is_blocked:
        for record in new:
            await library.add(record, save=False)
        _retire(library, arrivals, [record.id for record in new])
        tab.notice = _blocked_report(kinds[: len(new)], kinds[len(new) :])
        return
    stored = backups.put_what_fits(library.store, [*(each.raw() for each in new), *unreadable])
    left = [kind for kind, is_stored in zip(kinds, stored, strict=True) if not is_stored]
    had_some = len(kinds) + len(arrivals.outdated) < offered
    tab.notice = _report(list(compress(kinds, stored)), left, had_some=had_some)
    if retired := _retire(library, arrivals, stored):
        tab.notice += f" The earlier state of {_tally(retired)} is now under “Deleted”."
    if outdated := [record.head.info.kind for record in arrivals.outdated]:
        tab.notice += (
            f" This browser has a later state of {_tally(outdated)}."
            " To have the file's as well, restore it again."
        )
    if damaged:
        tab.notice += f" {counted(len(damaged), 'scene')} in the file cannot be opened."


def _retire(library: Library, arrivals: backups.Arrivals, ids: Sequence[str]) -> list[Kind]:
    """`ids` are those under which the new records were stored, and "" where one did not fit."""
    kinds = []
    for record, stored_as in zip(arrivals.new, ids, strict=False):
        if stored_as and (earlier := arrivals.superseded.get(record.id)):
            library.supersede(earlier, stored_as)
            kinds.append(earlier.head.info.kind)
    return kinds


async def _checked(tab: LibraryTab, documents: Sequence[object]) -> list[Record]:
    records, today, progress = [], now(), _Progress(tab, len(documents))
    held = campaigns.grouped(tab.library.summaries())
    for place, contents in enumerate(documents, 1):
        try:
            document = formats.upgraded(contents)
            game, _ = await tab.library.game(document.get("game"))
            records.append(backups.dated(backups.record_from(document, game), held, today))
        except Refused as refused:
            name = backups.name_of(contents, place)
            raise Refused(f"Nothing was restored. {name} cannot be opened. {refused}") from refused
        await progress.step()
    return records


async def _unpacked(tab: LibraryTab, raws: Sequence[Raw]) -> tuple[list[Record], list[Raw]]:
    """They went into the file unread, so one that was damaged in storage must not spoil it."""
    records, damaged, progress = [], [], _Progress(tab, len(raws))
    for raw in raws:
        try:
            key = games.find(backups.game_of(raw)).key
        except Refused:
            damaged.append(raw)
            continue
        game, _ = await tab.library.game(key)  # A failed download is no fault of the scene's.
        try:
            records.append(backups.unpacked(raw, game))
        except Refused:
            damaged.append(raw)
        await progress.step()
    return records, damaged


class _Progress:
    """Checking is the slow part, so the page shows how far it has got."""

    def __init__(self, tab: LibraryTab, total: int) -> None:
        self.tab, self.total = tab, total
        self.done, self.shown_at = 0, time.monotonic()

    async def step(self) -> None:
        self.done += 1
        if time.monotonic() - self.shown_at > _PROGRESS_EVERY:
            self.tab.notice = f"Checking the backup: {self.done} of {self.total}…"
            self.tab.draw()
            await self.tab.browser.pause()
            self.shown_at = time.monotonic()


async def _missing(
    library: Library, records: Sequence[Record], unreadable: Sequence[Raw]
) -> tuple[backups.Arrivals, list[Raw]]:
    """Those that this browser lacks. Of what it holds, only what could be the same is opened."""
    store, summaries = library.store, library.summaries()
    wanted = {record.head.info.campaign for record in records}
    held, _ = await library.gather(s.id for s in summaries if s.head.info.campaign in wanted)
    heads = {raw[""] for raw in unreadable}
    held_raw = [store.raw(s.id) for s in summaries if store.head_text(s.id) in heads]
    return backups.arrivals(records, held), [raw for raw in unreadable if raw not in held_raw]


def _report(restored: Sequence[Kind], left: Sequence[Kind], *, had_some: bool) -> str:
    done = f"Restored {_tally(restored)}." if restored else "Nothing was restored."
    if left:
        return (
            f"{done} There is no room for {_tally(left)}, so keep the file. "
            "Delete some for good, and then restore it again."
        )
    return f"{done} The rest was here already." if had_some else done


def _blocked_report(opened: Sequence[Kind], unreadable: Sequence[Kind]) -> str:
    report = "This browser's storage is blocked, so keep the file."
    if opened:
        report += f" Opened {_tally(opened)} for as long as this tab lasts."
    if unreadable:
        report += f" Left out {_tally(unreadable)} that cannot be opened."
    return report


def _tally(kinds: Sequence[Kind]) -> str:
    nouns = [_NOUNS.get(kind, "encounter") for kind in kinds]
    counts = {noun: nouns.count(noun) for noun in ("campaign", "encounter", "kept character")}
    return listed(counted(count, noun) for noun, count in counts.items() if count)
