"""An encounter and its cast. Each game extends these three classes with its own fields."""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from tableside.table.refusals import Refused, require
from tableside.table.words import require_name, require_short

LARGEST_CAST = 200
_ID = re.compile("[a-z0-9]{1,16}")


def require_id(text: str) -> None:
    require(_ID.fullmatch(text), "An id is up to 16 small letters and digits.")


def require_cast_size(size: int) -> None:
    require(size <= LARGEST_CAST, f"A cast can hold at most {LARGEST_CAST} characters.")


class Role(StrEnum):
    PROTAGONIST = "protagonist"
    ANTAGONIST = "antagonist"
    NEUTRAL = "neutral"


class Sheet:
    """What the character form edits: scores and gear, but nothing that play changes."""


@dataclass(frozen=True, kw_only=True)
class Character:
    """A member of the cast. Fields that a game adds default to a fresh, unhurt character."""

    id: str
    name: str
    role: Role = Role.PROTAGONIST
    sheet: Sheet | None = None
    """None in a view that may not know the scores."""
    open_scores: bool = False
    hidden: bool = False
    looks: str = ""
    """Stands in for the wounds when there is no sheet."""

    def __post_init__(self) -> None:
        require_id(self.id)
        require_name(self.name)
        require_short(self.looks, "A character's looks")
        require(not (self.hidden and self.is_protagonist), "A player's character cannot be hidden.")

    @property
    def is_protagonist(self) -> bool:
        return self.role is Role.PROTAGONIST

    @property
    def is_secret(self) -> bool:
        """Whether the table is kept from this character's scores."""
        return self.hidden or not (self.is_protagonist or self.open_scores)

    def appearance(self) -> str:
        """How hurt they look to someone who cannot see their sheet."""
        return self.looks

    def afresh(self) -> Self:
        """As the character form describes them, before any play."""
        return type(self)(
            id=self.id,
            name=self.name,
            role=self.role,
            sheet=self.sheet,
            open_scores=self.open_scores,
            hidden=self.hidden,
        )

    def masked(self) -> Self:
        """All that the table learns of a secret character."""
        return type(self)(id=self.id, name=self.name, role=self.role, looks=self.appearance())


C = TypeVar("C", bound=Character)


@dataclass(frozen=True, kw_only=True)
class Encounter(Generic[C]):
    """Everything that undo restores. A view of an encounter is an encounter with less in it."""

    title: str
    cast: tuple[C, ...] = ()

    def __post_init__(self) -> None:
        require_name(self.title, "A title")
        require_cast_size(len(self.cast))

    @cached_property
    def by_id(self) -> dict[str, C]:
        return {character.id: character for character in self.cast}

    def __contains__(self, who: object) -> bool:
        return who in self.by_id

    def __getitem__(self, who: str) -> C:
        if who not in self.by_id:
            raise Refused("That character is not in the cast.")
        return self.by_id[who]

    @property
    def protagonists(self) -> tuple[C, ...]:
        return tuple(character for character in self.cast if character.is_protagonist)

    @cached_property
    def scores_shown(self) -> frozenset[str]:
        """Whose scores the table sees."""
        return frozenset(character.id for character in self.cast if not character.is_secret)

    def with_scores_closed(self) -> Self:
        """As it would be if the table were shown no foe's scores."""
        if not any(character.open_scores for character in self.cast):
            return self
        return replace(self, cast=tuple(replace(c, open_scores=False) for c in self.cast))

    def with_character(self, changed: C) -> Self:
        return replace(self, cast=tuple(changed if c.id == changed.id else c for c in self.cast))


AnyEncounter = Encounter[Any]
E = TypeVar("E", bound=AnyEncounter)
