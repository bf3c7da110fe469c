"""A check takes a Skill, with the Attribute that it names or else the one that was used last."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableside.games.story_arc.actions import Action, Plan
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.plans import usual_effort
from tableside.games.story_arc.scene import Scene
from tableside.table.dice.attempts import DiceAttempt
from tableside.table.model.ledger import MODIFIERS
from tableside.table.play.attempts import Scale


@dataclass(frozen=True)
class Attempt(DiceAttempt[Scene]):
    aid_name = "Attribute"

    @classmethod
    def scale(cls, scene: Scene, /) -> Scale:
        return Scale(MODIFIERS, 0)

    @classmethod
    def scores(cls, scene: Scene, character: Character | None, /) -> Iterable[str]:
        return character.sheet.skills if character and character.sheet else ()

    @classmethod
    def aids(cls, scene: Scene, character: Character | None, /) -> Iterable[str]:
        if not (character and character.sheet):
            return ()
        usual = usual_effort(scene, character.id).attribute
        return sorted(character.sheet.attributes, key=lambda attribute: attribute != usual)

    @classmethod
    def succeeded(cls, scene: Scene, action: Action, /) -> bool:
        return any(action.degrees.values())

    def plan(self, scene: Scene, character: Character, /) -> Plan:
        check, usual = self.check, usual_effort(scene, character.id)
        if check.aid:
            usual = replace(usual, attribute=check.aid, typed_attribute=None)
        effort = replace(usual, skill=check.score, typed_skill=None, difficulty=check.difficulty)
        return Plan((effort,), check.own_name)
