"""Half-filled forms: what each field belongs to, how long it lasts, and its copy in storage.

A draft holds the text of each field that has been touched. Drawing the field stamps that text with
its `Scope`, and only stamped text is ever stored.
"""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from tableside.table.storage.store import Storage

Draft = dict[str, str]
"""What has been typed or tapped, by field. Untouched fields follow their defaults."""

MOST_DRAFTS = 12
MOST_STORED = 50_000
"""Characters in all, which is about a hundredth of what a browser allows a site."""

# A field's name starts with a letter. These start the other keys of a draft.
TRIED = "!tried"
RESUMED = "!resumed"
SHOWN = "="
_STAMP = "@"

_KEY = "tableside/drafts"


class Life(StrEnum):
    LASTING = "lasting"
    UNTIL_LEFT = "until-left"
    UNSTORED = "unstored"


@dataclass(frozen=True)
class Scope:
    life: Life = Life.LASTING
    subject: int = 0
    """A checksum of the things that a field is about."""

    def about(self, things: tuple[object, ...]) -> Self:
        return replace(self, subject=zlib.crc32(ascii(things).encode(), self.subject))

    def read(self, draft: Draft, name: str) -> str | None:
        """A field's text. Any that was entered for another subject is thrown away."""
        if name not in draft:
            return None
        stamp = f"{self.life} {self.subject}"
        if draft.setdefault(_STAMP + name, stamp) != stamp:
            _forget(draft, name)
        return draft.get(name)

    def write(self, draft: Draft, name: str, text: str) -> None:
        draft[name] = text
        draft.pop(_STAMP + name, None)
        self.read(draft, name)


class Drafts:
    """This tab's drafts, by key. Tabs share the stored copy, and each changes only its own part."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._open: dict[str, Draft] = {}
        self._last_stored: dict[str, Draft] = {}

    def __getitem__(self, key: str) -> Draft:
        if key not in self._open:
            self._last_stored[key] = self._stored().get(key, {})
            self._open[key] = dict(self._last_stored[key])
        return self._open[key]

    def reopen(self, key: str) -> None:
        """The reader has come to this form from another screen."""
        draft = self[key]
        for name in _names(draft, Life.UNTIL_LEFT):
            _forget(draft, name)
        draft.pop(TRIED, None)
        if _is_touched(draft):
            draft[RESUMED] = "on"
        else:
            draft.clear()

    def discard(self, key: str) -> None:
        self[key].clear()
        self.store(key)

    def discard_where(self, is_over: Callable[[str], bool]) -> None:
        for key in filter(is_over, self._stored()):
            self._open.pop(key, None)
            self.discard(key)

    def store(self, key: str) -> None:
        """The oldest drafts make way. One that there is no room for lasts as long as the tab."""
        draft = _storable(self[key])
        if draft == self._last_stored[key]:
            return
        self._last_stored[key] = draft
        stored = self._stored()
        stored.pop(key, None)
        fits = draft and len(_text({key: draft})) <= MOST_STORED
        if not (fits and self._write(stored | {key: draft})):
            # Its older copy goes even so, or a reload would bring back what has been changed.
            self._write(stored)

    def vacate(self) -> bool:
        """Give up the room that drafts take in storage. False if they took none."""
        self._last_stored = {key: {} for key in self._last_stored}
        return _KEY in self._storage and self._write({})

    def _write(self, drafts: dict[str, Draft]) -> bool:
        """Unlike a setting, a draft is not worth making room for."""
        while len(drafts) > MOST_DRAFTS or len(_text(drafts)) > MOST_STORED:
            del drafts[next(iter(drafts))]
        with suppress(OSError):
            if drafts:
                self._storage[_KEY] = _text(drafts)
            else:
                self._storage.pop(_KEY, None)
            return True
        return False

    def _stored(self) -> dict[str, Draft]:
        """Oldest first. A damaged copy counts as none."""
        try:
            return {
                key: {name: text for name, text in draft.items() if isinstance(text, str)}
                for key, draft in json.loads(self._storage.get(_KEY, "{}")).items()
            }
        except (ValueError, AttributeError):
            return {}


def _forget(draft: Draft, name: str) -> None:
    del draft[name], draft[_STAMP + name]


def _names(draft: Draft, *lives: Life) -> list[str]:
    return [name for name in draft if draft.get(_STAMP + name, "").startswith(lives)]


def _is_touched(draft: Draft) -> bool:
    return any(name[:1].isalpha() for name in draft)


def _storable(draft: Draft) -> Draft:
    names = _names(draft, Life.LASTING, Life.UNTIL_LEFT)
    storable = {key: draft[key] for name in names for key in (name, _STAMP + name)}
    return storable if _is_touched(storable) else {}


def _text(drafts: dict[str, Draft]) -> str:
    return json.dumps(drafts, separators=(",", ":"))
