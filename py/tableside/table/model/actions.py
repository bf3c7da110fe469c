"""An action, as far as it is the same in every game. `life_cycle` has the commands that move it."""

from dataclasses import KW_ONLY, dataclass
from typing import TypeVar

from tableside.table.model.unchanging import Unchanging
from tableside.table.model.validation import require_id


class Plan(Unchanging):
    """An action as it was asked for. Each game's is a frozen dataclass with its own fields."""

    @property
    def members(self) -> tuple[str, ...]:
        """Who takes the action, its leader first."""
        raise NotImplementedError

    @property
    def involved(self) -> tuple[str, ...]:
        """Its members, and anyone that it is aimed at."""
        return self.members

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def leader(self) -> str:
        return self.members[0]

    @property
    def means(self) -> str:
        """The name of its leader's attack or saved action, by which their gear knows it."""
        return ""


@dataclass(frozen=True)
class Action(Unchanging):
    """A plan on the table. Each game adds the cards, dice or bids that resolve it."""

    id: str
    plan: Plan
    _: KW_ONLY
    confirmed: bool = True
    """False until the Narrator has agreed to what a player proposed from their own phone."""
    chosen: bool = False
    """A player chose it, and so may think better of it. Any other, the Narrator called for."""

    def __post_init__(self) -> None:
        require_id(self.id)

    @property
    def is_begun(self) -> bool:
        """Whether any of its cards, dice or bids are down."""
        raise NotImplementedError

    @property
    def is_made(self) -> bool:
        """Whether it has gone far enough to use gear up."""
        return self.is_begun

    @property
    def is_over(self) -> bool:
        raise NotImplementedError


A = TypeVar("A", bound=Action)
