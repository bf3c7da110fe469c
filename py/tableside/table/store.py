"""Keeping sessions in a key-value store such as localStorage.

A record is one head, which holds the encounter, and the log chunks and undo steps that the head
names. Those parts never change and are written first, so writing the head commits a save.
"""

import time
from bisect import bisect_left
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from tableside.table import formats
from tableside.table.commands import NARRATOR
from tableside.table.formats import Document, Part
from tableside.table.game import AnyGame
from tableside.table.log import Log
from tableside.table.refusals import Refused
from tableside.table.session import AnySession, Session, Step
from tableside.table.words import LONGEST_NAME, require_id, with_suffix

PREFIX = "tableside/encounter/"
LINEAGE = 20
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


@dataclass(frozen=True)
class RecordInfo:
    """What a record is to its owner. Unlike the rest of the head, this goes into backups."""

    campaign: str
    """Shared by an encounter, its sequels, and the snapshots and backups made from them."""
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

    @property
    def undo_parts(self) -> set[str]:
        return {step.part for step in self.past + self.future}

    @property
    def parts(self) -> set[str]:
        return self.undo_parts.union(self.log)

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
        """As it would be stored with no undo, under the date that it already has."""
        chunks = self.session.log.chunks
        head = replace(self.head, log=tuple(chunk.name for chunk in chunks), past=(), future=())
        return {"": _head_text(self.session, head), **dict(chunks)}


class Summary(NamedTuple):
    """Enough to list a record without loading its game."""

    id: str
    title: str = "Unreadable encounter"
    game: str = ""
    head: Head = Head(RecordInfo("none"))
    problem: str = ""


class Store:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._summaries: dict[str, tuple[str, Summary]] = {}
        """Each with the text that it was read from, so that a list reads only what has changed."""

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
        session = Session(game, game.load(document, whole=head.info.is_whole))
        session.revision = head.revision
        session.handled.extend(head.handled)
        session.log = Log([self._part(record_id, name) for name in head.log])
        session.past.extend(self._steps(record_id, head.past))
        session.future.extend(self._steps(record_id, head.future))
        return Record(session, head, record_id, text)

    def save(self, record: Record) -> None:
        """Raises `OSError` or `Overtaken`, and then the last good save is still whole."""
        if self.is_overtaken(record):
            raise Overtaken
        with suppress(OSError):
            return self._write(record, with_undo=True)
        self._make_room(record)
        try:
            return self._write(record, with_undo=False)
        except OSError:
            self._discard_all_but_log(record)
            raise

    def is_overtaken(self, record: Record) -> bool:
        """A record that has gone from storage is not: its next save writes it afresh."""
        return self.head_text(record.id) not in (record.text, None)

    def raw(self, record_id: str) -> Raw:
        parts = {name: self._part(record_id, name).text for name in self._stored_parts(record_id)}
        return {"": self.head_text(record_id) or "", **parts}

    def put_raw(self, record_id: str, raw: Raw) -> None:
        """Store it, unread, as a new record. If this raises `OSError`, none of it is left."""
        try:
            for name in sorted(raw, reverse=True):
                self.storage[_key(record_id, name) if name else PREFIX + record_id] = raw[name]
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
        self.storage.pop(PREFIX + record_id, None)
        self._summaries.pop(record_id, None)
        self._discard(record_id, self._stored_parts(record_id))

    def _write(self, record: Record, *, with_undo: bool) -> None:
        session = record.session
        past, future = (list(session.past), list(session.future)) if with_undo else ([], [])
        head = replace(
            record.head,
            lineage=(*record.head.lineage, formats.unique_name())[-LINEAGE:],
            saved_at=now(),
            revision=session.revision,
            handled=tuple(session.handled),
            log=tuple(chunk.name for chunk in session.log.chunks),
            past=_saved(past),
            future=_saved(future),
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
        self._discard(record.id, self._stored_parts(record.id).difference(record.head.log))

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


def _head_text(session: AnySession, head: Head) -> str:
    return formats.write(session.document | {"head": formats.plain(head)})


def _head(document: Document) -> Head:
    return formats.typed(document.get("head"), Head)


def _key(record_id: str, part: str) -> str:
    return f"{PREFIX}{record_id}/{part}"


def _saved(steps: Iterable[Step]) -> tuple[SavedStep, ...]:
    return tuple(SavedStep(s.state.name, s.entries.start, s.entries.stop) for s in steps)
