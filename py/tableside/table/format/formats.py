"""The one saved format. Storage, files and links all hold a versioned JSON document.

Whatever is read is untrusted: it becomes the game's own types, whole, or is refused.
"""

import json
import os
import re
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar, cast

from tableside.table.format import conversion
from tableside.table.format.migrations import version_1, version_2
from tableside.table.model.refusals import Refused, require

VERSION = 3
DEEPEST_NESTING = 24

Document = dict[str, Any]
T = TypeVar("T")
_ALL_BUT_BRACKETS = re.compile(r"""(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++""", re.DOTALL)

MIGRATIONS: Mapping[int, Callable[[Document], Document]] = {
    1: version_1.upgraded,
    2: version_2.upgraded,
}
"""For each older version, the function that brings a document to the next one."""


class TooNew(Refused):
    """Written by a later release. It must be left as it is."""


class Part(NamedTuple):
    """A document as saved text, under a name that no other text will ever have."""

    name: str
    text: str

    @classmethod
    def of(cls, **contents: object) -> "Part":
        return cls(unique_name(), written(**contents))


def unique_name() -> str:
    return os.urandom(6).hex()


def document(**contents: object) -> Document:
    return {"version": VERSION, **contents}


def write(contents: Document) -> str:
    return json.dumps(contents, ensure_ascii=False, separators=(",", ":"))


def written(**contents: object) -> str:
    """The text of a document, straight from dataclasses."""
    return conversion.as_json(document(**contents))


def read(text: str) -> Document:
    """Parse a document and bring it to the current version."""
    return upgraded(parse(text))


def parse(text: str) -> Any:
    # Python in a browser can run out of stack before it notices, so depth is measured first.
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", text))
    require(
        all(depth <= DEEPEST_NESTING for depth in accumulate(steps)),
        f"The data is nested more than {DEEPEST_NESTING} deep, which Tableside never writes.",
    )
    try:
        return json.loads(text)
    except ValueError as error:
        raise Refused("The data is cut off, damaged, or not from Tableside.") from error


def upgraded(contents: Any) -> Document:
    require(isinstance(contents, dict), "This is not Tableside data.")
    version = contents.get("version")
    require(type(version) is int and version >= 1, "This is not Tableside data.")
    if version > VERSION:
        raise TooNew("This was saved by a newer Tableside. Update the page to open it.")
    current: Document = contents
    for older in range(version, VERSION):
        current = MIGRATIONS[older](current)
    return current | {"version": VERSION}


def require_not_newer(text: str) -> None:
    """Before writing over what could not be read. Damage is no reason to stop."""
    try:
        read(text)
    except Refused as refused:
        if isinstance(refused, TooNew):
            raise


def upgraded_chunks(chunks: Sequence[Part], encounter: Document) -> list[Part]:
    """A stored log's chunks. Older ones are converted together, by the cast that they name."""
    older = {}
    for chunk in (each for each in chunks if not each.text.startswith(f'{{"version":{VERSION},')):
        with suppress(Refused):
            older[chunk] = parse(chunk.text)
    logs = dict(zip(older, version_2.stored_log(older.values(), encounter), strict=True))
    return [Part(unique_name(), write(document(log=logs[c]))) if logs.get(c) else c for c in chunks]


def plain(value: object) -> Any:
    """`value` as JSON's types, without the fields that hold their defaults."""
    return json.loads(conversion.as_json(value))


def typed(data: object, kind: type[T]) -> T:
    """The inverse of `plain`. Each class checks its own values as it is built."""
    read_as = conversion.reader(cast(Hashable, kind))
    try:
        value: T = read_as(data)
    except Refused:
        raise
    except Exception as error:
        raise Refused("The data is damaged: a value is missing or of the wrong kind.") from error
    return value
