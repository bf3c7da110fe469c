"""A backup: one document that holds records with their logs, but no undo and no keys."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from tableside.table import formats
from tableside.table.commands import NARRATOR
from tableside.table.encounter import require_id
from tableside.table.formats import Document
from tableside.table.game import AnyGame
from tableside.table.log import Entry
from tableside.table.refusals import Refused, require
from tableside.table.session import Session
from tableside.table.store import Head, Record, Shelving

MOST_RECORDS = 2000
Raw = dict[str, str]


class Backup(NamedTuple):
    records: list[Document]
    unreadable: tuple[Raw, ...]
    """Damaged records, and those from a newer release, exactly as they were stored."""


def write(records: Iterable[Record], unreadable: Iterable[Mapping[str, str]]) -> str:
    return formats.write(
        formats.document(records=list(map(document_of, records)), unreadable=list(unreadable))
    )


def document_of(record: Record) -> Document:
    """From the Narrator's view, so that a backup is no way to read a sealed bid."""
    session = record.session
    log = [formats.plain(entry) for entry in session.log]
    return session.game.save(session.view(NARRATOR)) | {
        "shelving": formats.plain(record.head.shelving),
        "log": log,
    }


def read(document: Document) -> Backup:
    records = document.get("records")
    if not isinstance(records, list):
        raise Refused("This is not a Tableside backup.")
    unreadable = formats.typed(document.get("unreadable", []), tuple[Raw, ...])
    require(
        len(records) + len(unreadable) <= MOST_RECORDS,
        f"A backup can hold at most {MOST_RECORDS} encounters.",
    )
    for raw in unreadable:
        require("" in raw, "The backup is damaged: a record has no head.")
        for part in filter(None, raw):
            require_id(part)
    return Backup(list(map(formats.upgraded, records)), unreadable)


def record_from(document: Document, game: AnyGame) -> Record:
    """A new record, so that restoring can never replace one."""
    shelving = formats.typed(document.get("shelving"), Shelving)
    session = Session(game, game.load(document, whole=shelving.is_whole))
    session.log.extend(formats.typed(document.get("log"), tuple[Entry, ...]))
    return Record(session, Head(shelving))


def additions(incoming: Iterable[Record], held: Sequence[Record]) -> list[Record]:
    """The records that are not held already. Another state of a held one is marked as restored."""
    known = set(map(_contents, held))
    titles = {_identity(record) for record in held}
    new = (record for record in incoming if _contents(record) not in known)
    marked = (r.retitled(" (restored)") if _identity(r) in titles else r for r in new)
    return [record for record in marked if _contents(record) not in known]


def _contents(record: Record) -> str:
    return formats.write(document_of(record))


def _identity(record: Record) -> tuple[object, ...]:
    shelving = record.head.shelving
    return shelving.campaign, shelving.kind, shelving.deleted, record.session.encounter.title
