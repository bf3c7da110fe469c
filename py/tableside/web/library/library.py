"""Everything that this browser holds: encounters, snapshots and kept characters."""

from collections.abc import Iterable
from contextlib import suppress
from importlib import import_module

from tableside import games
from tableside.table import formats
from tableside.table.encounter import AnyEncounter
from tableside.table.game import AnyGame
from tableside.table.refusals import Refused, require
from tableside.table.session import Session
from tableside.table.store import Head, Kind, Raw, Record, RecordInfo, Store, Summary
from tableside.web.bridge.browser import Browser
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.ui.game_ui import AnyGameUI

_LAST_VIEW = "last-view"


class Library:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.store = Store(browser.storage)
        self.unsaved: dict[str, SavedEncounter] = {}
        """What storage would not take. It lasts as long as the tab, and goes into backups."""
        self.backed_up_at = 0
        """When a backup was handed to the browser, until its owner says whether it was saved."""
        self._unstored: dict[str, str] = {}
        self._damaged: dict[str, str] = {}
        """Problems that showed only when a record was opened."""

    def summaries(self) -> list[Summary]:
        """The latest first."""
        stored = (each for each in self.store.summaries() if each.id not in self.unsaved)
        return [
            *(saved.summary for saved in self.unsaved.values()),
            *(each._replace(problem=self._problem(each)) for each in stored),
        ]

    def _problem(self, summary: Summary) -> str:
        try:
            require(not summary.problem, summary.problem)
            games.find(summary.game)
        except Refused as refused:
            return str(refused)
        return self._damaged.get(summary.id, "")

    def of_kind(self, kind: Kind) -> list[Summary]:
        return [
            each
            for each in self.summaries()
            if each.head.info.kind is kind and not (each.head.info.deleted or each.problem)
        ]

    def on_show(self, summary: Summary) -> bool:
        """The table's view may see the encounter that was handed over, and snapshots."""
        is_snapshot = summary.head.info.kind is Kind.SNAPSHOT
        return is_snapshot or self.recall("on-show") in ("", summary.id)

    async def game(self, key: object) -> tuple[AnyGame, AnyGameUI]:
        listing = games.find(key)
        try:
            await self.browser.fetch_game(listing.package)
        except OSError as error:
            raise Refused(f"{error} Check the connection, and try again.") from error
        return fetched(listing)

    async def load(self, record_id: str) -> SavedEncounter:
        if record_id in self.unsaved:
            return self.unsaved[record_id]
        summary = self.store.summary(record_id)
        require(not summary.problem, summary.problem)
        game, ui = await self.game(summary.game)
        try:
            return SavedEncounter(self.store, self.store.load(record_id, game), ui, self.unsaved)
        except Refused as refused:
            self._damaged[record_id] = f"“{summary.title}” cannot be opened. {refused}"
            raise Refused(self._damaged[record_id]) from refused

    async def gather(self, ids: Iterable[str]) -> tuple[list[Record], list[Raw]]:
        """Those records that open, and the stored text of those that do not."""
        records, unreadable = [], []
        for record_id in ids:
            try:
                records.append((await self.load(record_id)).record)
            except Refused:
                unreadable.append(self.store.raw(record_id))
        return records, unreadable

    async def create(
        self, game: AnyGame, encounter: AnyEncounter, info: RecordInfo | None = None
    ) -> SavedEncounter:
        return await self.add(Record(Session(game, encounter), Head(info or new_campaign())))

    async def add(self, record: Record, *, save: bool = True) -> SavedEncounter:
        _, ui = await self.game(record.session.game.key)
        saved = SavedEncounter(self.store, record, ui, self.unsaved)
        (saved.save if save else saved.hold)()
        return saved

    def erase(self, record_id: str) -> None:
        self.unsaved.pop(record_id, None)
        self.store.delete(record_id)
        # That may have made room, until one of these finds that it has run out.
        self.retry_settings()
        for saved in list(self.unsaved.values()):
            saved.save()
            if saved.unsaved:
                break

    def recall(self, name: str) -> str:
        return self._unstored.get(name) or self.browser.storage.get(f"tableside/{name}", "")

    def remember(self, name: str, value: str) -> None:
        """For settings. If storage fails even with room made, they last as long as the tab."""
        self._write_setting(name, value)
        if self.is_unstored(name) and name != _LAST_VIEW:
            self._write_setting(_LAST_VIEW, "")
            self.store.give_up_undo()
            self._write_setting(name, value)

    def is_unstored(self, name: str) -> bool:
        return name in self._unstored

    def retry_settings(self) -> None:
        for name, value in list(self._unstored.items()):
            self._write_setting(name, value)

    def _write_setting(self, name: str, value: str) -> None:
        self._unstored[name] = value
        with suppress(OSError):
            if value:
                self.browser.storage[f"tableside/{name}"] = value
            else:
                self.browser.storage.pop(f"tableside/{name}", None)
            del self._unstored[name]


def fetched(listing: games.Listing) -> tuple[AnyGame, AnyGameUI]:
    """Raises `ModuleNotFoundError` until `Library.game` has fetched it."""
    return listing.rules(), import_module(f"tableside.web.games.{listing.package}").UI


def new_campaign(kind: Kind = Kind.ENCOUNTER) -> RecordInfo:
    return RecordInfo(formats.unique_name(), kind)
