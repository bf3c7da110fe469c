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
from tableside.table.store import Head, Kind, Raw, Record, Shelving, Store, Summary
from tableside.web.bridge.browser import Browser
from tableside.web.library.saved_table import SavedTable
from tableside.web.ui.game_ui import AnyGameUI

_LAST_VIEW = "last-view"


class Library:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.store = Store(browser.storage)
        self.unsaved: dict[str, SavedTable] = {}
        """What storage would not take. It lasts as long as the tab, and goes into backups."""
        self.backed_up_at = 0
        """When a backup was handed to the browser, until its owner says whether it was saved."""
        self._unstored: dict[str, str] = {}
        self._damaged: dict[str, str] = {}
        """Problems that showed only when a record was opened."""

    def summaries(self) -> list[Summary]:
        """The latest first."""
        saved = (each for each in self.store.summaries() if each.id not in self.unsaved)
        return [
            *(table.summary for table in self.unsaved.values()),
            *(each._replace(problem=self._problem(each)) for each in saved),
        ]

    def _problem(self, summary: Summary) -> str:
        try:
            require(not summary.problem, summary.problem)
            games.find(summary.game)
        except Refused as refused:
            return str(refused)
        return self._damaged.get(summary.id, "")

    def shelved(self, kind: Kind) -> list[Summary]:
        return [
            each
            for each in self.summaries()
            if each.head.shelving.kind is kind and not (each.head.shelving.deleted or each.problem)
        ]

    def on_show(self, summary: Summary) -> bool:
        """The table's view may see the encounter that was handed over, and snapshots."""
        is_snapshot = summary.head.shelving.kind is Kind.SNAPSHOT
        return is_snapshot or self.recall("on-show") in ("", summary.id)

    async def game(self, key: object) -> tuple[AnyGame, AnyGameUI]:
        listing = games.find(key)
        try:
            await self.browser.fetch_game(listing.package)
        except OSError as error:
            raise Refused(f"{error} Check the connection, and try again.") from error
        return listing.rules(), import_module(f"tableside.web.games.{listing.package}").UI

    async def load(self, record_id: str) -> SavedTable:
        if record_id in self.unsaved:
            return self.unsaved[record_id]
        summary = self.store.summary(record_id)
        require(not summary.problem, summary.problem)
        game, ui = await self.game(summary.game)
        try:
            return SavedTable(self.store, self.store.load(record_id, game), ui)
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
        self, game: AnyGame, encounter: AnyEncounter, shelving: Shelving | None = None
    ) -> SavedTable:
        return await self.add(Record(Session(game, encounter), Head(shelving or new_campaign())))

    async def add(self, record: Record) -> SavedTable:
        _, ui = await self.game(record.session.game.key)
        table = SavedTable(self.store, record, ui)
        table.save()
        self.put_away(table)
        return table

    async def hold(self, record: Record) -> None:
        """Add a record for as long as the tab lasts, where storage is known to be blocked."""
        _, ui = await self.game(record.session.game.key)
        table = self.unsaved[record.id] = SavedTable(self.store, record, ui)
        table.unsaved = True

    def put_away(self, table: SavedTable) -> None:
        self.unsaved = {key: held for key, held in self.unsaved.items() if held is not table}
        if table.unsaved:
            self.unsaved[table.record.id] = table

    def erase(self, record_id: str) -> None:
        self.unsaved.pop(record_id, None)
        self.store.delete(record_id)
        # That may have made room, until one of these finds that it has run out.
        self.retry_settings()
        for table in list(self.unsaved.values()):
            table.save()
            self.put_away(table)
            if table.unsaved:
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


def new_campaign(kind: Kind = Kind.ENCOUNTER) -> Shelving:
    return Shelving(formats.unique_name(), kind)
