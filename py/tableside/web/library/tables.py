"""What the screens need of the encounter that is open, wherever its truth is kept."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial
from random import Random

from tableside.table.commands import Actor, AnyCommand
from tableside.table.encounter import AnyEncounter
from tableside.table.game import AnyGame, Line
from tableside.web.ui.drafts import Draft
from tableside.web.ui.forms import Form
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.page import AnyPage, Page


class Table(ABC):
    game: AnyGame
    ui: AnyGameUI

    @property
    @abstractmethod
    def url(self) -> str: ...

    @abstractmethod
    def actor(self, *, table_view: bool) -> Actor: ...

    @abstractmethod
    def view(self, actor: Actor) -> AnyEncounter: ...

    @abstractmethod
    def lines(self, actor: Actor) -> Iterator[Line]:
        """The log, newest first."""

    @abstractmethod
    def send(self, command: AnyCommand, actor: Actor, rng: Random, then: str | None = None) -> bool:
        """True if it has taken effect. Otherwise the table itself goes to `then` once it has."""

    def page(self, actor: Actor, draft: Draft) -> AnyPage:
        return Page(
            game=self.game,
            ui=self.ui,
            view=self.view(actor),
            actor=actor,
            form=Form(draft),
            log=partial(self.lines, actor),
            base=self.url,
        )
