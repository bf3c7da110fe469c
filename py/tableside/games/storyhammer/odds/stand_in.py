"""The rules of harm and effects, tried on a stand-in, for those that keep only a few numbers."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight, Round
from tableside.games.storyhammer.model.vim import left_after
from tableside.table.model.effects import Effect
from tableside.table.play.commands import NARRATOR, Context
from tableside.table.play.effect_rules import begin, count_down

Effects = tuple[Effect, ...]

_WHO = "x"


class RoundEnd(NamedTuple):
    harms: tuple[tuple[int, str], ...]
    """Each trauma with its condition, in the order that they land."""
    effects: Effects
    """Those that go on."""


def gets_through(life_support: int, trauma: int, condition: str) -> bool:
    """Whether a blow starts the effect that it carries."""
    return left_after(life_support, trauma, condition) != life_support


@lru_cache(maxsize=1024)
def with_effect(effects: Effects, new: Effect) -> Effects:
    """Someone's effects once another begins in the course of a round."""
    return begin(_bearing(effects), _WHO, new, _unlogged())[_WHO].effects


@lru_cache(maxsize=1024)
def round_end(effects: Effects) -> RoundEnd:
    harms = []

    def hurt(fight: Fight, who: str, effect: Effect, context: Context) -> Fight:
        harms.append((effect.harm, effect.condition))
        return fight

    after = count_down(_bearing(effects), [_WHO], _unlogged(), hurt)
    return RoundEnd(tuple(harms), after[_WHO].effects)


def under(fight: Fight, who: str, effects: Effects) -> Fight:
    """The fight as it would be if they had just these effects."""
    if fight[who].effects == effects:
        return fight
    return fight.with_character(replace(fight[who], effects=effects))


def _bearing(effects: Effects) -> Fight:
    return Fight(title=_WHO, cast=(Character(id=_WHO, name=_WHO, effects=effects),), round=Round())


def _unlogged() -> Context:
    return Context(NARRATOR, Random(0))
