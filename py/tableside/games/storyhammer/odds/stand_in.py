"""What a blow and the end of a round do to someone, for the forecast and the round's danger.

Both keep only a Life Support and some effects, so the rules are tried here on a stand-in.
"""

from dataclasses import replace
from functools import cached_property, lru_cache
from random import Random

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight, Round
from tableside.games.storyhammer.model.sheets import Attack
from tableside.games.storyhammer.model.vim import left_after
from tableside.table.model.effects import Effect
from tableside.table.play.commands import NARRATOR, Context
from tableside.table.play.effect_rules import begin, count_down, harming

Effects = tuple[Effect, ...]
Health = tuple[int, "Afflictions"]
"""Life Support, or `OVERKILLED`, and effects."""

_WHO = "x"


class Afflictions:
    """Someone's effects. Get them from `afflictions`, so that equal ones are worked out once."""

    def __init__(self, effects: Effects) -> None:
        self.effects = effects
        self.modifiers = frozenset(
            Effect(
                each.name, modifier=each.modifier, to_attacks=each.to_attacks, secret=each.secret
            )
            for each in effects
            if each.modifier or each.to_attacks
        )
        self._harms = harming(_bearing(effects)[_WHO])
        self._left = count_down(_bearing(effects), [_WHO], _unlogged(), None)[_WHO].effects
        self.is_settled = not self._harms and self._left == effects
        """Whether the end of a round changes nothing."""

    def after_blow(self, life: int, trauma: int, attack: Attack) -> Health:
        """The effect that an attack carries starts if any trauma gets through."""
        left, new = left_after(life, trauma, attack.condition), attack.effect
        return left, _with_effect(self, new) if new and left != life else self

    def after_round(self, life: int) -> Health:
        for effect in self._harms:
            life = left_after(life, effect.harm, effect.condition)
        return life, self._next_round

    @cached_property
    def _next_round(self) -> "Afflictions":
        return afflictions(self._left)

    def put_on(self, fight: Fight, who: str) -> Fight:
        """The fight as it would be if they had just these effects."""
        if fight[who].effects == self.effects:
            return fight
        return fight.with_character(replace(fight[who], effects=self.effects))


afflictions = lru_cache(maxsize=2048)(Afflictions)


@lru_cache(maxsize=4096)
def _with_effect(old: Afflictions, new: Effect) -> Afflictions:
    return afflictions(begin(_bearing(old.effects), _WHO, new, _unlogged())[_WHO].effects)


def _bearing(effects: Effects) -> Fight:
    return Fight(title=_WHO, cast=(Character(id=_WHO, name=_WHO, effects=effects),), round=Round())


def _unlogged() -> Context:
    return Context(NARRATOR, Random(0))
