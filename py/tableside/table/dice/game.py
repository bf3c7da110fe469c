"""What a game of dice gets done for it: its views, and keeping play in step with the cast."""

from dataclasses import replace
from typing import Any

from tableside.table.dice.scene import S
from tableside.table.model.refusals import require
from tableside.table.model.renames import edited_sheets
from tableside.table.model.tracked import Tracked
from tableside.table.play.commands import Context
from tableside.table.play.game import Game
from tableside.table.play.life_cycle import Said, log_plan
from tableside.table.play.saved_actions import SAVED


class DiceGame(Game[S]):
    tracked: tuple[Tracked, ...] = (SAVED,)
    common: tuple[str, ...] = ()
    """The scene's fields that are the whole group's. The table, links and later scenes get them."""

    def renamed(self, use: Any, who: str, old: Any, new: Any, /) -> Any:
        """A plan, or one of `who`'s saved actions, once their sheet `old` has become `new`."""
        return use

    def show_table(self, scene: S, seen: S, /) -> S:
        """An action that involves a hidden character is left out whole."""
        actions = (action for action in scene.actions if not scene.is_hidden(action.plan))
        recent = (plan for plan in scene.recent if scene[plan.leader].is_protagonist)
        return replace(
            self._with_common(seen, scene),
            actions=tuple(map(scene.action_in_sight, actions)),
            recent=tuple(scene.plan_in_sight(p) for p in recent if not scene.is_hidden(p)),
            real_rollers=tuple(who for who in scene.real_rollers if who in seen),
        )

    def at_rest(self, scene: S, /) -> S:
        return self._with_common(super().at_rest(scene), scene)

    def sequel(self, scene: S, title: str, /) -> S:
        return self._with_common(super().sequel(scene, title), scene)

    def settle(self, before: S, scene: S, context: Context, /) -> S:
        """Plans follow a score that is renamed, and go with a character who leaves."""
        if scene.cast is before.cast:
            return scene
        if gone := before.by_id.keys() - scene.by_id.keys():
            for action in scene.actions:
                if not (action.is_over or gone.isdisjoint(action.plan.involved)):
                    log_plan(Said.DROPPED, before, action.plan, context)
            scene = scene.forgetting(gone)
        for edit in edited_sheets(before, scene):
            keeper = scene[edit[0]]
            saved = tuple(self.renamed(each, *edit) for each in keeper.saved)
            scene = replace(
                scene.with_character(keeper.with_saved(saved)),
                actions=tuple(replace(a, plan=self.renamed(a.plan, *edit)) for a in scene.actions),
                recent=tuple(self.renamed(plan, *edit) for plan in scene.recent),
            )
        return scene

    def check(self, scene: S, /) -> None:
        leaders = {plan.leader for plan in scene.recent}
        require(len(leaders) == len(scene.recent), "A character has two last actions.")
        named = (who for plan in scene.recent for who in plan.involved)
        require(all(who in scene for who in named), "An action names someone who is not here.")

    def _with_common(self, scene: S, source: S) -> S:
        return replace(scene, **{field: getattr(source, field) for field in self.common})
