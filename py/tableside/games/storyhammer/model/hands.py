"""Judging a hand once it is drawn, and finding the Perk Cards that would save it.

Throughout, `drawn` is a side's combined cards and `needed` is its number of participants:
that many cards must reach the difficulty.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from enum import StrEnum
from typing import NamedTuple

from tableside.games.storyhammer.model.cards import ACE, Card


class Grade(StrEnum):
    """How a draw went, from best to worst."""

    SUCCESS = "success"
    ONE_SHORT = "one_short"
    TWO_SHORT = "two_short"
    MISS = "miss"
    BOTCH = "botch"


class Reading(NamedTuple):
    """A hand's grade and the reasons for it. Positions are indexes into `drawn + perks`."""

    grade: Grade
    result: int | None
    """The `needed`-th best value after Perk Cards, or None when that card is an Ace."""
    counting: frozenset[int]
    """The positions of the best `needed` cards that have a value."""
    raised: tuple[int, ...]
    """For each position, how many face cards raise it."""


def grade_of(result: int | None, difficulty: int) -> Grade:
    """Grade a result. None is a miss, and so is 1, which could only be an Ace.

    A number alone cannot show that a whole hand was Aces, so this never gives a botch.
    """
    if result is None or result <= ACE:
        return Grade.MISS
    if result >= difficulty:
        return Grade.SUCCESS
    return {1: Grade.ONE_SHORT, 2: Grade.TWO_SHORT}.get(difficulty - result, Grade.MISS)


def read(drawn: Sequence[Card], perks: Sequence[Card], needed: int, difficulty: int) -> Reading:
    """Judge `drawn` with `perks` played on it, placing the face cards where they help most."""
    cards = (*drawn, *perks)
    raised = [0] * len(cards)

    def value(position: int) -> int:
        return cards[position].rank + raised[position]

    valued = [position for position, card in enumerate(cards) if _has_value(card)]
    counting = sorted(valued, key=value, reverse=True)[:needed]
    if not counting:
        return Reading(Grade.BOTCH, None, frozenset(), tuple(raised))

    # The weakest card that counts is the result, so each face card goes there.
    for _ in _faces(perks):
        raised[min(counting, key=value)] += 1

    result = min(map(value, counting)) if len(counting) == needed else None
    return Reading(grade_of(result, difficulty), result, frozenset(counting), tuple(raised))


def cheapest_play(
    drawn: Sequence[Card],
    played: Sequence[Card],
    held: Sequence[Card],
    needed: int,
    difficulty: int,
) -> tuple[Card, ...] | None:
    """The cards from `held` that make the hand a success at the least cost.

    The play is empty if the hand already succeeds, and None if nothing held can save it.

    Fewest cards comes first. Among equals, face cards are spent before numbered ones, since
    a face card only adds 1 and a numbered card can succeed alone. After that the highest
    number spent is as low as it can be, then the next highest, and so on.
    """
    values = [card.rank for card in (*drawn, *played) if _has_value(card)]
    faces_played = len(_faces(played))
    faces = sorted(_faces(held), key=_rank)
    numbers = sorted(filter(_has_value, held), key=_rank)

    def faces_wanted(joining: Sequence[Card]) -> int | None:
        best = sorted([*values, *map(_rank, joining)], reverse=True)[:needed]
        if len(best) < needed:
            return None
        return max(0, sum(max(0, difficulty - value) for value in best) - faces_played)

    plays = [
        (number_count, wanted)
        for number_count in range(min(needed, len(numbers)) + 1)
        if (wanted := faces_wanted(numbers[len(numbers) - number_count :])) is not None
        and wanted <= len(faces)
    ]
    if not plays:
        return None
    number_count, face_count = min(plays, key=lambda play: (sum(play), play))

    def succeeds(joining: Sequence[Card]) -> bool:
        wanted = faces_wanted(joining)
        return wanted is not None and wanted <= face_count

    return (*_lowest_that_succeed(numbers, number_count, succeeds), *faces[:face_count])


def _lowest_that_succeed(
    ascending: list[Card], count: int, succeeds: Callable[[Sequence[Card]], bool]
) -> list[Card]:
    """The lowest `count` cards that succeed, highest first, given that the top `count` do."""
    if count == 0:
        return []
    # A card does best beside those just below it, so only runs of neighbours need trying.
    runs = [ascending[start : start + count] for start in range(len(ascending) - count + 1)]
    highest = bisect_left(runs, True, key=succeeds) + count - 1
    card, below = ascending[highest], ascending[:highest]
    return [card, *_lowest_that_succeed(below, count - 1, lambda rest: succeeds([card, *rest]))]


def _has_value(card: Card) -> bool:
    return card.rank != ACE and not card.is_face


def _faces(cards: Sequence[Card]) -> list[Card]:
    return [card for card in cards if card.is_face]


def _rank(card: Card) -> int:
    return card.rank
