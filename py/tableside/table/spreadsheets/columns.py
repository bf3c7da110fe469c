"""How a game describes its columns. Each does so in `games/<package>/columns.py`, as `LAYOUT`."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import reduce
from importlib import import_module
from typing import Any, NamedTuple

from tableside.table.model.emblems import INITIALS, Colour, Emblem, suggested
from tableside.table.model.encounter import Role, Sheet
from tableside.table.model.gear import COUNTS, Gear, Thing, as_text, from_text, plus
from tableside.table.model.notes import LONGEST_TEXT, Note, require_text
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.table.play.game import AnyGame
from tableside.table.spreadsheets.cells import (
    TEXT,
    YES_OR_NO,
    CellType,
    Choice,
    Number,
    Text,
    folded,
    guarded,
    unguarded,
)
from tableside.table.spreadsheets.grid import NAME
from tableside.table.spreadsheets.problems import Misfit, quoted

Fields = dict[str, Any]

ROLE = "Role"
_COMPANION = "Companion"
_GEAR = "Gear"
_PROSE = Text(longest=20_000)
"""Longer than a character allows, so that its own refusal gives the limit."""
_ROLE_WORDS = {
    Role.PROTAGONIST: ("Protagonist", "Lead", "PC", "Player", "Player character", "Hero"),
    Role.ANTAGONIST: ("Antagonist", "Enemy", "Monster", "Foe", "Opponent", "Villain", "Hostile"),
    Role.NEUTRAL: ("Neutral", "NPC", "Bystander"),
}


class Slot(NamedTuple):
    """Where the cells under a heading go."""

    part: "Part"
    key: Hashable
    kind: CellType


class Part:
    """The columns that hold one field of a sheet or a character."""

    field: str
    scores: Mapping[str, int] = {}
    """The scores that every character has, and what each is when no cell gives it."""

    def slot(self, heading: str) -> Slot | None:
        raise NotImplementedError

    def fields(self, values: Mapping[Any, Any], earlier: Fields) -> Fields:
        """The field, from the values of a row's cells by their slots' keys.

        Empty cells are absent. `earlier` has the fields of the parts before this one.
        """
        raise NotImplementedError

    def cells(self, owner: object) -> dict[str, str]:
        """The inverse of `fields`, by heading."""
        raise NotImplementedError

    def spell(self, owner: object) -> dict[str, object]:
        """As JSON for people to read, with nothing left to a default."""
        raise NotImplementedError


class Column(Part):
    """One value. An empty cell leaves the field at its default."""

    def __init__(
        self,
        field: str,
        heading: str,
        kind: CellType = TEXT,
        *,
        among: "ScoreList | None" = None,
        needed: bool = False,
        assumed: int | None = None,
    ) -> None:
        """`among` is a list of which the cell names a score. `needed` is for `Items`.

        `assumed` is the default of a field that is a score, which the reader will mention.
        """
        self.field, self.heading, self.kind = field, heading, kind
        self.needed = needed
        self.scores = {} if assumed is None else {heading: assumed}
        self._among = among
        self._folded = folded(heading)

    def slot(self, heading: str) -> Slot | None:
        return Slot(self, self.heading, self.kind) if folded(heading) == self._folded else None

    def fields(self, values: Mapping[str, Any], earlier: Fields) -> Fields:
        if self.heading not in values:
            return {}
        value = values[self.heading]
        if self._among:
            names = [*self._among.scores, *earlier[self._among.field]]
            spellings = {name.casefold(): name for name in names}
            if value.casefold() not in spellings:
                noun = self._among.noun.lower()
                raise Misfit(self.heading, f"This character has no {noun} called {quoted(value)}.")
            value = spellings[value.casefold()]
        return {self.field: value}

    def cells(self, owner: object) -> dict[str, str]:
        return {self.heading: self.kind.write(getattr(owner, self.field))}

    def spell(self, owner: object) -> dict[str, object]:
        return {self.field: self.kind.spell(getattr(owner, self.field))}


class ScoreList(Part):
    """`Scores`. The usual ones are headed by their names, and others as “Ability: Surge”."""

    def __init__(
        self,
        field: str,
        kind: CellType,
        usual: Sequence[str] = (),
        default: int = 0,
        *,
        noun: str = "",
        known: Sequence[str] = (),
    ) -> None:
        """A usual score at a `default` of 0 is not kept, as in the character forms.

        Without a `noun`, the list is closed. Scores that are `known` to belong to it need none.
        """
        self.field, self.kind, self.noun = field, kind, noun
        self.scores = dict.fromkeys(usual, default)
        self._bare = {folded(name): name for name in (*usual, *known)}
        self._usual = {name.casefold(): name for name in usual}

    def heading(self, name: str) -> str:
        return name if name in self.scores else guarded(f"{self.noun}: {name}")

    def slot(self, heading: str) -> Slot | None:
        if bare := self._bare.get(folded(heading)):
            return Slot(self, bare, self.kind)
        noun, _, name = unguarded(heading).partition(":")
        # A heading that is all in capitals says nothing of how its score is spelled.
        name = name.strip().capitalize() if heading.isupper() else name.strip()
        if not (name and self.noun and folded(noun) == folded(self.noun)):
            return None
        return Slot(self, self._usual.get(name.casefold(), name), self.kind)

    def fields(self, values: Mapping[str, int | None], earlier: Fields) -> Fields:
        seen: dict[str, str] = {}
        for name in values:
            if (twin := seen.setdefault(name.casefold(), name)) != name:
                raise Misfit(self.heading(name), f"This row has a score for {twin} already.")
        kept = {
            name: score
            for name, score in {**self.scores, **values}.items()
            if score is not None and not score == self.scores.get(name) == 0
        }
        return {self.field: Scores(kept)}

    def cells(self, owner: object) -> dict[str, str]:
        scores = self._every_score(owner)
        return {self.heading(name): self.kind.write(score) for name, score in scores.items()}

    def spell(self, owner: object) -> dict[str, object]:
        scores = self._every_score(owner)
        names = [*self.scores, *sorted(scores.keys() - self.scores.keys())]
        return {self.field: {name: self.kind.spell(scores[name]) for name in names}}

    def _every_score(self, owner: object) -> dict[str, int | None]:
        absent = {name: None if default else 0 for name, default in self.scores.items()}
        return {**absent, **getattr(owner, self.field)}


class Items(Part):
    """A tuple of records. The first column is headed “Attack 1”, the rest as “Attack 1 speed”."""

    def __init__(
        self, field: str, noun: str, make: Callable[..., object], *columns: Column
    ) -> None:
        self.field, self.noun, self.make, self.columns = field, noun, make, columns
        self._pattern = re.compile(re.escape(folded(noun)) + " ?([0-9]{1,4})(?: (.+))?")

    def heading(self, number: int, column: Column) -> str:
        item = f"{self.noun} {number}"
        return item if column is self.columns[0] else f"{item} {column.heading}"

    def slot(self, heading: str) -> Slot | None:
        numbered = self._pattern.fullmatch(folded(heading))
        if not numbered:
            return None
        detail = numbered[2] or self.columns[0].heading
        column = next((column for column in self.columns if column.slot(detail)), None)
        return Slot(self, (int(numbered[1] or 1), column.heading), column.kind) if column else None

    def fields(self, values: Mapping[tuple[int, str], Any], earlier: Fields) -> Fields:
        by_number: dict[int, dict[str, Any]] = defaultdict(dict)
        for (number, heading), value in values.items():
            by_number[number][heading] = value
        # Unticked boxes alone make no item.
        filled = [n for n, item in by_number.items() if any(v is not False for v in item.values())]
        return {self.field: tuple(self._item(n, by_number[n], earlier) for n in sorted(filled))}

    def cells(self, owner: object) -> dict[str, str]:
        return {
            self.heading(number, column): column.cells(item)[column.heading]
            for number, item in enumerate(getattr(owner, self.field), 1)
            for column in self.columns
        }

    def spell(self, owner: object) -> dict[str, object]:
        return {self.field: [spell(self.columns, item) for item in getattr(owner, self.field)]}

    def _item(self, number: int, values: Mapping[str, Any], earlier: Fields) -> object:
        for column in self.columns:
            if column.needed and column.heading not in values:
                reason = f"This is needed, as the row has other cells for {self.noun} {number}."
                raise Misfit(self.heading(number, column), reason)
        fields: Fields = {}
        for column in self.columns:
            try:
                fields |= column.fields(values, earlier)
            except Misfit as misfit:
                raise Misfit(self.heading(number, column), str(misfit)) from misfit
        return self.make(**fields)


class _Notes(Items):
    """The first is headed plain “Notes”. Each is secret unless it says otherwise."""

    def __init__(self) -> None:
        text = Column("text", "text", _PROSE, needed=True)
        super().__init__("notes", "Notes", Note, text, Column("secret", "secret", YES_OR_NO))
        self._pattern = re.compile("notes?(?: ?([0-9]{1,4}))?(?: (.+))?")

    def heading(self, number: int, column: Column) -> str:
        heading = super().heading(number, column)
        return heading.replace(" 1", "") if number == 1 else heading

    def cells(self, owner: object) -> dict[str, str]:
        return {self.noun: ""} | super().cells(owner)


class _Uses:
    """The names of attacks, one on each line."""

    def read(self, text: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, _PROSE.read(text).split("\n"))))

    def write(self, names: tuple[str, ...]) -> str:
        return _PROSE.write("\n".join(names))

    def spell(self, names: tuple[str, ...]) -> object:
        return list(names)


class _Gear(Items):
    """A list in one cell, as people write it. What that cannot say has columns of its own."""

    def __init__(self, field: str, heading: str, noun: str) -> None:
        self.list_heading = heading
        name = Column("name", "name", _PROSE, needed=True)
        count, uses = (
            Column("count", "count", Number(COUNTS)),
            Column("used_by", "used by", _Uses()),
        )
        super().__init__(field, noun, Thing, name, count, uses)

    def slot(self, heading: str) -> Slot | None:
        is_list = folded(heading) == folded(self.list_heading)
        return Slot(self, _GEAR, _PROSE) if is_list else super().slot(heading)

    def fields(self, values: Mapping[Any, Any], earlier: Fields) -> Fields:
        text, numbered = values.get(_GEAR, ""), {k: v for k, v in values.items() if k != _GEAR}
        require_text(text, "A list of gear")
        gear: Gear = reduce(plus, super().fields(numbered, earlier)[self.field], from_text(text))
        return {self.field: gear}

    def cells(self, owner: Any) -> dict[str, str]:
        gear = getattr(owner, self.field)
        if len(text := as_text(gear)) <= LONGEST_TEXT and from_text(text) == gear:
            return {self.list_heading: _PROSE.write(text)}
        return {self.list_heading: ""} | super().cells(owner)


PARTY_GEAR = _Gear("party_gear", "Party gear", "Party thing")
"""It is nobody's, so it can stand in any row."""


