"""A player's last view of a live table, which a reload shows until the Narrator's phone answers."""

from contextlib import suppress
from dataclasses import dataclass

from tableside.table.format import formats
from tableside.web.library.library import Library
from tableside.web.live import settings

_NAME = "live/last-seen"
_LONGEST = 240_000
"""A longer view would crowd the player's own campaigns out of storage."""


@dataclass(frozen=True)
class Seen:
    table: str
    packed: str = ""
    mine: tuple[str, ...] = ()
    taken: tuple[str, ...] = ()


def recall(library: Library, table: str) -> Seen:
    seen = settings.load(library, _NAME, Seen)
    return seen if seen and seen.table == table else Seen(table)


def keep(library: Library, seen: Seen) -> None:
    """Unlike a setting, it is not worth making room for."""
    forget(library)
    if len(seen.packed) > _LONGEST:
        return
    with suppress(OSError):
        document = formats.document(settings=formats.plain(seen))
        library.browser.storage[f"tableside/{_NAME}"] = formats.write(document)


def forget(library: Library) -> None:
    library.remember(_NAME, "")
