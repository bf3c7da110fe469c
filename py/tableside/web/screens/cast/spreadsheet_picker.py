"""Searching a spreadsheet's list, and picking the rows and columns that are wanted."""

from collections.abc import Iterable, Set

from tableside.table.spreadsheets.picking import Catalogue
from tableside.table.spreadsheets.problems import clipped, column_name
from tableside.table.spreadsheets.reading import Reading
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Attributes, Tab, tap
from tableside.web.ui.widgets import buttons

LONGEST_CAST_LIST = 30
"""A longer list is one to choose from, and starts with nobody picked."""

_MOST_SHOWN = 12


class _Picks:
    """Kept as bookmarks, so that they follow their rows while the list is mended.

    Those with a plus are the only rows picked, and those with a minus the only ones that are not.
    """

    def __init__(self, form: Form, sheet: str, catalogue: Catalogue) -> None:
        self.sheet, self.catalogue = sheet, catalogue
        marks = _marks(form, sheet)
        found = {mark: row for mark in sorted(marks) if (row := catalogue.find(mark[1:]))}
        self.is_long = len(catalogue.names) > LONGEST_CAST_LIST
        self.sign = next((mark[0] for mark in found), "+" if self.is_long else "-")
        self.marked = frozenset(row for mark, row in found.items() if mark[0] == self.sign)
        # One that is not found stays, since its name may be half retyped.
        if (renewed := marks - found.keys() | set(map(self._mark, self.marked))) != marks:
            _keep(form, sheet, renewed)
        self.rows = self.marked if self.sign == "+" else frozenset(catalogue.names) - self.marked

    def flipping(self, rows: Iterable[int]) -> Attributes:
        return _flip(self.sheet, [self._mark(row) for row in rows])

    def _mark(self, row: int) -> str:
        return self.sign + self.catalogue.bookmark(row)


class Columns:
    """The columns of a sheet that the Narrator has left out, and the buttons that do it."""

    def __init__(self, form: Form, sheet: str, catalogue: Catalogue) -> None:
        self.form = form.within("without").about(catalogue.headings.cells)
        self.sheet, self.catalogue = sheet, catalogue
        self.without = frozenset(map(int, self.form.value(sheet).split()))

    def removers(self, found: Reading) -> Node:
        """An unknown column has a question of its own."""
        faulty = {each.column for each in found.problems if each.heading not in found.unknown}
        return self._buttons("Leave out", faulty - {0, self.catalogue.name_column})

    def restorers(self) -> Node:
        return self._buttons("Bring back", self.without)

    def _buttons(self, verb: str, columns: Set[int]) -> Node:
        return bool(columns) and buttons(*(self._button(verb, at) for at in sorted(columns)))

    def _button(self, verb: str, column: int) -> Node:
        flip = self.form.setting(self.sheet, " ".join(map(str, self.without ^ {column})))
        heading = self.catalogue.headings.cells.get(column, "")
        return h.button(flip)[f"{verb} column {column_name(column, heading)}"]


def picked_rows(form: Form, sheet: str, catalogue: Catalogue, room: int) -> frozenset[int] | None:
    """Draws the picker. None stands for the whole sheet, as it is."""
    picks = _Picks(form, sheet, catalogue)
    if picks.is_long:
        _picker(form, picks, room)
    elif len(catalogue.names) > 1 or picks.marked:
        with form.fold("pick", "Pick only some of them", unfolded=bool(picks.marked)):
            form.add(_toggles(picks, catalogue.names, "In the list"))
    if not picks.rows and catalogue.names:
        form.incomplete("Pick at least one character.")
    return picks.rows if picks.is_long or picks.marked else None


def _picker(form: Form, picks: _Picks, room: int) -> None:
    label = f"Search the {len(picks.catalogue.names):,} in this list"
    matches = picks.catalogue.search(form.verbatim("search", label, kind="search"))
    shown, more = matches[:_MOST_SHOWN], set(matches) - picks.rows
    others = [row for row in sorted(picks.rows) if row not in shown]
    form.add(
        h.p(".hint", role="status")[_tally(len(matches), len(picks.rows))],
        _toggles(picks, shown, "Found"),
        buttons(
            0 < len(more) <= room - len(picks.rows)
            and len(matches) > 1
            and h.button(picks.flipping(more))[f"Pick all {len(matches)}"],
            bool(picks.rows) and h.button(".quiet", _forget(picks.sheet))["Pick nobody"],
        ),
        others and [h.h4["Also picked"], _toggles(picks, others, "Also picked")],
    )


def _tally(matches: int, picked: int) -> str:
    if matches > _MOST_SHOWN:
        return f"The first {_MOST_SHOWN} of {matches:,}. {picked} picked."
    return f"{matches or 'Nobody'} found. {picked} picked."


def _toggles(picks: _Picks, rows: Iterable[int], label: str) -> Node:
    return h.div(".chips.picks", role="group", aria_label=label)[
        [
            h.button(picks.flipping([row]), aria_pressed=str(row in picks.rows).lower())[
                clipped(picks.catalogue.names[row]),
                (told := picks.catalogue.difference(row)) and [" ", h.small[clipped(told)]],
            ]
            for row in rows
        ]
    ]


def _marks(form: Form, sheet: str) -> set[str]:
    return set(form.within("picks").value(sheet).split())


def _keep(form: Form, sheet: str, marks: Set[str]) -> None:
    form.within("picks").put(sheet, " ".join(sorted(marks)))


@tap
def _flip(tab: Tab, sheet: str, marks: list[str]) -> None:
    form = Form(tab.draft)
    _keep(form, sheet, _marks(form, sheet) ^ set(marks))


@tap
def _forget(tab: Tab, sheet: str) -> None:
    _keep(Form(tab.draft), sheet, set())
