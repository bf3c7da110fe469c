"""Taking in the campaigns of a file. `table/storage/meeting.py` decides, and this does it."""

import zlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from tableside.table.format import formats
from tableside.table.model.refusals import Refused, require
from tableside.table.model.validation import with_suffix
from tableside.table.storage import backups, history, meeting
from tableside.table.storage.campaigns import Campaign, DeletedScene
from tableside.table.storage.meeting import Copy
from tableside.table.storage.records import Kind, Raw, Record, now
from tableside.table.storage.store import QUOTA, size_of
from tableside.web.library import deleting
from tableside.web.library.library import NO_ROOM, Arrival, Library

AMPLE_ROOM = QUOTA // 5
EDITION_TICK = 10_000
"""Milliseconds."""
LATEST_TICK = 500_000_000
"""In the year 2128. A clock that is set later must leave editions to count on with."""


class Reception(Enum):
    NEW = auto()
    SAME = auto()
    EARLIER = auto()
    LATER = auto()
    JOINED = auto()
    DELETED = auto()
    """It waits under Deleted, and the file gives no reason to bring it back."""
    DELETED_THERE = auto()
    DECLINED = auto()
    """The file's play has been chosen against, and is here as a campaign of its own."""
    UNDECIDED = auto()
    NO_ROOM = auto()


@dataclass
class Change:
    """What is to be written for one campaign."""

    outcome: Reception
    campaign: Campaign
    added: dict[str, Raw] = field(default_factory=dict)
    beside: "Change | None" = None
    """What it displaces, as a campaign of its own."""
    left_out: int = 0
    """Finished and deleted scenes that there was no room for."""

    @property
    def spare(self) -> list[str]:
        """The scenes that can wait for more room, the latest first."""
        deleted = (each.record for each in self.campaign.deleted_scenes)
        return [
            each for each in (*reversed(self.campaign.finished), *deleted) if each in self.added
        ]

    @property
    def least_size(self) -> int:
        needed = [self.added[each] for each in self.added.keys() - self.spare]
        head = len(formats.written(campaign=self.campaign)) if self.added else 0
        is_rival = self.beside and not self.beside.campaign.displaced_from
        beside = [*self.beside.added.values()] if self.beside and is_rival else []
        return head + sum(map(size_of, needed + beside))


def planned(library: Library, arrival: Arrival, *, keep_mine: bool | None = None) -> Change:
    """`keep_mine` is the Narrator's answer, which matters only if both copies have been played."""
    theirs = Copy.of(arrival.campaign, {key: each.head for key, each in arrival.records.items()})
    ours = library.shelf.get(arrival.campaign.id)
    if ours is None:
        outcome = Reception.DELETED if arrival.campaign.deleted else Reception.NEW
        return Change(outcome, _counting_on(arrival.campaign), _raws(arrival.records))
    if arrival.campaign.deleted:
        return Change(Reception.DELETED if ours.deleted else Reception.DELETED_THERE, ours)
    mine, is_sound = _copy(library, ours), bool(_readable(library, [ours.party]))
    lead = meeting.leader(mine, theirs) if is_sound else theirs
    is_declined = lead is mine and meeting.is_declined(mine, theirs)
    if is_declined and not library.shelf.get(_key_apart(theirs, mine)):
        lead = None  # The file is all that is left of that play, so it can be chosen after all.
    has_parted = lead is None
    if lead is None:
        if keep_mine is None:
            return Change(Reception.UNDECIDED, ours)
        lead = mine if keep_mine else theirs
    merged = meeting.merged(mine, theirs, lead)
    added = _raws({key: record for key, record in arrival.records.items() if key in merged.records})
    if not has_parted and _gist(merged) == _gist(ours):
        if ours.deleted or is_declined:
            return Change(Reception.DELETED if ours.deleted else Reception.DECLINED, merged, added)
        back = meeting.merged(theirs, mine, meeting.leader(theirs, mine) or mine)
        is_same = _gist(back) == _gist(theirs.campaign)
        return Change(Reception.SAME if is_same else Reception.EARLIER, merged, added)
    merged = replace(merged, deleted=False, displaced_from="")
    if lead is mine:
        change = Change(Reception.JOINED, merged, added)
    else:
        change = Change(Reception.LATER, _counting_on(merged), added)
    if has_parted:
        behind = theirs if lead is mine else mine
        change.beside = _parted(library, behind, lead, arrival.records)
    elif not is_sound:
        lost = (DeletedScene(r, was_played=True) for r in ours.played if r not in merged.records)
        change.campaign = replace(change.campaign, deleted_scenes=(*merged.deleted_scenes, *lost))
    elif ours.records - merged.records or not all(note in merged.notes for note in ours.notes):
        change.beside = _displaced(library, ours, merged)
    return change


def carry_out(library: Library, changes: Sequence[Change]) -> None:
    """As many as fit, the first ones first. A campaign never comes without its party."""
    sizes = [each.least_size for each in changes]
    spare = [(c, key, size_of(c.added[key])) for c in changes for key in c.spare]
    room = backups.room_for(library.store, [*sizes, *(size for *_, size in spare)])
    for change, size in zip(changes, sizes, strict=True):
        if size > room:
            change.outcome = Reception.NO_ROOM
        else:
            room -= size
    left_out: dict[str, set[str]] = {}
    for change, key, size in spare:
        if size > room or change.campaign.id in left_out:
            left_out.setdefault(change.campaign.id, set()).add(key)
        elif change.outcome is not Reception.NO_ROOM:
            room -= size
    for change in (c for c in changes if c.outcome not in (Reception.NO_ROOM, Reception.UNDECIDED)):
        waiting = left_out.get(change.campaign.id, set())
        change.campaign, change.left_out = change.campaign.without(waiting), len(waiting)
        change.added = {key: raw for key, raw in change.added.items() if key not in waiting}
        try:
            _write(library, change)
        except OSError:
            if change.added or change.outcome in (Reception.LATER, Reception.JOINED):
                change.outcome = Reception.NO_ROOM


