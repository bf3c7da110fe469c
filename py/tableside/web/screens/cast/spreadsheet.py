"""Bringing a cast in from a spreadsheet, and taking one out."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from tableside.downloads import Download
from tableside.table.format.files import file_name
from tableside.table.model.encounter import LARGEST_CAST, Character, Role
from tableside.table.model.gear import named
from tableside.table.model.refusals import require
from tableside.table.model.words import counted, listed
from tableside.table.play.cast import Enlist
from tableside.table.play.game import AnyGame
from tableside.table.spreadsheets import grid, opening, reading, writing
from tableside.table.spreadsheets.columns import layout_of
from tableside.table.spreadsheets.jobs import Job, finished, spanning
from tableside.table.spreadsheets.picking import Catalogue, cataloguing
from tableside.table.spreadsheets.problems import Unreadable, clipped
from tableside.table.spreadsheets.reading import LEFT_OUT, Reading
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.cast.party import name_line
from tableside.web.screens.cast.spreadsheet_picker import Columns, picked_rows
from tableside.web.screens.cast.spreadsheet_progress import in_stages, progress_panel
from tableside.web.screens.fetching import fetch
from tableside.web.ui import html as h
from tableside.web.ui.fields import join_hidden, joining
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import buttons, file_picker, next_step, tag

_CELLS = "cells"
_SHEETS = "sheets"
_SHEET = "sheet"
# Workbooks that cannot be opened can still be chosen, so that the refusal can say what to do.
_FILES = (
    ".xlsx,.xlsm,.xls,.ods,.numbers,.csv,.tsv,.txt,"
    "text/csv,text/comma-separated-values,text/tab-separated-values,text/plain"
)
_LONGEST_IN_BOX = 100_000

_last_catalogue: dict[tuple[str, AnyGame], Catalogue] = {}


class _Wanted(NamedTuple):
    """All that a reading depends on, but for what the unknown columns mean."""

    catalogue: Catalogue
    rows: frozenset[int] | None
    game: AnyGame
    cast: tuple[str, ...]
    role: Role
    without: frozenset[int]


def spreadsheet(page: AnyPage, role: str = Role.ANTAGONIST) -> Node:
    """`role` follows from where they are being added. A foe's is the default: it shows no score."""
    if not page.is_narrator:
        return h.div(".stack.prose")[h.h2["Spreadsheet"], _export_panel(page)]
    require(role in page.ui.roles, "There is no such screen.")
    if progress := progress_panel(page.form):
        return [h.h2["Spreadsheet"], progress]
    text = _source(page.form)
    found, remedies = _reading(page, text, Role(role)) if text.strip() else (None, None)
    if found and not all(character.is_protagonist for character in found.characters):
        characters = joining(found.characters, hidden=join_hidden(page.form))
        found = found._replace(characters=characters)
    found = found and _with_party_gear(page, found)
    return [
        h.h2["Spreadsheet"],
        h.div(".split")[
            _import_panel(page, begun=bool(found)),
            _preview(page, found, remedies) if found else _export_panel(page),
        ],
        found and _next(page, found),
    ]


def _with_party_gear(page: AnyPage, found: Reading) -> Reading:
    """Bringing a sheet in twice must not double the party's money."""
    held = [each for each in found.party_gear if named(page.view.party_gear, each.name)]
    new = tuple(each for each in found.party_gear if each not in held)
    if found.party_gear and page.is_prepared:
        note = "The party's gear is left out, since a prepared scene has no party yet."
        return found._replace(party_gear=(), notes=(*found.notes, note))
    notes = [f"The party gains {listed(map(str, new))}."] if new else []
    notes += [f"Left out, as the party has its own: {listed(map(str, held))}."] if held else []
    return found._replace(party_gear=new, notes=(*found.notes, *notes))


