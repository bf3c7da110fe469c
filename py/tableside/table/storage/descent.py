"""Telling whether one state of a record came from another, as backups carry it between browsers.

Each browser gives the record an id of its own and counts the changes made there. A state descends
from another if it has every change that the other has, so no clock is trusted.
"""

from dataclasses import replace

from tableside.table.storage.records import Head, Record

Descent = dict[str, int]
"""By the id that the record has had in each browser, oldest first, its revision there."""


def of_stored(record_id: str, head: Head) -> Descent:
    is_as_restored = head.descent and not head.revision
    return head.descent if is_as_restored else head.descent | {record_id: head.revision}


def of(record: Record) -> Descent:
    return of_stored(record.id, replace(record.head, revision=record.session.revision))


def origin(record: Record) -> str:
    """The same for every state of one record."""
    return next(iter(of(record)))


def leads_to(earlier: Record, later: Record) -> bool:
    """Whether `later` is `earlier`, or what play made of it."""
    changes = of(later)
    if any(changes.get(place, -1) < revision for place, revision in of(earlier).items()):
        return False
    # A browser that lost unsaved moves counts them again, so the logs must agree as well.
    before, after = (
        [replace(entry, undone=False) for entry in each.session.log] for each in (earlier, later)
    )
    return before == after[: len(before)]
