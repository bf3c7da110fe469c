"""The log: entries are data with an audience, and become words only when shown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum
from functools import lru_cache

from tableside.table import formats
from tableside.table.formats import Part
from tableside.table.refusals import Refused

CHUNK = 50


class Audience(StrEnum):
    EVERYONE = "everyone"
    NARRATOR = "narrator"
    TABLE = "table"
    """The table's wording of something that the Narrator reads in full."""


class Phrase(Enum):
    """A phrasebook of `str.format` templates. Members' names are saved, so they never change."""


@dataclass(frozen=True)
class Entry:
    phrase: str
    facts: dict[str, str]
    audience: Audience = Audience.EVERYONE
    undone: bool = False


class Log:
    """Entries in chunks of saved text, so that adding one costs the same however many there are."""

    def __init__(self, chunks: Sequence[Part] = ()) -> None:
        self.chunks = list(chunks)

    def __len__(self) -> int:
        return CHUNK * (len(self.chunks) - 1) + len(_entries(self.chunks[-1])) if self.chunks else 0

    def extend(self, entries: Sequence[Entry]) -> range:
        """Add entries, and return their positions."""
        start = len(self)
        unsaved = list(entries)
        if entries and start % CHUNK:
            unsaved[:0] = _entries(self.chunks.pop())
        self.chunks += [_chunk(unsaved[at : at + CHUNK]) for at in range(0, len(unsaved), CHUNK)]
        return range(start, start + len(entries))

    def mark(self, positions: range, *, undone: bool) -> None:
        for number in range(len(self.chunks))[
            positions.start // CHUNK : -(-positions.stop // CHUNK)
        ]:
            self.chunks[number] = _chunk(
                [
                    replace(entry, undone=undone) if position in positions else entry
                    for position, entry in enumerate(_entries(self.chunks[number]), number * CHUNK)
                ]
            )

    def __iter__(self) -> Iterator[Entry]:
        return (entry for chunk in self.chunks for entry in _entries(chunk))

    def newest_first(self, reader: Audience) -> Iterator[Entry]:
        for chunk in reversed(self.chunks):
            for entry in reversed(_entries(chunk)):
                if entry.audience in (Audience.EVERYONE, reader):
                    yield entry


def _chunk(entries: Sequence[Entry]) -> Part:
    return Part.of(formats.document(log=[formats.plain(entry) for entry in entries]))


@lru_cache(maxsize=8)
def _entries(chunk: Part) -> tuple[Entry, ...]:
    try:
        return formats.typed(formats.read(chunk.text).get("log"), tuple[Entry, ...])
    except Refused:
        # A damaged chunk must not stop play, and later entries must keep their positions.
        return (Entry("LOST", {}), *[Entry("", {})] * (CHUNK - 1))
