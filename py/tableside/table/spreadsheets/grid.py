"""Text as rows of cells, however a spreadsheet saved it."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from io import StringIO
from itertools import islice
from typing import NamedTuple

from tableside.table.format.files import LARGEST_FILE, require_size
from tableside.table.spreadsheets.cells import folded
from tableside.table.spreadsheets.problems import Problem, Unreadable

NAME = "Name"
SEPARATORS = ",;\t|"
LAST_HEADING_ROW = 100
MOST_ROWS = 20_000
MOST_COLUMNS = 50_000

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_NICKNAME_FIRST = re.compile(r'(?<![^\t\r\n])"[^"\t\r\n]++" *+[^"\s][^\t\r\n]*')


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """Those that hold something, by column, without the spaces around them."""


class Grid(NamedTuple):
    above: list[Row]
    headings: Row
    below: Iterable[Row]
    """From `read`, it is read on demand, so it too can raise `Unreadable`."""


def decode(contents: bytes) -> str:
    """Bytes that are not UTF-8 are kept, so that `require_text` can say where they are."""
    require_size(len(contents))
    return contents.decode("utf-8-sig", "surrogateescape")


def require_text(text: str) -> None:
    if not (stray := _NOT_TEXT.search(text)):
        return
    separator = max(SEPARATORS, key=text.count)
    place = (1, 1)
    with suppress(csv.Error):
        for number, cells in enumerate(_reader(text[: stray.end()], separator, strict=False), 1):
            place = (number, len(cells))
    reason = "This is not UTF-8 text. Save the sheet as “CSV UTF-8”, or copy and paste its cells."
    raise Unreadable(Problem(reason, *place))


def read(text: str, is_heading: Callable[[str], object]) -> Grid:
    if len(text) > LARGEST_FILE:
        raise Unreadable(Problem("This is over 10 MB, which is more than Tableside reads."))
    require_text(text)
    text = text.removeprefix("\ufeff")
    separator, start = _find_headings(text, is_heading)
    if separator == "\t":
        # Spreadsheets copy a cell such as "Mad" Jack as it is, without quoting it.
        text = _NICKNAME_FIRST.sub(lambda cell: '"' + cell[0].replace('"', '""') + '"', text)
    # A sheet that was formatted to its last row ends in a million empty ones.
    rows = _rows(text.rstrip(separator + " \r\n"), separator, strict=True)
    above: list[Row] = []
    for row in rows:
        if row.number >= start:
            return Grid(above, row, _within_limit(rows))
        above.append(row)
    raise _no_headings()


def name_column(headings: Row) -> int:
    return next(at for at, cell in headings.cells.items() if folded(cell) == folded(NAME))


def write(rows: Iterable[Sequence[str]]) -> str:
    text = StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _within_limit(rows: Iterator[Row]) -> Iterator[Row]:
    yield from islice(rows, MOST_ROWS)
    if extra := next(rows, None):
        raise Unreadable(Problem(f"A list can have at most {MOST_ROWS:,} rows.", extra.number))


def _find_headings(text: str, is_heading: Callable[[str], object]) -> tuple[str, int]:
    """The separator, and the number of the first row that has Name beside another heading.

    Failing that, Name alone will do.
    """
    found = []
    refusal = _no_headings()
    for separator in SEPARATORS:
        try:
            for row in _rows(text, separator, strict=False, most=LAST_HEADING_ROW):
                cells = {folded(cell) for cell in set(row.cells.values())}
                if folded(NAME) in cells:
                    alone = not any(map(is_heading, cells - {folded(NAME)}))
                    found.append((alone, row.number, SEPARATORS.index(separator)))
        except Unreadable as unreadable:
            # The wrong separator may be to blame, so this counts only if no other does better.
            refusal = unreadable if separator in text else refusal
    if not found:
        raise refusal
    _, number, choice = min(found)
    return SEPARATORS[choice], number


def _rows(text: str, separator: str, *, strict: bool, most: int | None = None) -> Iterator[Row]:
    number = 0
    try:
        for number, cells in enumerate(islice(_reader(text, separator, strict=strict), most), 1):
            if any(cells):
                filled = {at: cell for at, cell in enumerate(map(str.strip, cells), 1) if cell}
                if len(filled) > MOST_COLUMNS:
                    raise Unreadable(
                        Problem(f"A row can have at most {MOST_COLUMNS:,} cells.", number)
                    )
                if filled:
                    yield Row(number, filled)
    except csv.Error as error:
        reason = (
            "A cell is far too long, or its opening quotation mark is never closed."
            if _has_vast_cell(text, separator, number + 1)
            else "A cell opens with a quotation mark but does not end with one. To keep the "
            'marks, double them and quote the whole cell: """Mad"" Jack".'
        )
        raise Unreadable(Problem(reason, number + 1)) from error


def _has_vast_cell(text: str, separator: str, rows: int) -> bool:
    """That is the one fault which stops even a lenient reader."""
    try:
        deque(islice(_reader(text, separator, strict=False), rows), maxlen=0)
    except csv.Error:
        return True
    return False


def _reader(text: str, separator: str, *, strict: bool) -> Iterator[list[str]]:
    lines = StringIO(text, newline="")
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _no_headings() -> Unreadable:
    return Unreadable(
        Problem(
            f"No column is headed “{NAME}”. Start with a row of headings, {NAME} and one for each "
            "score, with commas, semicolons, tabs or pipes between them."
        )
    )
