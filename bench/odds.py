"""Exact odds beside icepool. Every run is a new process, so that no cache is warm."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from itertools import product
from multiprocessing import get_context
from typing import Any

import icepool

from bench.rig import Rig
from bench.rows import Row
from tableside.games import ghostburn, story_arc, storyhammer

Answers = list[Any]

# What a form asks as someone steps through it: every lone draw, and some groups.
HANDS = [*((cards,) for cards in range(1, 6)), (3, 5), (4, 2), (2, 3, 4)]
DRAWS = list(product(HANDS, range(5, 11)))
TRICKS = list(product(range(0, 13, 3), (8, 14, 20, 26, 32)))
OPPOSED = list(product(range(0, 13, 3), (4, 9, 15)))
POOLS = list(product((2, 4, 6, 10), (6, 10, 14)))
CONTESTS = [
    ((4, 6), (5, 9)),
    ((10, 8), (8, 11)),
    ((4, 6), (5, 9), (6, 7)),
    ((10, 8), (9, 9), (8, 11)),
]


def measure(rig: Rig) -> Iterator[Row]:
    pairs = {
        "StoryHammer": (our_draws, icepools_draws),
        "Ghostburn": (our_tricks, icepools_tricks),
        "Story Arc": (our_pools, icepools_pools),
    }
    totals = [[0.0] * rig.runs, [0.0] * rig.runs]
    for game, pair in pairs.items():
        ours, theirs = ([_in_a_new_process(ask) for _ in range(rig.runs)] for ask in pair)
        if ours[0][1] != theirs[0][1]:
            raise AssertionError(f"The two do not give the same {game} odds.")
        times = [[micros for micros, _ in side] for side in (ours, theirs)]
        totals = [list(map(float.__add__, *side)) for side in zip(totals, times, strict=True)]
        yield Row(f"Odds: {game}", "µs", times[0], times[1], None)
    yield Row("Odds: all three", "µs", totals[0], totals[1], 0.01)


def our_draws() -> Answers:
    return [storyhammer.chance(hands, difficulty) for hands, difficulty in DRAWS]


def icepools_draws() -> Answers:
    deck = icepool.Deck({0: 4, 2: 4, 3: 4, 4: 4, 5: 4, 6: 3, 7: 2, 8: 1, 9: 1, 10: 1})

    def chance(hands: tuple[int, ...], difficulty: int) -> Fraction:
        good: Any = sum(deck.deal(n).keep_outcomes(range(difficulty, 11)).size() for n in hands)
        return Fraction(good.probability(">=", len(hands)))

    return [chance(*question) for question in DRAWS]


def our_tricks() -> Answers:
    static = [ghostburn.chances(bonus, dl) for bonus, dl in TRICKS]
    return static + [ghostburn.opposed_chances(bonus, threat) for bonus, threat in OPPOSED]


def icepools_tricks() -> Answers:
    roll = 2 @ icepool.d10

    def static(bonus: int, dl: int) -> Any:
        return roll.map(lambda r: 3 if r == 20 else min(max((r + bonus - dl) // 6 + 2, 0), 3))

    def opposed(bonus: int, threat: int) -> Any:
        def outcome(ours: int, theirs: int) -> int:
            margin = ours + bonus - theirs - threat
            return 3 if ours == 20 else (margin >= 0) + (margin >= 1) + (margin >= 6)

        return icepool.map(outcome, roll, roll)

    dice = [*(static(*each) for each in TRICKS), *(opposed(*each) for each in OPPOSED)]
    return [tuple(die.probability(outcome) for outcome in range(4)) for die in dice]


def our_pools() -> Answers:
    contests = [story_arc.contest_chances(*((*each, 0) for each in field)) for field in CONTESTS]
    return [*(story_arc.chances(*pool, 0) for pool in POOLS), *contests]


def icepools_pools() -> Answers:
    def degrees(attribute: int, skill: int) -> Any:
        return attribute @ (icepool.d20 <= skill).map({False: 0, True: 1})

    def odds_of_each(dice: list[Any]) -> tuple[Any, ...]:
        leads = (die - icepool.highest(dice[:at] + dice[at + 1 :]) for at, die in enumerate(dice))
        return tuple(
            tuple(lead.probability(sign, 0) for sign in (">", "==", "<")) for lead in leads
        )

    contests = [odds_of_each([degrees(*each) for each in field]) for field in CONTESTS]
    return [*(tuple(degrees(*pool).probabilities()) for pool in POOLS), *contests]


def _in_a_new_process(ask: Callable[[], Answers]) -> tuple[float, Answers]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_timed, ask).result()


def _timed(ask: Callable[[], Answers]) -> tuple[float, Answers]:
    start = time.perf_counter()
    answers = ask()
    return (time.perf_counter() - start) * 1e6, answers
