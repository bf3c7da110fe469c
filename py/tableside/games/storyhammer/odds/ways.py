"""All that can come of an attack or a move, counted exactly.

It counts no Perk Cards, and only the near misses that an attack lists.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import lcm
from typing import TypeVar

from tableside.games.storyhammer.model.actions import Action, Call, Hand, Step
from tableside.games.storyhammer.model.blows import UNLISTED_SHARES, listed_percent, workings
from tableside.games.storyhammer.model.cards import ACE, NATURAL_TEN
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.moving import judged
from tableside.games.storyhammer.model.sheets import Attack, Sheet
from tableside.games.storyhammer.model.terrain import needs_no_draw
from tableside.games.storyhammer.odds import draws
from tableside.games.storyhammer.odds.difficulties import hands_of, resistance_hand

T = TypeVar("T")
Ways = Mapping[int, int]
"""For each amount, the ways in which it comes about. Its chance is those out of their sum."""
Draw = tuple[tuple[int, ...], int]
"""A hand's sizes and its difficulty, which are all that its odds depend on."""

NOTHING: Ways = {0: 1}


@dataclass(frozen=True)
class _Grazing(Attack):
    """An attack in a campaign where the near misses that it does not list always graze."""


def as_played(attack: Attack, always_grazes: bool) -> Attack:
    if not always_grazes:
        return attack
    return _Grazing(*(getattr(attack, each.name) for each in fields(attack)))


def is_hit(attack: Attack, grade: Grade) -> bool:
    """Whether it lands without a ruling from the Narrator."""
    if (listed := listed_percent(attack, grade)) is None:
        return grade in UNLISTED_SHARES and isinstance(attack, _Grazing)
    return grade is Grade.SUCCESS or bool(listed)


def attack_of(fight: Fight, action: Action) -> Attack | None:
    attack = action.attack or fight[action.plan.leader].scores.attack(action.plan.attack)
    return attack and as_played(attack, fight.always_grazes)


def blow_ways(fight: Fight, action: Action) -> Ways:
    """The trauma that an attack will deal, from whichever step it has reached."""
    attack, hands = attack_of(fight, action), hands_of(fight, action)
    if action.step is Step.DONE or not (attack and hands and action.plan.target):
        return {action.blow.amount if action.blow else 0: 1}
    target, hand = fight[action.plan.target], hands[0]
    if hand.grade is None:
        return attack_ways(attack, hand, action.plan.allows_partial, target)
    if resistance := action.resistance:
        if resistance.grade:
            return {workings(attack, hand.grade, target.scores, resistance.grade).suffered: 1}
        return resisted_ways(attack, hand.grade, target.scores, draw_of(resistance))
    if hand.succeeded or (action.plan.allows_partial and is_hit(attack, hand.grade)):
        resisting = draw_of(resistance_hand(target, attack, hand.has_natural_ten))
        return resisted_ways(attack, hand.grade, target.scores, resisting)
    return NOTHING


def attack_ways(attack: Attack, hand: Hand, allows_partial: bool, target: Character) -> Ways:
    """The trauma of an attack whose hand is yet to be drawn."""
    plain, ten = (draw_of(resistance_hand(target, attack, each)) for each in (False, True))
    return _undrawn(attack, draw_of(hand), allows_partial, target.scores, (plain, ten))


def arrivals(fight: Fight, move: Action) -> dict[tuple[str, bool], Fraction]:
    """The chance of each zone that a move may get to, if any, with whether its draw fails."""
    if move.step is Step.DONE or needs_no_draw(fight, move.plan):
        return {(move.arrival if move.is_drawn else move.plan.destination, False): Fraction(1)}
    chances: dict[tuple[str, bool], Fraction] = defaultdict(Fraction)
    for hand in hands_of(fight, move):
        called = ((replace(hand, call=Call(r)).graded(), c) for r, c in results(hand.sizes).items())
        for drawn, chance in [(hand, Fraction(1))] if move.is_drawn else called:
            arrival = judged(fight, replace(move, hands=(drawn,))).arrival
            chances[arrival, not drawn.succeeded] += chance
    return chances or {("", False): Fraction(1)}


@lru_cache(maxsize=64)
def results(sizes: tuple[int, ...]) -> dict[int, Fraction]:
    """The chance of each result that a hand can have, from an Ace up."""
    values = range(ACE, NATURAL_TEN.rank + 1)
    reaching = [Fraction(1), *(draws.chance(sizes, value) for value in values[1:]), Fraction(0)]
    steps = zip(values, pairwise(reaching), strict=True)
    return {value: this - above for value, (this, above) in steps if this != above}


@lru_cache(maxsize=1024)
def _undrawn(
    attack: Attack, draw: Draw, partial: bool, target: Sheet, resistances: tuple[Draw, Draw]
) -> Ways:
    return mixed(
        (chance, resisted_ways(attack, grade, target, resistances[natural_ten]))
        if grade is Grade.SUCCESS or (partial and is_hit(attack, grade))
        else (chance, NOTHING)
        for (grade, natural_ten), chance in _outcomes(draw)
    )


@lru_cache(maxsize=256)
def _outcomes(draw: Draw) -> list[tuple[tuple[Grade, bool], Fraction]]:
    return [each for each in draws.natural_ten_chances(*draw).items() if each[1]]


@lru_cache(maxsize=4096)
def resisted_ways(attack: Attack, hit: Grade, target: Sheet, resistance: Draw) -> Ways:
    """The trauma of an attack that has hit, over every Resistance draw."""
    ways = Counter[int]()
    for grade, count in _grade_ways(resistance):
        ways[workings(attack, hit, target, grade).suffered] += count
    return ways


@lru_cache(maxsize=256)
def _grade_ways(draw: Draw) -> list[tuple[Grade, int]]:
    """A target who lacks the ability has no cards, and fails."""
    chances = draws.grade_chances(*draw) if draw[0] else {Grade.MISS: Fraction(1)}
    whole = lcm(*(chance.denominator for chance in chances.values()))
    return [(grade, int(chance * whole)) for grade, chance in chances.items() if chance]


def mixed(cases: Iterable[tuple[Fraction, Mapping[T, int]]]) -> Mapping[T, int]:
    """Each of the cases, with its own chance of being the one."""
    possible = [(chance, ways) for chance, ways in cases if chance]
    if len(possible) == 1:
        return possible[0][1]
    scaled = [(c.numerator, c.denominator * sum(w.values()), w) for c, w in possible]
    whole = lcm(*(parts for _, parts, _ in scaled))
    together = Counter[T]()
    for share, parts, ways in scaled:
        for value, count in ways.items():
            together[value] += count * share * (whole // parts)
    return together


def draw_of(hand: Hand) -> Draw:
    return hand.sizes, hand.target
