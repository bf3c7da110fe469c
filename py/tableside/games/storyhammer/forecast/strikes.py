"""One attack on one target, as a table of all that can come of it.

Every chance and every amount in a table comes from the rules' own functions.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from tableside.games.storyhammer.model.actions import Hand
from tableside.games.storyhammer.model.cards import NATURAL_TEN, PERK_DECK, Card, cards_of
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.hands import Grade, cheapest_play, grade_of, read
from tableside.games.storyhammer.model.sheets import Attack, Stage
from tableside.games.storyhammer.odds.ways import Ways, hit_ways, is_hit, results

T = TypeVar("T")
Held = tuple[Card, ...]
Hits = tuple[Grade, ...]
"""The grades with which an attack lands, best first."""

_SHORTFALLS = {Grade.SUCCESS: 0, Grade.ONE_SHORT: 1, Grade.TWO_SHORT: 2}


class Lottery(NamedTuple, Generic[T]):
    """To draw from it, take `prizes[bisect(bounds, random())]`."""

    bounds: tuple[float, ...]
    prizes: tuple[T, ...]


class Miss(NamedTuple):
    """A hand that does not hit, unless Perk Cards save it."""

    result: int
    difficulty: int
    hits: Hits


class Play(NamedTuple):
    spent: Held
    kept: Held
    grade: Grade


class Strike(NamedTuple):
    attack: Attack
    stage: Stage
    draw: Lottery[int | Miss]
    """The trauma that gets through, or else the miss."""
    saved: Mapping[tuple[Grade, bool], Lottery[int]]
    """The trauma after Perk Cards, by the hand's new grade and whether it holds the 10♠."""
    expected: float


def strike(attack: Attack, stage: Stage, hand: Hand, hits: Hits, target: Character) -> Strike:
    """For one character's hand, whose result is 10 only if it holds the 10♠."""
    trauma = {
        (grade, ten): _shares(hit_ways(attack, grade, ten, target))
        for grade in hits
        for ten in (False, True)
    }
    difficulty = hand.target
    chances: dict[int | Miss, float] = {}
    for result, exactly in results(hand.sizes).items():
        grade, chance = grade_of(result, difficulty), float(exactly)
        if grade not in hits:
            miss = Miss(result, difficulty, hits)
            chances[miss] = chances.get(miss, 0) + chance
            continue
        for amount, share in trauma[grade, result == NATURAL_TEN.rank].items():
            chances[amount] = chances.get(amount, 0) + chance * share
    most = target.scores.max_vim
    expected = sum(min(each, most) * c for each, c in chances.items() if isinstance(each, int))
    saved = {hit: lottery(shares) for hit, shares in trauma.items()}
    return Strike(attack, stage, lottery(chances), saved, expected)


def settled_strike(attack: Attack, stage: Stage, trauma: Ways) -> Strike:
    """An attack on which no more Perk Cards are played: one that is drawn, or a group's."""
    return Strike(attack, stage, lottery(dict(_shares(trauma).items())), {}, 0)


def hits_of(attack: Attack) -> Hits:
    return tuple(grade for grade in _SHORTFALLS if is_hit(attack, grade))


def can_hurt(strike: Strike, *, perks: bool) -> bool:
    """With `perks`, a difficulty above 10 is in reach of someone who keeps trying."""
    if strike.expected or not perks:
        return bool(strike.expected)
    best = strike.draw.prizes[-1]
    play = saving_play(best, PERK_DECK) if isinstance(best, Miss) else None
    return bool(play and any(strike.saved[play.grade, True].prizes))


@lru_cache(maxsize=16384)
def saving_play(miss: Miss, held: Held) -> Play | None:
    """The cheapest Perk Cards that make the best hit that they can of a miss."""
    drawn = cards_of([miss.result])
    for grade in miss.hits:
        spent = cheapest_play(drawn, (), held, 1, miss.difficulty - _SHORTFALLS[grade])
        if spent and (after := read(drawn, spent, 1, miss.difficulty).grade) in miss.hits:
            kept = list(held)
            for card in spent:
                kept.remove(card)
            return Play(spent, tuple(kept), after)
    return None


def alike(cards: Iterable[Card]) -> Held:
    """Suits never matter, nor which face a card has, so equal holdings can share their plays."""
    return tuple(sorted(Card("JH" if card.is_face else f"{card.index}H") for card in cards))


def lottery(chances: Mapping[T, float]) -> Lottery[T]:
    return Lottery(tuple(accumulate(chances.values()))[:-1], tuple(chances))


def _shares(ways: Ways) -> dict[int, float]:
    whole = sum(ways.values())
    return {amount: count / whole for amount, count in ways.items()}