def _source(form: Form) -> str:
    """A file lands in the paste box too, where a slip can be mended without leaving the page."""
    titles, shown = json.loads(form.unstored().value(_SHEETS, "[]")), form.value(_SHEET)
    if len(titles) > 1:
        turners = [
            h.button(_show_sheet(title), aria_pressed=str(title == shown).lower())[title]
            for title in titles
        ]
        form.add(h.fieldset(".field")[h.legend["Sheet"], h.div(".chips")[turners]])
    text = form.value(_CELLS)
    if len(text) > _LONGEST_IN_BOX:
        form.hint("This sheet is too long to edit here.")
        return text
    return form.long_text(_CELLS, "Or paste cells")


def _reading(page: AnyPage, text: str, usual: Role) -> tuple[Reading, Node]:
    """The characters picked from `text`, and ways round any problems. It asks what is left open."""
    try:
        catalogue = finished(_cataloguing(text, page.game))
    except Unreadable as unreadable:
        return Reading(problems=(unreadable.problem,)), None
    sheet = page.form.value(_SHEET)
    rows = picked_rows(page.form, sheet, catalogue, room=LARGEST_CAST - len(page.view.cast))
    if rows == frozenset():
        return Reading(), None
    asking = page.form.aside()
    role = asking.choice("role", "Add them as", page.ui.roles, usual)
    cast = tuple(character.name for character in page.view.cast)
    columns = Columns(page.form, sheet, catalogue)
    found = _with_meanings(page, _Wanted(catalogue, rows, page.game, cast, role, columns.without))
    page.form.add(columns.restorers())
    if found.roleless:
        page.form.add(asking.nodes)
    return found, columns.removers(found)


def _with_meanings(page: AnyPage, wanted: _Wanted) -> Reading:
    meanings: dict[str, str] = {}
    # Reading stops after so many problems, so one round of answers can uncover more questions.
    while True:
        found = _read(wanted, tuple(meanings.items()))
        unasked = [heading for heading in found.unknown if heading not in meanings]
        if not unasked:
            break
        meanings |= {heading: _meaning(page, heading) for heading in unasked}
    if len(undecided := [each for each in meanings if meanings[each] == each]) > 1:
        page.form.add(buttons(h.button(_leave_out(undecided))["Leave out the rest"]))
    return found


def _cataloguing(text: str, game: AnyGame) -> Job[Catalogue]:
    if (text, game) not in _last_catalogue:
        catalogue = yield from cataloguing(text, game)
        _last_catalogue.clear()
        _last_catalogue[text, game] = catalogue
    return _last_catalogue[text, game]


@lru_cache(maxsize=4)
def _read(wanted: _Wanted, meanings: tuple[tuple[str, str], ...]) -> Reading:
    catalogue, rows, game, cast, role, without = wanted
    source = catalogue.whole() if rows is None else catalogue.only(rows)
    return reading.read(source, game, cast, dict(meanings), role, without)


def _meaning(page: AnyPage, heading: str) -> str:
    layout = layout_of(page.game)
    options = {
        heading: "Choose…",
        LEFT_OUT: "Leave it out",
        **{each: each for each in (*layout.own_headings(heading), *layout.number_headings())},
    }
    label = f"What is “{clipped(heading)}”?"
    return page.form.within("column").choice(heading, label, options, compact=True)


def _import_panel(page: AnyPage, *, begun: bool) -> Node:
    return h.section("#import-cast.panel.stack")[
        h.h3["Bring characters in"],
        not begun
        and h.p(".hint")[
            "An .xlsx workbook or CSV, with a row for each character. Head the columns "
            f"{grid.NAME}, then each score by its name. The template shows what else they can hold."
        ],
        buttons(
            file_picker("Choose a file", _open_file(), _FILES),
            h.button(".quiet", _save_template())["Get a template"],
        ),
        page.form.nodes,
    ]


def _preview(page: AnyPage, found: Reading, remedies: Node) -> Node:
    if found.problems:
        return h.section("#problems.panel.stack", role="alert", tabindex=-1, data_invalid=True)[
            h.h3["To put right first"],
            h.ul(".list")[[h.li(".error")[str(problem)] for problem in found.problems]],
            remedies,
        ]
    if not found.characters:
        return None
    return h.section("#preview.stack")[
        h.h3["Preview"],
        found.notes
        and h.ul(".panel.list", aria_label="Notes")[[h.li[note] for note in found.notes]],
        h.ul(".grid", aria_label="Preview")[[_newcomer(page, each) for each in found.characters]],
    ]


