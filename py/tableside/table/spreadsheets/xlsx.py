"""An .xlsx workbook as CSV, through openpyxl. The page fetches both only when it is given one."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook

from tableside.table.format.files import LARGEST_FILE
from tableside.table.model.refusals import Refused, require
from tableside.table.spreadsheets import grid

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
_LITERAL = re.compile(r'"[^"]*"|\\.')

Place = tuple[str, int, int]
"""A sheet's title, a row and a column."""


def sheets(contents: bytes) -> dict[str, str]:
    """Each sheet that is not hidden, by title. Rows and columns stay where they were."""
    try:
        # openpyxl warns of each feature that it would drop in saving.
        with warnings.catch_warnings(action="ignore"):
            texts = _texts(_unpacked(contents))
    except Refused:
        raise
    except Exception as error:
        # Its parsers raise whatever they happen to meet.
        raise Refused(_DAMAGED) from error
    require(sum(map(len, texts.values())) <= LARGEST_FILE, _TOO_LARGE)
    rows: dict[str, dict[int, dict[int, str]]] = {}
    for (title, row, column), text in texts.items():
        rows.setdefault(title, {}).setdefault(row, {})[column] = text
    return {title: grid.write(_lines(cells)) for title, cells in rows.items()}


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
                unpacked.writestr(part.filename, content)
    return copy


def _texts(workbook: BytesIO) -> dict[Place, str]:
    """A formula gives its saved result. Some programs save none, and that is no empty cell."""
    texts: dict[Place, str] = {}
    formulas = set()
    for place, cell in _cells(workbook, results=False):
        if cell.data_type == "f":
            formulas.add(place)
            texts[place] = "#UNCALCULATED!"
        elif cell.value is not None:
            texts[place] = _shown(cell)
    if formulas:
        for place, cell in _cells(workbook, results=True):
            if place in formulas and (cell.value is not None or cell.data_type == "str"):
                texts[place] = _shown(cell)
    return texts


def _cells(workbook: BytesIO, *, results: bool) -> Iterator[tuple[Place, Any]]:
    places = 0
    book: Any = load_workbook(workbook, read_only=True, data_only=results, keep_links=False)
    with closing(book):
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                continue
            # Some programs state the wrong size, and openpyxl would stop there.
            sheet.reset_dimensions()
            for row, cells in enumerate(sheet.rows, 1):
                places += 1 + len(cells)
                require(places <= MOST_PLACES, _TOO_LARGE)
                for column, cell in enumerate(cells, 1):
                    if cell.value is not None or cell.data_type != "n":
                        yield (sheet.title, row, column), cell


def _shown(cell: Any) -> str:
    match cell.value:
        case None:
            return ""
        case bool(truth):
            return "yes" if truth else "no"
        case int(number) | float(number):
            is_percentage = "%" in _LITERAL.sub("", cell.number_format)
            return f"{number * 100:.15g}%" if is_percentage else f"{number:.15g}"
        case other:
            return str(other).replace("_x000D_", "")


def _lines(rows: dict[int, dict[int, str]]) -> Iterator[list[str]]:
    for row in range(1, max(rows) + 1):
        cells = rows.get(row, {})
        yield [cells.get(column, "") for column in range(1, max(cells, default=0) + 1)]
