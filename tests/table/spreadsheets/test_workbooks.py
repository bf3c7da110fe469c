"""LibreOffice 7.4 wrote the files in fixtures/workbooks. The others are edits, or made here."""

import re
from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from support.serving import ROOT
from tableside.games.storyhammer.game import GAME
from tableside.table.model.encounter import Role
from tableside.table.model.gear import Thing, as_text
from tableside.table.model.refusals import Refused
from tableside.table.spreadsheets import opening
from tableside.table.spreadsheets.jobs import finished
from tableside.table.spreadsheets.opening import needs_workbook_reader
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


def unzipped(contents):
    with ZipFile(BytesIO(contents)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def edited(pattern, replacement, contents=MARSH, part=SHEET):
    parts = unzipped(contents)
    parts[part], count = re.subn(pattern, replacement, parts[part], count=1)
    assert count
    return zipped(parts)


def made(*rows, merged=(), **formats):
    book, file = Workbook(), BytesIO()
    book.active.title = "Marsh"
    for row in rows:
        book.active.append(row)
    for area in merged:
        book.active.merge_cells(area)
    for place, code in formats.items():
        book.active[place].number_format = code
    book.save(file)
    return file.getvalue()


def sheets_in(contents, game):
    return finished(opening.sheets_in(contents, game))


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
    day, failed = map(str, reading(MARSH, "Slips").problems)
    assert day.startswith("Row 2, column B (Labor): “2024-01-02” is not a whole number")
    assert failed.startswith("Row 2, column C (Move): “#DIV/0!” is a formula with no result.")


def test_a_formula_that_was_never_worked_out_is_not_an_empty_cell():
    (problem,) = reading(edited(rb"(C4\+1</f>)<v>5</v>", rb"\1")).problems
    assert str(problem).startswith("Row 4, column D (Move): This formula was never calculated.")


def test_a_zero_is_no_result_if_the_workbook_asks_to_be_calculated():
    zero = edited(rb"(C4\+1</f>)<v>5</v>", rb"\1<v>0</v>")
    assert "“0” is not a whole number from 1" in str(reading(zero).problems[0])
    asking = (b"<calcPr ", b'<calcPr fullCalcOnLoad="1" ')
    (problem,) = reading(edited(*asking, zero, "xl/workbook.xml")).problems
    assert problem.reason.endswith("Open the workbook, recalculate it, and save again.")
    assert reading(edited(*asking, MARSH, "xl/workbook.xml")) == reading(MARSH)


def test_a_merged_value_holds_for_every_cell_that_it_covers():
    contents = made(
        ["Name", "Role", "Hidden", "Labor", "Move"],
        ["Eel", "Foe", "yes", 4],
        ["Pike", None, None, 1, 3],
        ["Heron", None, "no", 5, 6],
        merged=["B2:B4", "C2:C3", "D2:E2"],
    )
    assert [
        (each.role, each.hidden, each.sheet.abilities["Move"])
        for each in reading(contents).characters
    ] == [(Role.ANTAGONIST, True, 4), (Role.ANTAGONIST, True, 3), (Role.ANTAGONIST, False, 6)]


def test_cells_merged_only_for_room_make_no_second_character_or_column():
    contents = made(
        ["Marsh folk"],
        ["Name", "Labor", "Gear"],
        ["Eel", 4, "Teeth"],
        merged=["A1:D1", "C2:D2", "A3:A4", "B3:B4", "C3:D4"],
    )
    assert [(each.name, as_text(each.gear)) for each in reading(contents).characters] == [
        ("Eel", "Teeth")
    ]


def test_text_is_as_shown_and_a_score_is_rounded_as_shown_without_its_unit():
    contents = made(
        ["Name", "Concept", "Gear", "Notes", "Max Vim", "Vulnerability: Fire", "Size"],
        [7, date(2031, 3, 9), 40, 1.75, 8.5, 2 / 3, -2],
        **{"A2": "000", "B2": "d mmmm", "C2": '0" sp"', "D2": "# ?/?"},
        **{"E2": '0" hp"', "F2": "0%", "G2": "0.000;(0.000)"},
    )
    (spy,) = reading(contents).characters
    assert (spy.name, spy.concept, spy.gear) == ("007", "9 March", (Thing("sp", 40),))
    assert spy.notes[0].text == "1 3/4"
    assert (spy.sheet.max_vim, spy.sheet.vulnerabilities["Fire"], spy.sheet.size) == (9, 67, -2)


def test_escaped_control_characters_are_not_read_as_letters():
    contents = made(["Name", "Gear"], ["Eel_x0002_", "Net_x000D_\nHook_x000B_Line"])
    (eel,) = reading(contents).characters
    assert (eel.name, as_text(eel.gear)) == ("Eel", "Net; Hook; Line")


def test_unticked_boxes_make_no_character_attack_or_note():
    boxes = [False] * 3
    headings = ["Name", "Role", "Hidden", "Attack 1 trained", "Notes secret"]
    contents = made(headings, ["Eel", "Foe", *boxes], *[[None, None, *boxes]] * 300)
    (eel,) = reading(contents).characters
    assert (eel.hidden, eel.sheet.attacks, eel.notes) == (False, (), ())


def test_a_strict_workbook_reads_the_same():
    usual = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
    parts = unzipped(MARSH)
    strict = {name: re.sub(usual, rb"purl.oclc.org/ooxml/\1", parts[name]) for name in parts}
    assert strict[SHEET] != parts[SHEET]
    assert sheets_in(zipped(strict), GAME) == sheets_in(MARSH, GAME)


def test_a_long_workbook_is_read_in_steps_that_only_go_forward():
    contents = made(["Name", "Labor"], *([f"Newt {n}", 1] for n in range(1500)))
    steps = list(opening.sheets_in(contents, GAME))
    assert steps == sorted(steps)
    assert (len(steps) > 1500, len(set(steps)) > 5, steps[-1]) == (True, True, 1)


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
