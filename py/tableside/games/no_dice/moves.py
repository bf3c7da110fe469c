"""What can be done next."""

from tableside.games.no_dice.actions import Action
from tableside.games.no_dice.scene import Scene
from tableside.table import moves


class Moves(moves.Moves[Scene]):
    def next_steps(self) -> list[moves.Move]:
        return []

    def terms(self, action: Action, /) -> str:
        return ""
