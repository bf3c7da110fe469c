"""The lines of the log that nobody should miss."""

from collections.abc import Iterable, Iterator

from tableside.table.game import Line
from tableside.table.log import Mark


def changes_since(newest_first: Iterable[Line], headings: int) -> list[str]:
    """What has changed since so many rounds began: the moments, and then the wounds."""
    lines = list(marked_since(newest_first, headings))[::-1]
    return [line.text for mark in (Mark.MOMENT, Mark.CHANGE) for line in lines if line.mark is mark]


def marked_since(newest_first: Iterable[Line], headings: int) -> Iterator[Line]:
    for line in newest_first:
        if line.mark and not line.undone:
            yield line
            headings -= line.mark is Mark.HEADING
            if not headings:
                return
