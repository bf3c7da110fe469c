"""Trauma landing, Vim moved by hand, and who is still on their feet."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from tableside.games.storyhammer.model.actions import Action, Step
from tableside.games.storyhammer.model.blows import Blow, Wound, workings
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Felling, Fight
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.moving import arrive
from tableside.games.storyhammer.model.vim import (
    FELLED_AT,
    LIFE_SUPPORT,
    Life,
    Place,
    Use,
    landing_order,
    left_after,
)
from tableside.games.storyhammer.rules.phrases import Said
from tableside.table.model.causes import Cause
from tableside.table.model.effects import Effect, same_as, without
from tableside.table.model.facts import Word
from tableside.table.model.refusals import require
from tableside.table.play.commands import Command, Context, telling
from tableside.table.play.effect_rules import begin, count_down, harming
from tableside.table.play.harm import Harm, log_fall


@dataclass(frozen=True)
class MoveVim(Command[Fight]):
    who: str
    source: Place
    destination: Place
    amount: int
    relayed = True

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        """Players power their devices. Healing and harm are the Narrator's."""
        uses = {self.source.use, self.destination.use}
        return self.who in characters and uses == {Use.LIFE_SUPPORT, Use.DEVICE}

    def run(self, fight: Fight, context: Context) -> Fight:
        character = fight[self.who]
        held = places(character).get(self.source, 0)
        require(self.source != self.destination, "Choose two different places.")
        require(self.amount > 0, "Move at least 1 Vim.")
        require(self.amount <= held, f"{self.source} holds only {held} Vim.")
        if self.source.use is Use.DEVICE:
            require(self.amount == held, f"A device gives back all of its Vim at once: {held}.")
            require(self.destination == LIFE_SUPPORT, "A device's Vim goes back to Life Support.")
            vim = character.vim.pull(self.source.name)
        else:
            vim = character.vim.plus(self.source, -self.amount).plus(self.destination, self.amount)
            if self.destination == LIFE_SUPPORT:
                vim = replace(vim, excess=0)
        context.log_scores(
            Said.MOVED_VIM,
            [character],
            who=character,
            amount=self.amount,
            source=self.source,
            destination=self.destination,
        )
        after = character.with_vim(vim)
        if character.is_dead and not after.is_dead:
            context.log(Said.SAVED, [after], who=after)
        # The table is not told what a foe's devices and conditions are called.
        cause = Cause(self.destination.name or self.destination.use, secret=after.is_secret)
        return drained(fight, after, cause)


@dataclass(frozen=True)
class HurtOrHeal(Harm[Fight]):
    """Harm goes to Clot, with no Resistance. Healing empties Clot, and then conditions."""

    def hurt(self, fight: Fight, who: str, context: Context, /) -> Fight:
        return _suffer(fight, _living(fight[who]), Blow(self.amount), self.cause, context)

    def heal(self, fight: Fight, who: str, context: Context, /) -> Fight:
        before = _living(fight[who])
        vim, left = before.vim, self.amount
        for place, held in vim.places.items():
            if place.use in (Use.CLOT, Use.CONDITION):
                vim, left = vim.plus(place, -min(held, left)), max(left - held, 0)
        after = before.with_vim(vim)
        context.tell(
            telling(Said.HEALED, [after], [after], who=after, amount=self.amount - left),
            telling(Said.LOOKS_HEALED, [after], who=after, looks=Word(after.appearance().lower())),
        )
        return fight.with_character(after)


@dataclass(frozen=True)
class OverruleLife(Command[Fight]):
    """For a Will-to-Live draw, or whenever the story needs it."""

    who: str
    life: Life
    relayed = True

    def run(self, fight: Fight, context: Context) -> Fight:
        character = fight[self.who]
        context.log(Said.LIFE_RULED, [character], who=character, life=self.life)
        vim = replace(character.vim, excess=0)
        return fight.with_character(replace(character, vim=vim, life=self.life, life_ruled=True))


def places(character: Character) -> dict[Place, int]:
    return {LIFE_SUPPORT: character.life_support, **character.vim.places}


