"""What can be done next."""

from tableside.games.ghostburn.scene import Attempt, Scene
from tableside.table import moves


class Moves(moves.Moves[Scene]):
    def next_steps(self) -> list[moves.Move]:
        return []

    def terms(self, action: Attempt, /) -> str:
        return ""
