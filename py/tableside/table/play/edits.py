"""What an edit changes, so that two people's edits to different parts of one thing both survive.

A patch is JSON. `[value]` sets a part, `null` removes it, and an object reaches inside it:

>>> from tableside.table.model.notes import Note
>>> patch((Note("A spy"), Note("Limps")), (Note("A spy", secret=False),))
{'A spy': {'secret': [False]}, 'Limps': None}
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, TypeVar

from tableside.table.format import formats
from tableside.table.model.refusals import Refused, require

T = TypeVar("T")


def patch(old: T, new: T) -> Any:
    return _between(_spelled_out(old), _spelled_out(new))


def patched(now: T, changes: Any, kind: type[T]) -> T:
    """`changes` may come from another phone. What they make is checked as if it had been loaded."""
    return formats.typed(_with(_spelled_out(now), changes), kind)


def merged(now: T, was: T | None, edited: T, kind: type[T]) -> T:
    """`now`, with whatever was changed on the way from `was` to `edited`."""
    return edited if was is None or was == now else patched(now, patch(was, edited), kind)


def keyed(items: Iterable[T]) -> dict[str, T]:
    """An item of a list is known by its first part, such as its name, and not by its place."""
    found: dict[str, T] = {}
    for item in items:
        key = str(_first_part(item))
        while key in found:
            key += "'"
        found[key] = item
    return found


def _first_part(item: Any) -> object:
    if is_dataclass(item):
        return getattr(item, fields(item)[0].name)
    if isinstance(item, dict | list | tuple):
        return next(iter(item.values() if isinstance(item, dict) else item), "")
    return item


def _spelled_out(value: object) -> Any:
    """Unlike the saved format, it has the parts that hold their defaults."""
    return json.loads(json.dumps(value, default=_parts))


def _parts(whole: Any) -> Mapping[str, object]:
    if is_dataclass(whole):
        return {field.name: getattr(whole, field.name) for field in fields(whole)}
    return dict(whole)


def _between(old: Any, new: Any) -> Any:
    if isinstance(old, list) and isinstance(new, list):
        return _between_lists(keyed(old), keyed(new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [new]
    changed = {
        key: _between(old[key], part) if key in old else [part]
        for key, part in new.items()
        if key not in old or old[key] != part
    }
    return changed | dict.fromkeys(key for key in old if key not in new)


def _between_lists(old: dict[str, Any], new: dict[str, Any]) -> Any:
    """A new item in the place of one that has gone is that one, renamed."""
    places = zip(old, new, strict=False)
    renamed = {now: was for was, now in places if was not in new and now not in old}
    new = {renamed.get(key, key): item for key, item in new.items()}
    is_in_order = list(new) == [key for key in old | new if key in new]
    return _between(old, new) if is_in_order else [list(new.values())]


def _with(whole: Any, changes: Any) -> Any:
    match changes, whole:
        case [value], _:
            return value
        case dict(), list():
            return list(_with(keyed(whole), changes).values())
        case dict(), dict():
            parts = dict(whole)
            for key, change in changes.items():
                is_there = parts.get(key) is not None or not isinstance(change, dict)
                require(is_there, f"“{key}” has been renamed or removed since this edit began.")
                if change is None:
                    parts.pop(key, None)
                else:
                    parts[key] = _with(parts.get(key), change)
            return parts
    raise Refused("That edit does not fit what it is for.")
