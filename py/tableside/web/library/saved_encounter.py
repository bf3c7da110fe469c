"""A scene that this browser holds, and how it keeps in step with storage and other tabs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random
from typing import Any

from tableside.table.format import formats
from tableside.table.log.entries import Line
from tableside.table.log.journal import Clipping
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused, require
from tableside.table.model.settings import Grazing, Settings
from tableside.table.play.commands import NARRATOR, Actor, AnyCommand, Way
from tableside.table.play.session import AnySession
from tableside.table.storage import history
from tableside.table.storage.campaigns import Campaign, Stage
from tableside.table.storage.earlier import Earlier
from tableside.table.storage.records import Kind, Record, RecordInfo, Summary, now
from tableside.table.storage.shelf import Shelf
from tableside.table.storage.store import Overtaken
from tableside.web.library.open_encounter import OpenEncounter
from tableside.web.ui.drafts import Draft
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.page import AnyPage


def hosted_key(info: RecordInfo) -> str:
    """The setting that holds its campaign's live table, if one is open."""
    return f"live/host/{info.campaign}"


def url_of(record_id: str) -> str:
    return f"#/e/{record_id}"


class SavedEncounter(OpenEncounter):
    def __init__(
        self, shelf: Shelf, record: Record, ui: AnyGameUI, held: "dict[str, SavedEncounter]"
    ) -> None:
        self.shelf = shelf
        self.store = shelf.store
        self.game = record.session.game
        self.ui = ui
        self.writable = True
        self.forked = False
        self.left_behind = ""
        """Why what another tab has saved cannot be taken up, if it cannot."""
        self._held = held
        self._played_as: Stage | None = None
        """Its stage when a move was made that is not saved yet."""
        self._take(record)

    @property
    def session(self) -> AnySession:
        return self.record.session

    @property
    def info(self) -> RecordInfo:
        return self.record.head.info

    @property
    def campaign(self) -> Campaign | None:
        """None for a snapshot, and for a scene whose campaign has been erased under it."""
        return self.shelf.get(self.info.campaign) if self.info.is_played else None

    @property
    def stage(self) -> Stage:
        campaign = self.campaign
        return campaign.stage_of(self.record.id) if campaign else Stage.PLAYING

    @property
    def is_snapshot(self) -> bool:
        return self.info.kind is Kind.SNAPSHOT

    @property
    def is_finished(self) -> bool:
        """Whether it can only be read."""
        return self.stage in (Stage.FINISHED, Stage.DELETED)

    @property
    def is_deleted(self) -> bool:
        """Along with its campaign, if it has one."""
        return campaign.deleted if (campaign := self.campaign) else self.info.deleted

    @property
    def summary(self) -> Summary:
        return Summary(
            self.record.id, self.session.encounter.title, self.game.key, self.record.head
        )

    @property
    def url(self) -> str:
        return url_of(self.record.id)

    @property
    def hosted_key(self) -> str:
        return hosted_key(self.info)

    def actor(self, *, table_view: bool) -> Actor:
        players = frozenset(character.id for character in self.session.encounter.protagonists)
        if self.is_snapshot:
            return Actor(players & {self.info.seat}, Way.SNAPSHOT)
        return Actor(players) if table_view else NARRATOR

    def view(self, actor: Actor) -> AnyEncounter:
        view: AnyEncounter = self.session.view(actor)
        return view

    def lines(self, actor: Actor, *, skimming: bool = False) -> Iterator[Line]:
        return self.session.lines(actor, skimming=skimming)

    def journal(self, actor: Actor) -> tuple[Clipping, ...]:
        return self.session.journal(actor)

    def page(self, actor: Actor, draft: Draft) -> AnyPage:
        return replace(
            super().page(actor, draft),
            is_prepared=self.stage is Stage.PREPARED,
            is_between=self.info.kind is Kind.BETWEEN,
        )

    def send(self, command: AnyCommand, actor: Actor, rng: Random, then: str | None = None) -> bool:
        self.play(command, actor, rng)
        return True

    def play(
        self, command: AnyCommand, actor: Actor, rng: Random, command_id: str | None = None
    ) -> None:
        self._require_playable()
        if refusal := self.session.play(command, actor, rng, command_id):
            raise Refused(refusal.reason)
        self._save_move()

    def step(self, *, back: bool) -> None:
        self._require_playable()
        (self.session.undo if back else self.session.redo)()
        self._save_move()

    def rename(self, title: str, rng: Random) -> None:
        """It keeps its date. A finished scene's history is closed, so it keeps that too."""
        from tableside.table.play.cast import Retitle  # It comes with the game.

        record, before = self.record, self.record.head
        if refusal := self.session.play(Retitle(title), NARRATOR, rng):
            raise Refused(refusal.reason)
        if self.is_finished:
            record.overlook()
            record.head = replace(record.head, renamed_at=max(now(), before.renamed_at + 1))
        record.catch_up()
        record.head = replace(record.head, saved_at=before.saved_at)
        self.save()

    def set_info(self, info: RecordInfo) -> None:
        self.record.head = replace(self.record.head, info=info)
        self.save()

    @property
    def unsaved(self) -> bool:
        return self._held.get(self.record.id) is self

    def hold(self) -> None:
        """Have the library keep it for as long as the tab lasts, or until it is saved."""
        self.record.catch_up()
        self._held[self.record.id] = self
        if self.info.is_played and self.campaign is None:
            self.shelf.held[self.info.campaign] = Campaign.around(self.record)

    def save(self) -> None:
        """Runs before a move is shown, so that reloading can never bring a second draw."""
        self.hold()
        with suppress(OSError):
            try:
                self._write()
            except Overtaken:
                self._fork()
                self._write()
            del self._held[self.record.id]
            self._played_as = None

    def follow(self) -> None:
        """Take up what another tab has saved, unless that would lose a move made here."""
        self.left_behind = ""
        if not (self.store.is_overtaken(self.record) or self._is_left_behind):
            return
        if self.unsaved:
            self.save()
            return
        try:
            theirs = self.store.load(self.record.id, self.game)
        except Refused as refused:
            self.left_behind = str(refused)
            return
        if history.has(theirs.head.history, self.record.head.history):
            self._take(theirs)
        else:
            self.save()

    def require_writable(self) -> None:
        require(self.writable, "Another tab is playing this scene. Tap “Play here” first.")

    def _take(self, record: Record) -> None:
        self.record = record
        record.session.borrow, record.session.earlier = self._borrowed, self._given_earlier
        record.session.settings = self._settings
        self._given: tuple[Campaign | None, list[Clipping]] = (None, [])

    @property
    def _earlier(self) -> Earlier:
        unsaved = {key: each.session for key, each in self._held.items()}
        return Earlier(self.store, self.game, unsaved)

    def _given_earlier(self) -> list[Clipping]:
        """Finished scenes change only along with the campaign's head, so most taps read none."""
        if (campaign := self.campaign) is not self._given[0]:
            given = self._earlier.clippings(campaign, self.record.id) if campaign else ()
            self._given = campaign, list(given)
        return self._given[1]

    def _settings(self) -> Settings:
        return campaign.details.settings if (campaign := self.campaign) else Settings()

    def _borrowed(self) -> dict[str, Any]:
        if not (campaign := self.campaign):
            return {}
        borrowed: dict[str, Any] = {
            "campaign_notes": campaign.notes_for_table,
            "always_grazes": campaign.details.grazing is Grazing.ALWAYS,
        }
        if self.record.id == campaign.between:
            borrowed |= {"title": campaign.details.title} if campaign.details.title else {}
            borrowed |= self._earlier.ending(campaign.finished[-1]) if campaign.finished else {}
        return borrowed

    def _require_playable(self) -> None:
        self.require_writable()
        stage = self.stage
        require(stage is not Stage.FINISHED, "This scene is finished, and stays as it ended.")
        require(stage is not Stage.DELETED, "This scene has been deleted or replaced.")
        self._played_as = self._played_as if self.unsaved and self._played_as else stage

    def _save_move(self) -> None:
        # Playing on rescues what another tab has deleted.
        self.set_info(replace(self.info, deleted=False))
        if (campaign := self.campaign) and campaign.deleted:
            with suppress(OSError):
                self.shelf.commit(replace(campaign, deleted=False, displaced_from=""))

    def _write(self) -> None:
        if self._is_left_behind:
            raise Overtaken
        is_played = self.info.is_played
        # An old record is rewritten only once a head says where it stands.
        if is_played and self.store.holds(self.record.id):
            self.shelf.store_head(self.info.campaign)
        self.store.save(self.record)
        if is_played:
            self._write_the_rest_if_held()
            self.shelf.store_head(self.info.campaign)

    def _write_the_rest_if_held(self) -> None:
        """A campaign that storage has never taken goes into it whole."""
        campaign = self.shelf.held.get(self.info.campaign)
        for record_id in campaign.records - {self.record.id} if campaign else ():
            if other := self._held.get(record_id):
                self.store.save(other.record)
                del self._held[record_id]

    @property
    def _is_left_behind(self) -> bool:
        """Whether another tab has taken the party on, without moves that are unsaved here."""
        has_moves = self.unsaved and self._played_as not in (None, self.stage)
        return has_moves and self.info.campaign not in self.shelf.held

    def _fork(self) -> None:
        """Go on as a copy. A scene becomes a one-off, so that its campaign keeps one party."""
        del self._held[self.record.id]
        info = replace(self.info, campaign=formats.unique_name()) if self.info.is_played else None
        self._take(self.record.retitled(" (copy)", info, sealed=True))
        self.forked, self.left_behind, self._played_as = True, "", None
        self.hold()
