"""An .xlsx workbook as CSV, through openpyxl. The page fetches both only when it is given one.

`load_workbook` cannot pause, and its quick mode knows nothing of merged cells, so this drives the
parsers behind it. That is one reason why openpyxl's version is pinned.
"""

import re
import warnings
from collections.abc import Callable
from io import BytesIO
from typing import Any, cast
from xml.etree.ElementTree import iterparse
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.cell.text import Text
from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.numbers import BUILTIN_FORMATS, BUILTIN_FORMATS_MAX_SIZE
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.datetime import to_excel
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import REL_NS, SHARED_STRINGS, SHEET_MAIN_NS

from tableside.table.format.files import LARGEST_FILE
from tableside.table.model.refusals import Refused, require
from tableside.table.spreadsheets import grid, number_formats
from tableside.table.spreadsheets.cells import UNCALCULATED
from tableside.table.spreadsheets.jobs import Job, spanning

LARGEST_UNPACKED = 50_000_000
MOST_TAGS = 1_500_000
"""A cell takes three or more."""
MOST_PLACES = 5_000_000
"""Rows and cells, with the empty ones that come before a full one."""

_TOO_LARGE = (
    "This workbook is larger than Tableside reads. Copy the rows that you want into a new one."
)
_DAMAGED = "This file is damaged, or is not an .xlsx workbook. Save it again, or paste its cells."
_MARKUP = re.compile(rb"[\s\0\xef\xbb\xbf\xfe\xff]*<")
_TO_BE_CALCULATED = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")
_CONTROL = re.compile("_x00([01][0-9A-Fa-f])_")
_SPACING = {0x09: "\t", 0x0A: "\n", 0x0B: "\n"}

# A Strict workbook's cells differ from the usual kind's only in these names.
_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}

# These two follow the computer's own settings, so they are written in the way that all can read.
_FORMATS = {**BUILTIN_FORMATS, 14: "yyyy-mm-dd", 22: "yyyy-mm-dd h:mm"}

Rows = dict[int, dict[int, str]]

# It warns of each feature that it would drop in saving.
warnings.filterwarnings("ignore", module="openpyxl")


def sheets(contents: bytes, is_over_text: Callable[[str], bool]) -> Job[dict[str, str]]:
    """Each sheet that is not hidden, by title. Rows and columns stay where they were.

    Under a heading that `is_over_text`, a number keeps its unit. Elsewhere it may be a score.
    """
    try:
        return (yield from _Workbook(_unpacked(contents), is_over_text).sheets())
    except Refused:
        raise
    except Exception as error:
        # Its parsers raise whatever they happen to meet.
        raise Refused(_DAMAGED) from error


def _unpacked(contents: bytes) -> BytesIO:
    """A copy of the XML parts, measured as they come out, since a zip can lie about its sizes."""
    copy, tags = BytesIO(), 0
    with ZipFile(BytesIO(contents)) as packed, ZipFile(copy, "w") as unpacked:
        require(sum(part.file_size for part in packed.infolist()) <= LARGEST_UNPACKED, _TOO_LARGE)
        for part in packed.infolist():
            require(part.compress_type in (ZIP_STORED, ZIP_DEFLATED), _DAMAGED)
            with packed.open(part) as file:
                content = file.read(part.file_size)
            if _MARKUP.match(content):
                tags += content.count(b"<")
                require(tags <= MOST_TAGS, _TOO_LARGE)
                # No spreadsheet declares entities, with which a few bytes can stand for gigabytes.
                require(b"<!ENTITY" not in content.replace(b"\0", b""), _DAMAGED)
                for strict, usual in _STRICT.items():
                    content = content.replace(strict, usual)
                unpacked.writestr(part.filename, content)
    return copy


class _Parser(WorkSheetParser):
    def parse_cell(self, element: Any) -> Any:
        """openpyxl gives either a formula or its result. This gives the result, and says so."""
        return {**super().parse_cell(element), "formula": element.find(FORMULA_TAG) is not None}


