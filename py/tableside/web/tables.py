"""What the screens need of the encounter that is open, wherever its truth is kept."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from random import Random

from tableside.table.commands import Actor, AnyCommand
from tableside.table.encounter import AnyEncounter
from tableside.table.game import AnyGame, Line
from tableside.web.game_ui import AnyGameUI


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
