"""Giving campaigns a head, from version 2 to version 3.

Until then each record said what stage it was at, and the party was taken to be in the latest one
in play. `heads` draws that conclusion for the last time.
"""

import json
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from tableside.table.format import packing
from tableside.table.format.migrations import version_1
from tableside.table.format.migrations.version_1 import Document
from tableside.table.model.refusals import Refused

_BEFORE_EDITIONS = 2**50
"""Version 1's links are ordered by the time that they were made, and come before any edition."""
_STAGES = ("playing", "finished", "prepared")
_MISSHAPEN = (AttributeError, KeyError, TypeError, ValueError, RecursionError, Refused)


def upgraded(document: Document) -> Document:
    """A record or a link. A stored record is given the id that it is `stored_as`."""
    with suppress(*_MISSHAPEN):
        if "head" in document:
            head = _without(document["head"], "lineage", "descent")
            head |= {"info": _info(head["info"]), "history": _history(document)}
            return _without_copied_notes(document, head["info"]) | {"head": head}
        if "info" in document:
            info, rest = _info(document["info"]), _without(document, "descent")
            return _without_copied_notes(rest, info) | {"info": info, "history": _history(document)}
        if "made" in document:
            return _with_edition(document)
    return document


def _info(old: Document) -> Document:
    info = _with_edition(_without(old, "stage", "aside"))
    if info.get("kind") == "campaign":
        info["kind"] = "between"
    return _without(info, "deleted", "link", "edition") if _is_played(info) else info


def _is_played(info: Document) -> bool:
    return info.get("kind", "encounter") in ("encounter", "campaign", "between")


def _with_edition(old: Document) -> Document:
    dated = old.get("made") and not old.get("edition")
    return _without(old, "made") | ({"edition": old["made"] - _BEFORE_EDITIONS} if dated else {})


def _without_copied_notes(document: Document, info: Document) -> Document:
    """The campaign's notes move to its head."""
    if not _is_played(info):
        return document
    moved = ("campaign_notes", "notes") if info.get("kind") == "between" else ("campaign_notes",)
    return document | {"encounter": _without(document["encounter"], *moved)}


def _history(document: Document) -> dict[str, int]:
    """Version 2 counted a record's changes under the id that it had in each browser."""
    head = document.get("head", document)
    history = dict(head.get("history") or head.get("descent", {}))
    revision, stored_as = head.get("revision", 0), document.get("stored_as")
    if not history and (document["version"] == 1 or not stored_as):
        # Version 1 kept no count, so a record and its backup are known by what they hold.
        scene = document["encounter"]
        history[_checksum([scene["title"], scene.get("cast")])] = 0
    if stored_as and "history" not in head and (revision or "descent" not in head):
        history[stored_as] = revision
    return history


class _Record(NamedTuple):
    id: str
    document: Document
    parts: Mapping[str, str]
    info: Document
    history: dict[str, int]
    saved_at: int
    title: str
    stage: str

    @property
    def is_own(self) -> bool:
        """Whether it is the one that held the campaign's title, and its party between scenes."""
        return self.info.get("kind") in ("campaign", "between")

    def notes(self, field: str) -> list[Document]:
        with suppress(*_MISSHAPEN):
            document = self.document
            if packed := document.get("head", {}).get("packed"):
                document = json.loads(packing.unpack(self.parts[packed])[0])
            return [dict(n, text=str(n["text"])) for n in document["encounter"].get(field, ())]
        return []


def heads(records: Iterable[tuple[str, Any, Mapping[str, str]]]) -> list[Document]:
    """For records that no head names, each given as its id, its JSON and its packed part."""
    groups: dict[str, list[_Record]] = {}
    for record_id, document, parts in records:
        with suppress(*_MISSHAPEN):
            if _is_played((record := _record(record_id, document, parts)).info):
                groups.setdefault(record.info["campaign"], []).append(record)
    return [_head(key, sorted(group, key=_age)) for key, group in groups.items()]


def stages(records: Iterable[tuple[str, Any, Mapping[str, str]]]) -> dict[str, str]:
    """What each scene said of itself. A file could hold a few of them, and not the party."""
    said = {}
    for record_id, document, parts in records:
        with suppress(*_MISSHAPEN):
            if not (record := _record(record_id, document, parts)).is_own:
                said[record_id] = record.stage
    return said