def _newcomer(page: AnyPage, character: Character) -> Node:
    role = "Companion" if character.companion else page.ui.roles[character.role]
    return h.li(".panel.stack", aria_label=character.name)[
        h.div(".line")[name_line(character), tag(role)],
        page.ui.summary(character),
    ]


def _next(page: AnyPage, found: Reading) -> Node:
    newcomers = found.characters
    label = f"Add {counted(len(newcomers), 'character')}" if newcomers else "Add characters"
    return next_step(
        h.button(".quiet", _clear())["Clear"],
        page.submit(label, Enlist(newcomers, found.party_gear) if newcomers else None, "cast"),
        note=found.roleless and _roles(page, newcomers),
    )


def _roles(page: AnyPage, newcomers: Sequence[Character]) -> str:
    """The choice of role may be out of sight, and the button never is."""
    counts = Counter(character.role for character in newcomers)
    return listed(counted(count, page.ui.roles[role]) for role, count in counts.items())


def _export_panel(page: AnyPage) -> Node:
    known = sum(bool(character.sheet) for character in page.view.cast)
    secret = len(page.view.cast) - known
    return h.section("#export-cast.panel.stack")[
        h.h3["Take the cast out"],
        h.p(".hint")[
            "Whole sheets, without wounds." if known else "There are no sheets to save yet.",
            secret > 0 and f" It leaves out {counted(secret, 'character')} with secret scores.",
            page.is_narrator
            and any(character.is_secret for character in page.view.cast)
            and " It includes your secrets.",
        ],
        known > 0 and buttons(h.button(_save_cast())["Save the cast as CSV"]),
    ]


@tap
async def _open_file(tab: EncounterTab) -> None:
    contents, form, game = tab.picked, Form(tab.draft), _game(tab)
    if opening.needs_workbook_reader(contents):
        await fetch(tab, Download.WORKBOOKS)
    if sheets := await in_stages(tab, _opening(contents, game)):
        form.put(_SHEETS, json.dumps(list(sheets)))
        for title, text in sheets.items():
            form.within(_SHEETS).put(title, text)
        _turn_to(form, next(iter(sheets)))


def _opening(contents: bytes, game: AnyGame) -> Job[dict[str, str]]:
    sheets = yield from spanning(0, 0.85, opening.sheets_in(contents, game))
    with suppress(Unreadable):  # The screen says why.
        yield from spanning(0.85, 1, _cataloguing(next(iter(sheets.values())), game))
    return sheets


@tap
async def _show_sheet(tab: EncounterTab, title: str) -> None:
    form = Form(tab.draft)
    # What was mended in this sheet is there on the way back.
    form.within(_SHEETS).put(form.value(_SHEET), form.value(_CELLS))
    _turn_to(form, title)
    with suppress(Unreadable):
        await in_stages(tab, _cataloguing(form.value(_CELLS), _game(tab)))


def _turn_to(form: Form, title: str) -> None:
    form.put(_SHEET, title)
    form.put(_CELLS, form.within(_SHEETS).unstored().value(title))


@tap
def _leave_out(tab: Tab, headings: list[str]) -> None:
    for heading in headings:
        Form(tab.draft).within("column").put(heading, LEFT_OUT)


@tap
def _clear(tab: LibraryTab) -> None:
    tab.discard_draft(tab.url)


@tap
def _save_template(tab: EncounterTab) -> None:
    game = _game(tab)
    tab.browser.download(f"{game.key}-template.csv", writing.template(game))


@tap
def _save_cast(tab: EncounterTab) -> None:
    view = tab.current.view(tab.actor)
    cells = writing.export(view.cast, _game(tab), view.party_gear)
    tab.browser.download(file_name(view.title, ".csv"), cells)


def _game(tab: EncounterTab) -> AnyGame:
    return tab.current.game.for_scene(tab.current.view(tab.actor))
