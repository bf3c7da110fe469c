"""The encounter that is open in this tab, and how it keeps in step with storage."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from tableside.table import formats
from tableside.table.commands import NARRATOR, Actor, AnyCommand
from tableside.table.refusals import Refused
from tableside.table.session import AnySession, Session
from tableside.table.store import Head, Overtaken, Record, Store
from tableside.table.words import LONGEST_NAME
from tableside.web.game_ui import AnyGameUI

_COPY = " (copy)"


class Table:
    def __init__(self, store: Store, record: Record, ui: AnyGameUI) -> None:
        self.store = store
        self.record = record
        self.ui = ui
        self.writable = True
        self.unsaved = False
        self.forked = False

    @property
    def session(self) -> AnySession:
        return self.record.session

    @property
    def url(self) -> str:
        return f"#/e/{self.record.id}"

    def actor(self, *, table_view: bool) -> Actor:
        snapshot = self.record.head.snapshot
        if not (table_view or snapshot):
            return NARRATOR
        return Actor(frozenset(c.id for c in self.session.encounter.protagonists), alone=snapshot)

    def send(self, command: AnyCommand, actor: Actor, rng: Random) -> None:
        self._require_writable()
        if refusal := self.session.play(command, actor, rng):
            raise Refused(refusal.reason)
        self.save()

    def undo(self) -> None:
        self._require_writable()
        self.session.undo()
        self.save()

    def redo(self) -> None:
        self._require_writable()
        self.session.redo()
        self.save()

    def save(self) -> None:
        """Runs before a move is shown, so that reloading can never bring a second draw."""
        self.unsaved = True
        with suppress(OSError):
            try:
                self.store.save(self.record)
            except Overtaken:
                self._fork()
                self.store.save(self.record)
            self.unsaved = False

    def follow(self) -> None:
        """Take up what another tab has saved, unless that would lose a move made here."""
        if not self.store.is_overtaken(self.record):
            return
        theirs, ours = self.store.summary(self.record.id).head, self.record.head
        far_ahead = theirs.revision - ours.revision >= len(theirs.lineage) > 0
        if not self.unsaved and (far_ahead or set(ours.lineage[-1:]) <= set(theirs.lineage)):
            self.record = self.store.load(self.record.id, self.session.game)
        else:
            self.save()

    def _fork(self) -> None:
        """Two tabs both wrote, so ours goes on as a copy."""
        old, self.forked = self.session, True
        title = old.encounter.title[: LONGEST_NAME - len(_COPY)] + _COPY
        copy = Session(old.game, replace(old.encounter, title=title))
        copy.log, copy.past, copy.revision = old.log, old.past, old.revision
        self.record = Record(copy, formats.unique_name(), Head(snapshot=self.record.head.snapshot))

    def _require_writable(self) -> None:
        if not self.writable:
            raise Refused("This encounter is being played in another tab. Tap “Play here” first.")
