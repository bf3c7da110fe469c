"""A backup: one document that holds records with their logs, but no undo and no keys."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from tableside.table.format import formats
from tableside.table.format.files import LARGEST_BACKUP
from tableside.table.format.formats import Document
from tableside.table.log.entries import Entry
from tableside.table.model.refusals import Refused, require
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.play.commands import NARRATOR
from tableside.table.play.game import AnyGame
from tableside.table.play.session import Session
from tableside.table.storage import descent
from tableside.table.storage.campaigns import PLAYED, Campaign
from tableside.table.storage.records import Head, Raw, Record, RecordInfo, Stage, Summary, now
from tableside.table.storage.store import Store, size_of

ROOM_TO_PLAY = 100_000
"""Characters that a restore leaves free if it cannot fit everything anyway."""
EDITION_TICK = 10_000
"""Milliseconds."""
LATEST_TICK = 500_000_000
"""In the year 2128. A clock that is set later must leave editions to count on with."""


class Backup(NamedTuple):
    records: list[object]
    """Each is read by itself, so that one that is refused can be named."""
    unreadable: tuple[Raw, ...]
    """Damaged records, and those from a newer release, exactly as they were stored."""
    packed: tuple[Raw, ...]
    """Finished scenes as they were stored, since spelling out hundreds takes a phone minutes."""


class Arrivals(NamedTuple):
    """A backup's records, set against those that a browser holds."""

    new: list[Record]
    superseded: dict[str, Record]
    """By the id of a new record, the held one of which it is a later state."""
    outdated: list[Record]
    """Earlier states of what is held, which were left out of `new`."""


def write(records: Iterable[Record], unreadable: Iterable[Raw], packed: Iterable[Raw] = ()) -> str:
    documents = [
        document_of(each) | {"saved_at": each.head.saved_at, "descent": descent.of(each)}
        for each in records
    ]
    contents = formats.document(records=documents, unreadable=list(unreadable), packed=list(packed))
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


def raw_of(store: Store, packed: Summary) -> Raw:
    """Its id stays behind, so its descent is written out."""
    raw = store.raw_packed(packed.id)
    head = replace(packed.head, descent=descent.of_stored(packed.id, packed.head))
    return raw | {"": formats.write(formats.read(raw[""]) | {"head": formats.plain(head)})}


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
    return Backup(records, unreadable, packed)


def game_of(raw: Raw) -> object:
    return formats.read(raw[""]).get("game")


def name_of(contents: object, place: int) -> str:
    """For a record that may be damaged in any way."""
    match contents:
        case {"encounter": {"title": str(title)}} if title.strip() and title.isprintable():
            return f"“{title[:LONGEST_NAME]}”, record {place} in the file,"
    return f"Record {place} in the file"


def unpacked(raw: Raw, game: AnyGame) -> Record:
    """A new record, checked as any stored one is, and with no sealed bid."""
    store = Store({})
    store.put_raw("only", raw)
    stored = store.load("only", game)
    head = Head(stored.head.info, saved_at=stored.head.saved_at, descent=stored.head.descent)
    return replace(stored.retitled(""), head=head)


def record_from(document: Document, game: AnyGame) -> Record:
    """A new record, so that restoring can never replace one."""
    info = formats.typed(document.get("info"), RecordInfo)
    session = Session(game, game.load(document, whole=info.is_whole))
    session.log.extend(formats.typed(document.get("log"), tuple[Entry, ...]))
    saved_at = formats.typed(document.get("saved_at", 0), int)
    came_by = formats.typed(document.get("descent", {}), descent.Descent)
    return Record(session, Head(info, saved_at=saved_at, descent=came_by))


def dated(record: Record, held: Mapping[str, Campaign], today: int) -> Record:
    """Version 1's backups hold no dates, and a guess must not take the party from where it is."""
    if record.head.saved_at:
        return record
    campaign = held.get(record.head.info.campaign)
    guess = campaign.holder.head.saved_at - 1 if campaign else today
    return replace(record, head=replace(record.head, saved_at=guess))


