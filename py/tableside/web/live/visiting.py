"""Playing at someone else's live table."""

import json
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from tableside.table import formats
from tableside.table.commands import Actor, AnyCommand, Way
from tableside.table.encounter import AnyEncounter
from tableside.table.game import AnyGame, Line, write_command
from tableside.table.live import messages
from tableside.table.live.guest import BUSY, Guest
from tableside.table.live.messages import Answer, PendingRequest, TableState
from tableside.table.moves import Rank
from tableside.table.refusals import Refused
from tableside.web.library.open_encounter import OpenEncounter
from tableside.web.library.tabs import LiveTab
from tableside.web.live import settings
from tableside.web.live.settings import Joined
from tableside.web.ui import html as h
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Outcome


class Visiting:
    def __init__(self, tab: LiveTab, joined: Joined) -> None:
        self.tab = tab
        self.joined = joined
        self.url = f"#/t/{joined.invite.id}"
        self.status = "connecting"
        self.guest = Guest(self._transmit, time.monotonic, joined.pending)
        self._shown = ""
        self._drawn: object = None
        self._ending: tuple[str, str] | None = None
        """The form that it came from, and where to go once it has been carried out."""
        connection = settings.connection(joined.invite, joined.private_key, hosting=False)
        tab.browser.wire.open(connection)

    @property
    def mine(self) -> tuple[str, ...]:
        return self.guest.latest.mine if self.guest.latest else ()

    @property
    def taken(self) -> tuple[str, ...]:
        return self.guest.latest.taken if self.guest.latest else ()

    @property
    def trouble(self) -> tuple[str, str] | None:
        """A headline and an explanation, whenever this phone is not in step with the table."""
        narrator = self.tab.opened.ui.narrator if self.tab.opened else "Narrator"
        if (theirs := self.guest.other_protocol) is not None:
            older = "This phone" if theirs > messages.PROTOCOL else f"The {narrator}'s phone"
            return "Update needed.", f"{older} has an older Tableside. Update it, then reload."
        if self.guest.state is TableState.CLOSED:
            return "This table is closed.", f"Ask the {narrator} for a new link."
        if self.status != "connected":
            return "Disconnected.", "Connecting…" if self.status == "connecting" else self.status
        if self.guest.state is TableState.FULL:
            return "This table is full.", "This phone gets in as soon as another leaves."
        if self.guest.state is TableState.AWAY:
            return f"The {narrator} is away.", "Play goes on as soon as their phone is back."
        return None

    def submit(self, then: str | None, **pending: str) -> None:
        self.guest.submit(PendingRequest(formats.unique_name(), **pending))
        self._ending = None if then is None else (self.tab.url, then)
        self._remember_pending()

    # As the app's `Live`

    def hear(self, event: str, *details: str) -> Outcome:
        answer = None
        if event == "status":
            self.status = details[0]
        if event in ("status", "wake"):
            self.guest.ask()
        elif event == "message":
            answer = self.guest.receive(details[1])
        else:
            self.guest.tick()
        if answer:
            self._answered(answer)
        if self.guest.state is TableState.CLOSED and not self.joined.closed:
            self._leave_for_good()
        drawn = (self.trouble, self.mine, self.taken, self.guest.packed, self.guest.is_slow)
        if drawn != self._drawn or answer:
            self._drawn = drawn
            if waiting := self._show_view():
                return waiting
            self.tab.draw()
        return None

    def refresh(self) -> None:
        """A guest has nothing to publish."""
        self.tab.library.retry_settings()

    def banner(self, page: AnyPage) -> Node:
        name, loss = settings.joined_name(self.joined.invite.id), "you may lose your seat"
        return [self._state(page), settings.not_saved(self.tab.library, name, loss)]

    def _state(self, page: AnyPage) -> Node:
        if trouble := self.trouble:
            waiting = self.guest.pending is not None and not self.joined.closed
            queued = waiting and " Your move is waiting to be sent."
            return h.div(".banner.warning.urgent", role="alert")[
                h.p[h.b[trouble[0]], " ", trouble[1], queued]
            ]
        if self.guest.is_slow:
            return h.div(".banner.urgent", role="status")[h.p["Sending your move…"]]
        awaited = next((m.words for m in page.moves.next() if m.rank is Rank.DUE), "")
        return (
            awaited
            and h.a(".banner.urgent.call", href=page.url(), role="status")[
                h.p[h.b["The table is waiting for you."], f" {awaited}."]
            ]
        )

    def close(self) -> None:
        self.tab.browser.wire.close()

    def _transmit(self, text: str) -> None:
        self.tab.browser.wire.send(self.joined.invite.narrator, text)

    def _remember_pending(self) -> None:
        self._keep(replace(self.joined, pending=self.guest.pending))

    def _keep(self, joined: Joined) -> None:
        self.joined = joined
        settings.save(self.tab.library, settings.joined_name(joined.invite.id), joined)

    def _leave_for_good(self) -> None:
        """A closed table never speaks again, so a later visit would wait for ever."""
        self._keep(replace(self.joined, pending=None, closed=True))
        for name in ("last-open", "last-table"):
            if self.tab.library.recall(name) == self.url:
                self.tab.library.remember(name, "")
        self.close()

    def _answered(self, answer: Answer) -> None:
        self._remember_pending()
        if self.tab.notice == BUSY:
            self.tab.notice = ""
        if answer.refusal:
            self.tab.notice = answer.refusal
        elif self._ending and self._ending[0] == self.tab.url:
            self.tab.finish(self._ending[1])
        elif self._ending:
            self.tab.discard_draft(self._ending[0])

    def _show_view(self) -> Outcome:
        """Put the newest view on the table. There is a wait only if its game must be fetched."""
        if self.guest.packed == self._shown:
            return None
        view, lines = messages.unpack_view(self.guest.packed)
        opened = self.tab.opened
        if opened is None or opened.game.key != view.get("game"):
            return self._fetch_game(view.get("game"))
        self._lay(opened.game, opened.ui, view, lines)
        return None

    async def _fetch_game(self, key: object) -> None:
        try:
            game, ui = await self.tab.library.game(key)
        except Refused:
            self._drawn = None
            raise
        if self.tab.live is self:
            self._lay(game, ui, *messages.unpack_view(self.guest.packed))

    def _lay(self, game: AnyGame, ui: AnyGameUI, view: formats.Document, lines: list[Line]) -> None:
        self.tab.opened = LiveEncounter(self, game, ui, game.load(view), lines)
        self._shown = self.guest.packed


@dataclass(eq=False)
class LiveEncounter(OpenEncounter):
    """One view from the Narrator's phone."""

    visiting: Visiting
    game: AnyGame
    ui: AnyGameUI
    _view: AnyEncounter
    _lines: list[Line]

    @property
    def url(self) -> str:
        return self.visiting.url

    def actor(self, *, table_view: bool) -> Actor:
        return Actor(frozenset(who for who in self.visiting.mine if who in self._view), Way.LIVE)

    def view(self, actor: Actor) -> AnyEncounter:
        return self._view

    def lines(self, actor: Actor) -> Iterator[Line]:
        return iter(self._lines)

    def send(self, command: AnyCommand, actor: Actor, rng: Random, then: str | None = None) -> bool:
        text = json.dumps(write_command(command), ensure_ascii=False)
        self.visiting.submit(then, command=text)
        return False
