"""Story Arc as the table plays it."""

from dataclasses import replace

from tableside.games.story_arc.actions import Effort, Plan, Saved
from tableside.games.story_arc.characters import Character, Sheet
from tableside.games.story_arc.moves import Moves
from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.sample import sample
from tableside.games.story_arc.scene import Scene, SetChart
from tableside.table.dice.commands import dice_commands
from tableside.table.dice.game import DiceGame
from tableside.table.model.renames import renamed_scores


class StoryArc(DiceGame[Scene]):
    key = "story-arc"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    vocabulary = ("Difficulty", "Amusement", "Drama")
    moves = Moves
    commands = (*dice_commands(Plan, Saved, int), SetChart)
    common = ("chart",)
    sample = staticmethod(sample)

    def renamed(self, use: Plan | Saved, who: str, old: Sheet, new: Sheet, /) -> Plan | Saved:
        attributes = renamed_scores(old.attributes, new.attributes)
        skills = renamed_scores(old.skills, new.skills)

        def followed(effort: Effort) -> Effort:
            name = attributes.get(effort.attribute, effort.attribute)
            return replace(effort, attribute=name, skill=skills.get(effort.skill, effort.skill))

        if isinstance(use, Saved):
            return replace(use, effort=followed(use.effort))
        return replace(use, efforts=tuple(followed(e) if e.who == who else e for e in use.efforts))


GAME = StoryArc()
