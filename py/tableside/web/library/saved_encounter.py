"""An encounter that this browser holds, and how it keeps in step with storage and other tabs."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from random import Random

from tableside.table.log.entries import Line
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused, require
from tableside.table.play.cast import Retitle
from tableside.table.play.commands import NARRATOR, Actor, AnyCommand, Way
from tableside.table.play.session import AnySession
from tableside.table.storage.records import Kind, Record, RecordInfo, Stage, Summary
from tableside.table.storage.store import Overtaken, Store
from tableside.web.library.open_encounter import OpenEncounter
from tableside.web.ui.game_ui import AnyGameUI


def hosted_key(info: RecordInfo) -> str:
    """The setting that holds its campaign's live table, if one is open."""
    return f"live/host/{info.campaign}"


class SavedEncounter(OpenEncounter):
    def __init__(
        self, store: Store, record: Record, ui: AnyGameUI, held: "dict[str, SavedEncounter]"
    ) -> None:
        self.store = store
        self.record = record
        self.game = record.session.game
        self.ui = ui
        self.writable = True
        self._held = held
        self.forked = False
        self.left_behind = ""
        """Why what another tab has saved cannot be taken up, if it cannot."""

    @property
    def session(self) -> AnySession:
        return self.record.session

    @property
    def info(self) -> RecordInfo:
        return self.record.head.info

    @property
    def is_snapshot(self) -> bool:
        return self.info.kind is Kind.SNAPSHOT

    @property
    def is_finished(self) -> bool:
        return self.info.stage is Stage.FINISHED

    @property
    def summary(self) -> Summary:
        return Summary(
            self.record.id, self.session.encounter.title, self.game.key, self.record.head
        )

    @property
    def url(self) -> str:
        return f"#/e/{self.record.id}"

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

    def lines(self, actor: Actor) -> Iterator[Line]:
        return self.session.lines(actor)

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
        """It is not play, so the record keeps its date, and may be a finished scene."""
        if refusal := self.session.play(Retitle(title), NARRATOR, rng):
            raise Refused(refusal.reason)
        self.record.head = replace(self.record.head, revision=self.session.revision)
        self.save()

    def begin_again(self, encounter: AnyEncounter) -> None:
        """For when the party comes or goes, which undo must not take back."""
        self.session.advance(encounter, [])
        self.session.past.clear()

    def _require_playable(self) -> None:
        self.require_writable()
        require(not self.is_finished, "This scene is finished, and stays as it ended.")

    def _save_move(self) -> None:
        # Playing on rescues an encounter that another tab has deleted.
        self.set_info(replace(self.info, deleted=False))

    def set_info(self, info: RecordInfo) -> None:
        self.record.head = replace(self.record.head, info=info)
        self.save()

    @property
    def unsaved(self) -> bool:
        return self._held.get(self.record.id) is self

    def hold(self) -> None:
        """Have the library keep it for as long as the tab lasts, or until it is saved."""
        self._held[self.record.id] = self

    def save(self) -> None:
        """Runs before a move is shown, so that reloading can never bring a second draw."""
        self.hold()
        # Dated here too, so that a backup has the date of a move that storage would not take.
        self.record.head = replace(self.record.head, saved_at=self.record.dated)
        with suppress(OSError):
            try:
                self.store.save(self.record)
            except Overtaken:
                del self._held[self.record.id]
                info = replace(self.info, aside=True)
                self.record, self.forked = self.record.retitled(" (copy)", info, sealed=True), True
                self.left_behind = ""
                self.hold()
                self.store.save(self.record)
            del self._held[self.record.id]

    def follow(self) -> None:
        """Take up what another tab has saved, unless that would lose a move made here."""
        self.left_behind = ""
        if not self.store.is_overtaken(self.record):
            return
        if self.unsaved:
            self.save()
            return
        try:
            theirs = self.store.load(self.record.id, self.game)
        except Refused as refused:
            self.left_behind = str(refused)
            return
        if theirs.head.follows(self.record.head):
            self.record = theirs
        else:
            self.save()

    def require_writable(self) -> None:
        require(self.writable, "Another tab is playing this encounter. Tap “Play here” first.")
