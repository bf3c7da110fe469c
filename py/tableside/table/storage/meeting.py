"""What comes of two copies of one campaign: this browser's, and one that has arrived in a file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, replace
from typing import NamedTuple, Self

from tableside.table.storage.campaigns import ORDER, Campaign, DeletedScene, StampedNote
from tableside.table.storage.history import History, has, joined, tip
from tableside.table.storage.records import Head


class Copy(NamedTuple):
    campaign: Campaign
    histories: Mapping[str, History]
    """Of each of its records. No id is in both of two copies."""
    renamed_at: Mapping[str, int]

    @classmethod
    def of(cls, campaign: Campaign, heads: Mapping[str, Head]) -> Self:
        histories = {key: head.history for key, head in heads.items()}
        return cls(campaign, histories, {key: head.renamed_at for key, head in heads.items()})

    @property
    def now(self) -> History:
        """Where play stands."""
        return self.histories[self.campaign.party]

    @property
    def line(self) -> History:
        """All the play that it has been through."""
        return joined(self.campaign.road, self.now)


def leader(mine: Copy, theirs: Copy) -> Copy | None:
    """The copy that play comes from, or None if both have been played and someone must choose."""
    if has(mine.line, theirs.now):
        return mine
    if has(theirs.line, mine.now):
        return theirs
    known = joined(mine.campaign.declined, *(mine.histories[r] for r in mine.campaign.rivals))
    return mine if has(known, theirs.now) else None


def is_declined(mine: Copy, theirs: Copy) -> bool:
    """Whether the Narrator has chosen against their play."""
    return has(mine.campaign.declined, theirs.now) and not has(mine.line, theirs.now)


def parting(behind: Copy, lead: Copy) -> str:
    """The first run in which `behind` went its own way, which stays so however far it goes."""
    line = lead.line
    own = (run for run, count in behind.line.items() if line.get(run, -1) < count)
    return next(own, "".join(tip(behind.now)))


def merged(mine: Copy, theirs: Copy, lead: Copy) -> Campaign:
    """Play from `lead`, and all else from both. What is the same in both keeps my record."""
    ours, other = mine.campaign, theirs.campaign
    behind = theirs if lead is mine else mine
    ahead, line = lead.campaign, lead.line
    histories = {**mine.histories, **theirs.histories}
    erased = joined(ours.erased, other.erased)
    has_parted = not has(line, behind.now)
    declined = joined(ours.declined, other.declined, behind.line if has_parted else {})

    # Scenes that were played after the two parted belong to the other's story alone.
    shared = [s for s in behind.campaign.finished if not has_parted or has(line, histories[s])]
    rivals = [r for r in ahead.rivals + behind.campaign.rivals if not has(declined, histories[r])]
    offered = [*ahead.finished, *shared, *rivals, *ours.prepared, *other.prepared]
    living = [each for each in offered if not has(erased, histories[each])]
    renamed_at = {**mine.renamed_at, **theirs.renamed_at}
    living.sort(key=lambda each: (-renamed_at[each], each not in mine.histories))
    heirs = _Heirs([ahead.party, *living], histories)

    def heir(record: str) -> str:
        # An earlier state that is already kept beside a later one is there on purpose.
        latest = heirs.of(record)
        return record if {record, latest} <= mine.histories.keys() else latest

    def woven(first: Sequence[str], second: Sequence[str]) -> tuple[str, ...]:
        among = {*first, *second}
        lists = ([heir(each) for each in scenes if each in heirs] for scenes in (first, second))
        return _woven(*([each for each in scenes if each in among] for scenes in lists))

    ordered = sorted([ours, other], key=lambda each: -each.edits.get(ORDER, 0))
    notes, erased = _notes(ours.notes, other.notes, erased)
    keepsakes = (k for k in behind.campaign.keepsakes if not has_parted or has(line, k.scene))
    return replace(
        _with_details(ours, other),
        party=ahead.party,
        between=ahead.between,
        # Backwards, so that what one copy added at the end stays at the end.
        prepared=woven(*(each.prepared[::-1] for each in ordered))[::-1],
        finished=woven(ahead.finished, shared),
        rivals=woven(rivals, ()),
        deleted_scenes=_deleted(mine, theirs, erased, heirs),
        keepsakes=ahead.with_keepsakes(keepsakes).keepsakes,
        notes=notes,
        road=ahead.road,
        declined=declined,
        erased=erased,
        ending=ours.ending if lead is mine else 0,
        edition=max(ours.edition, other.edition),
    )


def latest_states(histories: Mapping[str, History]) -> dict[str, str]:
    """For each record, the latest state of the same thing. Of equals, the first is taken."""
    heirs = _Heirs(list(histories), histories)
    return {each: heirs.of(each) for each in histories}


class _Heirs:
    """Finds the latest state of each record, without comparing every pair of hundreds."""

    def __init__(self, records: Sequence[str], histories: Mapping[str, History]) -> None:
        self._histories = {each: histories[each] for each in records}
        self._furthest: dict[str, tuple[tuple[int, int], str]] = {}
        for record, history in self._histories.items():
            for place, (run, count) in enumerate(history.items(), 1):
                reach = (count, len(history) - place)
                if run not in self._furthest or reach > self._furthest[run][0]:
                    self._furthest[run] = reach, record

    def __contains__(self, record: str) -> bool:
        return record in self._histories

    def of(self, record: str) -> str:
        seen = set()
        while record not in seen:
            seen.add(record)
            for run in tip(self._histories[record]):
                _, record = self._furthest[run]
        return record

    def has(self, history: History) -> bool:
        return any(
            run in self._furthest and self._furthest[run][0][0] >= count
            for run, count in tip(history).items()
        )


def _woven(first: Iterable[str], second: Iterable[str]) -> tuple[str, ...]:
    """All of `first` in its order, and each of the rest after what it followed in `second`.

    >>> _woven("ca", "xabcy")
    ('x', 'c', 'y', 'a', 'b')
    """
    order = dict.fromkeys(first)
    following: dict[str | None, list[str]] = {}
    anchor = None
    for each in dict.fromkeys(second):
        if each in order:
            anchor = each
        else:
            following.setdefault(anchor, []).append(each)
    rest = (item for each in order for item in (each, *following.get(each, ())))
    return (*following.get(None, ()), *rest)


def _deleted(mine: Copy, theirs: Copy, erased: History, living: _Heirs) -> tuple[DeletedScene, ...]:
    """Mine, unless the file has brought them back, and those of its own that are news to me."""
    ours = mine.campaign
    newly = (
        DeletedScene(each, was_played=each in ours.finished)
        for each in ours.prepared + ours.finished
        if has(erased, mine.histories[each])
    )
    latest = (each for each in theirs.histories if each in living and living.of(each) == each)
    arrived, held = _Heirs([*latest], theirs.histories), _Heirs([*mine.histories], mine.histories)

    def is_news(scene: DeletedScene) -> bool:
        state = theirs.histories[scene.record]
        return not (has(ours.erased, state) or held.has(state) or living.has(state))

    kept = (s for s in (*ours.deleted_scenes, *newly) if not arrived.has(mine.histories[s.record]))
    return *kept, *filter(is_news, theirs.campaign.deleted_scenes)


def _with_details(ours: Campaign, other: Campaign) -> Campaign:
    names = (each.name for each in fields(ours.details))
    later = [name for name in names if other.edits.get(name, 0) > ours.edits.get(name, 0)]
    details = replace(ours.details, **{name: getattr(other.details, name) for name in later})
    whole = replace(ours, details=details, edits=joined(ours.edits, other.edits))
    return whole.known_as(details.title or other.details.title)


def _notes(
    ours: Sequence[StampedNote], theirs: Sequence[StampedNote], erased: History
) -> tuple[tuple[StampedNote, ...], History]:
    """Where both have the same words, one note stays. If either is secret, that is the one."""
    living = [note for note in (*ours, *theirs) if not has(erased, note.stamp)]
    ranked = sorted(living, key=lambda note: (note.secret, list(note.stamp.items())))
    best = {note.text: note for note in ranked}
    notes = tuple(best[text] for text in dict.fromkeys(note.text for note in living))
    twins = [note.stamp for note in living if not any(has(note.stamp, n.stamp) for n in notes)]
    return notes, joined(erased, *twins)