class _Workbook:
    def __init__(self, file: BytesIO, is_over_text: Callable[[str], bool]) -> None:
        self.is_over_text = is_over_text
        self.reader: Any = ExcelReader(file, read_only=True, keep_links=False)
        self.reader.read_manifest()
        self.reader.read_workbook()
        self.archive = self.reader.archive
        book: Any = self.reader.wb
        apply_stylesheet(self.archive, book)
        codes = _FORMATS | dict(enumerate(book._number_formats, BUILTIN_FORMATS_MAX_SIZE))
        self.formats = [codes.get(style.numFmtId, "General") for style in book._cell_styles]
        # openpyxl's own word on this is "yes" whenever the workbook does not say.
        settings = self.archive.read(self.reader.parser.workbook_part_name)
        self.is_uncalculated = bool(_TO_BE_CALCULATED.search(settings))
        self.strings: list[str] = []
        self.places = self.letters = 0

    def sheets(self) -> Job[dict[str, str]]:
        yield from spanning(0, 0.2, self._read_strings())
        parts = {
            sheet.name: relation.target
            for sheet, relation in self.reader.parser.find_sheets()
            if sheet.state == "visible" and "chartsheet" not in relation.Type
        }
        sizes = {title: self.archive.getinfo(part).file_size for title, part in parts.items()}
        texts, end = {}, 0.2
        for title, part in parts.items():
            start, end = end, end + 0.8 * sizes[title] / sum(sizes.values())
            texts[title] = yield from spanning(start, end, self._sheet(part, sizes[title]))
        return texts

    def _read_strings(self) -> Job[None]:
        if listed := self.reader.package.find(SHARED_STRINGS):
            content = self.archive.read(listed.PartName[1:])
            for _, element in iterparse(source := BytesIO(content)):
                if element.tag == f"{{{SHEET_MAIN_NS}}}si":
                    self.strings.append(cast(Any, Text).from_tree(element).content)
                    element.clear()
                    yield source.tell() / len(content)

    def _sheet(self, part: str, size: int) -> Job[str]:
        source = self.archive.open(part)
        parser: Any = _Parser(source, self.strings, data_only=True)
        rows: Rows = {}
        wordy: set[int] = set()
        for number, cells in parser.parse():
            for cell in cells:
                column = cell["column"]
                if text := self._shown(cell, bare=column not in wordy):
                    rows.setdefault(number, {})[column] = text
                    if number <= grid.LAST_HEADING_ROW and self.is_over_text(text.strip()):
                        wordy.add(column)
            self._count(max((cell["column"] for cell in cells), default=0))
            yield source.tell() / size
        yield from self._spread(rows, parser.merged_cells.mergeCell if parser.merged_cells else ())
        self._count(max(rows, default=0))
        lines = []
        for number in range(1, max(rows, default=0) + 1):
            row = rows.get(number, {})
            self._count(0, sum(map(len, row.values())))
            lines.append([row.get(column, "") for column in range(1, max(row, default=0) + 1)])
            yield 1
        return grid.write(lines)

    def _spread(self, rows: Rows, merged: Any) -> Job[None]:
        """A merged value holds wherever it reaches, but makes no new row or column of its own."""
        columns = set().union(*rows.values())
        for area in merged:
            if text := rows.get(area.min_row, {}).get(area.min_col):
                across = columns.intersection(range(area.min_col, area.max_col + 1))
                self._count((area.max_row - area.min_row + 1) * area.size["columns"])
                for number in filter(rows.__contains__, range(area.min_row, area.max_row + 1)):
                    rows[number] |= dict.fromkeys(across, text)
            yield 1

    def _count(self, places: int, letters: int = 0) -> None:
        self.places += places
        self.letters += letters
        require(self.places <= MOST_PLACES and self.letters <= LARGEST_FILE, _TOO_LARGE)

    def _shown(self, cell: dict[str, Any], *, bare: bool) -> str:
        value = cell["value"]
        if cell["formula"] and self._lacks_result(value, cell["data_type"]):
            return UNCALCULATED
        match value:
            case None:
                return ""
            case bool():
                return "TRUE" if value else "FALSE"
            case str():
                text = _CONTROL.sub(lambda code: _SPACING.get(int(code[1], 16), ""), value)
                return text.replace("_x005F_", "_")
        epoch = self.reader.wb.epoch
        number = value if isinstance(value, int | float) else cast(Any, to_excel)(value, epoch)
        return number_formats.shown(number, self.formats[cell["style_id"] or 0], epoch, bare=bare)

    def _lacks_result(self, value: object, kind: str) -> bool:
        """Programs that cannot calculate save no result, or save 0 and ask Excel to do it."""
        if value is None:
            return kind != "str"
        return self.is_uncalculated and kind == "n" and value == 0
