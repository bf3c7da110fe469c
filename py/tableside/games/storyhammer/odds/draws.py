"""Exact odds for a draw, found by counting hands rather than listing them.

Throughout, `hands` gives each participant's number of cards. Each has a deck of their own,
so the ways that a group can draw are the product of its members' ways.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb, prod
from typing import NamedTuple

from tableside.games.storyhammer.model.cards import ACE, NATURAL_TEN, PROBABILITY_DECK, Card
from tableside.games.storyhammer.model.hands import Grade

LARGEST_HAND = 10

_DECK_SIZE = len(PROBABILITY_DECK)
_COPIES = Counter(card.rank for card in PROBABILITY_DECK)
_LOWEST, _HIGHEST = ACE + 1, max(_COPIES)

_Hands = tuple[int, ...]
# A tally's rows are numbers of cards. Each row maps the total by which those cards fall short
# of the difficulty to the ways of drawing them.
_Tally = list[dict[int, int]]


class ContestOdds(NamedTuple):
    """The chances of one exchange in a contest, as our side sees it."""

    win: Fraction
    stalemate: Fraction
    lose: Fraction


def chance(hands: Sequence[int], difficulty: int) -> Fraction:
    """The chance of a full success without Perk Cards.

    `hands` lists each participant's number of cards. Together they need as many cards at or
    above `difficulty` as there are participants, no matter who draws them.

    Any whole difficulty is accepted. An Ace never succeeds, so all those of 2 or less give
    the same chance; above 10 the chance is 0. Raises ValueError if there are no hands, or if
    one is not 1 to 10 cards.

    >>> chance([2], 7)
    Fraction(125, 378)
    >>> chance([1, 1], 10)
    Fraction(1, 784)
    >>> chance([1], -3)
    Fraction(6, 7)
    """
    group = _checked(hands)
    return Fraction(_ways_to_reach(group, _cards_reaching(difficulty), len(group)), _ways(group))


def grade_chances(hands: Sequence[int], difficulty: int) -> dict[Grade, Fraction]:
    """The chance of every grade without Perk Cards, best first. They sum to 1."""
    group = _checked(hands)
    total = _ways(group)
    return {grade: Fraction(ways, total) for grade, ways in _grade_ways(group, difficulty).items()}


def natural_ten_chances(
    hands: Sequence[int], difficulty: int
) -> dict[tuple[Grade, bool], Fraction]:
    """The chance of every grade together with whether anyone drew the 10♠. They sum to 1."""
    group = _checked(hands)
    total = _ways(group)
    without = _grade_ways(group, difficulty, without_ten=True)
    return {
        (grade, drew_ten): Fraction(ways - without[grade] if drew_ten else without[grade], total)
        for grade, ways in _grade_ways(group, difficulty).items()
        for drew_ten in (False, True)
    }


def contest_chances(ours: Fraction, theirs: Fraction) -> ContestOdds:
    """The odds of one exchange, from each side's chance of reaching its own target."""
    win, lose = ours * (1 - theirs), theirs * (1 - ours)
    return ContestOdds(win, 1 - win - lose, lose)


def chance_with_perks(hands: Sequence[int], difficulty: int, perks: Sequence[Card]) -> Fraction:
    """The chance of a full success if `perks` are played as well as they can be."""
    numbers = tuple(sorted(card.rank for card in perks if not card.is_face))
    return _chance_with_perks(_checked(hands), difficulty, numbers, len(perks) - len(numbers))


def _checked(hands: Sequence[int]) -> _Hands:
    if not hands:
        raise ValueError("A draw needs at least one hand.")
    for size in hands:
        if not isinstance(size, int) or not 1 <= size <= LARGEST_HAND:
            raise ValueError(f"A hand is 1 to {LARGEST_HAND} cards, not {size!r}.")
    # Order changes no odds, so sorting lets equal groups share a cache entry.
    return tuple(sorted(hands))


def _ways(hands: _Hands, deck_size: int = _DECK_SIZE) -> int:
    return prod(comb(deck_size, size) for size in hands)


@lru_cache(maxsize=64)
def _cards_reaching(value: int) -> int:
    return sum(_COPIES[rank] for rank in range(max(value, _LOWEST), _HIGHEST + 1))


