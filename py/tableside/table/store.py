"""Keeping sessions in a key-value store such as localStorage.

A record is one head, which holds the encounter, and the log chunks and undo steps that the head
names. Those parts never change and are written first, so writing the head commits a save.
A record that is not in play is packed: one part holds its encounter and log, and it has no undo.
"""

import time
from bisect import bisect_left
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from tableside.table import formats, packing
from tableside.table.commands import NARRATOR
from tableside.table.formats import Document, Part
from tableside.table.game import AnyGame
from tableside.table.log import Log
from tableside.table.refusals import Refused
from tableside.table.session import AnySession, Session, Step
from tableside.table.words import LONGEST_NAME, require_id, with_suffix

PREFIX = "tableside/encounter/"
LINEAGE = 20
QUOTA = 5 * 2**20
"""The characters that a browser gives one address."""
MOST_UNPACKED = 500_000
"""Characters, beside the record that is open. It is room for one more fight with all its undo."""
_PACKED = "packed-"
_PROBE = "tableside/probe"
_ABSENT = "This browser holds no such encounter. Ask for a link from Share."

Storage = MutableMapping[str, str]
"""Raises `OSError` when it is full or blocked."""

Raw = dict[str, str]
"""A record's text exactly as stored, by part. The head's name is ""."""


class Overtaken(Exception):
    """Another tab has saved this record since we read it."""


class Kind(StrEnum):
    ENCOUNTER = "encounter"
    SNAPSHOT = "snapshot"
    """A player's own copy, made from a players' link."""
    CHARACTER = "character"
    """A cast of one, kept for reuse."""
    CAMPAIGN = "campaign"
    """A campaign's title and notes, and its party between scenes."""


class Stage(StrEnum):
    PREPARED = "prepared"
    """Waiting for the party."""
    PLAYING = "playing"
    FINISHED = "finished"


@dataclass(frozen=True)
class RecordInfo:
    """What a record is to its owner. Unlike the rest of the head, this goes into backups."""

    campaign: str
    """Shared by a campaign's records, and the snapshots and backups made from them."""
    kind: Kind = Kind.ENCOUNTER
    deleted: bool = False
    seat: str = ""
    """The character that a snapshot's player has picked."""
    link: int = 0
    """The checksum of the players' link that a snapshot last took, or an encounter last showed."""
    edition: int = 0
    """That link's place among its campaign's."""
    made: int = 0
    """When that link was made, in milliseconds, if version 1 made it. Those have no edition."""
    stage: Stage = Stage.PLAYING
    aside: bool = False
    """Another state of a record that is here, which is listed apart so that it is noticed."""

    def __post_init__(self) -> None:
        require_id(self.campaign)

    @property
    def is_whole(self) -> bool:
        """Whether every character must have their scores."""
        return self.kind is not Kind.SNAPSHOT


@dataclass(frozen=True)
class SavedStep:
    part: str
    start: int
    stop: int


@dataclass(frozen=True)
class Head:
    """The bookkeeping that is saved beside an encounter."""

    info: RecordInfo
    lineage: tuple[str, ...] = ()
    """Names of the latest saves, oldest first, by which a tab tells a follower from a fork."""
    saved_at: int = 0
    revision: int = 0
    handled: tuple[str, ...] = ()
    log: tuple[str, ...] = ()
    past: tuple[SavedStep, ...] = ()
    future: tuple[SavedStep, ...] = ()
    packed: str = ""
    """The part that holds the encounter and the log, if the record is packed."""

    @property
    def undo_parts(self) -> set[str]:
        return {step.part for step in self.past + self.future}

    @property
    def parts(self) -> set[str]:
        return self.undo_parts | self.lasting_parts

    @property
    def lasting_parts(self) -> set[str]:
        return {self.packed} if self.packed else set(self.log)

    def follows(self, earlier: "Head") -> bool:
        """Whether this save builds on `earlier`. One too far ahead to tell is taken to."""
        beyond_memory = self.revision - earlier.revision >= len(self.lineage)
        return beyond_memory or set(earlier.lineage[-1:]) <= set(self.lineage)


