"""A check is the game's first kind of roll. If that takes two scores, it goes by the second."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from tableside.games.own.actions import Action
from tableside.games.own.characters import Character
from tableside.games.own.defaults import usual_plan
from tableside.games.own.description.kinds import NUMBERS, Difficulty, Tone
from tableside.games.own.plans import Plan
from tableside.games.own.scene import Scene
from tableside.table.dice.attempts import DiceAttempt
from tableside.table.model.refusals import require
from tableside.table.play.attempts import Scale


@dataclass(frozen=True)
class Attempt(DiceAttempt[Scene]):
    aid_name = "With"

    @classmethod
    def scale(cls, scene: Scene, /) -> Scale:
        kind = scene.rules.kinds[0]
        if kind.difficulty is Difficulty.NONE:
            return Scale({kind.usual: "None"}, kind.usual)
        if not kind.levels:
            return Scale(NUMBERS, kind.usual)
        levels = {kind.usual: "Usual"} | {level.number: level.name for level in kind.levels}
        more_is_easier = kind.difficulty is not Difficulty.TARGET
        return Scale(dict(sorted(levels.items(), reverse=more_is_easier)), kind.usual)

    @classmethod
    def scores(cls, scene: Scene, character: Character | None, /) -> Iterable[str]:
        kind = scene.rules.kinds[0]
        taken = scene.rules.taken(kind)
        return taken[-1][0].names if taken else [kind.name]

    @classmethod
    def aids(cls, scene: Scene, character: Character | None, /) -> Iterable[str]:
        kind = scene.rules.kinds[0]
        names = [name for each, _ in scene.rules.taken(kind)[:-1] for name in each.names]
        best = usual_plan(scene, character.id, kind).scores if character else ()
        return sorted(names, key=lambda name: name not in best)

    @classmethod
    def succeeded(cls, scene: Scene, action: Action, /) -> bool:
        bands = scene.kind(action).outcomes
        return action.outcome is not None and bands[action.outcome].tone is not Tone.BAD

    def plan(self, scene: Scene, character: Character, /) -> Plan:
        check, rules = self.check, scene.rules
        require(not character.ended(rules), f"{character.name} is out of play.")
        plan = usual_plan(scene, character.id, rules.kinds[0], check.score)
        if check.aid:
            aided = rules.list_of.get(check.aid)
            scores = (check.aid if rules.list_of[n] == aided else n for n in plan.scores)
            plan = replace(plan, scores=tuple(scores))
        for name in filter(None, (check.score, check.aid)):
            require(name in (plan.scores or [plan.kind]), f"The game has no {name} now.")
        return replace(plan, name=check.own_name, difficulty=check.difficulty)
