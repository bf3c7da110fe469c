"""Backing up to a file, restoring from one, and the reminder to do it."""

import time
from collections.abc import Iterable
from typing import TYPE_CHECKING

from tableside.table import backups
from tableside.table.files import file_name
from tableside.table.formats import Document
from tableside.table.refusals import Refused, require
from tableside.table.store import Head, Kind, Record
from tableside.table.words import counted, listed
from tableside.web import html as h
from tableside.web.html import Node
from tableside.web.saved_table import SavedTable
from tableside.web.taps import tap

if TYPE_CHECKING:
    from tableside.web.app import App

MUCH_WORK = 100
"""Moves, after which losing the browser's storage would hurt."""
QUIET_FOR = 5 * 24 * 60 * 60 * 1000
"""Milliseconds. Safari can erase a site's storage after seven days."""


def backup_button(app: "App", look: str = "") -> Node:
    """A backup holds every secret, so the table's view has no such button."""
    return not app.table_view and h.button(back_up(), class_=look)["Back up everything"]


def reminder(app: "App", heads: Iterable[Head]) -> Node:
    noted = app.library.recall("backup-noted")
    last = int(noted) if noted.isdecimal() else 0
    work = sum(head.revision for head in heads if head.saved_at > last)
    if app.table_view or work < MUCH_WORK or _now() - last < QUIET_FOR:
        return None
    return h.div(".banner")[
        h.p["There is a lot of play here, and no recent backup. Browsers can erase their storage."],
        backup_button(app),
        h.button(".quiet", _not_now())["Not now"],
    ]


@tap
async def back_up(app: "App", only: str | None = None) -> None:
    """Save one record, or all of them, as a file."""
    require(not app.table_view, "Leave the table's view first: a backup holds every secret.")
    if isinstance(app.table, SavedTable):
        app.library.put_away(app.table)
    chosen = [each for each in app.library.summaries() if only in (None, each.id)]
    records, unreadable = await _gather(app, (each.id for each in chosen))
    title = f"{chosen[0].title if only and chosen else 'tableside'} backup"
    name = file_name(f"{title} {time.strftime('%Y %m %d')}", ".json")
    app.browser.download(name, backups.write(records, unreadable))
    if only is None:
        app.library.remember("backup-noted", str(_now()))


async def restore(app: "App", document: Document) -> None:
    """Add what a backup holds. If any of it is invalid, none of it is added."""
    backup = backups.read(document)
    incoming = []
    for each in backup.records:
        game, _ = await app.library.game(each.get("game"))
        incoming.append(backups.record_from(each, game))
    held, held_raw = await _gather(app, (each.id for each in app.library.summaries()))
    new = backups.additions(incoming, held)
    new_raw = [raw for raw in backup.unreadable if raw not in held_raw]
    app.browser.keep_storage()
    for record in reversed(new):
        await app.library.add(record)
    try:
        for raw in new_raw:
            app.library.store.put_raw(raw)
    except OSError as error:
        raise Refused("Storage is full or blocked, so not all of it was restored.") from error
    characters = sum(each.head.shelving.kind is Kind.CHARACTER for each in new)
    encounters = len(new) - characters + len(new_raw)
    app.notice = _report(encounters, characters, len(incoming) + len(backup.unreadable))


def _report(encounters: int, characters: int, offered: int) -> str:
    counts = {"encounter": encounters, "kept character": characters}
    added = listed(counted(count, noun) for noun, count in counts.items() if count)
    if not added:
        return "Everything in that backup is here already." if offered else "That backup is empty."
    rest = " The rest was here already." if encounters + characters < offered else ""
    return f"Restored {added}.{rest}"


async def _gather(app: "App", ids: Iterable[str]) -> tuple[list[Record], list[backups.Raw]]:
    records, unreadable = [], []
    for record_id in ids:
        try:
            records.append((await app.library.load(record_id)).record)
        except Refused:
            unreadable.append(app.library.store.raw(record_id))
    return records, unreadable


@tap
def _not_now(app: "App") -> None:
    app.library.remember("backup-noted", str(_now()))


def _now() -> int:
    return time.time_ns() // 1_000_000