@dataclass
class Record:
    """A session and its place in the store."""

    session: AnySession
    head: Head
    """As this tab last read or wrote it."""
    id: str = field(default_factory=formats.unique_name)
    text: str | None = None
    """The stored head itself, which shows at a glance that no other tab has written since."""

    @property
    def dated(self) -> int:
        """When it was last played. Bookkeeping, such as showing a link, does not count."""
        is_played = self.session.revision != self.head.revision
        return now() if is_played or not self.head.saved_at else self.head.saved_at

    def retitled(
        self, suffix: str, info: RecordInfo | None = None, *, sealed: bool = False
    ) -> "Record":
        """A new record with the same encounter and log, and no undo.

        What is `sealed` from the Narrator normally stays behind, or a copy could be used to peek.
        """
        old = self.session
        encounter = old.encounter if sealed else old.view(NARRATOR)
        session = Session(old.game, replace(encounter, title=with_suffix(encounter.title, suffix)))
        session.log.chunks += old.log.chunks
        session.handled += old.handled
        return Record(session, Head(info or self.head.info))

    def raw(self) -> Raw:
        """As it would be stored packed, under the date that it already has."""
        log = (chunk.text for chunk in self.session.log.chunks)
        return _packed(self.session.document, self.head, log)


class Summary(NamedTuple):
    """Enough to list a record without loading its game."""

    id: str
    title: str = "Unreadable encounter"
    game: str = ""
    head: Head = Head(RecordInfo("none"))
    problem: str = ""

    @property
    def info(self) -> RecordInfo:
        return self.head.info


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._summaries: dict[str, tuple[str, Summary]] = {}
        """Each with the text that it was read from, so that a list reads only what has changed."""
        self._part_sizes: dict[str, int] = {}
        self.last_opened = ""
        """The record that this tab may still be holding, which is never packed from under it."""

    @property
    def is_blocked(self) -> bool:
        """It holds nothing and takes nothing, so deleting cannot help."""
        return not (self.storage or self.fits(1))

    def summaries(self) -> list[Summary]:
        """Every record, the latest first."""
        summaries = map(self.summary, self._ids())
        return sorted(summaries, key=lambda each: (-each.head.saved_at, each.id))

    def head_text(self, record_id: str) -> str | None:
        return self.storage.get(PREFIX + record_id)

    def summary(self, record_id: str) -> Summary:
        text = self.head_text(record_id)
        if text is None:
            return Summary(record_id, problem=_ABSENT)
        known = self._summaries.get(record_id)
        if known is None or known[0] != text:
            known = self._summaries[record_id] = text, _summary(record_id, text)
        return known[1]

    def load(self, record_id: str, game: AnyGame) -> Record:
        text = self.head_text(record_id)
        if text is None:
            raise Refused(_ABSENT)
        document = formats.read(text)
        head = _head(document)
        chunks = [self._part(record_id, name) for name in head.log]
        if head.packed:
            text_of_encounter, *log = packing.unpack(self._part(record_id, head.packed).text)
            document = formats.read(text_of_encounter)
            chunks = [Part(formats.unique_name(), chunk) for chunk in log]
        session = Session(game, game.load(document, whole=head.info.is_whole))
        session.revision = head.revision
        session.handled.extend(head.handled)
        session.log = Log(chunks)
        session.past.extend(self._steps(record_id, head.past))
        session.future.extend(self._steps(record_id, head.future))
        return Record(session, head, record_id, text)

    def save(self, record: Record) -> None:
        """Raises `OSError` or `Overtaken`, and then the last good save is still whole."""
        if self.is_overtaken(record):
            raise Overtaken
        with suppress(OSError):
            return self._write(record, with_undo=True)
        self._discard_unfinished(record)
        if self.tidy(sparing=record.id, most=0):
            with suppress(OSError):
                return self._write(record, with_undo=True)
        self._make_room(record)
        try:
            return self._write(record, with_undo=False)
        except OSError:
            self._discard_all_but_log(record)
            raise

    def amend(self, record_id: str, info: RecordInfo) -> None:
        """Change what a record is to its owner, and nothing else. It can raise `OSError`."""
        document = formats.read(self.head_text(record_id) or "")
        head = formats.plain(replace(_head(document), info=info))
        self.storage[PREFIX + record_id] = formats.write(document | {"head": head})

    def tidy(self, *, sparing: str, most: int = MOST_UNPACKED) -> bool:
        """Pack finished scenes, and others until the rest take at most `most`. True if any was."""
        keys: dict[str, list[str]] = {}
        for key in self.storage:
            if key.startswith(PREFIX):
                keys.setdefault(key.removeprefix(PREFIX).partition("/")[0], []).append(key)
        loose = [
            self.summary(record_id)
            for record_id, own in keys.items()
            if record_id not in (sparing, self.last_opened)
            and not (len(own) == 2 and _PACKED in "".join(own))
        ]
        loose.sort(key=lambda each: (each.info.stage is not Stage.PLAYING, -each.head.saved_at))
        packed_any = False
        for each in (each for each in loose if each.game and not each.problem):
            is_finished = each.info.stage is Stage.FINISHED
            most -= 0 if is_finished else sum(map(self._size, keys[each.id]))
            if is_finished or most < 0:
                packed_any |= self._pack(each.id, [k.rpartition("/")[2] for k in keys[each.id]])
        return packed_any

    def used(self) -> int:
        """How much of `QUOTA` is taken."""
        return sum(map(self._size, self.storage))

    def undo_size(self) -> int:
        """The characters that `give_up_undo` would free."""
        keys = (_key(each.id, name) for each in self.summaries() for name in each.head.undo_parts)
        return sum(len(text) for key in keys if (text := self.storage.get(key)))

    def is_overtaken(self, record: Record) -> bool:
        """A record that has gone from storage is not: its next save writes it afresh."""
        return self.head_text(record.id) not in (record.text, None)

    def raw(self, record_id: str) -> Raw:
        parts = {name: self._part(record_id, name).text for name in self._stored_parts(record_id)}
        return {"": self.head_text(record_id) or "", **parts}

    def raw_packed(self, record_id: str) -> Raw:
        """Unlike `raw`, it need not search every key."""
        name = self.summary(record_id).head.packed
        return {"": self.head_text(record_id) or "", name: self._part(record_id, name).text}

    def put_raw(self, record_id: str, raw: Raw) -> None:
        """Store it, unread, as a new record. If this raises `OSError`, none of it is left."""
        try:
            self._put(record_id, raw)
        except OSError:
            self._discard(record_id, raw)
            raise

    def fits(self, size: int) -> bool:
        try:
            self.storage[_PROBE] = " " * size
        except OSError:
            return False
        del self.storage[_PROBE]
        return True

    def room(self, wanted: int) -> int:
        """How many of `wanted` characters would fit, to a thousandth. No browser will just say."""
        if self.fits(wanted):
            return wanted
        step = wanted // 1000 + 1
        sizes = range(step, wanted, step)
        return step * bisect_left(sizes, True, key=lambda size: not self.fits(size))

    def give_up_undo(self) -> None:
        """Make room, by discarding every record's saved undo."""
        keys = set(self.storage)
        for each in self.summaries():
            held = (name for name in each.head.undo_parts if _key(each.id, name) in keys)
            self._discard(each.id, held)

    def delete(self, record_id: str) -> None:
        # Searching every key for each of hundreds of old scenes would take seconds.
        packed = self.summary(record_id).head.packed
        self.storage.pop(PREFIX + record_id, None)
        self._summaries.pop(record_id, None)
        self._discard(record_id, [packed] if packed else self._stored_parts(record_id))

    def _write(self, record: Record, *, with_undo: bool) -> None:
        session = record.session
        past, future = (list(session.past), list(session.future)) if with_undo else ([], [])
        head = replace(
            record.head,
            lineage=(*record.head.lineage, formats.unique_name())[-LINEAGE:],
            saved_at=record.dated,
            revision=session.revision,
            handled=tuple(session.handled),
            log=tuple(chunk.name for chunk in session.log.chunks),
            past=_saved(past),
            future=_saved(future),
            packed="",
        )
        stored = record.head.parts if PREFIX + record.id in self.storage else set()
        for part in (*session.log.chunks, *(step.state for step in past + future)):
            if part.name not in stored:
                self.storage[_key(record.id, part.name)] = part.text
        text = _head_text(session, head)
        self.storage[PREFIX + record.id] = text
        record.head, record.text = head, text
        self._discard(record.id, stored - head.parts)

    def _make_room(self, record: Record) -> None:
        """Give up all saved undo, and whatever this record's unfinished saves left behind."""
        self._discard_all_but_log(record)
        record.head = replace(record.head, past=(), future=())
        self.give_up_undo()

    def _discard_all_but_log(self, record: Record) -> None:
        self._discard(
            record.id, self._stored_parts(record.id).difference(record.head.lasting_parts)
        )

    def _discard_unfinished(self, record: Record) -> None:
        self._discard(record.id, self._stored_parts(record.id) - record.head.parts)

    def _pack(self, record_id: str, stored: Iterable[str]) -> bool:
        """If there is no room to, the record stays whole but for its undo."""
        document = formats.read(self.head_text(record_id) or "")
        head = _head(document)
        if not isinstance(document.get("encounter"), dict) or "title" not in document["encounter"]:
            return False  # What is damaged is left as it is.
        self._discard(record_id, set(stored) - head.lasting_parts)
        if head.packed:
            return True
        del document["head"]
        raw = _packed(document, head, (self._part(record_id, name).text for name in head.log))
        try:
            self._put(record_id, raw)
        except OSError:
            self._discard(record_id, raw)
            return False
        self._discard(record_id, head.log)
        return True

    def _put(self, record_id: str, raw: Raw) -> None:
        for name in sorted(raw, reverse=True):
            self.storage[_key(record_id, name) if name else PREFIX + record_id] = raw[name]

    def _size(self, key: str) -> int:
        """As Safari counts. Parts never change, so each is measured once."""
        if key in self._part_sizes:
            return self._part_sizes[key]
        text = self.storage.get(key, "")
        size = len(key) + len(text) * (1 if text.isascii() else 2)
        if "/" in key.removeprefix(PREFIX) and key.startswith(PREFIX):
            self._part_sizes[key] = size
        return size

    def _part(self, record_id: str, name: str) -> Part:
        return Part(name, self.storage.get(_key(record_id, name), ""))

    def _steps(self, record_id: str, saved: Iterable[SavedStep]) -> list[Step]:
        """The steps that can still be reached: a missing one cuts off those beyond it."""
        steps: list[Step] = []
        for step in saved:
            state = self._part(record_id, step.part)
            steps = [*steps, Step(state, range(step.start, step.stop))] if state.text else []
        return steps

    def _ids(self) -> Iterator[str]:
        names = (key.removeprefix(PREFIX) for key in list(self.storage) if key.startswith(PREFIX))
        return (name for name in names if "/" not in name)

    def _stored_parts(self, record_id: str) -> set[str]:
        prefix = _key(record_id, "")
        return {key.removeprefix(prefix) for key in self.storage if key.startswith(prefix)}

    def _discard(self, record_id: str, parts: Iterable[str]) -> None:
        for name in parts:
            with suppress(KeyError):
                del self.storage[_key(record_id, name)]


