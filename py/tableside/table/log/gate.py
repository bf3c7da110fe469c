"""The one gate for typed text on its way to the table: it waits while it names someone hidden.

The gate knows no field by name. It looks at every text in a view or a line, so that a new field
is covered without a thought.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, is_dataclass, replace
from itertools import count
from typing import Any

from tableside.table.log.entries import Entry
from tableside.table.log.naming import names_one_of
from tableside.table.log.secret_names import MOST_REMEMBERED, secret_names
from tableside.table.model.clocks import Clock
from tableside.table.model.encounter import AnyEncounter, Character, E
from tableside.table.model.gear import Thing
from tableside.table.model.handouts import Handout
from tableside.table.model.ledger import FOLDED_START
from tableside.table.model.notes import Note
from tableside.table.model.scores import Scores
from tableside.table.model.unchanging import Unchanging

STAND_IN = "Unnamed"

_LEFT_OUT = (Note, Clock, Handout, Thing)
"""Play goes on without these, so they are held back whole. Anything else only loses its name."""
_NOT_TYPED = ("phrase", "who", "word")
"""The keys in a fact that hold a phrase's name, a character's id and a game's own word."""


@dataclass(frozen=True)
class Gate:
    secrets: frozenset[str] = frozenset()
    """The names that the table must not read."""
    known: frozenset[str] = frozenset()
    """Texts that the table has in any case. Taking one away would be a hint in itself."""
    shown_anyway: frozenset[int] = frozenset()

    @classmethod
    def of(cls, encounter: AnyEncounter, vocabulary: Iterable[str] = ()) -> "Gate":
        """`vocabulary` holds the game's own words, since Will and Dark can also be names."""
        shown_anyway = frozenset(encounter.shown_anyway)
        if not (secrets := secret_names(encounter)):
            return cls(shown_anyway=shown_anyway)
        known = {*vocabulary, FOLDED_START, encounter.id}
        known.update(c.id for c in encounter.cast if not c.hidden)
        known.update(each.id for each in (*encounter.actions, *encounter.zones, *encounter.clocks))
        known.update(each.id for each in encounter.handouts)
        known.update(c.appearance() for c in encounter.cast if not c.looks)
        known.update(*map(_players_own, encounter.members))
        # The rest would make each move's gate a new one, and the whole log be read again.
        at_risk = frozenset(text for text in known if names_one_of(secrets, text))
        return cls(secrets, at_risk, shown_anyway)

    def holds(self, text: str) -> bool:
        return (
            bool(self.secrets)
            and names_one_of(self.secrets, text)
            and text not in self.known
            and checksum(text) not in self.shown_anyway
        )

    def shown(self, text: str) -> str:
        return STAND_IN if self.holds(text) else text

    def held_in(self, value: object) -> list[str]:
        return list(filter(self.holds, texts_in(value))) if self.secrets else []

    def noted(self, entry: Entry) -> Entry:
        return replace(entry, held=True) if self.held_in(entry.facts) else entry

    def passing(self, view: E) -> E:
        """`view` as the table may have it. A text has one stand-in, so references still meet."""
        if not (held := self.held_in(view)):
            return view
        kept = _changed(view, {text: text for text in held}.get)  # This only leaves things out.
        taken = {text.casefold() for text in texts_in(kept)}
        numbered = (STAND_IN if number == 1 else f"{STAND_IN} {number}" for number in count(1))
        free = (name for name in numbered if name.casefold() not in taken)
        passed: E = _changed(kept, dict(zip(self.held_in(kept), free, strict=False)).get)
        return passed


def checksum(text: str) -> int:
    return zlib.crc32(text.encode())


def showing(encounter: E, texts: Iterable[str]) -> E:
    """`encounter`, with these texts let through whomever they name."""
    shown = dict.fromkeys((*encounter.shown_anyway, *map(checksum, texts)))
    return replace(encounter, shown_anyway=tuple(shown)[-MOST_REMEMBERED:])


def texts_in(value: Any) -> Iterable[str]:
    """Each text that is anywhere in `value`, once. Members of enums are not typed, so not texts."""
    if type(value) is str:
        return (value,)
    if isinstance(value, Unchanging) and "texts" in vars(value):
        return vars(value)["texts"]  # type: ignore[no-any-return]
    texts = dict.fromkeys(text for part in _parts(value) if part for text in texts_in(part))
    if isinstance(value, Unchanging):
        vars(value)["texts"] = texts
    return texts


def _parts(value: Any) -> Iterable[Any]:
    if isinstance(value, tuple | list | Scores):
        return value
    if isinstance(value, dict):
        return [v for key, v in value.items() if not (key in _NOT_TYPED and type(v) is str)]
    return _fields_of(value).values() if is_dataclass(value) else ()


def _fields_of(value: Any) -> dict[str, Any]:
    """Nobody types an id, though one can spell a name by chance."""
    return {each.name: getattr(value, each.name) for each in fields(value) if each.name != "id"}


def _changed(value: Any, stand_in: Callable[[str], str | None]) -> Any:
    """`value` with stand-ins for some texts, and without the notes and clocks that have one."""
    if not any(map(stand_in, texts_in(value))):
        return value
    if isinstance(value, str):
        return stand_in(value)
    if isinstance(value, Scores):
        return Scores({stand_in(name) or name: score for name, score in value.items()})
    if isinstance(value, tuple):
        kept = (
            v for v in value if not (isinstance(v, _LEFT_OUT) and any(map(stand_in, texts_in(v))))
        )
        return tuple(_changed(each, stand_in) for each in kept)
    parts = _fields_of(value).items()
    return replace(value, **{name: _changed(part, stand_in) for name, part in parts})


def _players_own(character: Character) -> Iterator[str]:
    # A companion may have been a foe, whom the Narrator described with no thought of the table.
    narrators = ("notes", "effects", *("concept", "gear") * character.companion)
    for each in fields(character):
        if each.name not in narrators:
            yield from texts_in(getattr(character, each.name))
