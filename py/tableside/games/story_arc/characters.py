"""A Story Arc character is two open lists, and the actions that are saved on them."""

from dataclasses import dataclass

from tableside.games.story_arc.actions import Saved
from tableside.games.story_arc.pools import ATTRIBUTES, SKILLS
from tableside.table.model import encounter
from tableside.table.model.scores import Scores
from tableside.table.play.saved_actions import Keeper


@dataclass(frozen=True)
class Sheet(encounter.Sheet):
    attributes: Scores = Scores()
    skills: Scores = Scores()

    def __post_init__(self) -> None:
        self.attributes.require_in(ATTRIBUTES)
        self.skills.require_in(SKILLS)


@dataclass(frozen=True, kw_only=True)
class Character(Keeper):
    sheet: Sheet | None = None
    saved: tuple[Saved, ...] = ()
