"""Everything that this browser holds: encounters, snapshots and kept characters."""

from importlib import import_module

from tableside import games
from tableside.table import formats
from tableside.table.encounter import AnyEncounter
from tableside.table.game import AnyGame
from tableside.table.refusals import Refused, require
from tableside.table.session import Session
from tableside.table.store import Head, Kind, Record, Shelving, Store, Summary
from tableside.web.browser import Browser
from tableside.web.game_ui import AnyGameUI
from tableside.web.saved_table import SavedTable


class Library:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.store = Store(browser.storage)
        self.unsaved: dict[str, SavedTable] = {}
        """What storage would not take. It lasts as long as the tab, and goes into backups."""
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
        return listing.rules(), import_module(f"tableside.web.{listing.package}").UI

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

    def put_away(self, table: SavedTable) -> None:
        self.unsaved = {key: held for key, held in self.unsaved.items() if held is not table}
        if table.unsaved:
            self.unsaved[table.record.id] = table

    def erase(self, record_id: str) -> None:
        self.unsaved.pop(record_id, None)
        self.store.delete(record_id)
        # That may have made room.
        for table in list(self.unsaved.values()):
            table.save()
            self.put_away(table)

    def recall(self, name: str) -> str:
        return self._unstored.get(name) or self.browser.storage.get(f"tableside/{name}", "")

    def remember(self, name: str, value: str) -> None:
        """For settings. If storage fails, they last as long as the tab."""
        self._unstored.pop(name, None)
        try:
            if value:
                self.browser.storage[f"tableside/{name}"] = value
            else:
                self.browser.storage.pop(f"tableside/{name}", None)
        except OSError:
            self._unstored[name] = value


def new_campaign(kind: Kind = Kind.ENCOUNTER) -> Shelving:
    return Shelving(formats.unique_name(), kind)
