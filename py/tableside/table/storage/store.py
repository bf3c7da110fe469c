"""Keeping sessions in a key-value store such as localStorage.

A record is one head, which holds the encounter, and the log chunks, undo steps and pieces that it
names. Those parts never change and are written first, so writing the head commits a save.
A record that is not in play is packed: one part holds its encounter and log, and it has no undo.
"""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, MutableMapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

from tableside.table.format import formats, packing
from tableside.table.format.formats import Document, Part
from tableside.table.format.pieces import Cut, pieces_of
from tableside.table.log.entries import Log
from tableside.table.model.refusals import Refused
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.play.game import AnyGame
from tableside.table.play.session import UNDO_STEPS, Session, Step
from tableside.table.storage.records import (
    PACKED,
    Head,
    Raw,
    Record,
    RecordInfo,
    SavedStep,
    Summary,
    as_packed,
    successor_id,
)

PREFIX = "tableside/encounter/"
HEADS = "tableside/campaign/"
QUOTA = 5 * 2**20
"""The characters that a browser gives one address."""
MOST_UNPACKED = 500_000
"""Characters, beside the record that is open. It is room for one more fight with all its undo."""
_PROBE = "tableside/probe"
_ABSENT = "This browser holds no such scene. Ask for a link from Share."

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
        summaries = map(self.summary, self.ids())
        return sorted(summaries, key=lambda each: (-each.head.saved_at, each.id))

    def ids(self) -> Iterator[str]:
        names = (key.removeprefix(PREFIX) for key in list(self.storage) if key.startswith(PREFIX))
        return (name for name in names if "/" not in name)

    def holds(self, record_id: str) -> bool:
        return PREFIX + record_id in self.storage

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
        part = cache(partial(self._part, record_id))
        contents = _parsed(record_id, Cut.stored(text, part).whole)
        head = _head(document := formats.upgraded(contents))
        chunks = list(map(part, head.log))
        if head.packed:
            text_of_encounter, *log = packing.unpack(part(head.packed).text)
            about = {"info": formats.plain(head.info)}
            document = formats.upgraded(_parsed(record_id, text_of_encounter, **about))
            chunks = [Part(formats.unique_name(), chunk) for chunk in log]
        session = Session(game, game.load(document, whole=head.info.is_whole))
        session.revision = head.revision
        session.handled.extend(head.handled)
        session.log = Log(formats.upgraded_chunks(chunks, document["encounter"]))
        session.past.extend(_steps(head.past, part))
        session.future.extend(_steps(head.future, part))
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

    def put_with_room(self, key: str, text: str) -> None:
        """Write one key, if need be at the cost of undo. It can raise."""
        with suppress(OSError):
            self.storage[key] = text
            return
        self.give_up_undo()
        self.storage[key] = text

    def amend(self, record_id: str, info: RecordInfo) -> None:
        """Change what a record is to its owner, and nothing else. It can raise `OSError`."""
        document = self._document(record_id)
        head = formats.plain(replace(_head(document), info=info))
        self.put_with_room(PREFIX + record_id, formats.write(document | {"head": head}))

    def tidy(self, *, sparing: str, most: int = MOST_UNPACKED, first: Collection[str] = ()) -> bool:
        """Pack records until the rest take at most `most`, and say whether any was.

        Those that come `first` keep their undo longest, and then the latest.
        """
        keys = self._keys_by_record()
        loose = [
            self.summary(record_id)
            for record_id, own in keys.items()
            if record_id not in (sparing, self.last_opened)
            and not (len(own) == 2 and PACKED in "".join(own))
        ]
        loose.sort(key=lambda each: (each.id not in first, -each.head.saved_at))
        packed_any = False
        for each in filter(self._can_be_rewritten, loose):
            most -= sum(map(self._size, keys[each.id]))
            if most < 0:
                packed_any |= self._pack(each.id, [k.rpartition("/")[2] for k in keys[each.id]])
        return packed_any

    def discard_headless_parts(self) -> None:
        """What a first save or an erasure left behind when it was cut off."""
        for record_id, keys in self._keys_by_record().items():
            if PREFIX + record_id not in keys:
                self._discard(record_id, (key.removeprefix(_key(record_id, "")) for key in keys))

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
        """For a backup, with its id. Unlike `raw`, it need not search every key."""
        name = self.summary(record_id).head.packed
        head = formats.write(self._document(record_id) | {"id": record_id})
        return {"": head, name: self._part(record_id, name).text}

    def as_stored(self, record_id: str) -> tuple[Any, Raw]:
        """Its head's JSON in whatever version it has, and its packed part."""
        name = self.summary(record_id).head.packed
        contents = _parsed(record_id, self.head_text(record_id) or "")
        return contents, {name: self._part(record_id, name).text}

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
        record.catch_up()
        pieces = dict(pieces_of(session.encounter))
        undo = {name: text for step in past + future for name, text in step.state.pieces}
        head = replace(
            record.head,
            handled=tuple(session.handled),
            log=tuple(chunk.name for chunk in session.log.chunks),
            past=_saved(past),
            future=_saved(future),
            pieces=tuple(pieces),
            undo_pieces=tuple(name for name in undo if name not in pieces),
            packed="",
        )
        stored = record.head.parts if self.holds(record.id) else set()
        # Another tab may have given up this record's undo, and with it a piece that is back in use.
        trusted = stored - (record.head.undo_parts & pieces.keys())
        steps = {step.name: step.state.text for step in past + future}
        for name, text in (dict(session.log.chunks) | steps | undo | pieces).items():
            if name not in trusted:
                self.storage[_key(record.id, name)] = text
        text = Cut.of(session.game.key, session.encounter, head=head).text
        self.storage[PREFIX + record.id] = text
        record.head, record.text = head, text
        self._discard(record.id, stored - head.parts)

    def _make_room(self, record: Record) -> None:
        """Give up all saved undo, and whatever this record's unfinished saves left behind."""
        self._discard_all_but_log(record)
        record.head = replace(record.head, past=(), future=(), undo_pieces=())
        self.give_up_undo()

    def _discard_all_but_log(self, record: Record) -> None:
        self._discard(
            record.id, self._stored_parts(record.id).difference(record.head.lasting_parts)
        )

    def _discard_unfinished(self, record: Record) -> None:
        self._discard(record.id, self._stored_parts(record.id) - record.head.parts)

    def _pack(self, record_id: str, stored: Iterable[str]) -> bool:
        """If there is no room to, the record stays whole but for its undo."""
        try:
            document = self._document(record_id)
        except Refused:
            return False  # What is damaged is left as it is.
        if not isinstance(document.get("encounter"), dict) or "title" not in document["encounter"]:
            return False
        head = _head(document)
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
        self._discard(record_id, head.lasting_parts)
        return True

    def _document(self, record_id: str) -> Document:
        cut = Cut.stored(self.head_text(record_id) or "", partial(self._part, record_id))
        document = formats.upgraded(_parsed(record_id, cut.whole))
        document.pop("stored_as", None)
        return document

    def _can_be_rewritten(self, summary: Summary) -> bool:
        """An old scene says where it stands in its campaign, until a head has been stored."""
        is_needed = summary.is_old and summary.info.is_played
        has_head = HEADS + summary.info.campaign in self.storage
        return bool(summary.game) and not summary.problem and (has_head or not is_needed)

    def _keys_by_record(self) -> dict[str, list[str]]:
        keys: dict[str, list[str]] = {}
        for key in self.storage:
            if key.startswith(PREFIX):
                keys.setdefault(key.removeprefix(PREFIX).partition("/")[0], []).append(key)
        return keys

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

    def _stored_parts(self, record_id: str) -> set[str]:
        prefix = _key(record_id, "")
        return {key.removeprefix(prefix) for key in self.storage if key.startswith(prefix)}

    def _discard(self, record_id: str, parts: Iterable[str]) -> None:
        for name in parts:
            with suppress(KeyError):
                del self.storage[_key(record_id, name)]