def choose_party(library: Library, campaign: Campaign, chosen: str) -> None:
    """Settle its rivals. Each of the others is kept as a campaign of its own."""
    claims = (campaign.party, *campaign.rivals)
    require(chosen in claims, "That has been settled already.")
    others, whole = [each for each in claims if each != chosen], _copy(library, campaign)
    readable = _readable(library, others)

    def alone(record_id: str) -> Copy:
        return whole._replace(campaign=replace(campaign, party=record_id, rivals=()))

    try:
        for record_id in readable:
            _write(library, _parted(library, alone(record_id), alone(chosen), {}))
    except OSError as error:
        raise Refused(NO_ROOM) from error
    is_between = library.summary(chosen).info.kind is Kind.BETWEEN
    let_go = {*others, campaign.between if is_between else ""} - {*readable, chosen, ""}
    unkept = (DeletedScene(each, was_played=True) for each in sorted(let_go))
    library.commit(
        replace(
            campaign,
            party=chosen,
            between=chosen if is_between else campaign.between,
            rivals=(),
            deleted_scenes=(*campaign.deleted_scenes, *unkept),
            declined=history.joined(campaign.declined, *(whole.histories[r] for r in others)),
            link=0,
        )
    )


def _write(library: Library, change: Change) -> None:
    campaign, beside = change.campaign, change.beside
    if campaign == library.shelf.get(campaign.id):
        return
    # Moves that storage has refused would go with a record that the head lets go.
    library.save_again()
    if any(saved.info.campaign == campaign.id for saved in library.unsaved.values()):
        raise OSError
    if beside:
        try:
            _write(library, beside)
        except OSError:
            # An earlier state is not worth refusing a later one for.
            if not beside.campaign.displaced_from:
                raise
            beside = None
    try:
        library.shelf.commit(campaign, change.added)
    except OSError:
        if beside and beside.outcome is Reception.NEW:
            deleting.erase_campaign(library, beside.campaign)
        raise
    if beside and beside.campaign.displaced_from:
        for older in library.shelf.all():
            if older.displaced_from == campaign.id and older.id != beside.campaign.id:
                deleting.erase_campaign(library, older)


def _displaced(library: Library, ours: Campaign, merged: Campaign) -> Change:
    """The state before a file. It waits under Deleted until the next file replaces it."""
    replaced = tuple(each for each in ours.finished if each not in merged.stages)
    before = replace(ours, finished=replaced, deleted=True, displaced_from=ours.id)
    apart = _apart(library, before, formats.unique_name(), " (before the file)", {})
    return Change(Reception.NEW, apart.campaign, _raws(apart.records))


def _parted(library: Library, behind: Copy, lead: Copy, arrived: Mapping[str, Record]) -> Change:
    """The play that was not chosen, with the scenes that the two share if there is ample room."""
    campaign = replace(behind.campaign, deleted=False, displaced_from="")
    key, line = _key_apart(behind, lead), lead.line

    def keeping(kept: Campaign) -> Change:
        return planned(
            library, _apart(library, kept, key, " (other copy)", arrived), keep_mine=True
        )

    whole = keeping(campaign)
    shared = {s for s in campaign.finished if history.has(line, behind.histories[s])}
    if not shared or library.store.fits(sum(map(size_of, whole.added.values())) + AMPLE_ROOM):
        return whole
    return replace(keeping(campaign.without(shared)), left_out=len(shared))


def _key_apart(behind: Copy, lead: Copy) -> str:
    """The same on any phone, and for any later state of that play, so that it is kept once."""
    name = behind.campaign.id + meeting.parting(behind, lead)
    return f"{behind.campaign.id[:8]}{zlib.crc32(name.encode()):08x}"


def _apart(
    library: Library, campaign: Campaign, key: str, suffix: str, arrived: Mapping[str, Record]
) -> Arrival:
    """A copy under another id, with records of its own."""
    wanted = (campaign.party, *campaign.prepared, *campaign.finished, *campaign.rivals)
    records = {each: arrived[each] for each in wanted if each in arrived}
    records |= _readable(library, [each for each in wanted if each not in arrived])
    title = campaign.details.title or records[campaign.party].session.encounter.title
    titled = campaign.known_as(with_suffix(title.removesuffix(suffix), suffix))
    return Arrival.of(replace(titled, link=0, ending=0), records, key)


def _copy(library: Library, campaign: Campaign) -> Copy:
    return Copy.of(campaign, {each: library.summary(each).head for each in campaign.records})


def _readable(library: Library, ids: Sequence[str]) -> dict[str, Record]:
    records = {}
    for record_id in ids:
        with suppress(Refused):
            records[record_id] = library.playable(record_id).record
    return records


def _raws(records: Mapping[str, Record]) -> dict[str, Raw]:
    return {key: record.raw() for key, record in records.items()}


def _gist(campaign: Campaign) -> tuple[object, ...]:
    """All that a Narrator would notice."""
    notes = [note.plain for note in campaign.notes]
    scenes = (campaign.party, campaign.prepared, campaign.finished, campaign.rivals)
    return *scenes, notes, campaign.details


def _counting_on(campaign: Campaign) -> Campaign:
    """Its next players' link must be newer than any that was shown since the file was made.

    Nobody knows how many those were, so the edition skips ahead to the time, which runs faster.
    """
    edition = max(campaign.edition, min(now() // EDITION_TICK, LATEST_TICK))
    return replace(campaign, edition=edition, link=0, ending=0)
