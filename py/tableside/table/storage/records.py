"""A record: a session, and what is known about it without opening it. `store` keeps them."""

import re
import time
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from tableside.table.format import formats, packing
from tableside.table.format.formats import Document
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.pictures import Picture, named_in
from tableside.table.model.unchanging import Unchanging
from tableside.table.model.validation import require_id, with_suffix
from tableside.table.play.commands import NARRATOR
from tableside.table.play.session import AnySession, Session
from tableside.table.storage import history
from tableside.table.storage.history import History
from tableside.table.storage.scenes import secrets_of

PACKED = "packed-"

Raw = dict[str, str]
"""A record's text exactly as stored, by part. The head's name is ""."""


class Kind(StrEnum):
    ENCOUNTER = "encounter"
    BETWEEN = "between"
    """A campaign's party between scenes."""
    SNAPSHOT = "snapshot"
    """A player's own copy, made from a players' link."""
    CHARACTER = "character"
    """A cast of one, kept for reuse."""
    GAME = "game"
    """A scene with nothing in it but a group's own game, kept for reuse."""

    @property
    def is_kept(self) -> bool:
        return self in (Kind.CHARACTER, Kind.GAME)


@dataclass(frozen=True)
class RecordInfo:
    """What a record is to its owner. A campaign's head says the rest about its own."""

    campaign: str
    """Shared by a campaign's records, and the snapshots made from them."""
    kind: Kind = Kind.ENCOUNTER
    deleted: bool = False
    """Only for a record that is in no campaign."""
    seat: str = ""
    """The character that a snapshot's player has picked."""
    link: int = 0
    """The checksum of the players' link that a snapshot last took."""
    edition: int = 0
    """That link's place among its campaign's."""

    def __post_init__(self) -> None:
        require_id(self.campaign)

    @property
    def is_whole(self) -> bool:
        """Whether every character must have their scores."""
        return self.kind is not Kind.SNAPSHOT

    @property
    def is_played(self) -> bool:
        """Whether it is one of a campaign's records."""
        return self.kind in (Kind.ENCOUNTER, Kind.BETWEEN)


@dataclass(frozen=True)
class SavedStep(Unchanging):
    part: str
    start: int
    stop: int


@dataclass(frozen=True)
class Head:
    """The bookkeeping that is saved beside an encounter."""

    info: RecordInfo
    history: History = field(default_factory=dict)
    saved_at: int = 0
    concealed: tuple[str, ...] = ()
    """Marks of all that has ever been kept from the table, for preparing the scene again."""
    renamed_at: int = 0
    """When it was last renamed as a finished scene, which is no change to its history."""
    revision: int = 0
    handled: tuple[str, ...] = ()
    log: tuple[str, ...] = ()
    past: tuple[SavedStep, ...] = ()
    future: tuple[SavedStep, ...] = ()
    pieces: tuple[str, ...] = ()
    """The parts that a long encounter is cut into."""
    undo_pieces: tuple[str, ...] = ()
    """Those that only its other states use."""
    packed: str = ""
    """The part that holds the encounter and the log, if the record is packed."""
    pictures: tuple[Picture, ...] = ()
    """Those that the packed part names, which a search of the saved text would miss."""
    has_handouts: bool = False
    """Whether the packed part is worth opening for the campaign's list of them."""

    @property
    def undo_parts(self) -> set[str]:
        return {*self.undo_pieces, *(step.part for step in self.past + self.future)}

    @property
    def parts(self) -> set[str]:
        return self.undo_parts | self.lasting_parts

    @property
    def lasting_parts(self) -> set[str]:
        return {self.packed} if self.packed else {*self.log, *self.pieces}

    @property
    def portable(self) -> "Head":
        """What is true of the record wherever it is stored."""
        return Head(self.info, self.history, self.saved_at, self.concealed, self.renamed_at)


