"""Reads a cast from a spreadsheet. Whatever is assumed or left out is said in a note."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

from tableside.table.model.encounter import LARGEST_CAST, Character, Role, Sheet
from tableside.table.model.gear import Gear, plus, require_gear
from tableside.table.model.refusals import Refused
from tableside.table.model.words import counted, listed
from tableside.table.play.cast import next_label
from tableside.table.play.game import AnyGame
from tableside.table.spreadsheets import grid
from tableside.table.spreadsheets.cells import (
    folded,
    is_as_empty,
    is_nothing,
    is_numeric,
    is_unticked,
    require_result,
)
from tableside.table.spreadsheets.columns import PARTY_GEAR, ROLE, Fields, Part, Slot, layout_of
from tableside.table.spreadsheets.grid import NAME, Grid, Row
from tableside.table.spreadsheets.problems import (
    Misfit,
    Problem,
    Unreadable,
    clipped,
    column_name,
    letters,
    quoted,
)

MOST_PROBLEMS = 30
LEFT_OUT = "#"
"""Starts the heading of a column that is not to be read."""

_TOTALS = {"total", "totals", "sum", "average"}
_MOST_LISTED = 8

Values = Mapping[Part, Mapping[Any, Any]]


class Reading(NamedTuple):
    characters: tuple[Character, ...] = ()
    """Nobody, if there is any problem."""
    problems: tuple[Problem, ...] = ()
    notes: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    """The headings over numbers that the game has no place for. Each is a problem too."""
    roleless: bool = False
    """Whether any row left its role to the caller."""
    overfull: bool = False
    """Whether there are more rows than the cast has room for."""
    party_gear: Gear = ()


def read(
    source: str | Grid,
    game: AnyGame,
    cast: Sequence[str] = (),
    meanings: Mapping[str, str] | None = None,
    role: Role = Role.PROTAGONIST,
    without: Collection[int] = (),
) -> Reading:
    """The characters in a text or in rows picked from one, to join a `cast` with these names in it.

    `meanings` gives, for an unknown heading, the one to read in its place. `role` is for the rows
    that give none. The columns whose numbers are in `without` are left out.
    """
    reader = _Reader(game, cast, meanings or {}, role)
    try:
        cells = grid.read(source, reader.layout.slot) if isinstance(source, str) else source
        reader.read(cells, without)
    except Unreadable as unreadable:
        reader.problems.append(unreadable.problem)
    found = Reading(roleless=bool(reader.roleless), overfull=reader.overfull)
    if reader.problems:
        return found._replace(problems=tuple(reader.problems), unknown=tuple(reader.unknown))
    characters, notes = tuple(reader.characters), tuple(reader.notes)
    return found._replace(characters=characters, notes=notes, party_gear=reader.party_gear)


class _Reader:
    def __init__(
        self, game: AnyGame, cast: Sequence[str], meanings: Mapping[str, str], role: Role
    ) -> None:
        self.game, self.layout = game, layout_of(game)
        self.meanings, self.role = meanings, role
        self.names = set(cast)
        self.room = LARGEST_CAST - len(cast)
        self.headings = Row(0, {})
        self.slots: dict[int, Slot] = {}
        self.columns: dict[Slot, int] = {}
        self.characters: list[Character] = []
        self.party_gear: Gear = ()
        self.problems: list[Problem] = []
        self.notes: list[str] = []
        self.unknown: list[str] = []
        self.roleless: list[Row] = []
        self.overfull = False
        self.assumed: dict[tuple[str, int], list[Row]] = defaultdict(list)

    def read(self, source: Grid, without: Collection[int]) -> None:
        above, self.headings, below = source
        places = {
            column: self.layout.slot(self.meanings.get(heading, heading))
            for column, heading in self.headings.cells.items()
        } | dict.fromkeys(without)
        unread = {column for column, slot in places.items() if not slot}
        rows = self._within_limit(row for row in below if self._counts(row, unread))
        if above:
            self.notes.append(f"Left out, above the headings: {_some_rows(above)}.")
        self._read_headings(rows, places, without)
        for row in rows:
            self._read_row(row)
        self._note_assumed_role()
        self._note_assumed_scores()

    def _counts(self, row: Row, unread: set[int]) -> bool:
        """Long lists repeat their headings, rule lines with dashes, and end in unticked boxes."""
        return row.cells != self.headings.cells and any(
            column not in unread
            and not is_nothing(text)
            and (not is_unticked(text) or column == grid.name_column(self.headings))
            for column, text in row.cells.items()
        )

    def _within_limit(self, below: Iterable[Row]) -> list[Row]:
        rows: list[Row] = []
        for row in below:
            if len(rows) == self.room:
                self.overfull = True
                held = f", and this one has {len(self.names)} already" if self.names else ""
                reason = f"A cast can hold at most {LARGEST_CAST} characters{held}."
                raise Unreadable(Problem(reason, row.number))
            rows.append(row)
        if not rows:
            reason = "There are no characters below these headings."
            raise Unreadable(Problem(reason, self.headings.number))
        return rows

    # Columns

    def _read_headings(
        self, rows: Sequence[Row], places: Mapping[int, Slot | None], without: Collection[int]
    ) -> None:
        filled: dict[int, list[Row]] = defaultdict(list)
        for row in rows:
            for column, text in row.cells.items():
                if not is_nothing(text):
                    filled[column].append(row)
        left_out = []
        for column in sorted({*self.headings.cells, *filled}):
            written = self.headings.cells.get(column, "")
            heading = self.meanings.get(written, written)
            if column in without:
                left_out.append(column)
            elif not heading:
                self._refuse_stray(filled[column][0], column)
            elif slot := places[column]:
                self._take(slot, column)
            elif heading.startswith(LEFT_OUT):
                left_out.append(column)
            elif any(is_numeric(row.cells[column]) for row in filled.get(column, ())):
                self._refuse_unknown(column)
            else:
                left_out.append(column)
        if left_out:
            names = [column_name(at, self.headings.cells.get(at, "")) for at in left_out]
            self.notes.append(f"Left out: {_some('column', names)}.")

    def _take(self, slot: Slot, column: int) -> None:
        first = self.columns.setdefault(slot, column)
        if first == column:
            self.slots[column] = slot
        else:
            self._refuse(f"Column {letters(first)} is for the same thing.", self.headings, column)

    def _refuse_stray(self, row: Row, column: int) -> None:
        self._refuse(
            f"{quoted(row.cells[column])} has no heading above it. Give the column one, or look "
            "for a separator too many in this row.",
            row,
            column,
        )

    def _refuse_unknown(self, column: int) -> None:
        """Numbers may well be scores, and only the group knows of which kind."""
        heading = self.headings.cells[column]
        if heading not in self.unknown:
            self.unknown.append(heading)
        name = clipped(heading)
        own = [f"“{each}”" for each in self.layout.own_headings(name)]
        advice = f" If it is a score of your own, head it {listed(own, 'or')}." if own else ""
        self._refuse(
            f"This game has no such column.{advice} To leave it out, head it “{LEFT_OUT}{name}”.",
            self.headings,
            column,
        )

    def _note_assumed_role(self) -> None:
        word = self.layout.roles.write(self.role)
        if not self._column_of(ROLE):
            self.notes.append(f"With no {ROLE} column, everyone is taken as {word}.")
        elif self.roleless:
            self.notes.append(f"{ROLE} is taken as {word} in {_some_rows(self.roleless)}.")

    def _note_assumed_scores(self) -> None:
        missing = defaultdict(list)
        for (name, default), rows in self.assumed.items():
            if not self._column_of(name):
                missing[default].append(name)
            elif default:
                self.notes.append(f"{name} is taken as {default} in {_some_rows(rows)}.")
        for default, names in missing.items():
            self.notes.append(f"Taken as {default}, with no column: {listed(names)}.")

    def _column_of(self, heading: str) -> int:
        slot = self.layout.slot(heading)
        return self.columns.get(slot, 0) if slot else 0

    # Rows

    def _read_row(self, row: Row) -> None:
        known = len(self.problems)
        values: dict[Part, dict[Any, Any]] = defaultdict(dict)
        for column, text in row.cells.items():
            if (slot := self.slots.get(column)) and not is_as_empty(text, slot.kind):
                try:
                    require_result(text)
                    values[slot.part][slot.key] = slot.kind.read(text)
                except Refused as refused:
                    self._refuse(str(refused), row, column)
        if len(self.problems) > known:
            return
        try:
            self.characters.append(self._character(row, values))
            if PARTY_GEAR in values:
                things = PARTY_GEAR.fields(values[PARTY_GEAR], {})[PARTY_GEAR.field]
                self.party_gear = reduce(plus, things, self.party_gear)
                require_gear(self.party_gear)
        except Misfit as misfit:
            column = self._column_of(misfit.heading)
            reason = str(misfit) if column else f"{misfit.heading}: {misfit}"
            self._refuse(reason, row, column)
        except Refused as refused:
            # With a column unread, the rules may only be missing what it holds.
            if not self.unknown:
                self._refuse(str(refused), row)

    def _character(self, row: Row, values: Values) -> Character:
        fields = _fields(self.layout.character, values)
        self._require_character(row, fields)
        if "role" not in fields:
            self.roleless.append(row)
        role = fields.setdefault("role", self.role)
        if fields.get("hidden") and role is Role.PROTAGONIST:
            raise Misfit("Hidden", "A player's character cannot be hidden. Set another Role.")
        fields["sheet"] = self._sheet(row, values, role)
        fields["name"] = self._free_name(row, fields["name"])
        return self.game.character_type(id=f"row{row.number}", **fields)

    def _sheet(self, row: Row, values: Values, role: Role) -> Sheet:
        parts = self.layout.sheet_for(role)
        for column, text in row.cells.items():
            slot = None if is_nothing(text) or is_unticked(text) else self.slots.get(column)
            if slot and slot.part not in parts and slot.part in self.layout.sheet:
                word = quoted(self.layout.roles.write(role))
                reason = f"The Role {word} has no such thing. Empty the cell, or set another Role."
                raise Misfit(self.headings.cells[column], reason)
        for part in parts:
            for name, default in part.scores.items():
                if name not in values.get(part, ()):
                    self.assumed[name, default].append(row)
        return self.layout.make(**_fields(parts, values))

    def _free_name(self, row: Row, name: str) -> str:
        free = next_label(name, self.names) if name in self.names else name
        if free != name:
            self.notes.append(f"{name} is taken, so row {row.number} is {free}.")
        self.names.add(free)
        return free

    def _require_character(self, row: Row, fields: Fields) -> None:
        """Subtitles, footnotes and totals would otherwise join the cast."""
        if "name" not in fields:
            raise Misfit(NAME, "Every character needs a name.")
        name = quoted(fields["name"])
        words = (*self.layout.words, PARTY_GEAR)
        telling = {at for at, slot in self.slots.items() if slot.part not in words}
        if len(telling) > 1 and len(telling & row.cells.keys()) == 1:
            raise Misfit(NAME, f"{name} is alone in its row. Give it a score, or delete the row.")
        if folded(fields["name"]) in _TOTALS and "role" not in fields:
            raise Misfit(NAME, f"{name} may not be a character. Give it a Role, or delete the row.")

    def _refuse(self, reason: str, row: Row, column: int = 0) -> None:
        if len(self.problems) == MOST_PROBLEMS:
            raise Unreadable(Problem(f"There are more problems than these {MOST_PROBLEMS}."))
        heading = self.headings.cells.get(column, "")
        self.problems.append(Problem(reason, row.number, column, heading))


def _fields(parts: Sequence[Part], values: Values) -> Fields:
    fields: Fields = {}
    for part in parts:
        fields |= part.fields(values.get(part, {}), fields)
    return fields


def _some_rows(rows: Sequence[Row]) -> str:
    return _some("row", [str(row.number) for row in rows])


def _some(noun: str, names: Sequence[str]) -> str:
    """
    >>> _some("row", "1"), _some("row", "123456789")
    ('row 1', 'rows 1, 2, 3, 4, 5, 6, 7, 8 and 1 other')
    """
    more = len(names) - _MOST_LISTED
    shown = [*names[:_MOST_LISTED], counted(more, "other")] if more > 0 else names
    return f"{noun if len(names) == 1 else noun + 's'} {listed(shown)}"