def land(fight: Fight, actions: Sequence[Action], context: Context) -> Fight:
    """Land simultaneous actions."""
    for action in _in_landing_order(actions):
        blow, wound = action.blow, None
        if blow and action.plan.target:
            before = fight[action.plan.target]
            blow = replace(blow, vim_before=before.vim, spared=_spared(before, blow))
            attacker, wound = fight[action.plan.leader], _wound(before, blow)
            cause = Cause(action.plan.title, attacker.id, attacker.hidden)
            fight = _suffer(fight, before, blow, cause, context)
            if effect := _carried(action, blow):
                old = same_as(before.effects, effect)
                blow = replace(blow, effects_before=(old,) if old else ())
                if not fight[before.id].is_dead:
                    fight = begin(fight, before.id, effect, context)
        if action.plan.destination:
            fight = arrive(fight, action, context)
        fight = fight.with_action(replace(action, blow=blow, wound=wound, landed=True))
    return fight


def run_effects(fight: Fight, context: Context) -> Fight:
    """A round ends: effects deal their trauma, with no Resistance, and are counted down."""
    fight = count_down(fight, (c.id for c in fight.cast if not c.is_dead), context, afflict)
    for dead in (each for each in fight.cast if each.is_dead and each.effects):
        lasting = tuple(effect for effect in dead.effects if effect.rounds is None)
        fight = fight.with_character(replace(dead, effects=lasting))
    return fight


def afflict(fight: Fight, who: str, effect: Effect, context: Context) -> Fight:
    before, blow = fight[who], Blow(effect.harm, effect.condition)
    if before.sheet is None or before.is_dead:
        return fight
    blow = replace(blow, spared=_spared(before, blow))
    return _suffer(fight, before, blow, Cause.of(effect), context)


def trauma_dealt(fight: Fight, action: Action) -> int:
    """What an action's blow took from its target, or will take if its stage ends as it stands."""
    if not (blow := action.blow):
        return 0
    waits = blow.condition and not action.landed
    return blow.amount - (_spared(_as_found(fight, action), blow) if waits else blow.spared)


def wound_of(fight: Fight, action: Action) -> Wound | None:
    """What an action's blow did, or will do if its stage ends as it stands."""
    if action.wound or not action.blow:
        return action.wound
    if action.landed:  # An old save may hold only the amount.
        return Wound.HURT if trauma_dealt(fight, action) else Wound.NONE
    return _wound(_as_found(fight, action), action.blow)


def life_around(fight: Fight, action: Action, blow: Blow) -> tuple[int, int]:
    """Its target's Life Support just before and after a blow that has yet to land."""
    found = _as_found(fight, action)
    return found.life_support, _left(found, blow)


def toll_of_effects(character: Character, blows: Sequence[Action]) -> Wound:
    """The worst that their effects will do as the round ends, once `blows` have landed."""
    for action in _in_landing_order(blows):
        if action.blow and action.plan.target == character.id:
            character = _hurt(character, action.blow)
    worst = Wound.NONE
    for effect in harming(character):
        blow = Blow(effect.harm, effect.condition)
        if (wound := _wound(character, blow)) in (Wound.FELLED, Wound.KILLED):
            worst = wound
        character = _hurt(character, blow)
    return worst


def at_stake(fight: Fight, action: Action) -> dict[Grade, int]:
    """The trauma that each grade of a Resistance hand would let through, until it is settled."""
    if action.step not in (Step.RESISTANCE, Step.RESISTANCE_PERKS):
        return {}
    target, hit = fight[action.holders(0)[0]].sheet, action.hands[0].grade
    if action.at_stake or not (action.attack and target and hit):
        return dict(zip(Grade, action.at_stake, strict=False))
    return {grade: workings(action.attack, hit, target, grade).suffered for grade in Grade}