def now() -> int:
    """In milliseconds, as records are dated."""
    return time.time_ns() // 1_000_000


def size_of(raw: Raw) -> int:
    """The characters that it takes up in storage, where keys count too."""
    key = len(_key(formats.unique_name(), ""))
    return sum(key + len(name) + len(text) for name, text in raw.items())


def _summary(record_id: str, text: str) -> Summary:
    known = Summary(record_id)
    try:
        contents = formats.parse(text)
        # The title comes first, so that even a record that cannot be opened has its name.
        match contents:
            case {"encounter": {"title": str(title)}} if title.strip():
                known = known._replace(title=formats.typed(title[:LONGEST_NAME], str))
        document = formats.upgraded(contents)
        return known._replace(game=formats.typed(document.get("game"), str), head=_head(document))
    except Refused as refused:
        return known._replace(problem=str(refused))


def _packed(document: Document, head: Head, log: Iterable[str]) -> Raw:
    """The head keeps only what a list shows."""
    name = _PACKED + formats.unique_name()
    head = Head(head.info, head.lineage[-1:], head.saved_at, head.revision, packed=name)
    label = {"encounter": {"title": document["encounter"]["title"]}, "head": formats.plain(head)}
    return {
        "": formats.write(formats.document(game=document["game"], **label)),
        name: packing.pack([formats.write(document), *log]),
    }


def _head_text(session: AnySession, head: Head) -> str:
    return formats.write(session.document | {"head": formats.plain(head)})


def _head(document: Document) -> Head:
    return formats.typed(document.get("head"), Head)


def _key(record_id: str, part: str) -> str:
    return f"{PREFIX}{record_id}/{part}"


def _saved(steps: Iterable[Step]) -> tuple[SavedStep, ...]:
    return tuple(SavedStep(s.state.name, s.entries.start, s.entries.stop) for s in steps)
