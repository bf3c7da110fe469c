"""The log under its headings, and searching it."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tableside.table.log.entries import Line, Mark


class Chapter(NamedTuple):
    title: str
    """Such as "Round 2", or "" for the lines that come before any heading."""
    lines: list[Line]
    """Newest first."""


def chapters(newest_first: Iterable[Line]) -> Iterator[Chapter]:
    """The newest comes first. A round whose beginning was undone has no chapter."""
    lines: list[Line] = []
    for line in newest_first:
        lines.append(line)
        if line.mark is Mark.HEADING and not line.undone:
            numbered = re.match(r"\D*\d+", line.text)
            yield Chapter(numbered[0] if numbered else line.text.rstrip("."), lines)
            lines = []
    if lines:
        yield Chapter("", lines)


def matching(searched: Iterable[Chapter], query: str) -> Iterator[Chapter]:
    """The lines that hold every word of `query`, whatever their case and accents."""
    words = _plain(query).split()
    for title, lines in searched:
        texts = (_plain(line.text) if words else "" for line in lines)
        found = [a for a, text in zip(lines, texts, strict=True) if all(w in text for w in words)]
        if found:
            yield Chapter(title, found)


def _plain(text: str) -> str:
    # A phone's keyboard types curly apostrophes, and has no true minus sign.
    typed = text.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'").replace("−", "-")
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", typed)).casefold()