def take_back(fight: Fight, action: Action, context: Context) -> tuple[Fight, Action]:
    """A lone action lands as soon as it closes, so overruling it first returns its trauma."""
    if not action.landed:
        return fight, action
    require(not action.in_round, "That stage has ended. Undo, or move the Vim by hand.")
    require(not action.plan.destination, "That move is made. Undo, or place them by hand.")
    blow = action.blow
    if blow and blow.vim_before and action.plan.target:
        target = fight[action.plan.target]
        unhurt = target.with_vim(blow.vim_before)
        require(
            _hurt(unhurt, blow).vim == target.vim,
            f"{target.name}'s Vim has changed since. Undo, or move the Vim by hand.",
        )
        if effect := _carried(action, blow):
            effects = (*without(target.effects, effect), *blow.effects_before)
            unhurt = replace(unhurt, effects=effects)
        fight = fight.with_character(unhurt)
        context.log(Said.TAKEN_BACK, fight.characters(action.plan.involved), who=target)
    return fight, replace(action, landed=False, wound=None)


def review(fight: Fight, context: Context) -> Fight:
    """Who is unconscious or dead: asked as a round starts, and at once outside of rounds."""
    causes = {each.who: each.cause for each in fight.fellings}
    for before in fight.cast:
        if (after := before.reviewed()) is not before:
            fight = fight.with_character(after)
            if not before.vim.excess:
                cause = Cause() if after.can_act else causes.get(after.id, Cause())
                _log_life(fight, after.id, cause, context, life=after.life)
    return replace(fight, fellings=()) if causes else fight


def drained(fight: Fight, after: Character, cause: Cause) -> Fight:
    """Put a character in the fight. If that leaves them felled, their fall will name `cause`."""
    if after.life_support <= FELLED_AT and after.life_support < fight[after.id].life_support:
        others = (each for each in fight.fellings if each.who != after.id)
        fight = replace(fight, fellings=(*others, Felling(after.id, cause)))
    return fight.with_character(after)


_log_life = partial(log_fall, caused=Said.LIFE_FROM, bare=Said.LIFE)
_log_overkill = partial(log_fall, caused=Said.OVERKILL_FROM, bare=Said.OVERKILL)


def _carried(action: Action, blow: Blow) -> Effect | None:
    return action.attack.effect if action.attack and blow.amount > blow.spared else None


def _living(character: Character) -> Character:
    require(not character.is_dead, f"{character.name} is dead. Overrule that under Vim first.")
    return character


def _in_landing_order(actions: Sequence[Action]) -> list[Action]:
    landing = (action for action in actions if action.is_drawn and not action.landed)
    return sorted(landing, key=lambda each: landing_order(each.blow.condition if each.blow else ""))


def _as_found(fight: Fight, action: Action) -> Character:
    """The target, once the blows that land before this one have."""
    target = fight[action.holders(0)[0]]
    for other in _in_landing_order(fight.in_stage(action.stage)):
        if other.id == action.id:
            break
        if other.blow and other.plan.target == target.id:
            target = _hurt(target, other.blow)
    return target


def _wound(target: Character, blow: Blow) -> Wound:
    before, after = target.life_support, _left(target, blow)
    if after == 0 < before:
        return Wound.KILLED
    if after <= FELLED_AT < before:
        return Wound.FELLED
    return Wound.HURT if after < before or (blow.amount and not blow.condition) else Wound.NONE


def _spared(target: Character, blow: Blow) -> int:
    taken = target.life_support - _left(target, blow)
    return blow.amount - taken if blow.condition else 0


def _left(target: Character, blow: Blow) -> int:
    return max(left_after(target.life_support, blow.amount, blow.condition), 0)


def _hurt(target: Character, blow: Blow) -> Character:
    return target.with_vim(target.vim.suffer(blow.amount, blow.condition, target.life_support))


def _suffer(fight: Fight, before: Character, blow: Blow, cause: Cause, context: Context) -> Fight:
    after = _hurt(before, blow)
    if not (amount := blow.amount - blow.spared):
        context.log(Said.UNHARMED, [after], who=after)
        return fight
    harm = Said.TRAUMA(amount=amount, condition=blow.condition)
    context.tell(
        telling(Said.WOUNDED, [after], [after], who=after, harm=harm, left=after.life_support),
        telling(Said.LOOKS, [after], who=after, looks=Word(after.appearance().lower())),
    )
    if after.is_dead and not before.is_dead:
        _log_overkill(fight, after.id, cause, context)
    return drained(fight, after, cause)
