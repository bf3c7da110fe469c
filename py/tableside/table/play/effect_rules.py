"""How effects begin, count in a ledger, run down and end, in every game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from tableside.table.log.entries import Mark, Marked
from tableside.table.model.effects import MOST_EFFECTS, Effect, Start, without
from tableside.table.model.encounter import AnyEncounter, Character, E
from tableside.table.model.facts import Phrase
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context, telling

Hurt = Callable[[E, str, Effect, Context], E]
"""Deals one round of an effect's harm to the character with an id."""


class Said(Phrase):
    EFFECT_BEGAN = Marked(Mark.CHANGE, "{who} is now under {effect}.")
    EFFECT_HURT = "{effect} takes its toll on {who}."
    EFFECT_ENDED = Marked(Mark.CHANGE, "{effect} ends for {who}.")
    EFFECT_CROWDED = "{who} has too many effects for {effect} to take hold."


@dataclass(frozen=True)
class PutEffect(Command[AnyEncounter]):
    who: tuple[str, ...]
    effect: Effect
    relayed = True

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        require(self.who, "Choose who it is for.")
        require(context.actor.is_narrator or not self.effect.secret, "A player has no secrets.")
        for character in encounter.characters(dict.fromkeys(self.who)):
            require(
                _has_room(character, self.effect),
                f"{character.name} can have at most {MOST_EFFECTS} effects. End one first.",
            )
            is_known = any(
                e.is_called(self.effect.name) and not e.secret for e in character.effects
            )
            require(
                not (self.effect.secret and is_known),
                f"The table knows that {character.name} is under {self.effect.name}. "
                "End that first, or give the secret one another name.",
            )
            encounter = begin(encounter, character.id, self.effect, context)
        used = (replace(self.effect, start=Start.EARLIER),)
        used_before = without(encounter.effects_used, self.effect.name)
        return replace(encounter, effects_used=(used + used_before)[:MOST_EFFECTS])


@dataclass(frozen=True)
class EndEffect(Command[AnyEncounter]):
    who: str
    name: str
    relayed = True

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        character = encounter[self.who]
        ending = [effect for effect in character.effects if effect.is_called(self.name)]
        require(ending, "That effect has already ended.")
        _log(Said.EFFECT_ENDED, character, ending[0], context)
        left = without(character.effects, self.name)
        return encounter.with_character(replace(character, effects=left))


COMMANDS = (PutEffect, EndEffect)


def own_terms(*characters: Character) -> list[Term]:
    """What effects add to these characters' own draws or rolls."""
    terms = []
    for character in characters:
        for effect in (each for each in character.effects if each.modifier):
            term = Term.from_scores(effect.name, effect.modifier, character)
            term = Term(effect.name, effect.modifier, secret=True) if effect.secret else term
            terms.append(term.of(character) if len(characters) > 1 else term)
    return terms


def attack_terms(target: Character) -> list[Term]:
    """What effects add to an attack on `target`."""
    return [
        Term(effect.name, effect.to_attacks, effect.secret).of(target)
        for effect in target.effects
        if effect.to_attacks
    ]


def begin(encounter: E, who: str, effect: Effect, context: Context) -> E:
    """The same effect again does not stack: it runs on, with its full count."""
    character = encounter[who]
    if not _has_room(character, effect):
        _log(Said.EFFECT_CROWDED, character, replace(effect, secret=True), context)
        return encounter
    start = Start.EARLIER
    if encounter.is_mid_round(who):
        runs = any(e.is_called(effect.name) and e.start is not Start.NOW for e in character.effects)
        start = Start.AGAIN if runs else Start.NOW
    _log(Said.EFFECT_BEGAN, character, effect, context)
    effects = (*without(character.effects, effect.name), replace(effect, start=start))
    return encounter.with_character(replace(character, effects=effects))


def count_down(encounter: E, ids: Iterable[str], context: Context, hurt: Hurt[E] | None) -> E:
    """A round ends for these characters: their effects do harm, run down, and may end."""
    for who in [who for who in ids if encounter[who].effects]:
        for effect in harming(encounter[who]):
            if hurt:
                _log(Said.EFFECT_HURT, encounter[who], effect, context)
                encounter = hurt(encounter, who, effect, context)
        character, left = encounter[who], []
        for effect in character.effects:
            if effect.rounds is None or effect.start is not Start.EARLIER:
                left.append(replace(effect, start=Start.EARLIER))
            elif effect.rounds > 1:
                left.append(replace(effect, rounds=effect.rounds - 1))
            else:
                _log(Said.EFFECT_ENDED, character, effect, context)
        encounter = encounter.with_character(replace(character, effects=tuple(left)))
    return encounter


def harming(character: Character) -> list[Effect]:
    """Those that do harm as this round ends. A condition's comes last, and never helps to kill."""
    due = (each for each in character.effects if each.harm and each.start is not Start.NOW)
    return sorted(due, key=lambda each: bool(each.condition))


def log_ended(before: Character, after: Character, context: Context) -> None:
    left = {effect.name for effect in after.effects}
    for effect in (each for each in before.effects if each.name not in left):
        _log(Said.EFFECT_ENDED, after, effect, context)


def all_begun(encounter: E) -> E:
    """For when rounds start afresh: whatever is on anyone began before them."""
    for character in (each for each in encounter.cast if each.effects):
        effects = tuple(replace(effect, start=Start.EARLIER) for effect in character.effects)
        encounter = encounter.with_character(replace(character, effects=effects))
    return encounter


def _has_room(character: Character, effect: Effect) -> bool:
    return len(without(character.effects, effect.name)) < MOST_EFFECTS


def _log(phrase: Phrase, character: Character, effect: Effect, context: Context) -> None:
    told = telling(phrase, [character], who=character, effect=effect.name)
    context.tell(told._replace(is_public=told.is_public and not effect.secret))