def size_of(raw: Raw) -> int:
    """The characters that it takes up in storage, where keys count too."""
    key = len(_key(successor_id(formats.unique_name()), ""))
    return sum(key + len(name) + len(text) for name, text in raw.items())


def _steps(saved: Iterable[SavedStep], part: Callable[[str], Part]) -> list[Step]:
    """The steps that can still be reached: a missing one cuts off those beyond it."""
    steps: list[Step] = []
    for each in saved:
        step = Step(each.part, Cut.stored(part(each.part).text, part), range(each.start, each.stop))
        steps = [*steps, step] if step.state.is_complete else []
    return steps


def _parsed(record_id: str, text: str, **about: object) -> Any:
    """A stored document, with what a migration must know of the place where it was found."""
    contents = formats.parse(text)
    is_old = isinstance(contents, dict) and contents.get("version") != formats.VERSION
    return contents | {"stored_as": record_id, **about} if is_old else contents


def _summary(record_id: str, text: str) -> Summary:
    known = Summary(record_id)
    try:
        contents = _parsed(record_id, text)
        # The title comes first, so that even a record that cannot be opened has its name.
        match contents:
            case {"encounter": {"title": str(title)}} if title.strip():
                known = known._replace(title=formats.typed(title[:LONGEST_NAME], str))
        document = formats.upgraded(contents)
        game, is_old = formats.typed(document.get("game"), str), "stored_as" in contents
        return known._replace(game=game, head=_head(document), is_old=is_old)
    except Refused as refused:
        return known._replace(problem=str(refused))


def _head(document: Document) -> Head:
    return formats.typed(document.get("head"), Head)


def _key(record_id: str, part: str) -> str:
    return f"{PREFIX}{record_id}/{part}"


def _saved(steps: Iterable[Step]) -> tuple[SavedStep, ...]:
    return tuple(_saved_step(s.name, s.entries.start, s.entries.stop) for s in steps)


_saved_step = lru_cache(maxsize=2 * UNDO_STEPS)(SavedStep)
