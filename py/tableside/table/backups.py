"""A backup: one document that holds records with their logs, but no undo and no keys."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tableside.table import formats
from tableside.table.commands import NARRATOR
from tableside.table.files import LARGEST_BACKUP
from tableside.table.formats import Document
from tableside.table.game import AnyGame
from tableside.table.log import Entry
from tableside.table.records import Head, Raw, Record, RecordInfo
from tableside.table.refusals import Refused, require
from tableside.table.session import Session
from tableside.table.store import Store, size_of

ROOM_TO_PLAY = 100_000
"""Characters that a restore leaves free if it cannot fit everything anyway."""


class Backup(NamedTuple):
    records: list[Document]
    unreadable: tuple[Raw, ...]
    """Damaged records, and those from a newer release, exactly as they were stored."""
    packed: tuple[Raw, ...]
    """Finished scenes as they were stored, since spelling out hundreds takes a phone minutes."""


def write(records: Iterable[Record], unreadable: Iterable[Raw], packed: Iterable[Raw] = ()) -> str:
    dated = [document_of(record) | {"saved_at": record.head.saved_at} for record in records]
    contents = formats.document(records=dated, unreadable=list(unreadable), packed=list(packed))
    text = formats.write(contents)
    require(
        len(text.encode(errors="replace")) <= LARGEST_BACKUP,
        "That is too much for one file. Use “Save as a file”, under Manage, for each encounter.",
    )
    return text


def document_of(record: Record) -> Document:
    """From the Narrator's view, so that a backup is no way to read a sealed bid."""
    session = record.session
    log = [formats.plain(entry) for entry in session.log]
    return session.game.save(session.view(NARRATOR)) | {
        "info": formats.plain(record.head.info),
        "log": log,
    }


def read(document: Document) -> Backup:
    records = document.get("records")
    if not isinstance(records, list):
        raise Refused("This is not a Tableside backup.")
    unreadable, packed = (
        formats.typed(document.get(name, []), tuple[Raw, ...]) for name in ("unreadable", "packed")
    )
    require(
        all("" in raw for raw in unreadable + packed),
        "The backup is damaged: a record has no head.",
    )
    return Backup(list(map(formats.upgraded, records)), unreadable, packed)


def game_of(raw: Raw) -> object:
    return formats.read(raw[""]).get("game")


def unpacked(raw: Raw, game: AnyGame) -> Record:
    """A new record, checked as any stored one is, and with no sealed bid."""
    store = Store({})
    store.put_raw("only", raw)
    stored = store.load("only", game)
    head = Head(stored.head.info, saved_at=stored.head.saved_at)
    return replace(stored.retitled(""), head=head)


def record_from(document: Document, game: AnyGame, undated: int = 0) -> Record:
    """A new record, so that restoring can never replace one. Version 1's backups hold no dates."""
    info = formats.typed(document.get("info"), RecordInfo)
    session = Session(game, game.load(document, whole=info.is_whole))
    session.log.extend(formats.typed(document.get("log"), tuple[Entry, ...]))
    saved_at = formats.typed(document.get("saved_at", undated), int)
    return Record(session, Head(info, saved_at=saved_at))


def additions(incoming: Iterable[Record], held: Iterable[Record]) -> list[Record]:
    """The records that are not held already. Another state of a held one is marked as restored."""
    namesakes: dict[object, list[Record]] = {}
    for record in held:
        namesakes.setdefault(_identity(record), []).append(record)

    def is_new(record: Record) -> bool:
        return not any(_is_same(record, other) for other in namesakes.get(_identity(record), ()))

    marked = (_marked(r) if _identity(r) in namesakes else r for r in filter(is_new, incoming))
    return list(filter(is_new, marked))


def put_what_fits(store: Store, raws: Sequence[Raw]) -> list[bool]:
    """Store as many as there is room for, the first ones first, and say which those were."""
    sizes = list(map(size_of, raws))
    room = _room_for(store, sizes)
    # Records of one date are listed by id, so this keeps them in order.
    ids = sorted(formats.unique_name() for _ in raws)
    stored = [False] * len(raws)
    for place, raw in enumerate(raws):
        if sizes[place] <= room:
            room -= sizes[place]
            with suppress(OSError):  # Safari counts some characters twice.
                store.put_raw(ids[place], raw)
                stored[place] = True
    return stored


def _room_for(store: Store, sizes: Sequence[int]) -> int:
    """Saved undo is given up only if that lets in something that would not fit otherwise."""
    wanted = sum(sizes)
    if not wanted or store.fits(wanted):
        return wanted
    free = store.room(wanted)
    room, more_room = (_usable(each, wanted) for each in (free, free + store.undo_size()))
    if _taken(sizes, more_room) <= _taken(sizes, room):
        return room
    store.give_up_undo()
    return _usable(store.room(wanted), wanted)


def _usable(free: int, wanted: int) -> int:
    return wanted if free >= wanted else free - min(ROOM_TO_PLAY, free // 10)


def _taken(sizes: Iterable[int], room: int) -> int:
    taken = 0
    for size in sizes:
        taken += size if taken + size <= room else 0
    return taken


def _marked(record: Record) -> Record:
    head = replace(record.head, info=replace(record.head.info, aside=True))
    return replace(record.retitled(" (restored)"), head=head)


def _is_same(one: Record, other: Record) -> bool:
    if one.head.info.seat != other.head.info.seat:
        return False
    if one.session.view(NARRATOR) != other.session.view(NARRATOR):
        return False
    # Equal text is quick to find, but an older version wrote the same log differently.
    ours, theirs = one.session.log, other.session.log
    same_text = [chunk.text for chunk in ours.chunks] == [chunk.text for chunk in theirs.chunks]
    return same_text or list(ours) == list(theirs)


def _identity(record: Record) -> tuple[object, ...]:
    info = record.head.info
    return info.campaign, info.kind, info.deleted, record.session.encounter.title