class _RoleColumn(Column):
    """Companion stands with the roles here, though a companion is a kind of protagonist."""

    def __init__(self, words: Mapping[Role, str], also: Mapping[str, Role]) -> None:
        super().__init__("role", ROLE, Choice(words, {**also, _COMPANION: _COMPANION}))

    def fields(self, values: Mapping[str, Any], earlier: Fields) -> Fields:
        if values.get(ROLE) == _COMPANION:
            return {"role": Role.PROTAGONIST, "companion": True}
        return super().fields(values, earlier)

    def cells(self, owner: Any) -> dict[str, str]:
        return {ROLE: _COMPANION} if owner.companion else super().cells(owner)

    def spell(self, owner: Any) -> dict[str, object]:
        return {self.field: self.cells(owner)[ROLE]}


class _Colour(Choice):
    """An empty cell stands for their side's."""

    def __init__(self) -> None:
        super().__init__({colour: colour.capitalize() for colour in Colour})

    def write(self, value: Colour | None) -> str:
        return super().write(value) if value else ""

    def spell(self, value: Colour | None) -> object:
        return value and super().spell(value)


class _Emblem:
    """There are too many to list in an error. An empty cell leaves it to their name."""

    def read(self, text: str) -> Emblem:
        emblem = suggested(text)
        is_known = emblem != INITIALS or folded(text) == INITIALS
        require(is_known, f"{quoted(text)} is not an emblem. Try a plain word, such as Wolf.")
        return emblem

    def write(self, value: Emblem | None) -> str:
        return value.label if value else ""

    def spell(self, value: Emblem | None) -> object:
        return value and value.label


