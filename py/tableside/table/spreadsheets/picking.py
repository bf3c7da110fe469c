"""A long list of characters, in which to search for the few that are wanted."""

import re
from collections import Counter
from collections.abc import Container
from itertools import islice
from unicodedata import normalize
from zlib import crc32

from tableside.table.play.game import AnyGame
from tableside.table.spreadsheets import grid
from tableside.table.spreadsheets.cells import is_nothing, unguarded
from tableside.table.spreadsheets.columns import layout_of
from tableside.table.spreadsheets.grid import Grid, Row
from tableside.table.spreadsheets.jobs import Job

_ACCENTS = re.compile("[\u0300-\u036f]")


class Catalogue:
    """No row is judged until it is picked, so a slip in one keeps nobody else out."""

    def __init__(self, above: list[Row], headings: Row) -> None:
        self.headings, self._above = headings, above
        self.name_column = grid.name_column(headings)
        self.names: dict[int, str] = {}
        """By the number of the row."""
        self._rows: dict[int, Row] = {}
        self._texts: dict[int, str] = {}
        self._namesakes: Counter[str] = Counter()
        self._identities: dict[int, int] = {}
        self._checksum = 0

    def add(self, row: Row) -> None:
        self._rows[row.number] = row
        name = row.cells.get(self.name_column)
        if name and not is_nothing(name) and row.cells != self.headings.cells:
            self.names[row.number] = unguarded(name)
            self._texts[row.number] = _plain(" ".join(row.cells.values()))
            self._namesakes[name] += 1
            self._identities[row.number] = crc32(f"{self._namesakes[name]} {name}".encode())
            self._checksum += self._share(row.number)

    def search(self, query: str) -> list[int]:
        """The rows that hold every word, in any cell. Those with the words in the name lead."""
        words = _plain(query).split()
        if not words:
            return list(self.names)
        found = [at for at, text in self._texts.items() if all(word in text for word in words)]

        def distance(at: int) -> tuple[bool, int]:
            name = _plain(self.names[at])
            return name.split() != words, sum(word not in name for word in words)

        return sorted(found, key=distance)

    def difference(self, number: int) -> str:
        """For one of several rows with one name: its number, and a cell that sets it apart."""
        if self._namesakes[self._rows[number].cells[self.name_column]] == 1:
            return ""
        cells = self._rows[number].cells
        twins = [self._rows[at] for at, name in self.names.items() if name == self.names[number]]
        unlike = (at for at in cells if any(twin.cells.get(at) != cells[at] for twin in twins))
        told = [
            f"{self.headings.cells.get(at, '')} {cells[at]}".strip() for at in islice(unlike, 1)
        ]
        return ", ".join([f"row {number}", *told])

    def bookmark(self, row: int) -> str:
        """What finds this row again after the list has been edited."""
        return f"{row}:{self._checksum - self._share(row)}:{self._identities[row]}"

    def find(self, bookmark: str) -> int | None:
        """Its old row, if no other name has changed or moved. Otherwise, wherever its name is."""
        row, others, identity = map(int, bookmark.split(":"))
        if row in self.names and self._checksum - self._share(row) == others:
            return row
        return next((at for at, each in self._identities.items() if each == identity), None)

    def only(self, picked: Container[int]) -> Grid:
        return Grid(
            self._above, self.headings, [row for at, row in self._rows.items() if at in picked]
        )

    def whole(self) -> Grid:
        """With the rows that have no name, which the reader will point out."""
        return Grid(self._above, self.headings, list(self._rows.values()))

    def _share(self, row: int) -> int:
        return crc32(f"{row} {self.names[row]}".encode())


def cataloguing(text: str, game: AnyGame) -> Job[Catalogue]:
    """Raises `Unreadable`."""
    above, headings, below = grid.read(text, layout_of(game).slot)
    catalogue, lines = Catalogue(above, headings), text.count("\n") + 1
    for row in below:
        catalogue.add(row)
        yield min(row.number / lines, 1)
    return catalogue


def _plain(text: str) -> str:
    """
    >>> _plain("ZOË’s")
    "zoe's"
    """
    return _ACCENTS.sub("", normalize("NFKD", text)).casefold().replace("’", "'")
