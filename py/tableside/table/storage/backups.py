"""A backup: one document that holds campaigns and records with their logs, but no undo or keys."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple

from tableside.table.format import formats
from tableside.table.format.files import LARGEST_BACKUP
from tableside.table.format.formats import Document
from tableside.table.format.migrations.campaigns import stages
from tableside.table.log.entries import Entry
from tableside.table.model.pictures import Picture
from tableside.table.model.refusals import Refused, require
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.play.game import AnyGame
from tableside.table.play.session import Session
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Head, Raw, Record
from tableside.table.storage.shelf import gathered
from tableside.table.storage.store import Store

ROOM_TO_PLAY = 100_000
"""Characters that a restore leaves free if it cannot fit everything anyway."""
_BESIDE = ("info", "history", "saved_at", "concealed", "renamed_at")
"""The fields of a record's head that a backup holds."""


class Backup(NamedTuple):
    campaigns: list[Campaign]
    records: dict[str, Any]
    """By id. Each is read by itself, so that one that is refused can be named."""
    packed: dict[str, Raw]
    """Finished scenes as they were stored, since spelling out hundreds takes a phone minutes."""
    unreadable: tuple[Raw, ...]
    """Damaged records, and those from a newer release, exactly as they were stored."""
    pictures: dict[Picture, str]
    """Their bytes, as base64."""
    stages: dict[str, str]
    """Of the scenes that an older release saved, which have no head to say it."""
    own_notes: dict[str, str]
    """Players', by game and character."""


def write(
    records: Iterable[Record],
    unreadable: Iterable[Raw],
    campaigns: Iterable[Campaign] = (),
    packed: Iterable[Raw] = (),
    own_notes: Mapping[str, str] = {},
) -> str:
    contents = formats.document(
        records=list(map(document_of, records)),
        campaigns=list(map(formats.plain, campaigns)),
        unreadable=list(unreadable),
        packed=list(packed),
        own_notes=dict(own_notes),
    )
    text = formats.write(contents)
    require(
        len(text.encode(errors="replace")) <= LARGEST_BACKUP,
        "That is too much for one file. Save each campaign to a file of its own, under Manage.",
    )
    return text


def with_pictures(backup: str, pictures: Mapping[Picture, str]) -> tuple[str, int]:
    """Its text with as many as one file has room for, and how many are left out."""
    room = LARGEST_BACKUP - len(backup.encode(errors="replace")) - len(',"pictures":{}')
    members = [f'"{name}":"{data}"' for name, data in pictures.items()]
    fitting = sum(size <= room for size in accumulate(len(each) + 1 for each in members))
    text = f'{backup[:-1]},"pictures":{{{",".join(members[:fitting])}}}}}' if fitting else backup
    return text, len(members) - fitting


def document_of(record: Record) -> Document:
    """From the Narrator's view, so that a backup is no way to read a sealed bid."""
    record.catch_up()
    log = [formats.plain(entry) for entry in record.session.log]
    about = {"id": record.id, **formats.plain(record.head.portable)}
    return record.session.game.save(record.unsealed) | about | {"log": log}


def read(document: Document) -> Backup:
    listed = document.get("records")
    if not isinstance(listed, list):
        raise Refused("This is not a Tableside backup.")
    unreadable, raws = (
        formats.typed(document.get(name, []), tuple[Raw, ...]) for name in ("unreadable", "packed")
    )
    require(
        all("" in raw for raw in unreadable + raws), "The backup is damaged: a record has no head."
    )
    records = {_id_of(each, place): each for place, each in enumerate(listed)}
    heads = list(map(_parsed_head, raws))
    ids = [_id_of(head, place) for place, head in enumerate(heads, len(listed))]
    require(len({*records, *ids}) == len(listed) + len(ids), "The backup has a record twice.")
    campaigns = formats.typed(document.get("campaigns", []), tuple[Campaign, ...])
    require(len({c.id for c in campaigns}) == len(campaigns), "The backup has a campaign twice.")
    named = {record_id for campaign in campaigns for record_id in campaign.records}
    held: list[tuple[str, Any, Raw]] = [(key, each, {}) for key, each in records.items()]
    strays = [each for each in (*held, *zip(ids, heads, raws, strict=True)) if each[0] not in named]
    pictures = formats.typed(document.get("pictures", {}), dict[Picture, str])
    packed = dict(zip(ids, raws, strict=True))
    own_notes = formats.typed(document.get("own_notes", {}), dict[str, str])
    every = [*campaigns, *gathered(strays)]
    return Backup(every, records, packed, unreadable, pictures, stages(strays), own_notes)


def _id_of(contents: object, place: int) -> str:
    match contents:
        case {"id": str(record_id)}:
            return record_id
    return str(place)


def _parsed_head(raw: Raw) -> object:
    with suppress(Refused):
        return formats.parse(raw[""])
    return None


def game_of(raw: Raw) -> object:
    return formats.read(raw[""]).get("game")


def name_of(contents: object, place: int) -> str:
    """For a record that may be damaged in any way."""
    match contents:
        case {"encounter": {"title": str(title)}} if title.strip() and title.isprintable():
            return f"“{title[:LONGEST_NAME]}”, record {place} in the file,"
    return f"Record {place} in the file"


def unpacked(raw: Raw, game: AnyGame) -> Record:
    """Checked as any stored record is, and with no sealed bid."""
    store = Store({})
    store.put_raw("only", raw)
    head = formats.typed(formats.read(raw[""]).get("head"), Head)
    return replace(store.load("only", game).retitled(""), head=head.portable)


def record_from(document: Document, game: AnyGame) -> Record:
    head = formats.typed({name: document[name] for name in _BESIDE if name in document}, Head)
    session = Session(game, game.load(document, whole=head.info.is_whole))
    session.log.extend(formats.typed(document.get("log"), tuple[Entry, ...]))
    return Record(session, head)


def room_for(store: Store, sizes: Sequence[int]) -> int:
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
