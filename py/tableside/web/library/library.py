"""Everything that this browser holds: campaigns, snapshots and kept characters."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple, Self

from tableside import games
from tableside.table.format import formats
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused, require
from tableside.table.play.game import AnyGame
from tableside.table.play.session import Session
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Head, Kind, Raw, Record, RecordInfo, Summary, family
from tableside.table.storage.shelf import Shelf
from tableside.table.storage.store import Store
from tableside.web.bridge.browser import Browser
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.ui.game_ui import AnyGameUI

NO_ROOM = (
    "Storage is full or blocked, so nothing has changed. "
    "Back up everything, delete something for good, and try again."
)
OWN_NOTES = "own-notes/"
_LAST_VIEW = "last-view"


class HandedOver(NamedTuple):
    """A file that was given to the browser to save."""

    at: int
    note: str
    """The setting that records when such a file was last saved, if one does."""
    moving: dict[str, str | None]
    """The scenes that are to be erased once it is saved, each with its head as it then was."""


class Arrival(NamedTuple):
    """A copy of a campaign that is not stored."""

    campaign: Campaign
    records: dict[str, Record]

    @classmethod
    def of(cls, campaign: Campaign, records: Mapping[str, Record], new_id: str) -> Self:
        """Its records get new ids, so that writing them can never replace one."""
        filed = {key: record.filed_under(new_id) for key, record in records.items()}
        for record in filed.values():
            record.catch_up()
        ids = {key: record.id for key, record in filed.items()}
        return cls(campaign.with_ids(new_id, ids), {record.id: record for record in filed.values()})

    @property
    def title(self) -> str:
        scene: AnyEncounter = self.records[self.campaign.party].session.encounter
        return self.campaign.details.title or scene.title


class Library:
    def __init__(self, browser: Browser) -> None:
        self.browser = browser
        self.store = Store(browser.storage)
        self.shelf = Shelf(self.store)
        self.unsaved: dict[str, SavedEncounter] = {}
        """What storage would not take. It lasts as long as the tab, and goes into backups."""
        self.handed_over: HandedOver | None = None
        """Until its owner says whether it was saved."""
        self.undecided: dict[str, Arrival] = {}
        """By campaign, copies from a file that wait for the Narrator to choose."""
        self._unstored: dict[str, str] = {}
        self._damaged: dict[str, str] = {}
        """Problems that showed only when a record was opened."""

    # Records

    def summary(self, record_id: str) -> Summary:
        if record_id in self.unsaved:
            return self.unsaved[record_id].summary
        stored = self.store.summary(record_id)
        return stored._replace(problem=self._problem(stored))

    def summaries(self) -> list[Summary]:
        """Every record, the latest first."""
        return self.outside(())

    def outside(self, campaigns: Iterable[Campaign]) -> list[Summary]:
        """The records that are in none of these, the latest first."""
        named = {record_id for campaign in campaigns for record_id in campaign.records}
        summaries = map(self.summary, {*self.store.ids(), *self.unsaved} - named)
        # A scene that a sound head does not name is left over from a change that was cut off.
        listed = (
            each
            for each in summaries
            if not (named and each.info.is_played and self.shelf.is_stored(each.info.campaign))
            or each.problem
        )
        return sorted(listed, key=lambda each: (-each.head.saved_at, each.id))

    def holds(self, record_id: str) -> bool:
        return record_id in self.unsaved or self.store.holds(record_id)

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

    def amend(self, record_id: str, info: RecordInfo) -> None:
        """Change what a record is, without opening it."""
        if record_id in self.unsaved:
            self.unsaved[record_id].set_info(info)
            return
        try:
            self.store.amend(record_id, info)
        except OSError as error:
            raise Refused(NO_ROOM) from error

    def read(self, record_id: str, game: AnyGame) -> Record:
        """For a screen, which cannot wait for a game to be fetched."""
        if record_id in self.unsaved:
            return self.unsaved[record_id].record
        return self.store.load(record_id, game)

    def wrap(self, record: Record) -> SavedEncounter:
        _, ui = fetched(games.find(record.session.game.key))
        return SavedEncounter(self.shelf, record, ui, self.unsaved)

    def playable(self, record_id: str) -> SavedEncounter:
        """Like `load`, for a record whose game has been fetched."""
        if record_id in self.unsaved:
            return self.unsaved[record_id]
        summary = self.store.summary(record_id)
        require(not summary.problem, summary.problem)
        try:
            game, _ = fetched(games.find(summary.game))
        except ModuleNotFoundError as error:
            raise Refused("Its game has not been downloaded yet.") from error
        try:
            return self.wrap(self.store.load(record_id, game))
        except Refused as refused:
            self._damaged[record_id] = f"“{summary.title}” cannot be opened. {refused}"
            raise Refused(self._damaged[record_id]) from refused

    def on_show(self, summary: Summary) -> bool:
        """The table's view may see the scene that was handed over, and snapshots."""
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
        summary = self.summary(record_id)
        require(not summary.problem, summary.problem)
        await self.game(summary.game)
        return self.playable(record_id)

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
        self, game: AnyGame, scene: AnyEncounter, info: RecordInfo | None = None, title: str = ""
    ) -> SavedEncounter:
        """A scene starts a new campaign, which is a one-off unless it has a `title`."""
        record = Record(Session(game, scene), Head(info or new_campaign()))
        if title:
            self.shelf.held[record.head.info.campaign] = Campaign.around(record, title)
        return await self.add(record)

    async def add(self, record: Record) -> SavedEncounter:
        await self.game(record.session.game.key)
        saved = self.wrap(record)
        saved.save()
        self._tidy(sparing=record.id)
        return saved

    def erase(self, record_id: str) -> None:
        """For a record that is in no campaign."""
        self.unsaved.pop(record_id, None)
        self.store.delete(record_id)
        self.save_again()

    def save_again(self) -> None:
        """There may be room now, until one of these finds that it has run out."""
        self.retry_settings()
        for saved in list(self.unsaved.values()):
            if saved.unsaved:
                saved.save()
            if saved.unsaved:
                break

    def _tidy(self, *, sparing: str) -> None:
        self.store.tidy(sparing=sparing, first={each.party for each in self.shelf.all()})

    # Campaigns

    def campaign(self, campaign_id: str) -> Campaign:
        if campaign := self.shelf.get(campaign_id):
            return campaign
        raise Refused("This browser no longer holds that campaign.")

    def ask_about(self, campaign_id: str, arrival: Arrival | None) -> None:
        """None settles it. The question outlasts the tab, though the file's copy does not."""
        self.undecided.pop(campaign_id, None)
        self.undecided |= {campaign_id: arrival} if arrival else {}
        self.remember(f"asking/{campaign_id}", "on" if arrival else "")

    def is_in_question(self, campaign: Campaign) -> bool:
        return bool(campaign.rivals or self.recall(f"asking/{campaign.id}"))

    def campaign_with(self, record_id: str) -> Campaign | None:
        return next((each for each in self.shelf.all() if record_id in each.records), None)

    def title(self, campaign: Campaign) -> str:
        return campaign.details.title or self.summary(campaign.party).title

    def successor(self, record_id: str) -> str:
        """The record that stands for this one now, which is itself unless it has been replaced."""
        if self.holds(record_id):
            return record_id
        living = (c.records for c in self.shelf.all() if not c.deleted)
        kin = [each for ids in living for each in ids if family(each) == family(record_id)]
        return max(kin, key=lambda each: self.summary(each).head.saved_at, default=record_id)

    def is_only_held(self, campaign: Campaign) -> bool:
        """Whether storage has never taken it, so that it goes on in this tab alone."""
        return campaign.id in self.shelf.held and not self.shelf.is_stored(campaign.id)

    def try_commit(self, campaign: Campaign, *added: Record) -> bool:
        """Store a campaign's new head and the new records that it names, or else none of it."""
        if self.is_only_held(campaign):
            self.hold(campaign, *added)
            self.save_again()
            return True
        try:
            self.shelf.commit(campaign, {record.id: record for record in added})
        except OSError:
            return False
        for record_id, saved in list(self.unsaved.items()):
            if saved.campaign == campaign and record_id not in campaign.records:
                del self.unsaved[record_id]
        if added:
            self._tidy(sparing=campaign.party)
        return True

    def commit(self, campaign: Campaign, *added: Record) -> None:
        require(self.try_commit(campaign, *added), NO_ROOM)

    def hold(self, campaign: Campaign, *added: Record) -> None:
        """Keep a campaign for as long as the tab lasts, or until storage takes all of it."""
        before = self.shelf.held.get(campaign.id)
        self.shelf.held[campaign.id] = campaign
        for record in added:
            self.wrap(record).hold()
        for record_id in before.records - campaign.records if before else ():
            self.unsaved.pop(record_id, None)
            self.store.delete(record_id)

    def edition(self, saved: SavedEncounter, checksum: int) -> int:
        """The place of this players' link among its campaign's, noted if it is a new one.

        It goes up only when a different link is shown, since a count of moves would tell of
        secret ones. A scene that the party has left is older than any.
        """
        campaign = saved.campaign
        if campaign is None or campaign.party != saved.record.id:
            return 0
        if campaign.link == checksum:
            return campaign.edition
        if saved.writable:
            self.try_commit(replace(campaign, link=checksum, edition=campaign.edition + 1))
        return campaign.edition + 1

    # Settings

    def recall(self, name: str) -> str:
        return self._unstored.get(name) or self.browser.storage.get(f"tableside/{name}", "")

    def remember(self, name: str, value: str) -> None:
        """For settings. If storage fails even with room made, they last as long as the tab."""
        self._write_setting(name, value)
        if self.is_unstored(name) and name != _LAST_VIEW:
            self._write_setting(_LAST_VIEW, "")
            self.store.give_up_undo()
            self._write_setting(name, value)

    def own_notes(self) -> dict[str, str]:
        """What players have written for themselves here, by game and character."""
        names = {*self._unstored, *(key.removeprefix("tableside/") for key in self.browser.storage)}
        own = sorted(name for name in names if name.startswith(OWN_NOTES))
        return {name.removeprefix(OWN_NOTES): self.recall(name) for name in own}

    def add_own_notes(self, whose: str, text: str) -> bool:
        """Where the two differ, neither is lost. Says whether anything was new."""
        if text in (here := self.recall(OWN_NOTES + whose)):
            return False
        self.remember(OWN_NOTES + whose, text if here in text else f"{here}\n\n{text}")
        return True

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
