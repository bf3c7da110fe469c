"""What the table may read of the log. It is decided at each reading, against the cast as it is.

That is what makes hiding, renaming and undoing work backwards.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from tableside.table.format.formats import Part
from tableside.table.log.entries import Entry, Line, Log, Preparation, Wording, entries_in
from tableside.table.log.gate import Gate
from tableside.table.log.lines import Phrasebooks, line
from tableside.table.log.phrases import Said
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.facts import templates_of
from tableside.table.model.labels import stem

LEAVINGS = frozenset({Said.LEFT.name, Said.WENT_AWAY.name})


class Known(NamedTuple):
    """A character whom the table knows of: one in sight, or one who left in sight."""

    id: str
    name: str
    shows_scores: bool
    is_player: bool


class _Reading(NamedTuple):
    """What the table makes of one chunk."""

    lines: tuple[Line, ...]
    held: tuple[str, ...]
    """The texts that the gate kept from it."""
    known: frozenset[Known]
    """Whom it knows of in the chunks before."""


def for_table(
    chunks: Iterable[Part], encounter: AnyEncounter, books: Phrasebooks, gate: Gate
) -> Iterator[Line]:
    """The lines that the table may read, newest first. No chunk with `LEAVINGS` may be left out."""
    return (each for read in _readings(chunks, encounter, books, gate) for each in read.lines)


def held_back(log: Log, encounter: AnyEncounter, books: Phrasebooks, gate: Gate) -> list[str]:
    readings = _readings(log.going_back(), encounter, books, gate)
    return [text for read in readings for text in read.held]


def as_first_told(log: Log, books: Phrasebooks) -> Iterator[Line]:
    """What the table could read of each entry when it was written, newest first."""
    for entry in log.newest_first():
        told = (line(books, each, undone=entry.undone) for each in entry.for_table[:1])
        yield from filter(None, told)


def _readings(
    chunks: Iterable[Part], encounter: AnyEncounter, books: Phrasebooks, gate: Gate
) -> Iterator[_Reading]:
    in_sight = (c for c in encounter.cast if not c.hidden)
    known = frozenset(Known(c.id, c.name, not c.is_secret, c.is_protagonist) for c in in_sight)
    for chunk in chunks:
        yield (read := _read(chunk, known, books, gate))
        known = read.known


# Every tap looks for the newest lines, which may lie behind thousands of secret ones.
@lru_cache(maxsize=512)
def _read(chunk: Part, known: frozenset[Known], books: Phrasebooks, gate: Gate) -> _Reading:
    cast, templates = {each.id: each for each in known}, templates_of(*books)
    lines, held = [], list[str]()
    for entry in reversed(entries_in(chunk)):
        if entry.phrase in LEAVINGS and not entry.undone:
            _going_back_past(entry, cast)
        wording = _disclosed(entry, cast)
        if wording and not isinstance(templates.get(wording.phrase), Preparation):
            told, texts = _through_gate(wording, cast, books, gate)
            lines += [told._replace(undone=entry.undone)] if told else []
            held += texts
    return _Reading(tuple(lines), tuple(held), frozenset(cast.values()))


def _through_gate(
    wording: Wording, cast: Mapping[str, Known], books: Phrasebooks, gate: Gate
) -> tuple[Line | None, list[str]]:
    """The table's line, and the texts that were kept out of it."""
    names = {who: cast[who].name if who in cast else then for who, then in wording.about.items()}
    if wording.phrase in _PLAYERS_OWN:
        return line(books, wording, names), []
    # The Narrator's line may call someone hidden by a name that they no longer have.
    if former := {name for who, name in names.items() if who not in cast}:
        gate = replace(gate, secrets=gate.secrets | former)
    held: list[str] = []

    def shown(text: str) -> str:
        # The table met this Troll, whatever troll may be hidden now.
        if stem(text) in gate.secrets and any(text == cast[w].name for w in names if w in cast):
            return text
        held.extend(gate.held_in(text))
        return gate.shown(text)

    told = line(books, wording, names, shown)
    # A line about someone can do without a name. Any other is nothing but its text.
    if held and (wording.phrase == Said.REMARKED.name or not wording.about):
        return None, held
    return told, held


_PLAYERS_OWN = (Said.PLAYER_REMARKED.name, Said.PLAYER_EDITED.name)


def _going_back_past(leaving: Entry, cast: dict[str, Known]) -> None:
    """Whoever has left stays as hidden, or as open, as they were when they went."""
    for who, name in leaving.about.items():
        cast.pop(who, None)
        if not leaving.secret:
            cast[who] = Known(who, name, who in leaving.scores, who in leaving.scores)


def _disclosed(entry: Entry, cast: Mapping[str, Known]) -> Wording | None:
    if entry.undone and (entry.held or entry.phrase == Said.REMARKED.name):
        return None  # Undo can take back the secret itself, or a line meant for the Narrator alone.
    for wording in entry.for_table:
        if wording.phrase != Said.REMARKED.name and not cast.keys() >= wording.about.keys():
            continue
        if not all(who in cast and cast[who].shows_scores for who in wording.scores):
            continue
        # A player's undone draw stays, so that nobody draws twice unseen. A foe's never happened.
        if entry.undone and wording.about and not any(cast[w].is_player for w in wording.about):
            return None
        return wording
    return None
