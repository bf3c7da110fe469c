"""What every game of dice puts on the card table in the same way."""

from collections.abc import Sequence
from typing import Any

from tableside.table.dice.moves import DiceMoves
from tableside.table.dice.scene import S
from tableside.web.ui.game_table import GameTable


class DiceTable(GameTable[S]):
    moves: DiceMoves[S]

    def strip(self) -> Sequence[Any]:
        """Old rolls make way for an action that has just been set up."""
        actions = self.view.actions
        is_new = actions and not actions[-1].is_begun
        return [action for action in actions if not (is_new and action.is_over)]

    def need(self, action: Any, /) -> str:
        if not (action.confirmed or self.actor.decides):
            return "To be confirmed"
        if self.actor.is_narrator and (unsettled := self.view.unsettled(action)):
            return unsettled
        roller = min(action.waiting, key=lambda who: not self.actor.plays(who))
        return self.moves.headline(action, roller) or f"{self.moves.names(action.waiting)} to roll"
