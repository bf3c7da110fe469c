"""Keeping sessions in a key-value store such as localStorage.

A record is one head, which holds the encounter, and the log chunks and undo steps that the head
names. Those parts never change and are written first, so writing the head commits a save.
A record that is not in play is packed: one part holds its encounter and log, and it has no undo.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from tableside.table.format import formats
from tableside.table.format.formats import Document, Part
from tableside.table.log.entries import Log
from tableside.table.model.refusals import Refused
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.play.game import AnyGame
from tableside.table.play.session import UNDO_STEPS, AnySession, Session, Step
from tableside.table.storage import packing
from tableside.table.storage.records import (
    PACKED,
    Head,
    Raw,
    Record,
    RecordInfo,
    SavedStep,
    Stage,
    Summary,
    as_packed,
)

PREFIX = "tableside/encounter/"
LINEAGE = 20
QUOTA = 5 * 2**20
"""The characters that a browser gives one address."""
MOST_UNPACKED = 500_000
"""Characters, beside the record that is open. It is room for one more fight with all its undo."""
_PROBE = "tableside/probe"
_ABSENT = "This browser holds no such encounter. Ask for a link from Share."

Storage = MutableMapping[str, str]
"""Raises `OSError` when it is full or blocked."""


class Overtaken(Exception):
    """Another tab has saved this record since we read it."""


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
        session.log = Log(formats.upgraded_chunks(chunks, document["encounter"]))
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
            and not (len(own) == 2 and PACKED in "".join(own))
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
        raw = as_packed(document, head, (self._part(record_id, name).text for name in head.log))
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
    return formats.written(game=session.game.key, encounter=session.encounter, head=head)


def _head(document: Document) -> Head:
    return formats.typed(document.get("head"), Head)


def _key(record_id: str, part: str) -> str:
    return f"{PREFIX}{record_id}/{part}"


def _saved(steps: Iterable[Step]) -> tuple[SavedStep, ...]:
    return tuple(_saved_step(s.state.name, s.entries.start, s.entries.stop) for s in steps)


_saved_step = lru_cache(maxsize=2 * UNDO_STEPS)(SavedStep)
