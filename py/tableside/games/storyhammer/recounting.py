"""Changing how many there are of each kind of foe, as one step of undo."""

from dataclasses import dataclass

from tableside.games.storyhammer.fight import Fight
from tableside.table.cast import Copy, Remove
from tableside.table.commands import AnyCommand, Command, Context
from tableside.table.refusals import require


@dataclass(frozen=True)
class Recount(Command[Fight]):
    copying: tuple[str, ...] = ()
    """Someone who is named twice is copied twice."""
    removing: tuple[str, ...] = ()

    def run(self, fight: Fight, context: Context) -> Fight:
        require(self.copying or self.removing, "The numbers are as they were.")
        steps: list[AnyCommand] = [*map(Copy, self.copying), *map(Remove, self.removing)]
        for step in steps:
            fight = step.run(fight, context)
        return fight
