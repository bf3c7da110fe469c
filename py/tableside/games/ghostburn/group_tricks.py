"""The tricks that are saved for the whole group."""

from dataclasses import dataclass, replace

from tableside.games.ghostburn.phrases import Said
from tableside.games.ghostburn.scene import Scene
from tableside.games.ghostburn.tricks import Trick
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context


@dataclass(frozen=True)
class SaveTrick(Command[Scene]):
    """Keep a trick for the whole group, in place of any with its name."""

    trick: Trick
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        tricks = {trick.name: trick for trick in (*scene.tricks, self.trick)}
        context.log(Said.TRICK_SAVED, name=self.trick.name)
        return replace(scene, tricks=tuple(tricks.values()))


@dataclass(frozen=True)
class ForgetTrick(Command[Scene]):
    name: str
    relayed = True

    def run(self, scene: Scene, context: Context) -> Scene:
        kept = tuple(trick for trick in scene.tricks if trick.name != self.name)
        require(kept != scene.tricks, "No saved trick has that name.")
        context.log(Said.TRICK_FORGOTTEN, name=self.name)
        return replace(scene, tricks=kept)
