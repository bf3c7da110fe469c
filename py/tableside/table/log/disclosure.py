"""What the table may read of the log. It is decided at each reading, against the cast as it is.

That is what makes hiding, renaming and undoing work backwards.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tableside.table.format.formats import Part
from tableside.table.log import mentions, old_logs
from tableside.table.log.entries import Audience, Entry, Log, Wording, entries_in
from tableside.table.model.encounter import AnyEncounter
from tableside.table.play.cast import Said


class Known(NamedTuple):
    """A character whom the table knows of: one in sight, or one who left in sight."""

    id: str
    name: str
    shows_scores: bool
    is_player: bool
    then: str
    """Their name at the point that reading has gone back to, or "" if they had yet to join."""


def for_table(log: Log, encounter: AnyEncounter, preparation: frozenset[str]) -> Iterator[Entry]:
    """The entries that the table may read, newest first, each in the table's wording.

    `preparation` names the phrases that are the Narrator's own business.
    """
    in_sight = (c for c in encounter.cast if not c.hidden)
    known = frozenset(
        Known(c.id, c.name, not c.is_secret, c.is_protagonist, c.name) for c in in_sight
    )
    for chunk in reversed(log.chunks):
        entries, known = _read(chunk, known, preparation)
        yield from entries


def as_first_told(log: Log) -> Iterator[Entry]:
    """What the table could read of each entry when it was written, newest first."""
    for chunk in reversed(log.chunks):
        for entry in reversed(entries_in(chunk)):
            told = entry.otherwise if entry.audience is Audience.NARRATOR else (entry,)
            yield from (Entry(w.phrase, w.facts, undone=entry.undone) for w in told[:1])


# Every tap looks for the newest lines, which may lie behind thousands of secret ones.
@lru_cache(maxsize=512)
def _read(
    chunk: Part, known: frozenset[Known], preparation: frozenset[str]
) -> tuple[tuple[Entry, ...], frozenset[Known]]:
    """What the table reads of one chunk, and whom it knows of in the chunks before."""
    cast, readable = {each.id: each for each in known}, []
    for entry in reversed(entries_in(chunk)):
        if not entry.undone:
            cast = _before(entry, cast)
        if entry.phrase not in preparation and (told := _disclosed(entry, cast)):
            readable.append(told)
    return tuple(readable), frozenset(cast.values())


def _before(entry: Entry, cast: dict[str, Known]) -> dict[str, Known]:
    if entry.phrase == Said.LEFT.name:
        return _before_leaving(entry, cast)
    if entry.phrase not in (Said.RENAMED.name, Said.JOINED.name):
        return cast
    then = entry.facts.get("was", "")
    return cast | {who: cast[who]._replace(then=then) for who in entry.about if who in cast}


def _before_leaving(entry: Entry, cast: Mapping[str, Known]) -> dict[str, Known]:
    """Whoever has left stays as hidden, or as open, as they were when they went."""
    name = entry.facts.get("who", "")
    # Version 1 gave no id. No real one is a name in brackets.
    who = next(iter(entry.about), f"({name})")
    others = {k.id: k for k in cast.values() if k.id != who and (entry.about or k.then != name)}
    if entry.audience is Audience.NARRATOR:
        return others
    is_open = who in entry.scores
    return others | {who: Known(who, name, is_open, is_open, name)}


def _disclosed(entry: Entry, cast: Mapping[str, Known]) -> Entry | None:
    if entry.undone and entry.phrase == Said.REMARKED.name:
        return None  # It may have been meant for the Narrator alone.
    for wording in _public_wordings(entry, cast):
        if not all(who in cast for who in wording.about):
            continue
        if not all(who in cast and cast[who].shows_scores for who in wording.scores):
            continue
        # A player's undone draw stays, so that nobody draws twice unseen. A foe's never happened.
        if entry.undone and wording.about and not any(cast[w].is_player for w in wording.about):
            return None
        return Entry(wording.phrase, _with_present_names(wording, cast), undone=entry.undone)
    return None


def _public_wordings(entry: Entry, cast: Mapping[str, Known]) -> Iterator[Wording]:
    if entry.audience is not Audience.NARRATOR:
        if entry.about:
            yield entry
        elif traced := old_logs.traced(entry, {each.then: each.id for each in cast.values()}):
            yield traced
    yield from entry.otherwise


def _with_present_names(wording: Wording, cast: Mapping[str, Known]) -> dict[str, str]:
    names = {old: cast[who].name for who, old in wording.about.items()}
    if all(old == new for old, new in names.items()):
        return wording.facts
    return mentions.in_facts(wording.facts, names)
