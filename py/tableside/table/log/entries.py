"""The log: entries are data, and become words only when shown. `disclosure` says to whom."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, Protocol, Self

from tableside.table.format import formats
from tableside.table.format.formats import Part
from tableside.table.model.facts import Fact
from tableside.table.model.refusals import Refused
from tableside.table.model.unchanging import Unchanging

CHUNK = 50


class Mark(StrEnum):
    """What makes a line stand out from the rest of the log."""

    HEADING = "heading"
    """A round or a period begins. Its template, up to the first blank, is its title."""
    MOMENT = "moment"
    """A fall, a death, a botch or a fight's end, which is shown on every screen."""
    CHANGE = "change"
    """Someone is hurt or healed."""
    REMARK = "remark"
    """The Narrator's own words."""


class Marked(str):
    """The template of a phrase whose lines have a mark."""

    mark: Mark

    def __new__(cls, mark: Mark, template: str) -> Self:
        marked = super().__new__(cls, template)
        marked.mark = mark
        return marked


class Preparation(str):
    """The template of a phrase that is the Narrator's own business, whoever it is about."""

    __slots__ = ()


@dataclass(frozen=True)
class Wording:
    phrase: str
    facts: dict[str, Fact]
    about: dict[str, str] = field(default_factory=dict)
    """By id, the name that each character in it had at the time."""
    scores: tuple[str, ...] = ()
    """Whose scores it shows."""


@dataclass(frozen=True)
class Entry(Wording, Unchanging):
    secret: bool = False
    """The table could not read this wording when it was written, and so never will."""
    otherwise: tuple[Wording, ...] = ()
    """What the table is told if it may not read this wording, the fullest first."""
    held: bool = False
    """It named someone who was hidden when it was written."""
    undone: bool = False

    @property
    def for_table(self) -> tuple[Wording, ...]:
        return self.otherwise if self.secret else (self, *self.otherwise)


class Line(NamedTuple):
    """A log entry in words."""

    text: str
    undone: bool = False
    mark: Mark | None = None
    heading: str = ""
    """What the part of the log that it starts is called, such as "Round 2"."""
    who: str = ""
    """For a moment or a change, the id of the one character that it befalls."""


class Log:
    """Entries in chunks of saved text, so that adding one costs the same however many there are."""

    def __init__(self, chunks: Sequence[Part] = ()) -> None:
        self.chunks = list(chunks)

    def __len__(self) -> int:
        return (
            CHUNK * (len(self.chunks) - 1) + len(entries_in(self.chunks[-1])) if self.chunks else 0
        )

    def extend(self, entries: Sequence[Entry]) -> range:
        """Add entries, and return their positions."""
        start = len(self)
        unsaved = list(entries)
        if entries and start % CHUNK:
            unsaved[:0] = entries_in(self.chunks.pop())
        self.chunks += [_chunk(unsaved[at : at + CHUNK]) for at in range(0, len(unsaved), CHUNK)]
        return range(start, start + len(entries))

    def mark(self, positions: range, *, undone: bool) -> None:
        for number in range(len(self.chunks))[
            positions.start // CHUNK : -(-positions.stop // CHUNK)
        ]:
            self.chunks[number] = _chunk(
                [
                    replace(entry, undone=undone) if position in positions else entry
                    for position, entry in enumerate(
                        entries_in(self.chunks[number]), number * CHUNK
                    )
                ]
            )

    def __iter__(self) -> Iterator[Entry]:
        return (entry for chunk in self.chunks for entry in entries_in(chunk))

    def newest_first(self) -> Iterator[Entry]:
        return (entry for chunk in reversed(self.chunks) for entry in reversed(entries_in(chunk)))

    def going_back(self, seeking: frozenset[str] | None = None) -> Iterator[Part]:
        """The chunks, newest first. Those with none of the phrases sought are never parsed."""
        return (c for c in reversed(self.chunks) if seeking is None or _may_hold(c, seeking))


class Lines(Protocol):
    """Gives the log in words, newest first. Skimming may pass over lines that have no mark."""

    def __call__(self, *, skimming: bool = False) -> Iterator[Line]: ...


@lru_cache(maxsize=512)
def _may_hold(chunk: Part, phrases: frozenset[str]) -> bool:
    return any(f'"{phrase}"' in chunk.text for phrase in phrases)


_just_written: deque[tuple[Part, tuple[Entry, ...]]] = deque(maxlen=2)
"""The newest chunks are shown straight away, and need not be parsed for that."""


def _chunk(entries: Sequence[Entry]) -> Part:
    chunk = Part.of(log=tuple(entries))
    _just_written.append((chunk, tuple(entries)))
    return chunk


@lru_cache(maxsize=128)
def entries_in(chunk: Part) -> tuple[Entry, ...]:
    for written, entries in _just_written:
        if written is chunk:
            return entries
    try:
        return formats.typed(formats.read(chunk.text).get("log"), tuple[Entry, ...])
    except Refused:
        # A damaged chunk must not stop play, and later entries must keep their positions.
        return (Entry("LOST", {}), *[Entry("", {})] * (CHUNK - 1))