_WORDS = (
    Column("concept", "Concept", _PROSE),
    _Gear("gear", _GEAR, "Thing"),
    Column("emblem", "Emblem", _Emblem()),
    Column("colour", "Colour", _Colour()),
    _Notes(),
)


class Layout:
    def __init__(
        self,
        make: Callable[..., Sheet],
        *sheet: Part,
        players: Sequence[Part] = (),
        others: Sequence[Part] = (),
        held: Sequence[Part] = (),
        roles: Mapping[Role, str] | None = None,
        worked_out: Callable[[Any], Fields] = lambda character: {},
    ) -> None:
        """`make` builds a sheet from the fields of its parts.

        Those in `players` are only for protagonists' sheets, and those in `others` for the rest.
        Those in `held` are fields of the character. `roles` are the game's words for them.
        `worked_out` gives the numbers that follow from a character's sheet, for `tableside roster`.
        """
        self.make, self.worked_out = make, worked_out
        self.sheet = (*players, *others, *sheet)
        self._players, self._others = (*players, *sheet), (*others, *sheet)
        plain = {role: role.capitalize() for role in Role}
        also = {word: role for role, words in _ROLE_WORDS.items() for word in words}
        self.roles = Choice(roles or plain, also)
        self.identity = (Column("name", NAME), _RoleColumn(self.roles.words, also))
        secrecy = (
            Column("hidden", "Hidden", YES_OR_NO),
            Column("open_scores", "Open scores", YES_OR_NO),
        )
        self.standing = (*held, *secrecy)
        self.words = _WORDS
        self.character = (*self.identity, *self.standing, *self.words)

    def sheet_for(self, role: Role) -> Sequence[Part]:
        return self._players if role is Role.PROTAGONIST else self._others

    def slot(self, heading: str) -> Slot | None:
        slots = (part.slot(heading) for part in (*self.character, *self.sheet, PARTY_GEAR))
        return next(filter(None, slots), None)

    def is_over_text(self, heading: str) -> bool:
        slot = self.slot(heading)
        return slot is not None and isinstance(slot.kind, Text)

    def number_headings(self) -> list[str]:
        """The headings of the numbers that the game itself names."""
        headings: list[str] = []
        for part in (*self.sheet, *self.standing):
            if isinstance(part, Column) and isinstance(part.kind, Number):
                headings.append(part.heading)
            else:
                headings += part.scores
        return headings

    def own_headings(self, name: str) -> list[str]:
        """The headings that would make `name` a score of the group's own."""
        lists = (part for part in self.sheet if isinstance(part, ScoreList))
        return [scores.heading(name) for scores in lists if scores.noun]


def layout_of(game: AnyGame) -> Layout:
    """A game whose rules are data has a function, `described`, in place of `LAYOUT`."""
    module = import_module("..columns", type(game).__module__)
    layout: Layout = module.described(game) if hasattr(module, "described") else module.LAYOUT
    return layout


def spell(parts: Sequence[Part], owner: object) -> dict[str, object]:
    return {key: value for part in parts for key, value in part.spell(owner).items()}
