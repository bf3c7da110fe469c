"""A scene's saved text. A long one is cut into pieces, so that a move writes only what it changed.

Each character, note and handout is then a piece, named by its checksum, which the text holds.
"""

import re
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from tableside.table.format import formats
from tableside.table.format.conversion import as_json
from tableside.table.format.formats import Part
from tableside.table.model.encounter import AnyEncounter

LONGEST_WHOLE = 16_000
"""Characters. A fight of ten is shorter, and is quicker to save as one text."""
_LISTS = ("cast", "away", "gone", "notes", "handouts")
# A quotation mark inside anyone's words has a backslash before it, so they cannot match.
_PIECE = re.compile(r'\{"piece":"([0-9a-f]{16})"\}')


class Cut(NamedTuple):
    text: str
    """A document that holds a scene."""
    pieces: tuple[Part, ...] = ()

    @classmethod
    def of(cls, game: str, encounter: AnyEncounter, **more: object) -> "Cut":
        text = formats.written(game=game, encounter=encounter, **more)
        for name, items in _lists(encounter):
            whole = ",".join(each.text for each in items)
            named = ",".join(f'{{"piece":"{each.name}"}}' for each in items)
            text = text.replace(f'"{name}":[{whole}]', f'"{name}":[{named}]', 1)
        return cls(text, pieces_of(encounter))

    @classmethod
    def stored(cls, text: str, part: Callable[[str], Part]) -> "Cut":
        return cls(text, tuple(map(part, _PIECE.findall(text))))

    @property
    def is_complete(self) -> bool:
        return bool(self.text) and all(each.text for each in self.pieces)

    @property
    def whole(self) -> str:
        texts = dict(self.pieces)
        return _PIECE.sub(lambda found: texts[found[1]], self.text) if texts else self.text


def pieces_of(encounter: AnyEncounter) -> tuple[Part, ...]:
    return tuple(piece for _, items in _lists(encounter) for piece in items)


def _lists(encounter: AnyEncounter) -> list[tuple[str, list[Part]]]:
    names = _LISTS if len(as_json(encounter)) > LONGEST_WHOLE else ()
    return [(name, [_piece(as_json(each)) for each in getattr(encounter, name)]) for name in names]


@lru_cache(maxsize=1024)
def _piece(text: str) -> Part:
    data = text.encode()
    return Part(f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}", text)
