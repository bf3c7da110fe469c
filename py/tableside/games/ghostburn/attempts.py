"""A check is a trick with a skill or a bare ability, at a DL or opposed by an NPC."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableside.games.ghostburn.actions import Action
from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.plans import can_resist, usual_plan
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.sheets import ABILITIES, ABILITY_OF, SKILLS
from tableside.games.ghostburn.tricks import PHYSICAL_ABILITIES, Basis, Plan, Trick
from tableside.table.dice.attempts import DiceAttempt
from tableside.table.model.refusals import require
from tableside.table.play.attempts import Scale

_THREAT = "Threat"
_SCALE = Scale({level.value: level.label for level in Level}, Level.MODERATE.value)


@dataclass(frozen=True)
class Attempt(DiceAttempt[Scene]):
    has_rivals = True

    @classmethod
    def scale(cls, scene: Scene, /) -> Scale:
        return _SCALE

    @classmethod
    def scores(cls, scene: Scene, character: Character | None, /) -> Iterable[str]:
        if character is None:
            return (*sorted(SKILLS), *ABILITIES)
        if not character.is_protagonist:
            return (_THREAT,)
        skills = character.scores.skills
        return (*sorted(SKILLS, key=lambda skill: (-skills.get(skill, 0), skill)), *ABILITIES)

    @classmethod
    def succeeded(cls, scene: Scene, action: Action, /) -> bool:
        return action.succeeds

    def plan(self, scene: Scene, roller: Character, /) -> Plan:
        name, score, level = self.check.name, self.check.score, Level(self.check.difficulty)
        require(roller.can_roll, f"{roller.name} cannot roll.")
        if not roller.is_protagonist:
            require(not self.against, "An NPC rolls against a DL that the GM picks.")
            return Plan(roller.id, Trick(self.check.own_name or "Trick"), level=level)
        skill = score if score in SKILLS else ""
        ability = ABILITY_OF.get(skill, score)
        trick = Trick(name, ability, skill, physical=ability in PHYSICAL_ABILITIES)
        if not self.against:
            return replace(usual_plan(scene, roller, trick), level=level)
        trick, rival = replace(trick, basis=Basis.OPPOSED), scene[self.against]
        require(can_resist(rival, trick), f"{rival.name} has no Threat to oppose it with.")
        return replace(usual_plan(scene, roller, trick), target=rival.id)
