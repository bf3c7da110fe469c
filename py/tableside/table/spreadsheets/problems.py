"""What is wrong with a spreadsheet, and where."""

from typing import NamedTuple

from tableside.table.model.refusals import Refused

_LONGEST_QUOTE = 40


class Problem(NamedTuple):
    """Rows and columns count from 1, as a spreadsheet shows them.

    >>> print(Problem("“x” is not a number.", 4, 28, "Labor"))
    Row 4, column AB (Labor): “x” is not a number.
    """

    reason: str
    row: int = 0
    column: int = 0
    heading: str = ""

    def __str__(self) -> str:
        if not self.row:
            return self.reason
        column = f", column {column_name(self.column, self.heading)}" if self.column else ""
        return f"Row {self.row}{column}: {self.reason}"


class Unreadable(Refused):
    """A problem that makes it pointless to read on."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(str(problem))
        self.problem = problem


class Misfit(Refused):
    """A cell that does not fit with the rest of its row."""

    def __init__(self, heading: str, reason: str) -> None:
        super().__init__(reason)
        self.heading = heading


def letters(column: int) -> str:
    """
    >>> letters(1), letters(26), letters(27), letters(703)
    ('A', 'Z', 'AA', 'AAA')
    """
    before, last = divmod(column - 1, 26)
    return (letters(before) if before else "") + chr(ord("A") + last)


def column_name(column: int, heading: str) -> str:
    return f"{letters(column)} ({clipped(heading)})" if heading else letters(column)


def clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def quoted(text: str) -> str:
    return f"“{clipped(text)}”"
