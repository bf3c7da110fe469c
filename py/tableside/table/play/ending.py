"""Ending a scene, or the fight in it, so that nothing is left hanging over anyone."""

from dataclasses import dataclass, replace
from random import Random
from typing import Any

from tableside.table.model.effects import HARMS, Effect
from tableside.table.model.encounter import AnyEncounter, Character
from tableside.table.play.commands import NARRATOR, Command, Context
from tableside.table.play.effect_rules import all_begun, leaving, take_toll


@dataclass(frozen=True)
class EndScene(Command[Any]):
    """Effects with a count end. A game with rounds or health extends this under the same name."""

    harm_lands: bool = False
    """Whether those effects first do the rest of their harm."""

    def run(self, encounter: Any, context: Context) -> Any:
        encounter = self.land(encounter, context)
        for who, effects in self._owed(encounter).items() if self.harm_lands else ():
            encounter = take_toll(encounter, who, effects, context, self.hurt)
        for character in (each for each in encounter.cast if each.effects):
            lasting = (effect for effect in character.effects if effect.rounds is None)
            encounter = leaving(encounter, character.id, lasting, context)
        away, gone = (tuple(map(_afterwards, each)) for each in (encounter.away, encounter.gone))
        return self.close(all_begun(replace(encounter, away=away, gone=gone)), context)

    def harm_to_come(self, encounter: AnyEncounter) -> dict[str, list[Effect]]:
        """What there is to choose about, by character. Each effect holds the rest of its harm."""
        return self._owed(self.land(encounter, _unlogged()))

    def form(self, encounter: AnyEncounter) -> tuple[str, ...]:
        """For a move that ends a fight: the screen that asks about harm, if there is any."""
        return ("end-fight",) if self.harm_to_come(encounter) else ()

    # What each game decides.

    def land(self, encounter: Any, context: Context, /) -> Any:
        """Land whatever has been dealt and is waiting. It may start more effects."""
        return encounter

    def hurt(self, encounter: Any, who: str, effect: Effect, context: Context, /) -> Any:
        return encounter

    def close(self, encounter: Any, context: Context, /) -> Any:
        """Stop the rounds, once all harm is done."""
        return encounter

    def _owed(self, encounter: AnyEncounter) -> dict[str, list[Effect]]:
        owed: dict[str, list[Effect]] = {}
        for character in encounter.cast:
            # As at a round's end, a condition's harm comes last, and never helps to kill.
            for effect in sorted(character.effects, key=lambda each: bool(each.condition)):
                rest = replace(effect, harm=min(effect.harm_to_come, HARMS[-1]))
                if rest.harm and self.hurt(encounter, character.id, rest, _unlogged()) != encounter:
                    owed.setdefault(character.id, []).append(rest)
        return owed


def _afterwards(absent: Character) -> Character:
    """Effects with a count also end for one who left before the end."""
    lasting = tuple(effect for effect in absent.effects if effect.rounds is None)
    return absent if lasting == absent.effects else replace(absent, effects=lasting)


def _unlogged() -> Context:
    return Context(NARRATOR, Random(0))
