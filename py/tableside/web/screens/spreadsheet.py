"""Bringing a cast in from a spreadsheet, and taking one out."""

from functools import lru_cache

from tableside.table.cast import Enlist
from tableside.table.encounter import Character
from tableside.table.files import file_name
from tableside.table.game import AnyGame
from tableside.table.refusals import require
from tableside.table.spreadsheets import grid, reading, writing
from tableside.table.spreadsheets.columns import layout_of
from tableside.table.spreadsheets.problems import clipped
from tableside.table.spreadsheets.reading import LEFT_OUT, Reading
from tableside.table.words import counted
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.cast import name_line
from tableside.web.ui import html as h
from tableside.web.ui.fields import join_hidden, joining
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import buttons, file_picker, next_step, tag

_CELLS = "cells"
_FILES = ".csv,.tsv,.txt,text/csv,text/comma-separated-values,text/tab-separated-values,text/plain"
_LONGEST_IN_BOX = 100_000


def spreadsheet(page: AnyPage) -> Node:
    if not page.is_narrator:
        return h.div(".stack.prose")[h.h2["Spreadsheet"], _export_panel(page)]
    text = _source(page.form)
    found = _reading(page, text) if text.strip() else None
    if found and not all(character.is_protagonist for character in found.characters):
        characters = joining(found.characters, hidden=join_hidden(page.form))
        found = found._replace(characters=characters)
    return [
        h.h2["Spreadsheet"],
        h.div(".split")[
            _import_panel(page), _preview(page, found) if found else _export_panel(page)
        ],
        found and _next(page, found),
    ]


def _source(form: Form) -> str:
    """A file lands in the paste box too, where a slip can be mended without leaving the page."""
    text = form.value(_CELLS)
    if len(text) > _LONGEST_IN_BOX:
        form.hint("This sheet is too long to edit here.")
        return text
    return form.long_text(_CELLS, "Or paste cells")


def _reading(page: AnyPage, text: str) -> Reading:
    """What `text` holds, once the Narrator has said what its unknown columns are."""
    names = tuple(character.name for character in page.view.cast)
    meanings: dict[str, str] = {}
    # Reading stops after so many problems, so one round of answers can uncover more questions.
    while True:
        found = _read(text, page.game, names, tuple(meanings.items()))
        unasked = [heading for heading in found.unknown if heading not in meanings]
        if not unasked:
            return found
        meanings |= {heading: _meaning(page, heading) for heading in unasked}


@lru_cache(maxsize=4)
def _read(
    text: str, game: AnyGame, names: tuple[str, ...], meanings: tuple[tuple[str, str], ...]
) -> Reading:
    return reading.read(text, game, names, dict(meanings))


def _meaning(page: AnyPage, heading: str) -> str:
    layout = layout_of(page.game)
    options = {
        heading: "Choose…",
        **{each: each for each in layout.own_headings(heading)},
        LEFT_OUT: "Leave it out",
    }
    label = f"What is “{clipped(heading)}”?"
    return page.form.within("column").choice(heading, label, options, compact=True)


def _import_panel(page: AnyPage) -> Node:
    return h.section("#import-cast.panel.stack")[
        h.h3["Bring characters in"],
        h.p(".hint")[
            f"CSV or TSV, with a row for each character. Head the columns {grid.NAME}, then each "
            "score by its name. The template shows what else they can hold."
        ],
        buttons(
            file_picker("Choose a file", _open_file(), _FILES),
            h.button(".quiet", _save_template())["Get a template"],
        ),
        page.form.nodes,
    ]


def _preview(page: AnyPage, found: Reading) -> Node:
    if found.problems:
        return h.section("#problems.panel.stack", role="alert", tabindex=-1, data_invalid=True)[
            h.h3["To put right first"],
            h.ul(".list")[[h.li(".error")[str(problem)] for problem in found.problems]],
        ]
    return h.section("#preview.stack")[
        h.h3["Preview"],
        found.notes
        and h.ul(".panel.list", aria_label="Notes")[[h.li[note] for note in found.notes]],
        h.ul(".grid", aria_label="Preview")[[_newcomer(page, each) for each in found.characters]],
    ]


def _newcomer(page: AnyPage, character: Character) -> Node:
    return h.li(".panel.stack", aria_label=character.name)[
        h.div(".line")[name_line(character), tag(page.ui.roles[character.role])],
        page.ui.summary(character),
    ]


def _next(page: AnyPage, found: Reading) -> Node:
    newcomers = found.characters
    label = f"Add {counted(len(newcomers), 'character')}" if newcomers else "Add characters"
    return next_step(
        h.button(".quiet", page.form.setting(_CELLS, ""))["Clear"],
        page.submit(label, Enlist(newcomers) if newcomers else None, "cast"),
    )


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
def _open_file(tab: Tab) -> None:
    text = grid.decode(tab.picked)
    grid.require_text(text)
    require(text.strip(), "This file is empty.")
    Form(tab.draft).put(_CELLS, text)


@tap
def _save_template(tab: EncounterTab) -> None:
    game = tab.current.game
    tab.browser.download(f"{game.key}-template.csv", writing.template(game))


@tap
def _save_cast(tab: EncounterTab) -> None:
    opened = tab.current
    view = opened.view(tab.actor)
    tab.browser.download(file_name(view.title, ".csv"), writing.export(view.cast, opened.game))
