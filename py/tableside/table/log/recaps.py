"""The lines of the log that nobody should miss."""

from collections.abc import Iterable, Iterator

from tableside.table.log.entries import Line, Mark
from tableside.table.model.words import in_reading_order


def recap(title: str, newest_first: Iterable[Line]) -> str:
    """The falls, deaths, botches and the Narrator's own lines, as plain text for a message."""
    told = (Mark.MOMENT, Mark.REMARK)
    lines = [f"• {line.text}" for line in newest_first if line.mark in told and not line.undone]
    return "\n".join(map(in_reading_order, [title, "", *reversed(lines)])).strip()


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
