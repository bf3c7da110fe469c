"""Putting the log into words."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache

from tableside.table.format.formats import Part
from tableside.table.log.entries import Entry, Line, Mark, Marked, Wording, entries_in
from tableside.table.model.facts import Phrase, Reader, templates_of

Phrasebooks = tuple[type[Phrase], ...]


def line(
    books: Phrasebooks,
    wording: Wording,
    names: Mapping[str, str] | None = None,
    shown: Callable[[str], str] = str,
    *,
    undone: bool = False,
) -> Line | None:
    """Without `names`, everyone is called what they were at the time."""
    reader = Reader(templates_of(*books), names or wording.about, shown)
    if (template := reader.templates.get(wording.phrase)) is None:
        return None
    mark = template.mark if isinstance(template, Marked) else None
    heading = ""
    if mark is Mark.HEADING:
        heading = reader.filled(template[: template.find("}") + 1] or template, wording.facts)
    subject = wording.facts.get("who") if mark in (Mark.MOMENT, Mark.CHANGE) else None
    who = str(subject.get("who", "")) if isinstance(subject, dict) else ""
    return Line(reader.filled(template, wording.facts), undone, mark, heading, who)


def for_narrator(chunks: Iterable[Part], books: Phrasebooks) -> Iterator[Line]:
    """Every entry in full, newest first."""
    return (each for chunk in chunks for each in _in_full(chunk, books))


@cache
def marked_in(books: Phrasebooks) -> frozenset[str]:
    """The phrases whose lines have a mark."""
    return frozenset(
        name for name, text in templates_of(*books).items() if isinstance(text, Marked)
    )


# Every tap reads the newest lines, for the news.
@lru_cache(maxsize=128)
def _in_full(chunk: Part, books: Phrasebooks) -> tuple[Line, ...]:
    return tuple(filter(None, (_worded(entry, books) for entry in reversed(entries_in(chunk)))))


def _worded(entry: Entry, books: Phrasebooks) -> Line | None:
    """Each move makes a new last chunk, of mostly the same entries."""
    known: dict[Phrasebooks, Line | None] = vars(entry).setdefault("lines", {})
    if books not in known:
        known[books] = line(books, entry, undone=entry.undone)
    return known[books]
