"""What holds for every game. Each draws its own sheets in `games/<package>/any_sheet.py`."""

import csv
import re
import runpy
from dataclasses import replace
from importlib import import_module
from io import StringIO
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.strategies import AWKWARD_NAMES, names
from tableside.games import GAMES
from tableside.table.model.emblems import INITIALS, Emblem, listings
from tableside.table.model.encounter import Role
from tableside.table.model.gear import Thing
from tableside.table.model.notes import Note
from tableside.table.play.commands import Actor
from tableside.table.spreadsheets import grid
from tableside.table.spreadsheets.columns import layout_of
from tableside.table.spreadsheets.reading import read
from tableside.table.spreadsheets.writing import export, template

pytestmark = pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)


def casts(listing):
    path = Path(__file__).parents[2] / "games" / listing.package / "any_sheet.py"
    sheets = runpy.run_path(str(path))["sheets"]

    uses = st.lists(names.filter(lambda name: "\n" not in name), max_size=2).map(tuple)
    things = st.builds(Thing, names) | st.builds(Thing, names, st.integers(0, 99), uses)

    @st.composite
    def characters(draw):
        role = draw(st.sampled_from(Role))
        return listing.rules().character_type(
            id="any",
            name=draw(names),
            role=role,
            companion=role is Role.PROTAGONIST and draw(st.booleans()),
            emblem=draw(st.none() | st.sampled_from([INITIALS, *map(Emblem, listings())])),
            sheet=draw(sheets(role)),
            concept=draw(st.just("") | names),
            gear=tuple(draw(st.lists(things, max_size=3, unique_by=lambda t: t.name.casefold()))),
            notes=tuple(draw(st.lists(st.builds(Note, names, st.booleans()), max_size=3))),
            open_scores=draw(st.booleans()),
            hidden=role is not Role.PROTAGONIST and draw(st.booleans()),
        )

    return st.lists(characters(), min_size=1, max_size=3, unique_by=lambda each: each.name)


def imported(text, game):
    found = read(grid.decode(text.encode()), game)
    assert not found.problems
    return without_ids(found.characters)


def without_ids(cast):
    return [replace(character, id="any") for character in cast]


def formulas_in(text):
    """As a spreadsheet finds them, whichever separator it expects."""
    return [
        cell
        for separator in ",;\t"
        for row in csv.reader(StringIO(text[1:], newline=""), delimiter=separator)
        for cell in row
        if re.match(r"\s*[-+=@]", cell) and not re.fullmatch(r"-[0-9]+", cell)
    ]


@settings(suppress_health_check=[HealthCheck.too_slow])
@given(data=st.data())
def test_any_cast_imports_again_and_holds_no_formula(listing, data):
    cast, game = data.draw(casts(listing)), listing.rules()
    text = export(cast, game)
    assert imported(text, game) == cast
    assert not formulas_in(text)


def test_awkward_names_stay_text_and_come_back_as_typed(listing):
    game = listing.rules()
    cast = [replace(game.sample().cast[0], name=name) for name in AWKWARD_NAMES]
    text = export(cast, game)
    assert [character.name for character in imported(text, game)] == AWKWARD_NAMES
    assert not formulas_in(text)


def test_the_export_is_marked_as_utf8_for_excel(listing):
    game = listing.rules()
    contents = export(game.sample().cast, game).encode()
    assert contents.startswith(b"\xef\xbb\xbfName,Role,")
    assert contents.count(b"\r\n") == len(game.sample().cast) + 1


def test_the_template_imports_with_nothing_assumed(listing):
    game = listing.rules()
    found = read(template(game), game)
    assert found.notes == found.problems == ()
    assert found.characters[0].sheet == game.sample().cast[0].sheet


def test_roles_have_the_names_that_the_page_gives_them(listing):
    shown = import_module(f"tableside.web.games.{listing.package}").UI.roles
    assert layout_of(listing.rules()).roles.words == shown


def test_the_tables_export_holds_only_open_sheets(listing):
    game = listing.rules()
    sample = game.sample()
    exported = imported(export(game.view(sample, Actor(frozenset())).cast, game), game)
    open_ones = [(each.name, each.sheet) for each in sample.cast if not each.is_secret]
    assert [(each.name, each.sheet) for each in exported] == open_ones
    assert len(open_ones) < len(sample.cast)


def test_the_tables_export_holds_no_secret_note(listing):
    game = listing.rules()
    sample = game.sample()
    notes = (Note("Is the informer"), Note("Owes the ferryman", secret=False))
    noted = sample.with_character(replace(sample.protagonists[0], notes=notes))
    text = export(game.view(noted, Actor(frozenset())).cast, game)
    assert "informer" not in text
    assert "ferryman" in text
