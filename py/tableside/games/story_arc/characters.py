"""A Story Arc character is two open lists. Play changes neither."""

from dataclasses import dataclass

from tableside.games.story_arc.pools import ATTRIBUTES, SKILLS
from tableside.table import encounter
from tableside.table.scores import Scores


@dataclass(frozen=True)
class Sheet(encounter.Sheet):
    attributes: Scores = Scores()
    skills: Scores = Scores()

    def __post_init__(self) -> None:
        self.attributes.require_in(ATTRIBUTES)
        self.skills.require_in(SKILLS)


@dataclass(frozen=True, kw_only=True)
class Character(encounter.Character):
    sheet: Sheet | None = None
