"""The one saved format. Storage, files and links all hold a versioned JSON document.

Whatever is read is untrusted: it becomes the game's own types, whole, or is refused.
"""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from cattrs import Converter

from tableside.table import migrations
from tableside.table.refusals import Refused, require
from tableside.table.scores import Scores

VERSION = 2
LARGEST_NUMBER = 2**53
DEEPEST_NESTING = 24

Document = dict[str, Any]
T = TypeVar("T")
_ALL_BUT_BRACKETS = re.compile(r"""(?:"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++)++""", re.DOTALL)

MIGRATIONS: Mapping[int, Callable[[Document], Document]] = {1: migrations.from_version_1}
"""For each older version, the function that brings a document to the next one."""


class TooNew(Refused):
    """Written by a later release. It must be left as it is."""


class Part(NamedTuple):
    """A document as saved text, under a name that no other text will ever have."""

    name: str
    text: str

    @classmethod
    def of(cls, contents: Document) -> "Part":
        return cls(unique_name(), write(contents))


def unique_name() -> str:
    return os.urandom(6).hex()


def document(**contents: object) -> Document:
    return {"version": VERSION, **contents}


def write(contents: Document) -> str:
    return json.dumps(contents, ensure_ascii=False, separators=(",", ":"))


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


def plain(value: object) -> Any:
    """`value` as JSON's types, without the fields that hold their defaults."""
    return _converter.unstructure(value)


def typed(data: object, kind: type[T]) -> T:
    """The inverse of `plain`. Each class checks its own values as it is built."""
    try:
        return _converter.structure(data, kind)
    except Refused:
        raise
    except Exception as error:  # cattrs passes on whatever the wrong shape happened to raise.
        raise Refused("The data is damaged: a value is missing or of the wrong kind.") from error


def prepare(kind: Any) -> None:
    """Have cattrs write its code for `kind` now, and not on first use."""
    _converter.get_structure_hook(kind)
    _converter.get_unstructure_hook(get_origin(kind) or kind)


def dataclasses_in(kinds: Iterable[Any]) -> Iterator[Any]:
    """Each dataclass among `kinds` or inside them, once."""
    seen, waiting = set(), list(kinds)
    while waiting:
        kind = waiting.pop()
        waiting += get_args(kind)
        if is_dataclass(origin := get_origin(kind) or kind) and kind not in seen:
            seen.add(kind)
            waiting += [field.type for field in fields(origin)]
            yield kind


def _exactly(value: Any, kind: type) -> Any:
    """cattrs would otherwise read "7" as 7, and 7 as "7"."""
    if type(value) is not kind:
        raise TypeError(f"{value!r} is not {kind.__name__}")
    if isinstance(value, str):
        value.encode()  # Raises on half a surrogate pair, which could not be saved again.
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        raise OverflowError
    return value


def _is_tuple(kind: Any) -> bool:
    return get_origin(kind) is tuple


def _tuple_reader(kind: Any) -> Callable[[Any, Any], tuple[Any, ...]]:
    """cattrs would otherwise read a string or an object as a list."""
    item, _ellipsis = get_args(kind)
    return lambda data, _: tuple(_converter.structure(each, item) for each in _exactly(data, list))


_converter = Converter(
    omit_if_default=True,
    forbid_extra_keys=True,
    detailed_validation=False,
    unstruct_collection_overrides={tuple: list},
)
for _base in (bool, int, str):
    # These also serve subclasses, such as enums, whose constructors then have their say.
    _converter.register_structure_hook(
        _base, lambda data, kind, base=_base: kind(_exactly(data, base))
    )
    _converter.register_unstructure_hook(_base, _base)
_converter.register_structure_hook_factory(_is_tuple, _tuple_reader)
_converter.register_structure_hook(Scores, lambda data, _: Scores(typed(data, dict[str, int])))
_converter.register_unstructure_hook(Scores, dict)
