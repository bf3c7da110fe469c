"""A character's gear, from the text of version 2 to the list of version 3."""

from typing import Any

from tableside.table.format.migrations.version_1 import Document
from tableside.table.model.gear import from_text
from tableside.table.model.notes import LONGEST_TEXT


def upgraded(document: Document) -> Document:
    match document:
        case {"encounter": {"cast": list(cast)} as encounter}:
            return document | {"encounter": encounter | {"cast": list(map(_with_list, cast))}}
    return document


def _with_list(character: Any) -> Any:
    match character:
        case {"gear": str(text)} if len(text) <= LONGEST_TEXT:
            things = [{"name": thing.name, "count": thing.count} for thing in from_text(text)]
            return character | {"gear": things}
    return character
