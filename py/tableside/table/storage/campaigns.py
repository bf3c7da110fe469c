"""A campaign's head: which scenes it has, in what order, and where the party is.

It names records by their ids. `shelf` stores it, and `meeting` sets two copies side by side.
"""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from enum import Enum, auto
from functools import cached_property
from typing import Self

from tableside.table.format import formats
from tableside.table.log.journal import Clipping
from tableside.table.model.notes import MOST_NOTES, Note, for_table
from tableside.table.model.refusals import require
from tableside.table.model.settings import USUAL_SETTINGS, Grazing, Settings
from tableside.table.model.validation import require_id, require_short
from tableside.table.storage import history
from tableside.table.storage.history import History
from tableside.table.storage.records import Kind, Record, now

ORDER = "order"
"""In `Campaign.edits`, that of the prepared scenes."""


class Stage(Enum):
    PREPARED = auto()
    PLAYING = auto()
    FINISHED = auto()
    DELETED = auto()


@dataclass(frozen=True)
class Details:
    """What a Narrator sets for the whole campaign. A new field needs nothing but a default.

    When two copies meet, each field comes from the one in which it was edited last.
    """

    title: str = ""
    """A one-off has none, and goes by its scene's."""
    confirms_all: bool = USUAL_SETTINGS.confirms_all
    grazing: Grazing = USUAL_SETTINGS.grazing

    def __post_init__(self) -> None:
        require_short(self.title, "A title")

    @property
    def settings(self) -> Settings:
        return Settings(self.confirms_all, self.grazing)


@dataclass(frozen=True)
class StampedNote(Note):
    stamp: History = field(default_factory=lambda: {formats.unique_name(): 0})
    """An edit makes a new note, and erases the old one's stamp."""

    @property
    def plain(self) -> Note:
        return Note(self.text, self.secret)


@dataclass(frozen=True)
class DeletedScene:
    record: str
    was_played: bool = False


@dataclass(frozen=True)
class Keepsake:
    """What the players were given in a scene that has been moved to a file, or deleted."""

    scene: History
    clippings: tuple[Clipping, ...]


