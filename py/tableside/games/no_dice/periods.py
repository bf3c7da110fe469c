"""Starting a new period, and the GM's scale of difficulties, which lasts through them all."""

from dataclasses import dataclass, replace

from tableside.games.no_dice.phrases import Said, announce
from tableside.games.no_dice.scene import Scene
from tableside.table.commands import Command, Turn
from tableside.table.refusals import require
from tableside.table.scores import Scores
from tableside.table.words import listed


@dataclass(frozen=True)
class NewPeriod(Command[Scene]):
    relayed = True

    def run(self, encounter: Scene, turn: Turn) -> Scene:
        for action in encounter.actions:
            name = action.plan.name
            require(not action.sealed, f"“{name}” has a sealed number. Reveal it or drop it first.")
            if not action.is_resolved:
                announce(Said.LAPSED, encounter, action, turn)
        turn.log(Said.PERIOD, number=encounter.period + 1)
        cast = tuple(character.rested() for character in encounter.cast)
        recent = tuple(encounter.last_actions.values())
        return replace(encounter, cast=cast, period=encounter.period + 1, actions=(), recent=recent)


@dataclass(frozen=True)
class SetScale(Command[Scene]):
    scale: Scores

    def run(self, encounter: Scene, turn: Turn) -> Scene:
        levels = sorted(self.scale.items(), key=lambda level: level[1])
        turn.log(Said.SCALE, scale=listed(f"{name} {n}" for name, n in levels) or "empty")
        return replace(encounter, scale=Scores(dict(levels)))
