"""What can be done next."""

from tableside.games.storyhammer.actions import Action
from tableside.games.storyhammer.fight import Fight
from tableside.table import moves


class Moves(moves.Moves[Fight]):
    def next_steps(self) -> list[moves.Move]:
        return []

    def terms(self, action: Action, /) -> str:
        return ""