@dataclass(frozen=True)
class Campaign:
    id: str
    game: str
    party: str
    """The record where the party is: the scene in play, or `between`."""
    between: str = ""
    """The record that holds the party between scenes, once there is one."""
    prepared: tuple[str, ...] = ()
    finished: tuple[str, ...] = ()
    """In the order that they were played."""
    rivals: tuple[str, ...] = ()
    """Records that claim the party too, until the Narrator has chosen."""
    deleted_scenes: tuple[DeletedScene, ...] = ()
    keepsakes: tuple[Keepsake, ...] = ()
    notes: tuple[StampedNote, ...] = ()
    details: Details = field(default_factory=Details)
    edits: dict[str, int] = field(default_factory=dict)
    """When each of the details was last changed. A slow clock still counts on."""
    road: History = field(default_factory=dict)
    """The play that led to where the party is."""
    declined: History = field(default_factory=dict)
    """Another copy's play, which the Narrator chose against."""
    erased: History = field(default_factory=dict)
    """Scenes and notes as they were deleted, so that no file brings them back."""
    ending: int = 0
    """The last scene's revision, if a step wound it up. Going back takes that step back."""
    edition: int = 0
    """The place of the latest players' link among the campaign's."""
    link: int = 0
    """That link's checksum."""
    deleted: bool = False
    displaced_from: str = ""
    """The campaign of which this is the state before a file, until the next file replaces it."""

    def __post_init__(self) -> None:
        require_id(self.id)
        is_sound = self.party and len(self.stages) == len(self._placed)
        require(is_sound, "The data is damaged: a campaign has a scene twice, or no party.")

    @classmethod
    def around(cls, record: Record, title: str = "") -> Self:
        """One that has nothing but the record where its party is."""
        info, game = record.head.info, record.session.game.key
        between = record.id if info.kind is Kind.BETWEEN else ""
        return cls(info.campaign, game, record.id, between, details=Details(title))

    @property
    def _placed(self) -> list[tuple[str, Stage]]:
        return [
            (self.party, Stage.PLAYING),
            *((each, Stage.PREPARED) for each in self.prepared),
            *((each, Stage.FINISHED) for each in self.finished + self.rivals),
            *((each.record, Stage.DELETED) for each in self.deleted_scenes),
        ]

    @cached_property
    def stages(self) -> dict[str, Stage]:
        return dict(self._placed)

    @property
    def records(self) -> set[str]:
        return {*self.stages, self.between} - {""}

    def stage_of(self, record_id: str) -> Stage:
        otherwise = Stage.FINISHED if record_id == self.between else Stage.DELETED
        return self.stages.get(record_id, otherwise)

    @property
    def is_between_scenes(self) -> bool:
        return self.party == self.between

    @property
    def played(self) -> tuple[str, ...]:
        """The scenes that the party has entered."""
        return self.finished if self.is_between_scenes else (*self.finished, self.party)

    @property
    def is_one_off(self) -> bool:
        return not (self.details.title or self.between or self.prepared or self.finished)

    @cached_property
    def notes_for_table(self) -> tuple[Note, ...]:
        # Two copies that meet can have more between them than a view holds.
        return for_table(note.plain for note in self.notes)[-MOST_NOTES:]

    # Changes

    def with_details(self, details: Details) -> Self:
        names = (each.name for each in fields(details))
        changed = [name for name in names if getattr(details, name) != getattr(self.details, name)]
        return replace(self, details=details, edits=self._dating(changed))

    def known_as(self, title: str) -> Self:
        """A title that nobody typed, which gives way to one that was."""
        return replace(self, details=replace(self.details, title=title))

    def with_notes(self, written: Sequence[Note]) -> Self:
        gone = [note.stamp for note in self.notes if note.plain not in written]
        erased = history.joined(self.erased, *gone)
        kept = {note.plain: note for note in self.notes if not history.has(erased, note.stamp)}
        notes = (kept.get(n) or StampedNote(n.text, n.secret) for n in dict.fromkeys(written))
        return replace(self, notes=tuple(notes), erased=erased)

    def with_keepsakes(self, more: Iterable[Keepsake]) -> Self:
        """Of two from one scene, that from its later state stays."""
        kept = list(self.keepsakes)
        for new in more:
            if not any(history.has(old.scene, new.scene) for old in kept):
                kept = [*(old for old in kept if not history.has(new.scene, old.scene)), new]
        return replace(self, keepsakes=tuple(kept))

    def with_scene_moved(self, record_id: str, by: int) -> Self:
        require(record_id in self.prepared, "That scene is no longer waiting.")
        order = [each for each in self.prepared if each != record_id]
        order.insert(max(self.prepared.index(record_id) + by, 0), record_id)
        return replace(self, prepared=tuple(order), edits=self._dating([ORDER]))

    def with_party_in(self, record_id: str, leaving: History, ending: int = 0) -> Self:
        """The scene that they leave is finished."""
        road = history.joined(self.road, leaving)
        return replace(self, party=record_id, finished=self.played, road=road, ending=ending)

    def without(self, ids: Collection[str]) -> Self:
        """It never lets go of the party."""
        return replace(
            self,
            prepared=tuple(each for each in self.prepared if each not in ids),
            finished=tuple(each for each in self.finished if each not in ids),
            rivals=tuple(each for each in self.rivals if each not in ids),
            deleted_scenes=tuple(each for each in self.deleted_scenes if each.record not in ids),
        )

    def with_ids(self, new_id: str, records: Mapping[str, str]) -> Self:
        """Its records under the ids that they have been given. Any that has none is left out."""
        kept = self.without(self.records - records.keys())
        return replace(
            kept,
            id=new_id,
            party=records[self.party],
            between=records.get(self.between, ""),
            prepared=tuple(records[each] for each in kept.prepared),
            finished=tuple(records[each] for each in kept.finished),
            rivals=tuple(records[each] for each in kept.rivals),
            deleted_scenes=tuple(replace(s, record=records[s.record]) for s in kept.deleted_scenes),
        )

    def _dating(self, names: Sequence[str]) -> dict[str, int]:
        return self.edits | {name: max(now(), self.edits.get(name, 0) + 1) for name in names}
