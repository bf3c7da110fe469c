"""Actions that are saved on a character, to be taken again in a tap."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar

from tableside.table.model.encounter import AnyEncounter, Character
from tableside.table.model.refusals import require
from tableside.table.model.renames import Named
from tableside.table.model.tracked import Tracked
from tableside.table.play.commands import Command, Context
from tableside.table.play.life_cycle import Said
from tableside.table.play.moves import Move, Rank

MOST_SAVED = 20
SAVED = Tracked("saved", "Saved actions", name=lambda saved: saved.name)
N = TypeVar("N", bound=Named)


def require_saved(saved: Sequence[Named]) -> None:
    require(len(saved) <= MOST_SAVED, f"A character can have at most {MOST_SAVED} saved actions.")
    require(len({each.name for each in saved}) == len(saved), "Two saved actions share a name.")


@dataclass(frozen=True, kw_only=True)
class Keeper(Character):
    """A game that keeps them on the sheet instead gives its characters `saved` and `with_saved`."""

    saved: tuple[Any, ...] = ()
    """Each game declares this again, with a class of its own that has a `name`."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_saved(self.saved)

    @property
    def means(self) -> tuple[Sequence[Any], ...]:
        return (self.saved,)

    def with_saved(self, saved: tuple[Any, ...]) -> Self:
        return replace(self, saved=saved)

    def afresh(self) -> Self:
        return replace(super().afresh(), saved=self.saved)


@dataclass(frozen=True)
class _OnOwn(Command[Any]):
    who: str

    def is_open_to(self, characters: frozenset[str], view: AnyEncounter) -> bool:
        return self.who in characters


@dataclass(frozen=True)
class Keep(_OnOwn, Generic[N]):
    """It takes the place of any of theirs with its name."""

    saved: N

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        keeper = encounter[self.who]
        saved = {each.name: each for each in (*keeper.saved, self.saved)}
        context.log(Said.KEPT, [keeper], who=keeper, name=self.saved.name)
        return encounter.with_character(keeper.with_saved(tuple(saved.values())))


@dataclass(frozen=True)
class Unkeep(_OnOwn):
    name: str

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        keeper = encounter[self.who]
        kept = [each for each in keeper.saved if each.name != self.name]
        require(len(kept) < len(keeper.saved), f"{keeper.name} has nothing saved by that name.")
        context.log(Said.UNKEPT, [keeper], who=keeper, name=self.name)
        return encounter.with_character(keeper.with_saved(tuple(kept)))


def forgetting(keeper: Any) -> Iterator[Move]:
    for saved in keeper.saved:
        yield Move(f"Forget {saved.name}", Unkeep(keeper.id, saved.name), rank=Rank.RARE)
