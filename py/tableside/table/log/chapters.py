"""The log under its headings, and searching it."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tableside.table.log.entries import Line, Mark
from tableside.table.model.words import folded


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
            yield Chapter(line.heading, lines)
            lines = []
    if lines:
        yield Chapter("", lines)


def matching(searched: Iterable[Chapter], query: str) -> Iterator[Chapter]:
    """The lines that hold every word of `query`, whatever their case and accents."""
    words = folded(query).split()
    for title, lines in searched:
        texts = (folded(line.text) if words else "" for line in lines)
        found = [a for a, text in zip(lines, texts, strict=True) if all(w in text for w in words)]
        if found:
            yield Chapter(title, found)
