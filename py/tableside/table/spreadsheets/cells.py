"""The kinds of value that a cell can hold. Each reads what it writes."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol
from unicodedata import normalize

from tableside.table.model.refusals import Refused, require
from tableside.table.model.validation import LONGEST_NAME
from tableside.table.model.words import listed, numeral
from tableside.table.spreadsheets.problems import quoted

UNCALCULATED = "#UNCALCULATED!"
"""Stands for a formula that a workbook holds with no result."""

# A monster list gives the dice or the bonus behind a number in brackets: 12 (2d8+3).
_REMARK = r"(?: ?\([^()]+\))?"
_WHOLE = re.compile(r"(?P<number>[-+]?\d{1,9})(?:[.,](?P<zeros>0*))?(?P<percent> ?%)?" + _REMARK)
_SCIENTIFIC = re.compile(r"[-+]?\d(?:\.\d+)?e[-+]\d\d")
_POINT_ZERO = re.compile(r"[.,]00?$")
_NUMERIC = re.compile(r"[-+]?\d[\d.,]* ?%?" + _REMARK)

# The colons are those of the line under a Markdown table's headings.
_NOTHING = re.compile(r"(?::?[-‐‑‒–—―−－]+:?|(?i:n/a|n\.a\.|none))\Z")
_FAILED = re.compile(r"#(?:N/A|[A-Z/0]+[!?])\Z")

# A spreadsheet that expects another separator than ours starts a new cell at each of these.
_CELL_START = r"(?:\A|(?<=[;\t\r\n]))"
_FORMULA = r"""(?=['"\s]*+[-+=@－＋＝＠])"""
_NO_VALUE = f"(?='*+(?:{_NOTHING.pattern}|{_FAILED.pattern}))"
_UNGUARDED = re.compile(rf"{_CELL_START}{_FORMULA}|\A{_NO_VALUE}")
_GUARDED = re.compile(rf"{_CELL_START}'{_FORMULA}|\A'{_NO_VALUE}")


class CellType(Protocol):
    def read(self, text: str, /) -> Any:
        """The value of a cell that is not empty. Raises `Refused`."""

    def write(self, value: Any, /) -> str: ...

    def spell(self, value: Any, /) -> object:
        """The value as JSON for people to read."""


class Text(NamedTuple):
    longest: int = LONGEST_NAME

    def read(self, text: str) -> str:
        plain = unguarded(text, self.longest)
        require(len(plain) <= self.longest, f"This can have at most {self.longest:,} letters.")
        return plain

    def write(self, value: str) -> str:
        return guarded(value)

    def spell(self, value: str) -> object:
        return value


class Number(NamedTuple):
    allowed: range
    percent: bool = False
    """A percent sign may follow."""
    none: str = ""
    """The word for None, where an empty cell means something else."""

    def read(self, text: str) -> int | None:
        if self.none and is_nothing(text):
            return None
        plain = folded(text)
        whole = _WHOLE.fullmatch(f"{float(plain):.15g}" if _SCIENTIFIC.fullmatch(plain) else plain)
        if whole and whole["zeros"] == "000":
            units = int(whole["number"])
            raise Refused(f"{quoted(text)} could mean {units} or {units}000. Write it plainly.")
        if (
            whole
            and int(whole["number"]) in self.allowed
            and (self.percent or not whole["percent"])
        ):
            return int(whole["number"])
        least, most = numeral(self.allowed[0]), numeral(self.allowed[-1])
        lacking = f" If they lack it, write {quoted(self.none)}." if self.none else ""
        raise Refused(f"{quoted(text)} is not a whole number from {least} to {most}.{lacking}")

    def write(self, value: int | None) -> str:
        return self.none if value is None else str(value)

    def spell(self, value: int | None) -> object:
        return value


class Choice:
    def __init__(self, words: Mapping[Any, str], also: Mapping[str, Any] | None = None) -> None:
        """`words` are written and read. Those in `also` are only read."""
        self.words = words
        spellings = {**(also or {}), **{word: value for value, word in words.items()}}
        self._values = {folded(word): value for word, value in spellings.items()}

    def read(self, text: str) -> Any:
        word = _POINT_ZERO.sub("", folded(text))
        if word not in self._values:
            raise Refused(f"{quoted(text)} is not {listed(self.words.values(), 'or')}.")
        return self._values[word]

    def write(self, value: Any) -> str:
        return self.words[value]

    def spell(self, value: Any) -> object:
        return value if isinstance(value, bool) else self.words[value]


def guarded(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula, and us from skipping it.

    >>> print(*map(guarded, ["=1+1", "'=1+1", "'quoted", "a;-b", "None"]))
    '=1+1 ''=1+1 'quoted a;'-b 'None
    """
    return _UNGUARDED.sub("'", text)


def unguarded(text: str, longest: int = LONGEST_NAME) -> str:
    # The search is quadratic, and a text this long will be refused in any case.
    return text if len(text) > 3 * longest else _GUARDED.sub("", text)


def folded(text: str) -> str:
    """Text as it is compared: case, width and spacing make no difference.

    >>> folded(" ＭＡＸ_vim "), folded("−３")
    ('max vim', '-3')
    """
    plain = normalize("NFKC", text).replace("−", "-").replace("_", " ")
    return " ".join(plain.casefold().split())


def is_nothing(text: str) -> bool:
    """
    >>> [is_nothing(text) for text in ["—", "N/A", "None", "-1", "Nonesuch"]]
    [True, True, True, False, False]
    """
    return bool(_NOTHING.match(text))


def is_unticked(text: str) -> bool:
    """A checkbox is saved as FALSE even where nobody has touched it."""
    return text.upper() == "FALSE"


def is_as_empty(text: str, kind: CellType) -> bool:
    """A word for nothing is an empty cell, except where it says that a usual score is lacking."""
    return is_nothing(text) and not (isinstance(kind, Number) and kind.none)


def require_result(text: str) -> None:
    """A spreadsheet writes `#REF!` and the like in place of a formula's result."""
    require(
        text != UNCALCULATED,
        "This formula was never calculated. Open the workbook, recalculate it, and save again.",
    )
    if _FAILED.match(text):
        raise Refused(f"{quoted(text)} is a formula with no result. Mend it, or type the value.")


def is_numeric(text: str) -> bool:
    plain = folded(text)
    return bool(_NUMERIC.fullmatch(plain) or _SCIENTIFIC.fullmatch(plain))


TEXT = Text()
YES_OR_NO = Choice(
    {True: "yes", False: "no"},
    also=dict.fromkeys(["true", "y", "1"], True) | dict.fromkeys(["false", "n", "0"], False),
)
