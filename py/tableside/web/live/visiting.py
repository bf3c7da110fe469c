"""Playing at someone else's live table."""

import json
import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING

from tableside.table import formats
from tableside.table.commands import Actor, AnyCommand, Way
from tableside.table.encounter import AnyEncounter
from tableside.table.game import AnyGame, Line, write_command
from tableside.table.live import messages
from tableside.table.live.guest import BUSY, Guest
from tableside.table.live.messages import Answer, Door, Errand
from tableside.table.moves import Rank
from tableside.table.refusals import Refused
from tableside.web.library.tables import Table
from tableside.web.live import settings
from tableside.web.live.settings import Joined
from tableside.web.ui import html as h
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Outcome

if TYPE_CHECKING:
    from tableside.web.app.app import App


class Visiting:
    def __init__(self, app: "App", joined: Joined) -> None:
        self.app = app
        self.joined = joined
        self.url = f"#/t/{joined.invite.id}"
        self.status = "connecting"
        self.guest = Guest(self._transmit, time.monotonic, joined.errand)
        self._shown = ""
        self._drawn: object = None
        self._ending: tuple[str, str] | None = None
        """The form that the errand came from, and where to go once it has been carried out."""
        connection = settings.connection(joined.invite, joined.private_key, hosting=False)
        app.browser.wire.open(connection)

    @property
    def mine(self) -> tuple[str, ...]:
        return self.guest.latest.mine if self.guest.latest else ()

    @property
    def taken(self) -> tuple[str, ...]:
        return self.guest.latest.taken if self.guest.latest else ()

    @property
    def trouble(self) -> tuple[str, str] | None:
        """A headline and an explanation, whenever this phone is not in step with the table."""
        narrator = self.app.table.ui.narrator if self.app.table else "Narrator"
        if (theirs := self.guest.other_protocol) is not None:
            older = "This phone" if theirs > messages.PROTOCOL else f"The {narrator}'s phone"
            return "Update needed.", f"{older} has an older Tableside. Update it, then reload."
        if self.guest.door is Door.CLOSED:
            return "This table is closed.", f"Ask the {narrator} for a new link."
        if self.status != "connected":
            return "Disconnected.", "Connecting…" if self.status == "connecting" else self.status
        if self.guest.door is Door.FULL:
            return "This table is full.", "This phone gets in as soon as another leaves."
        if self.guest.door is Door.AWAY:
            return f"The {narrator} is away.", "Play goes on as soon as their phone is back."
        return None

    def submit(self, then: str | None, **errand: str) -> None:
        self.guest.submit(Errand(formats.unique_name(), **errand))
        self._ending = None if then is None else (self.app.url, then)
        self._remember_errand()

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
        if self.guest.door is Door.CLOSED and not self.joined.closed:
            self._leave_for_good()
        drawn = (self.trouble, self.mine, self.taken, self.guest.packed, self.guest.is_slow)
        if drawn != self._drawn or answer:
            self._drawn = drawn
            if waiting := self._show_scene():
                return waiting
            self.app.draw()
        return None

    def refresh(self) -> None:
        """A guest has nothing to publish."""
        self.app.library.retry_settings()

    def banner(self, page: AnyPage) -> Node:
        name, loss = settings.joined_name(self.joined.invite.id), "you may lose your seat"
        return [self._state(page), settings.not_saved(self.app.library, name, loss)]

    def _state(self, page: AnyPage) -> Node:
        if trouble := self.trouble:
            waiting = self.guest.errand is not None and not self.joined.closed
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
        self.app.browser.wire.close()

    def _transmit(self, text: str) -> None:
        self.app.browser.wire.send(self.joined.invite.narrator, text)

    def _remember_errand(self) -> None:
        self._keep(replace(self.joined, errand=self.guest.errand))

    def _keep(self, joined: Joined) -> None:
        self.joined = joined
        settings.save(self.app.library, settings.joined_name(joined.invite.id), joined)

    def _leave_for_good(self) -> None:
        """A closed table never speaks again, so a later visit would wait for ever."""
        self._keep(replace(self.joined, errand=None, closed=True))
        for name in ("last-open", "last-table"):
            if self.app.library.recall(name) == self.url:
                self.app.library.remember(name, "")
        self.close()

    def _answered(self, answer: Answer) -> None:
        self._remember_errand()
        if self.app.notice == BUSY:
            self.app.notice = ""
        if answer.refusal:
            self.app.notice = answer.refusal
        elif self._ending and self._ending[0] == self.app.url:
            self.app.finish(self._ending[1])
        elif self._ending:
            self.app.discard_draft(self._ending[0])

    def _show_scene(self) -> Outcome:
        """Put the newest scene on the table. There is a wait only if its game must be fetched."""
        if self.guest.packed == self._shown:
            return None
        scene, lines = messages.unpack_scene(self.guest.packed)
        table = self.app.table
        if table is None or table.game.key != scene.get("game"):
            return self._fetch_game(scene.get("game"))
        self._lay(table.game, table.ui, scene, lines)
        return None

    async def _fetch_game(self, key: object) -> None:
        try:
            game, ui = await self.app.library.game(key)
        except Refused:
            self._drawn = None
            raise
        if self.app.live is self:
            self._lay(game, ui, *messages.unpack_scene(self.guest.packed))

    def _lay(
        self, game: AnyGame, ui: AnyGameUI, scene: formats.Document, lines: list[Line]
    ) -> None:
        self.app.table = LiveTable(self, game, ui, game.load(scene), lines)
        self._shown = self.guest.packed


class LiveTable(Table):
    """One scene from the Narrator's phone."""

    def __init__(
        self,
        visiting: Visiting,
        game: AnyGame,
        ui: AnyGameUI,
        view: AnyEncounter,
        lines: list[Line],
    ) -> None:
        self.visiting = visiting
        self.game = game
        self.ui = ui
        self._view = view
        self._lines = lines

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
