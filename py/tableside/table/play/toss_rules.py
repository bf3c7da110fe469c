"""The Narrator deals a card or rolls dice for nobody, in the open."""

from dataclasses import dataclass, replace

from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.facts import Phrase
from tableside.table.model.refusals import require, require_in
from tableside.table.model.tosses import DICE, SIDES, Toss
from tableside.table.play.commands import Command, Context


class Said(Phrase):
    DEALT_LOOSE = "A card is dealt: {card}."
    ROLLED_LOOSE = "A roll of {dice} comes to {total}{faces: (@)}."


@dataclass(frozen=True)
class TossCard(Command[AnyEncounter]):
    deck: tuple[str, ...]

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        require(self.deck, "That deck has no cards.")
        toss = Toss(context.rng.choice(self.deck), number=_next_number(encounter))
        context.log(Said.DEALT_LOOSE, card=toss.card)
        return replace(encounter, toss=toss)


@dataclass(frozen=True)
class TossDice(Command[AnyEncounter]):
    dice: int
    sides: int

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        require_in(self.dice, DICE, "The number of dice")
        require_in(self.sides, SIDES, "A die's sides")
        faces = tuple(context.rng.randint(1, self.sides) for _ in range(self.dice))
        toss = Toss("", self.sides, faces, _next_number(encounter))
        each = faces if faces[1:] else None
        context.log(Said.ROLLED_LOOSE, dice=toss.name, total=sum(faces), faces=each)
        return replace(encounter, toss=toss)


@dataclass(frozen=True)
class ClearToss(Command[AnyEncounter]):
    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        require(encounter.toss, "That has been put away.")
        return replace(encounter, toss=None)


COMMANDS = (TossCard, TossDice, ClearToss)


def _next_number(encounter: AnyEncounter) -> int:
    return encounter.toss.number + 1 if encounter.toss else 0
