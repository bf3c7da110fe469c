"""Starting a new period, and the GM's scale of difficulties, which lasts through them all."""

from dataclasses import dataclass, replace

from tableside.games.no_dice.phrases import Said, announce, numbered
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.wounds import HurtOrHeal
from tableside.table.model.causes import Cause
from tableside.table.model.effects import Effect
from tableside.table.model.refusals import require
from tableside.table.model.scores import Scores
from tableside.table.play import ending
from tableside.table.play.commands import Command, Context
from tableside.table.play.effect_rules import count_down


@dataclass(frozen=True)
class NewPeriod(Command[Scene]):
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        for action in scene.actions:
            name = action.plan.name
            require(not action.sealed, f"“{name}” has a sealed number. Reveal it or drop it first.")
            if not action.is_over:
                announce(Said.LAPSED, scene, action, context)
        scene = count_down(scene, scene.by_id, context, _take_toll)
        context.log(Said.PERIOD, number=scene.period + 1)
        cast = tuple(character.rested() for character in scene.cast)
        recent = tuple(scene.last_actions.values())
        return replace(scene, cast=cast, period=scene.period + 1, actions=(), recent=recent)


@dataclass(frozen=True)
class EndScene(ending.EndScene):
    def hurt(self, scene: Scene, who: str, effect: Effect, context: Context, /) -> Scene:
        return _take_toll(scene, who, effect, context)


@dataclass(frozen=True)
class SetScale(Command[Scene]):
    scale: Scores

    def run(self, scene: Scene, context: Context) -> Scene:
        levels = sorted(self.scale.items(), key=lambda level: level[1])
        context.log(Said.SCALE, scale=numbered(levels) or "empty")
        return replace(scene, scale=Scores(dict(levels)))


def _take_toll(scene: Scene, who: str, effect: Effect, context: Context) -> Scene:
    if scene[who].sheet is None or scene[who].is_unconscious:
        return scene
    return HurtOrHeal((who,), effect.harm, cause=Cause.of(effect)).run(scene, context)
