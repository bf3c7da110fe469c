"""LibreOffice 7.4 wrote the files in fixtures/workbooks. The others here are edits of one."""

import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.serving import ROOT
from tableside.games.storyhammer.game import GAME
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import Refused
from tableside.table.spreadsheets.opening import needs_workbook_reader, sheets_in
from tableside.table.spreadsheets.reading import read

FIXTURES = ROOT / "tests/fixtures/workbooks"
MARSH = (FIXTURES / "marsh.xlsx").read_bytes()
SHEET = "xl/worksheets/sheet2.xml"


def zipped(parts):
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def edited(pattern, replacement):
    with ZipFile(BytesIO(MARSH)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    parts[SHEET], count = re.subn(pattern, replacement, parts[SHEET], count=1)
    assert count
    return zipped(parts)


def reading(contents, title="Marsh"):
    return read(sheets_in(contents, GAME)[title], GAME)


def test_cells_are_read_as_the_spreadsheet_shows_them():
    stalker, zoe = reading(MARSH).characters
    assert (stalker.name, stalker.role, stalker.hidden) == ("Reed stalker", Role.ANTAGONIST, True)
    assert (stalker.sheet.abilities["Labor"], stalker.sheet.abilities["Move"]) == (4, 5)
    assert (stalker.sheet.size, stalker.sheet.max_vim) == (-1, 11)
    assert [each.sheet.vulnerabilities["Fire"] for each in (stalker, zoe)] == [150, 7]
    assert (zoe.name, zoe.hidden, zoe.sheet.size, zoe.sheet.attacks) == ("Zoë 龍", False, 0, ())


def test_only_the_visible_sheets_that_list_characters_are_offered():
    assert list(sheets_in(MARSH, GAME)) == ["Marsh", "Dunes", "Slips"]


def test_a_date_or_a_failed_formula_is_never_taken_for_a_score():
    date, failed = map(str, reading(MARSH, "Slips").problems)
    assert date.startswith("Row 2, column B (Labor): “2024-01-02 00:00:00” is not a whole number")
    assert failed.startswith("Row 2, column C (Move): “#DIV/0!” is a formula with no result.")


def test_a_formula_that_was_never_worked_out_is_not_an_empty_cell():
    (problem,) = reading(edited(rb"(C4\+1</f>)<v>5</v>", rb"\1")).problems
    assert str(problem).startswith("Row 4, column D (Move): “#UNCALCULATED!” is a formula with no")


@pytest.mark.parametrize(
    ("pattern", "replacement"),
    [
        (rb'<dimension ref="[^"]+"', b'<dimension ref="A1:B4"'),
        (rb'<dimension ref="[^"]+"', b'<dimension ref="A1:XFD1048576"'),
        (b"</sheetData>", b'<row r="1048576" ht="12"/></sheetData>'),
    ],
    ids=["size understated", "size overstated", "formatted to the last row"],
)
def test_the_size_that_a_sheet_claims_makes_no_difference(pattern, replacement):
    assert reading(edited(pattern, replacement)) == reading(MARSH)


@pytest.mark.parametrize(
    ("piece", "times"),
    [(b" ", 50_000_000), (b"<row/>", 1_500_000), (b'<row><c r="XFD9"/></row>', 400)],
    ids=["bytes", "rows", "far cells"],
)
def test_a_small_file_that_unpacks_to_something_vast_is_refused(piece, times):
    contents = edited(b"</sheetData>", piece * times + b"</sheetData>")
    assert len(contents) < 100_000
    with pytest.raises(Refused, match="larger than Tableside reads"):
        sheets_in(contents, GAME)


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        ((FIXTURES / "eel.ods").read_bytes(), "an OpenDocument workbook (.ods)"),
        ((FIXTURES / "eel.xls").read_bytes(), "an older Excel workbook (.xls)"),
        (zipped({"Index/Document.iwa": b""}), "an Apple Numbers workbook"),
        (zipped({"xl/workbook.bin": b""}), "a binary Excel workbook (.xlsb)"),
        (
            b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"),
            "a workbook with a password",
        ),
    ],
    ids=["ods", "xls", "numbers", "xlsb", "password"],
)
def test_other_workbooks_are_named_in_the_refusal(contents, words):
    assert not needs_workbook_reader(contents)
    with pytest.raises(Refused, match=re.escape(f"This is {words}, which")):
        sheets_in(contents, GAME)


@pytest.mark.parametrize(
    "contents",
    [
        MARSH[:-100],
        zipped({"word/document.xml": b"<document/>"}),
        edited(b"</sheetData>", b""),
        edited(b"<worksheet", b'<!DOCTYPE worksheet [<!ENTITY a "b">]><worksheet'),
    ],
    ids=["cut short", "another zip", "bad XML", "entities"],
)
def test_a_damaged_workbook_is_refused(contents):
    with pytest.raises(Refused, match="damaged, or is not an"):
        sheets_in(contents, GAME)


@given(st.integers(4, len(MARSH) - 1), st.integers(1, 255))
def test_a_changed_byte_is_refused_or_changes_nothing(at, flip):
    try:
        sheets = sheets_in(MARSH[:at] + bytes([MARSH[at] ^ flip]) + MARSH[at + 1 :], GAME)
    except Refused:
        return
    assert sheets == sheets_in(MARSH, GAME)
