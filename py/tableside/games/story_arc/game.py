"""Story Arc as the table plays it."""

from dataclasses import replace

from tableside.games.story_arc import rolling, staging, views
from tableside.games.story_arc.actions import Plan
from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.moves import Moves
from tableside.games.story_arc.phrases import Said
from tableside.games.story_arc.sample import sample
from tableside.games.story_arc.scene import Scene
from tableside.table.commands import Actor, Context
from tableside.table.game import Game
from tableside.table.refusals import require


class StoryArc(Game[Scene]):
    key = "story-arc"
    encounter_type = Scene
    character_type = Character
    phrases = Said
    moves = Moves
    commands = (
        staging.Act,
        staging.Amend,
        staging.Confirm,
        staging.Dismiss,
        staging.SetChart,
        rolling.Roll,
        rolling.Overrule,
    )

    sample = staticmethod(sample)
    show_table = staticmethod(views.show_table)

    def snapshot(self, scene: Scene, /) -> Scene:
        return replace(self.visible_cast(scene), chart=scene.chart)

    def sequel(self, scene: Scene, title: str, /) -> Scene:
        return replace(super().sequel(scene, title), chart=scene.chart)

    def awaits(self, view: Scene, characters: frozenset[str], /) -> str:
        player = Actor(characters)
        due = {who: None for a in view.actions for who in staging.rollable(view, a, player)}
        return f"Roll for {view.names(due)}" if due else ""

    def check(self, scene: Scene, /) -> None:
        ids, leaders = {a.id for a in scene.actions}, {plan.leader for plan in scene.recent}
        require(len(ids) == len(scene.actions), "Two actions share an id.")
        require(len(leaders) == len(scene.recent), "A character has two last actions.")
        for plan in (*scene.recent, *(action.plan for action in scene.actions)):
            require(_is_cast(scene, plan), "An action names someone who is not in the cast.")

    def settle(self, before: Scene, after: Scene, context: Context, /) -> Scene:
        """Whoever leaves the cast takes their actions with them."""
        if len(after.cast) >= len(before.cast):
            return after
        for action in after.actions:
            if not _is_cast(after, action.plan):
                staging.log_if_dropped(before, action, context)
        return replace(
            after,
            actions=tuple(action for action in after.actions if _is_cast(after, action.plan)),
            recent=tuple(plan for plan in after.recent if _is_cast(after, plan)),
            real_rollers=tuple(who for who in after.real_rollers if who in after),
        )


def _is_cast(scene: Scene, plan: Plan) -> bool:
    return all(who in scene for who in plan.members)


GAME = StoryArc()
