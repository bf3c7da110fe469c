"""How effects begin, count in a ledger, run down and end, in every game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from tableside.table.log.entries import Mark, Marked
from tableside.table.model.effects import (
    MOST_EFFECTS,
    Effect,
    Start,
    after_rest,
    renewed,
    same_as,
    without,
)
from tableside.table.model.encounter import AnyEncounter, Character, E
from tableside.table.model.facts import Phrase
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context, telling

Hurt = Callable[[E, str, Effect, Context], E]
"""Deals an effect's `harm` to the character with an id, if they can be harmed."""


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
            in_time = not encounter.is_mid_round(character.id)
            encounter = begin(encounter, character.id, self.effect, context, this_round=in_time)
        used = (replace(self.effect, start=Start.EARLIER),)
        used_before = without(encounter.effects_used, self.effect)
        return replace(encounter, effects_used=(used + used_before)[:MOST_EFFECTS])


@dataclass(frozen=True)
class EndEffect(Command[AnyEncounter]):
    who: str
    name: str
    secret: bool = False
    relayed = True

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        effects, ending = encounter[self.who].effects, Effect(self.name, secret=self.secret)
        require(same_as(effects, ending), "That effect has already ended.")
        return leaving(encounter, self.who, without(effects, ending), context)


@dataclass(frozen=True)
class Rest(Command[AnyEncounter]):
    """Ends the effects that last until a rest. What else a rest does is each game's own."""

    who: tuple[str, ...]
    relayed = True

    def run(self, encounter: AnyEncounter, context: Context) -> AnyEncounter:
        resting = encounter.characters(dict.fromkeys(self.who))
        require(any(e.until_rest for c in resting for e in c.effects), "A rest would end nothing.")
        for character in resting:
            encounter = leaving(encounter, character.id, after_rest(character.effects), context)
        return encounter


COMMANDS = (PutEffect, EndEffect, Rest)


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


def begin(encounter: E, who: str, effect: Effect, context: Context, this_round: bool = False) -> E:
    """Its first round is the next one, unless it comes in time for `this_round`."""
    character = encounter[who]
    if not _has_room(character, effect):
        _log(Said.EFFECT_CROWDED, character, replace(effect, secret=True), context)
        return encounter
    _log(Said.EFFECT_BEGAN, character, effect, context)
    waits = encounter.round_name and not this_round
    effect = replace(effect, start=Start.NOW if waits else Start.EARLIER)
    if old := same_as(character.effects, effect):
        effect = renewed(old, effect)
    effects = (*without(character.effects, effect), effect)
    return encounter.with_character(replace(character, effects=effects))


def count_down(encounter: E, ids: Iterable[str], context: Context, hurt: Hurt[E] | None) -> E:
    """A round ends for these characters: their effects do harm, run down, and may end."""
    for who in [who for who in ids if encounter[who].effects]:
        if hurt:
            encounter = take_toll(encounter, who, harming(encounter[who]), context, hurt)
        left = []
        for effect in encounter[who].effects:
            if effect.rounds is None or effect.start is not Start.EARLIER:
                left.append(replace(effect, start=Start.EARLIER))
            elif effect.rounds > 1:
                left.append(replace(effect, rounds=effect.rounds - 1))
        encounter = leaving(encounter, who, left, context)
    return encounter


def take_toll(
    encounter: E, who: str, effects: Iterable[Effect], context: Context, hurt: Hurt[E]
) -> E:
    for effect in effects:
        _log(Said.EFFECT_HURT, encounter[who], effect, context)
        told = len(context.entries)
        encounter = hurt(encounter, who, effect, context)
        if len(context.entries) == told:
            context.entries.pop()  # They were past harming, so it took no toll.
    return encounter


def leaving(encounter: E, who: str, left: Iterable[Effect], context: Context) -> E:
    """End all of someone's effects but those that are `left`."""
    after = replace(encounter[who], effects=tuple(left))
    log_ended(encounter[who], after, context)
    return encounter.with_character(after)


def harming(character: Character) -> list[Effect]:
    """Those that do harm as this round ends. A condition's comes last, and never helps to kill."""
    due = (each for each in character.effects if each.harm and each.start is not Start.NOW)
    return sorted(due, key=lambda each: bool(each.condition))


def log_ended(before: Character, after: Character, context: Context) -> None:
    for effect in (each for each in before.effects if not same_as(after.effects, each)):
        _log(Said.EFFECT_ENDED, after, effect, context)


def all_begun(encounter: E) -> E:
    """For when rounds start afresh: whatever is on anyone began before them."""
    for character in (each for each in encounter.cast if each.effects):
        effects = tuple(replace(effect, start=Start.EARLIER) for effect in character.effects)
        encounter = encounter.with_character(replace(character, effects=effects))
    return encounter


def _has_room(character: Character, effect: Effect) -> bool:
    return len(without(character.effects, effect)) < MOST_EFFECTS


def _log(phrase: Phrase, character: Character, effect: Effect, context: Context) -> None:
    told = telling(phrase, [character], who=character, effect=effect.name)
    context.tell(told._replace(is_public=told.is_public and not effect.secret))
