"""The lines of the log that nobody should miss."""

from collections.abc import Iterable, Iterator

from tableside.table.log.entries import Line, Mark
from tableside.table.model.words import in_reading_order


def recap(title: str, newest_first: Iterable[Line]) -> str:
    """As plain text, for a message."""
    lines = (f"• {text}" for text in highlights(newest_first))
    return "\n".join(map(in_reading_order, [title, "", *lines])).strip()


def highlights(newest_first: Iterable[Line]) -> list[str]:
    """The falls, deaths, botches, handouts and the Narrator's own lines, in order."""
    told = (Mark.MOMENT, Mark.REMARK)
    return [line.text for line in newest_first if line.mark in told and not line.undone][::-1]


def changed_since(newest_first: Iterable[Line], headings: int) -> tuple[dict[str, str], list[str]]:
    """Who has changed since so many rounds began, and the moments that were about no one person.

    Each id comes with the latest moment about them, such as their fall, if there was one.
    """
    changed: dict[str, str] = {}
    moments: list[str] = []
    for line in marked_since(newest_first, headings):
        moment = line.text if line.mark is Mark.MOMENT else ""
        if line.who:
            changed[line.who] = changed.get(line.who) or moment
        elif moment:
            moments.insert(0, moment)
    return changed, moments


def marked_since(newest_first: Iterable[Line], headings: int) -> Iterator[Line]:
    for line in newest_first:
        if line.mark and not line.undone:
            yield line
            headings -= line.mark is Mark.HEADING
            if not headings:
                return
