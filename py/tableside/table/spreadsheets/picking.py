"""A long list of characters, in which to search for the few that are wanted."""

import re
from collections.abc import Container
from functools import cached_property
from unicodedata import normalize

from tableside.table.play.game import AnyGame
from tableside.table.spreadsheets import grid
from tableside.table.spreadsheets.cells import folded, is_nothing, unguarded
from tableside.table.spreadsheets.columns import layout_of
from tableside.table.spreadsheets.grid import NAME, Grid

_ACCENTS = re.compile("[\u0300-\u036f]")


class Catalogue:
    """No row is judged until it is picked, so a slip in one keeps nobody else out."""

    def __init__(self, text: str, game: AnyGame) -> None:
        """Raises `Unreadable`."""
        self._above, self._headings, below = grid.read(text, layout_of(game).slot)
        self._rows = list(below)
        column = next(
            at for at, cell in self._headings.cells.items() if folded(cell) == folded(NAME)
        )
        self.names = {
            row.number: unguarded(name)
            for row in self._rows
            if (name := row.cells.get(column))
            and not is_nothing(name)
            and row.cells != self._headings.cells
        }
        """By the number of the row."""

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

    def only(self, picked: Container[int]) -> Grid:
        return Grid(
            self._above, self._headings, [row for row in self._rows if row.number in picked]
        )

    def whole(self) -> Grid:
        """With the rows that have no name, which the reader will point out."""
        return Grid(self._above, self._headings, self._rows)

    @cached_property
    def _texts(self) -> dict[int, str]:
        named = (row for row in self._rows if row.number in self.names)
        return {row.number: _plain(" ".join(row.cells.values())) for row in named}


def _plain(text: str) -> str:
    """
    >>> _plain("ZOË’s")
    "zoe's"
    """
    return _ACCENTS.sub("", normalize("NFKD", text)).casefold().replace("’", "'")
