"""Trying something with one score, in a game of dice."""

from dataclasses import dataclass, replace
from typing import Any

from tableside.table.dice.commands import Act, Roll
from tableside.table.dice.scene import DiceAction, S
from tableside.table.model.actions import Plan
from tableside.table.play.attempts import Attempt
from tableside.table.play.commands import Context


@dataclass(frozen=True)
class DiceAttempt(Attempt[S]):
    def plan(self, scene: S, character: Any, /) -> Plan:
        """Refuses, with the reason, if they cannot try."""
        raise NotImplementedError

    def proposal(self, scene: S, character: Any, /) -> Act[Any]:
        return Act(self.plan(scene, character), roll=False)

    def place(self, scene: S, act: Any, context: Context, /) -> S:
        """Rolling as it is placed spares the log a line about setting it up."""
        rolls = self.at_once(scene, scene.draft(act.plan), context.actor) is not None
        return super().place(scene, replace(act, roll=rolls), context)

    def resolution(self, scene: S, action: DiceAction, /) -> Roll | None:
        is_real = not set(action.plan.members).isdisjoint(scene.real_rollers)
        return None if is_real or scene.unready(action) else Roll(action.id)