def arrivals(incoming: Sequence[Record], held: Sequence[Record]) -> Arrivals:
    """Earlier states are wanted only by someone who restores a file that offers nothing else."""
    kin: dict[str, list[Record]] = {}
    for record in held:
        if not record.head.info.deleted:
            kin.setdefault(descent.origin(record), []).append(record)
    superseded, earlier, others = {}, [], []
    for record in incoming:
        states = kin.get(descent.origin(record), [])
        if old := next((each for each in states if _supersedes(record, each)), None):
            states.remove(old)
            superseded[record.id] = old
        elif not any(_is_outdated(record, each) for each in states):
            others.append(record)
        elif not record.head.info.deleted:
            earlier.append(record)
    later = [record for record in incoming if record.id in superseded]
    new, outdated = later + _additions(others, held), _additions(earlier, held)
    if not new:
        new, outdated = outdated, []
    new.sort(key=lambda each: -each.head.saved_at)
    return Arrivals(_counting_on(new, held), superseded, outdated)


def _supersedes(record: Record, held: Record) -> bool:
    info = record.head.info
    if info.deleted or (info.campaign, info.seat) != (held.head.info.campaign, held.head.info.seat):
        return False
    # Ending a scene is the one step in its life that does not count as a change to it.
    has_ended = (held.head.info.stage, info.stage) == (Stage.PLAYING, Stage.FINISHED)
    return (has_ended or descent.of(record) != descent.of(held)) and descent.leads_to(held, record)


def _is_outdated(record: Record, held: Record) -> bool:
    if descent.of(record) == descent.of(held):
        return record.head.info.deleted and _is_same(record, held)
    return descent.leads_to(record, held)


def _counting_on(records: Sequence[Record], held: Sequence[Record]) -> list[Record]:
    """`records`, with each party's next link made newer than any shown since the backup was made.

    Nobody knows how many those were, so the edition skips ahead to the time, which runs faster.
    """
    time, editions = min(now() // EDITION_TICK, LATEST_TICK), dict[str, int]()
    for info in (each.head.info for each in (*held, *records)):
        editions[info.campaign] = max(editions.get(info.campaign, time), info.edition)

    def skipping(record: Record) -> Record:
        info = record.head.info
        has_party = info.kind in PLAYED and info.stage is Stage.PLAYING and not info.deleted
        if not (has_party and info.campaign in editions):
            return record
        info = replace(info, edition=editions.pop(info.campaign), link=0)
        return replace(record, head=replace(record.head, info=info))

    return list(map(skipping, records))


def _additions(incoming: Iterable[Record], held: Iterable[Record]) -> list[Record]:
    """The records that are not held already. Another state of a held one is marked as restored."""
    namesakes: dict[object, list[Record]] = {}
    for record in held:
        namesakes.setdefault(_identity(record), []).append(record)

    def is_new(record: Record) -> bool:
        return not any(_is_same(record, other) for other in namesakes.get(_identity(record), ()))

    marked = (_marked(r) if _identity(r) in namesakes else r for r in filter(is_new, incoming))
    return list(filter(is_new, marked))


def put_what_fits(store: Store, raws: Sequence[Raw]) -> list[str]:
    """Store as many as there is room for, the first ones first, and give their ids, or ""."""
    sizes = list(map(size_of, raws))
    room = _room_for(store, sizes)
    # Records of one date are listed by id, so this keeps them in order.
    ids = sorted(formats.unique_name() for _ in raws)
    stored = [""] * len(raws)
    for place, raw in enumerate(raws):
        if sizes[place] <= room:
            room -= sizes[place]
            with suppress(OSError):  # Safari counts some characters twice.
                store.put_raw(ids[place], raw)
                stored[place] = ids[place]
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
    """It starts a descent of its own, so that no later restore takes it for the original."""
    head = replace(record.head, info=replace(record.head.info, aside=True), descent={})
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
