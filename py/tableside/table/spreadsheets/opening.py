"""A file as the text of its sheets. What kind of file it is shows in its bytes, not in its name."""

from tableside.table.format.files import require_size
from tableside.table.model.refusals import Refused, require
from tableside.table.play.game import AnyGame
from tableside.table.spreadsheets import grid
from tableside.table.spreadsheets.columns import layout_of
from tableside.table.spreadsheets.jobs import Job
from tableside.table.spreadsheets.problems import Unreadable

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_XML = b"<?xml"

# How a file starts, something that it holds, and what that makes it. A zip's names are plain.
_OTHER_WORKBOOKS = [
    (
        _ZIP,
        b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet",
        "an OpenDocument workbook (.ods)",
    ),
    (_ZIP, b"Index/Document.iwa", "an Apple Numbers workbook"),
    (_ZIP, b"xl/workbook.bin", "a binary Excel workbook (.xlsb)"),
    (_OLD_OFFICE, b"E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k", "a workbook with a password"),
    (_OLD_OFFICE, b"W\0o\0r\0k\0b\0o\0o\0k", "an older Excel workbook (.xls)"),
    (_OLD_OFFICE, b"", "an older Office file"),
    (_XML, b"opendocument.spreadsheet", "a flat OpenDocument workbook (.fods)"),
    (_XML, b"schemas-microsoft-com:office:spreadsheet", "an Excel 2003 XML workbook"),
]


def needs_workbook_reader(contents: bytes) -> bool:
    """The page fetches that reader before it calls `sheets_in`."""
    return contents.startswith(_ZIP) and not _other_workbook(contents)


def sheets_in(contents: bytes, game: AnyGame) -> Job[dict[str, str]]:
    """The sheets that list characters, by title, or else one whose reading will say what it lacks.

    A text file is one sheet with no title.
    """
    require_size(len(contents))
    if kind := _other_workbook(contents):
        raise Refused(
            f"This is {kind}, which Tableside does not open. "
            "Save it as a plain .xlsx or as “CSV UTF-8”, or copy and paste its cells."
        )
    if needs_workbook_reader(contents):
        from tableside.table.spreadsheets import xlsx

        sheets = yield from xlsx.sheets(contents, layout_of(game).is_over_text)
    else:
        sheets = {"": grid.decode(contents)}
        grid.require_text(sheets[""])
    filled = {title: text for title, text in sheets.items() if text.strip()}
    require(filled, "This file is empty.")
    if len(filled) == 1:
        return filled
    known = {title: _known_headings(text, game) for title, text in filled.items()}
    best = max(known, key=known.__getitem__)
    return {title: text for title, text in filled.items() if known[title] > 1 or title == best}


def _other_workbook(contents: bytes) -> str:
    kinds = (
        kind
        for start, mark, kind in _OTHER_WORKBOOKS
        if contents.startswith(start) and mark in contents
    )
    return next(kinds, "")


def _known_headings(text: str, game: AnyGame) -> int:
    slot = layout_of(game).slot
    try:
        return sum(bool(slot(cell)) for cell in grid.read(text, slot).headings.cells.values())
    except Unreadable:
        return 0
