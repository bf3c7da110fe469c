"""From version 2 to version 3."""

from collections.abc import Iterable
from itertools import islice
from typing import Any

from tableside.table.format.migrations import campaigns, gear, live_tables, old_logs, version_1
from tableside.table.format.migrations.version_1 import Document


def upgraded(document: Document) -> Document:
    document = campaigns.upgraded(document)
    names = _names(document.get("encounter"))
    match document:
        case {"encounter": {"actions": list(actions)} as encounter}:
            named = {"actions": old_logs.with_named_terms(actions, names)}
            document = document | {"encounter": encounter | named}
    match document:
        case {"log": list(entries)}:
            document = document | {"log": old_logs.as_facts(entries, names)}
    return live_tables.upgraded(gear.upgraded(document))


def stored_log(chunks: Iterable[Any], encounter: Document) -> list[list[Any]]:
    """The entries of each chunk, as facts. One that is damaged gives none."""
    old = list(map(_entries, chunks))
    facts = iter(old_logs.as_facts([e for entries in old for e in entries], _names(encounter)))
    return [list(islice(facts, len(entries))) for entries in old]


def _entries(chunk: Any) -> list[Any]:
    match chunk:
        case {"version": 1, "log": list()}:
            return list(version_1.upgraded(chunk)["log"])
        case {"version": 2, "log": list(entries)}:
            return entries
    return []


def _names(encounter: Any) -> dict[str, str]:
    cast = encounter.get("cast") if isinstance(encounter, dict) else None
    names = {}
    for character in cast if isinstance(cast, list) else ():
        match character:
            case {"id": str(who), "name": str(name)}:
                names[who] = name
    return names
