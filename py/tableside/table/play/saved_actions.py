"""Actions that are saved on a character, in the games whose characters have a `saved` field."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from tableside.table.model.encounter import E
from tableside.table.model.facts import Phrase
from tableside.table.model.refusals import require
from tableside.table.model.renames import Named
from tableside.table.play.commands import Command, Context

MOST_SAVED = 20


def require_saved(saved: Sequence[Named]) -> None:
    require(len(saved) <= MOST_SAVED, f"A character can have at most {MOST_SAVED} saved actions.")
    require(len({each.name for each in saved}) == len(saved), "Two saved actions share a name.")


@dataclass(frozen=True)
class _OnOwn(Command[E]):
    who: str
    said: ClassVar[Phrase]

    def is_open_to(self, characters: frozenset[str], view: E) -> bool:
        return self.who in characters

    def leaving(self, encounter: E, saved: Sequence[Named], name: str, context: Context) -> E:
        keeper = encounter[self.who]
        context.log(self.said, [keeper], who=keeper, name=name)
        return encounter.with_character(replace(keeper, saved=tuple(saved)))


@dataclass(frozen=True)
class SaveOn(_OnOwn[E]):
    """It takes the place of any of theirs with its name. Each game gives `saved` its own type."""

    saved: Any

    def run(self, encounter: E, context: Context) -> E:
        saved = {each.name: each for each in (*encounter[self.who].saved, self.saved)}
        return self.leaving(encounter, list(saved.values()), self.saved.name, context)


@dataclass(frozen=True)
class ForgetOn(_OnOwn[E]):
    name: str

    def run(self, encounter: E, context: Context) -> E:
        keeper = encounter[self.who]
        kept = [each for each in keeper.saved if each.name != self.name]
        require(len(kept) < len(keeper.saved), f"{keeper.name} has nothing saved by that name.")
        return self.leaving(encounter, kept, self.name, context)
