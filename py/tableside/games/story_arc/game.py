"""Story Arc as the table plays it."""

from dataclasses import replace

from tableside.games.story_arc import declaring, rolling, views
from tableside.games.story_arc.actions import Plan
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.moves import Moves
from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.sample import sample
from tableside.games.story_arc.scene import Scene
from tableside.table import life_cycle
from tableside.table.commands import Context
from tableside.table.game import Game
from tableside.table.refusals import require


class StoryArc(Game[Scene]):
    key = "story-arc"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    moves = Moves
    commands = (declaring.Act, declaring.Amend, declaring.SetChart, rolling.Roll, rolling.Overrule)

    sample = staticmethod(sample)
    show_table = staticmethod(views.show_table)

    def snapshot(self, scene: Scene, /) -> Scene:
        return replace(self.visible_cast(scene), chart=scene.chart)

    def sequel(self, scene: Scene, title: str, /) -> Scene:
        return replace(super().sequel(scene, title), chart=scene.chart)

    def check(self, scene: Scene, /) -> None:
        leaders = {plan.leader for plan in scene.recent}
        require(len(leaders) == len(scene.recent), "A character has two last actions.")
        for plan in scene.recent:
            require(_is_cast(scene, plan), "An action names someone who is not in the cast.")

    def settle(self, before: Scene, after: Scene, context: Context, /) -> Scene:
        """Whoever leaves the cast takes their actions with them."""
        if len(after.cast) >= len(before.cast):
            return after
        for action in after.actions:
            if not (action.is_over or _is_cast(after, action.plan)):
                life_cycle.log_plan(life_cycle.Said.DROPPED, before, action.plan, context)
        return replace(
            after,
            actions=tuple(action for action in after.actions if _is_cast(after, action.plan)),
            recent=tuple(plan for plan in after.recent if _is_cast(after, plan)),
            real_rollers=tuple(who for who in after.real_rollers if who in after),
        )


def _is_cast(scene: Scene, plan: Plan) -> bool:
    return all(who in scene for who in plan.members)


GAME = StoryArc()
