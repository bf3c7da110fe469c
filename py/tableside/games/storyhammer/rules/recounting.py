"""Changing how many there are of each kind of foe, as one step of undo."""

from dataclasses import dataclass

from tableside.games.storyhammer.model.fight import Fight
from tableside.table.model.refusals import require
from tableside.table.play.cast import Copy, Remove
from tableside.table.play.commands import AnyCommand, Command, Context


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