@lru_cache(maxsize=1024)
def _ways_to_reach(hands: _Hands, good: int, needed: int, deck_size: int = _DECK_SIZE) -> int:
    """Ways to draw `needed` or more good cards in all, when each deck holds `good` of them."""
    # Only totals below `needed` are followed: there are fewer, and every other draw succeeds.
    too_few = [1] if needed > 0 else []
    for size in hands:
        combined = [0] * needed
        for hits in range(min(size, good, needed - 1) + 1):
            ways = comb(good, hits) * comb(deck_size - good, size - hits)
            for so_far, ways_so_far in enumerate(too_few[: needed - hits]):
                combined[so_far + hits] += ways_so_far * ways
        too_few = combined
    return _ways(hands, deck_size) - sum(too_few)


def _grade_ways(hands: _Hands, difficulty: int, *, without_ten: bool = False) -> dict[Grade, int]:
    deck_size = _DECK_SIZE - without_ten

    def reaching(value: int) -> int:
        good = _cards_reaching(value) - (without_ten and NATURAL_TEN.rank >= value)
        return _ways_to_reach(hands, good, len(hands), deck_size)

    success, within_one, within_two = (reaching(difficulty - short) for short in range(3))
    botch = _ways(hands, _COPIES[ACE])
    return {
        Grade.SUCCESS: success,
        Grade.ONE_SHORT: within_one - success,
        Grade.TWO_SHORT: within_two - within_one,
        Grade.MISS: _ways(hands, deck_size) - within_two - botch,
        Grade.BOTCH: botch,
    }


@lru_cache(maxsize=256)
def _chance_with_perks(
    hands: _Hands, difficulty: int, numbers: tuple[int, ...], faces: int
) -> Fraction:
    """Count the draws whose best cards fall short by no more than `faces` in all.

    Draws are split by their result before any raising. With a result of r, the cards that
    count are those above r, fewer than are needed, and enough r's to make up the number. So
    only how many are above r and how far they fall short matter, not which cards they are.
    """
    needed = len(hands)

    # From this result up, even an equal share of the face cards lifts every card that counts.
    safe = max(difficulty - faces // needed, _LOWEST)
    still_needed = needed - sum(number >= safe for number in numbers)
    successes = _ways_to_reach(hands, _cards_reaching(safe), still_needed)

    def saved(tally: _Tally, result: int) -> int:
        return sum(
            ways
            for count, row in enumerate(tally)
            for shortfall, ways in row.items()
            if shortfall + (needed - count) * (difficulty - result) <= faces
        )

    doubtful = range(max(difficulty - faces, _LOWEST), min(safe, _HIGHEST + 1))
    too_few = {
        floor: _too_few_reaching(floor, hands, difficulty, numbers, faces)
        for floor in {*doubtful, *(result + 1 for result in doubtful)}
    }
    for result in doubtful:
        # The result is exactly r when too few cards reach r + 1, unless too few reach r as well.
        successes += saved(too_few[result + 1], result) - saved(too_few[result], result)
    return Fraction(successes, _ways(hands))


def _too_few_reaching(
    floor: int, hands: _Hands, difficulty: int, numbers: tuple[int, ...], faces: int
) -> _Tally:
    """Tally the cards of `floor` or more, where there are too few and `faces` can lift them."""
    needed = len(hands)

    def combine(first: _Tally, second: _Tally) -> _Tally:
        rows: _Tally = [defaultdict(int) for _ in range(needed)]
        for count, row in enumerate(first):
            for combined, other_row in zip(rows[count:], second, strict=False):
                for shortfall, ways in row.items():
                    for other_shortfall, other_ways in other_row.items():
                        if (total := shortfall + other_shortfall) <= faces:
                            combined[total] += ways * other_ways
        return rows

    deck: _Tally = [{0: 1}]
    for rank in range(floor, _HIGHEST + 1):
        copies, short = _COPIES[rank], max(0, difficulty - rank)
        deck = combine(deck, [{count * short: comb(copies, count)} for count in range(copies + 1)])

    low_cards = _DECK_SIZE - _cards_reaching(floor)

    def hand_of(size: int) -> _Tally:
        ways_to_fill = (comb(low_cards, size - count) for count in range(size + 1))
        return [
            {shortfall: ways * fill for shortfall, ways in row.items() if fill}
            for row, fill in zip(deck, ways_to_fill, strict=False)
        ]

    joining = [max(0, difficulty - number) for number in numbers if number >= floor]
    tally: _Tally = [*({} for _ in joining), {sum(joining): 1}]
    for size in hands:
        tally = combine(hand_of(size), tally)
    return tally
