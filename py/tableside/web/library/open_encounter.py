"""What the screens need of the encounter that is open, wherever its truth is kept."""

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Protocol

from tableside.table.log.entries import Line
from tableside.table.log.journal import Clipping
from tableside.table.model.encounter import AnyEncounter
from tableside.table.play.commands import Actor, AnyCommand
from tableside.table.play.game import AnyGame
from tableside.web.ui.drafts import Draft
from tableside.web.ui.forms import Form
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.page import AnyPage


class OpenEncounter(Protocol):
    game: "AnyGame"
    ui: "AnyGameUI"

    @property
    def url(self) -> str: ...

    def actor(self, *, table_view: bool) -> Actor: ...

    def view(self, actor: Actor) -> AnyEncounter: ...

    def lines(self, actor: Actor, *, skimming: bool = False) -> Iterator[Line]:
        """The log, newest first."""

    def journal(self, actor: Actor) -> tuple[Clipping, ...]: ...

    def send(self, command: AnyCommand, actor: Actor, rng: Random, then: str | None = None) -> bool:
        """True if it has taken effect. Otherwise it goes itself to `then` once it has."""

    def end_form(self, url: str) -> None:
        """Withdraw any move that is still waiting from the form at `url`."""
        return

    def page(self, actor: Actor, draft: Draft) -> AnyPage:
        from tableside.web.ui.page import Page  # It comes with the game.

        view = self.view(actor)
        return Page(
            game=self.game.for_scene(view),
            ui=self.ui.for_scene(view) if self.ui.for_scene else self.ui,
            view=view,
            actor=actor,
            form=Form(draft),
            log=partial(self.lines, actor),
            base=self.url,
            journal=partial(self.journal, actor),
        )
