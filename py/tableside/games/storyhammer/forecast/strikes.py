"""One attack on one target, as a table of all that can come of it.

Every chance and every amount in a table comes from the rules' own functions.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import accumulate
from typing import Generic, NamedTuple, TypeVar

from tableside.games.storyhammer.forecast.lazy import Lazy
from tableside.games.storyhammer.model.cards import NATURAL_TEN, PERK_DECK, Card, cards_of
from tableside.games.storyhammer.model.hands import Grade, cheapest_play, grade_of, read
from tableside.games.storyhammer.model.sheets import Attack, Stage
from tableside.games.storyhammer.odds.ways import Draw, Ways, is_hit, results

T = TypeVar("T")
Held = tuple[Card, ...]
Hit = tuple[Grade, bool]
"""The grade of a hand that lands, and whether it holds the 10♠."""
Hits = tuple[Grade, ...]
"""The grades with which an attack lands, best first."""

_SHORTFALLS = {Grade.SUCCESS: 0, Grade.ONE_SHORT: 1, Grade.TWO_SHORT: 2}


class Lottery(NamedTuple, Generic[T]):
    """To draw from it, take `prizes[bisect(bounds, random())]`."""

    bounds: tuple[float, ...]
    prizes: tuple[T, ...]
    chances: Mapping[T, float]


class Miss(NamedTuple):
    """A hand that does not hit, unless Perk Cards save it."""

    result: int
    difficulty: int
    hits: Hits


class Play(NamedTuple):
    spent: Held
    kept: Held
    grade: Grade


class TraumaTable:
    """What each hit of one attack deals to one target, over every Resistance draw."""

    def __init__(self, ways: Callable[[Hit], Ways], most: int) -> None:
        self.of: Lazy[Hit, Lottery[int]] = Lazy(lambda hit: _by_ways(ways(hit)))
        self.mean: Lazy[Hit, float] = Lazy(
            lambda hit: sum(min(each, most) * c for each, c in self.of[hit].chances.items())
        )


class Strike(NamedTuple):
    """Its two halves are kept apart, since far more attacks share one of them than both."""

    attack: Attack
    stage: Stage
    draw: Lottery[Hit | Miss]
    trauma: TraumaTable
    timing: int = 0
    """What a trade or a bide has added to its difficulty."""


def expected(strike: Strike) -> float:
    chances, mean = strike.draw.chances.items(), strike.trauma.mean
    return sum(c * mean[hit] for hit, c in chances if not isinstance(hit, Miss))


@lru_cache(maxsize=1024)
def drawing(draw: Draw, hits: Hits) -> Lottery[Hit | Miss]:
    """For one character's hand, whose result is 10 only if it holds the 10♠."""
    (sizes, difficulty), chances = draw, defaultdict[Hit | Miss, float](float)
    for result, chance in results(sizes).items():
        grade, ten = grade_of(result, difficulty), result == NATURAL_TEN.rank
        chances[(grade, ten) if grade in hits else Miss(result, difficulty, hits)] += chance
    return lottery(chances)


def settled_strike(attack: Attack, stage: Stage, trauma: Ways) -> Strike:
    """An attack on which no more Perk Cards are played: one that is drawn, or a group's."""
    return Strike(
        attack, stage, lottery({(Grade.SUCCESS, False): 1}), TraumaTable(lambda _: trauma, 0)
    )


def hits_of(attack: Attack) -> Hits:
    return tuple(grade for grade in _SHORTFALLS if is_hit(attack, grade))


def can_hurt(strike: Strike, *, perks: bool) -> bool:
    """With `perks`, a difficulty above 10 is in reach of someone who keeps trying."""
    for hit in reversed(strike.draw.prizes):
        if not isinstance(hit, Miss) and strike.trauma.mean[hit]:
            return True
    best = strike.draw.prizes[-1]
    play = perks and isinstance(best, Miss) and saving_play(best, PERK_DECK)
    return bool(play and strike.trauma.mean[play.grade, True])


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
    return Lottery(tuple(accumulate(chances.values()))[:-1], tuple(chances), chances)


def _by_ways(ways: Ways) -> Lottery[int]:
    whole = sum(ways.values())
    return lottery({amount: count / whole for amount, count in ways.items()})
