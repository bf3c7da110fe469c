"""From version 1 to version 2."""

import zlib
from typing import Any

Document = dict[str, Any]


def upgraded(document: Document) -> Document:
    match document:
        case {"encounter": {"title": str(title)}}:
            encounter = _renamed(document["encounter"], "attempts", "actions")
            if "head" in document or "shelving" in document:
                encounter["id"] = f"{zlib.crc32(ascii(title).encode()):x}"
            document = document | {"encounter": encounter}
    match document:
        case {"log": list(entries)}:
            document = document | {"log": list(map(_entry, entries))}
    for part, old, new in (("head", "shelving", "info"), ("settings", "errand", "pending")):
        if isinstance(document.get(part), dict):
            document = document | {part: _renamed(document[part], old, new)}
    return _renamed(document, "shelving", "info")


def _entry(entry: Any) -> Any:
    match entry:
        case {"facts": dict(facts)}:
            return entry | {"facts": _renamed(facts, "trick", "action")}
    return entry


def _renamed(fields: Document, old: str, new: str) -> Document:
    return {new if key == old else key: value for key, value in fields.items()}