@dataclass
class Record:
    """A session and its place in the store."""

    session: AnySession
    head: Head
    """As this tab last read or wrote it."""
    id: str = field(default_factory=formats.unique_name)
    text: str | None = None
    """The stored head itself, which shows at a glance that no other tab has written since."""
    run: str = field(default_factory=formats.unique_name)
    """Names the changes that are made through this object, in its history."""

    def catch_up(self) -> None:
        """Note in its head that the session has changed. Bookkeeping is no change."""
        head, revision = self.head, self.session.revision
        if revision != head.revision or not head.history:
            self.head = replace(
                head,
                history=history.joined(head.history, {self.run: revision}, most=history.LONGEST),
                saved_at=now() if revision != head.revision else head.saved_at or now(),
                concealed=tuple(sorted({*head.concealed, *secrets_of(self.session.encounter)})),
                revision=revision,
            )

    def overlook(self) -> None:
        """Count its last step as no change, so that it is still the same as other copies of it."""
        self.head = replace(self.head, revision=self.session.revision)

    def successor(self, encounter: AnyEncounter | None = None) -> "Record":
        """Its next state, as a new record that a campaign's head can put in its place.

        A new `encounter` is the party's coming or going, which undo must not take back.
        """
        old = self.session
        session = _with_log_of(old, encounter or old.encounter)
        if encounter is None:
            session.past += old.past
        session.revision = old.revision + 1
        return Record(session, self.head.portable, successor_id(self.id))

    def filed_under(self, campaign: str) -> "Record":
        """The same state as a new record, with no undo. An old address stays in its campaign."""
        head = replace(self.head.portable, info=replace(self.head.info, campaign=campaign))
        session = _with_log_of(self.session, self.session.encounter)
        is_same = campaign == self.head.info.campaign
        return Record(session, head, successor_id(self.id) if is_same else formats.unique_name())

    def retitled(
        self, suffix: str, info: RecordInfo | None = None, *, sealed: bool = False
    ) -> "Record":
        """A separate record with the same encounter and log, and no undo.

        What is `sealed` from the Narrator normally stays behind, or a copy could be used to peek.
        """
        encounter = self.session.encounter if sealed else self.unsealed
        encounter = replace(encounter, title=with_suffix(encounter.title, suffix))
        head = Head(info or self.head.info, concealed=self.head.concealed)
        return Record(_with_log_of(self.session, encounter), head)

    @property
    def unsealed(self) -> AnyEncounter:
        """What the Narrator may see of it, with nothing borrowed."""
        encounter: AnyEncounter = self.session.game.view(self.session.encounter, NARRATOR)
        return encounter

    def raw(self) -> Raw:
        """As it would be stored packed."""
        self.catch_up()
        log = (chunk.text for chunk in self.session.log.chunks)
        return as_packed(self.session.document, self.head, log)


class Summary(NamedTuple):
    """Enough to list a record without loading its game."""

    id: str
    title: str = "Unreadable scene"
    game: str = ""
    head: Head = Head(RecordInfo("none"))
    problem: str = ""
    is_old: bool = False
    """It is still stored in an earlier format."""

    @property
    def info(self) -> RecordInfo:
        return self.head.info


def now() -> int:
    """In milliseconds, as records are dated."""
    return time.time_ns() // 1_000_000


def family(record_id: str) -> str:
    """What a record's id has in common with its successors', so that an old address finds them."""
    return record_id.partition("-")[0]


def successor_id(record_id: str) -> str:
    if re.fullmatch("[0-9a-f]{12}", family(record_id)):
        return f"{family(record_id)}-{formats.unique_name()[:6]}"
    return formats.unique_name()


def as_packed(document: Document, head: Head, log: Iterable[str]) -> Raw:
    """The head keeps only what a list shows."""
    name = PACKED + formats.unique_name()
    text = formats.write(document)
    head = replace(
        head.portable,
        revision=head.revision,
        packed=name,
        pictures=tuple(named_in(text)),
        has_handouts="handouts" in document["encounter"],
    )
    label = {"encounter": {"title": document["encounter"]["title"]}, "head": formats.plain(head)}
    return {
        "": formats.write(formats.document(game=document["game"], **label)),
        name: packing.pack([text, *log]),
    }


def _with_log_of(old: AnySession, encounter: AnyEncounter) -> AnySession:
    session = Session(old.game, encounter)
    session.log.chunks += old.log.chunks
    session.handled += old.handled
    return session