def _record(record_id: str, document: Document, parts: Mapping[str, str]) -> _Record:
    if document["version"] == 1:
        document = version_1.upgraded(document)
    head = document.get("head", document)
    info, title = dict(head["info"]), str(document["encounter"]["title"])
    history = {str(run): int(count) for run, count in _history(document).items()}
    stage = _STAGES[_STAGES.index(info.get("stage", "playing"))]
    info["edition"] = int(info.get("edition", 0))
    saved_at = int(head.get("saved_at", 0))
    return _Record(record_id, document, parts, info, history, saved_at, title, stage)


def _age(record: _Record) -> tuple[int, int]:
    """The oldest first. A backup with no dates lists the latest first, under rising ids."""
    return record.saved_at, -int(record.id) if record.id.isdecimal() else 0


def _head(key: str, group: list[_Record]) -> Document:
    kept = [each for each in group if not each.info.get("deleted")]
    is_deleted, kept = not kept, kept or group
    latest = sorted(kept, key=lambda each: not each.info.get("aside"))[::-1]
    party = min(latest, key=lambda each: _STAGES.index(each.stage))
    own = party if party.is_own else next((each for each in latest if each.is_own), None)
    if own and party.stage == "prepared":
        party = own
    others = [each for each in kept if each is not party]
    # Version 1 left every scene in play. Only version 2 meant a second party by that.
    rivals = [r.id for r in others if r.stage == "playing" and r.document["version"] == 2]
    scenes = [each for each in others if each is not own and each.id not in rivals]
    prepared = [each for each in scenes if each.stage == "prepared" and not each.is_own]
    finished = [each for each in scenes if each.stage != "prepared" or each.is_own]
    behind = [*finished, own] if own and own.id not in rivals else finished
    notes = _notes(own, party)
    return {
        "id": key,
        "game": party.document.get("game"),
        "party": party.id,
        "between": own.id if own else "",
        "prepared": [each.id for each in sorted(prepared, key=_by_title)],
        "finished": [each.id for each in finished],
        "rivals": rivals,
        "deleted_scenes": [
            {"record": each.id, "was_played": each.is_own or each.stage != "prepared"}
            for each in group
            if each.info.get("deleted") and not is_deleted
        ],
        "details": {"title": (own or kept[0]).title if own or scenes else ""},
        "road": {run: count for each in behind for run, count in each.history.items()},
        "edition": max(each.info["edition"] for each in kept),
        "link": party.info.get("link", 0),
        "deleted": is_deleted,
        **notes,
        "notes": notes["notes"] + _other_notes(group, own, notes["notes"]),
    }


def _by_title(record: _Record) -> list[str]:
    """As version 2 listed them, but with “3” before “10”."""
    words = record.title.casefold().split()
    return [word.zfill(9) if word.rstrip(".:").isdecimal() else word for word in words]


def _notes(own: _Record | None, party: _Record) -> Document:
    if not (own and own.history):
        notes = party.notes("campaign_notes")
        return {"notes": [note | {"stamp": {_checksum(note): 0}} for note in notes]}
    *_, (run, count) = own.history.items()
    return {
        "notes": [note | {"stamp": {run: count}} for note in own.notes("notes")],
        "erased": own.history | {run: count - 1},  # So that no older file brings older notes.
    }


def _other_notes(group: list[_Record], own: _Record | None, have: list[Document]) -> list[Document]:
    """Those of restored and deleted copies. They are secret, since they may be out of date."""
    reached = own.history if own else {}
    copies = (
        each
        for each in group
        if each.is_own and any(reached.get(run, -1) < n for run, n in each.history.items())
    )
    texts = dict.fromkeys(note["text"] for each in copies for note in each.notes("notes"))
    known = [note["text"] for note in have]
    return [{"text": text, "stamp": {_checksum(text): 0}} for text in texts if text not in known]


def _checksum(value: object) -> str:
    return f"{zlib.crc32(ascii(value).encode()):x}"


def _without(fields: Document, *names: str) -> Document:
    return {name: value for name, value in fields.items() if name not in names}
