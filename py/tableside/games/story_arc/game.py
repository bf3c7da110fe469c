"""Story Arc as the table plays it."""

from dataclasses import replace

from tableside.games.story_arc import declaring, rolling, upkeep, views
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.moves import Moves
from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.ready_checks import CHECKS
from tableside.games.story_arc.sample import sample
from tableside.games.story_arc.scene import Scene
from tableside.table.model.tracked import Tracked
from tableside.table.play.game import Game


class StoryArc(Game[Scene]):
    key = "story-arc"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    moves = Moves
    ready_checks = CHECKS
    tracked = (Tracked("saved", "Saved actions", name=lambda saved: saved.name),)
    commands = (
        declaring.Act,
        declaring.Amend,
        declaring.Keep,
        declaring.Unkeep,
        declaring.SetChart,
        rolling.Roll,
        rolling.Overrule,
    )

    sample = staticmethod(sample)
    show_table = staticmethod(views.show_table)
    settle = staticmethod(upkeep.settle)
    check = staticmethod(upkeep.check)

    def at_rest(self, scene: Scene, /) -> Scene:
        return replace(self.visible_cast(scene), chart=scene.chart)

    def sequel(self, scene: Scene, title: str, /) -> Scene:
        return replace(super().sequel(scene, title), chart=scene.chart)


GAME = StoryArc()
