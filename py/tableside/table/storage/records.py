"""A record: a session, and what is known about it without opening it. `store` keeps them."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from tableside.table.format import formats
from tableside.table.format.formats import Document
from tableside.table.model.unchanging import Unchanging
from tableside.table.model.validation import require_id, with_suffix
from tableside.table.play.commands import NARRATOR
from tableside.table.play.session import AnySession, Session
from tableside.table.storage import packing

PACKED = "packed-"

Raw = dict[str, str]
"""A record's text exactly as stored, by part. The head's name is ""."""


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
class SavedStep(Unchanging):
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
    descent: dict[str, int] = field(default_factory=dict)
    """What it had been through in other browsers when it was restored: see `descent`."""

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
        return as_packed(self.session.document, self.head, log)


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


def now() -> int:
    """In milliseconds, as records are dated."""
    return time.time_ns() // 1_000_000


def as_packed(document: Document, head: Head, log: Iterable[str]) -> Raw:
    """The head keeps only what a list shows."""
    name = PACKED + formats.unique_name()
    head = replace(
        head, lineage=head.lineage[-1:], handled=(), log=(), past=(), future=(), packed=name
    )
    label = {"encounter": {"title": document["encounter"]["title"]}, "head": formats.plain(head)}
    return {
        "": formats.write(formats.document(game=document["game"], **label)),
        name: packing.pack([formats.write(document), *log]),
    }
