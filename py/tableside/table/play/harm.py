"""Hurting and healing by hand. What a point of harm does is each game's own."""

from dataclasses import dataclass

from tableside.table.model.encounter import E
from tableside.table.model.refusals import require, require_in
from tableside.table.play.commands import Command, Context

AMOUNTS = range(1, 1000)


@dataclass(frozen=True)
class Harm(Command[E]):
    """The base of the command in each game that has health."""

    who: tuple[str, ...]
    amount: int
    heals: bool = False
    relayed = True

    def run(self, encounter: E, context: Context) -> E:
        require(self.who, "Choose who it is for.")
        require_in(self.amount, AMOUNTS, "The amount")
        for who in dict.fromkeys(self.who):
            encounter = (self.heal if self.heals else self.hurt)(encounter, who, context)
        return encounter

    def hurt(self, encounter: E, who: str, context: Context, /) -> E:
        raise NotImplementedError

    def heal(self, encounter: E, who: str, context: Context, /) -> E:
        raise NotImplementedError
