"""Hurting and healing by hand."""

from dataclasses import dataclass

from tableside.games.own.description.rules import Track
from tableside.games.own.harm import along
from tableside.games.own.scene import Scene
from tableside.table.model.causes import Cause
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context
from tableside.table.play.harm import Harm


@dataclass(frozen=True)
class HurtOrHeal(Harm[Scene]):
    """On the game's first track."""

    def hurt(self, scene: Scene, who: str, context: Context, /) -> Scene:
        return _along(scene, who, _first(scene), self.amount, self.cause, context)

    def heal(self, scene: Scene, who: str, context: Context, /) -> Scene:
        return _along(scene, who, _first(scene), -self.amount, self.cause, context)


@dataclass(frozen=True)
class MarkTrack(Command[Scene]):
    """One step along any track, or back. A player can take harm, but not be rid of it."""

    who: str
    track: str
    clears: bool = False
    relayed = True

    def is_open_to(self, characters: frozenset[str], view: Scene) -> bool:
        return self.who in characters and not self.clears

    def run(self, scene: Scene, context: Context) -> Scene:
        track = scene.rules.track(self.track)
        return _along(scene, self.who, track, -1 if self.clears else 1, Cause(), context)


def _first(scene: Scene) -> Track:
    require(scene.rules.tracks, f"{scene.rules.name} has no health to lose.")
    return scene.rules.tracks[0]


def _along(
    scene: Scene, who: str, track: Track, amount: int, cause: Cause, context: Context
) -> Scene:
    require(scene[who].sheet, f"Only the {scene.rules.narrator} knows how {scene[who].name} is.")
    return along(scene, who, track, amount, cause, context)
