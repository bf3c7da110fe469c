"""Everything that this browser holds: campaigns, encounters, snapshots and kept characters."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from tableside import games
from tableside.table.format import formats
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused, require
from tableside.table.play.game import AnyGame
from tableside.table.play.session import Session
from tableside.table.storage import campaigns
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Head, Kind, Raw, Record, RecordInfo, Summary
from tableside.table.storage.store import Store
from tableside.web.bridge.browser import Browser
from tableside.web.library.saved_encounter import SavedEncounter, hosted_key
from tableside.web.ui.game_ui import AnyGameUI

_LAST_VIEW = "last-view"


class HandedOver(NamedTuple):
    """A file that was given to the browser to save."""

    at: int
    note: str
    """The setting that records when such a file was last saved, if one does."""
    moving: dict[str, str | None]
    """The records that are to be erased once it is saved, each with its head as it then was."""


class Library:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.store = Store(browser.storage)
        self.unsaved: dict[str, SavedEncounter] = {}
        """What storage would not take. It lasts as long as the tab, and goes into backups."""
        self.handed_over: HandedOver | None = None
        """Until its owner says whether it was saved."""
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

    def campaign_of(self, saved: SavedEncounter) -> Campaign:
        key = saved.info.campaign
        kin = (s for s in self.summaries() if (s.info.campaign, s.game) == (key, saved.game.key))
        return campaigns.grouped(kin).get(key) or Campaign((saved.summary,))

    def edition(self, saved: SavedEncounter, checksum: int) -> int:
        """The place of this players' link among its campaign's, noted if it is a new one.

        It goes up only when a different link is shown, since a count of moves would tell of
        secret ones, and only where the party is, since an earlier scene is no news.
        """
        campaign, info = self.campaign_of(saved), saved.info
        is_noted = (info.link, info.edition) == (checksum, campaign.edition)
        if is_noted or campaign.holder.id != saved.record.id:
            return info.edition
        if saved.writable:
            saved.set_info(replace(info, link=checksum, edition=campaign.edition + 1))
        return campaign.edition + 1

    def amend(self, record_id: str, info: RecordInfo) -> None:
        """Change what a record is, without opening it. Full storage leaves it as it was."""
        if record_id in self.unsaved:
            self.unsaved[record_id].set_info(info)
            return
        try:
            self.store.amend(record_id, info)
        except OSError:
            self.store.give_up_undo()
            with suppress(OSError):
                self.store.amend(record_id, info)

    def supersede(self, earlier: Record, successor: str) -> None:
        """It goes among the deleted, and a live table that it was on passes to its successor."""
        hosted = hosted_key(earlier.head.info)
        self.remember(hosted, self.recall(hosted).replace(f'"{earlier.id}"', f'"{successor}"'))
        self.amend(earlier.id, replace(earlier.head.info, deleted=True))

    def read(self, record_id: str, game: AnyGame) -> Record:
        """For a screen, which cannot wait for a game to be fetched."""
        if record_id in self.unsaved:
            return self.unsaved[record_id].record
        return self.store.load(record_id, game)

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
        if save:
            self.store.tidy(sparing=record.id)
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
