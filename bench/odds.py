"""Exact odds beside icepool. Every run is a new process, so that no cache is warm."""

import time
from bisect import bisect
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from itertools import product
from multiprocessing import get_context
from typing import Any

import icepool

from bench.rig import Rig
from bench.rows import Row
from tableside.games import ghostburn, own, story_arc, storyhammer
from tableside.games.own.description import kinds, odds, pools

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
# For each starting point, its chart's scores at each difficulty, plain and with either edge.
CHARTS = {
    "2d6": (range(-1, 4), [None]),
    "d20": (range(-2, 9, 2), range(5, 31, 5)),
    "fudge": (range(6), range(0, 7, 2)),
    "highest-d6": (range(1, 5), [None]),
    "count-sixes": (range(2, 11, 2), [None]),
    "step-die": (range(4, 13, 2), [None]),
    "d20-under": (range(3, 19, 3), [None]),
    "percentile": (range(20, 101, 20), (40, 20, 0, -20, -40, -80)),
}
ROLLS = [(key, *roll) for key, chart in CHARTS.items() for roll in product(*chart, (0, 1, -1))]
FRAME = 16_000.0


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

    ours, theirs = ([_in_a_new_process(ask) for _ in range(rig.runs)] for ask in STARTING_POINTS)
    if ours[0][1] != theirs[0][1]:
        raise AssertionError("The two do not give the same odds for the starting points.")
    times = [[micros for micros, _ in side] for side in (ours, theirs)]
    yield Row("Odds: eight starting points", "µs", times[0], times[1], 0.02)
    worst = [_in_a_new_process(our_worst_game)[0] for _ in range(rig.runs)]
    yield Row("Odds: worst own game, to 16 ms", "µs", worst, [FRAME], 1)
    for name, ask in {"total": our_longest_total, "count": our_longest_count}.items():
        worst = [_in_a_new_process(ask)[0] for _ in range(rig.runs)]
        yield Row(f"Odds: worst {name}, to 16 ms", "µs", worst, [FRAME], 1)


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


def our_starts() -> Answers:
    return [
        tuple(own.chances(key, score, level, advantage=edge > 0, disadvantage=edge < 0).values())
        for key, score, level, edge in ROLLS
    ]


def icepools_starts() -> Answers:
    def kept(die: Any, count: int, edge: int) -> Any:
        pool = die.pool(count + abs(edge))
        return (pool.highest if edge > 0 else pool.lowest)(count) if edge else pool

    def total(die: Any, count: int, edge: int) -> Any:
        return kept(die, count, edge).sum()

    def best_d6(dice: tuple[int, ...]) -> int:
        return 3 if dice.count(6) > 1 else bisect((4, 6), max(dice))

    def percentile(roll: int, score: int) -> int:
        if roll > 95:
            return int(roll < 99)
        return 3 if roll <= -(-score // 10) else 2 if roll <= max(score, 5) else 1

    def outcomes(key: str, score: int, level: Any, edge: int) -> tuple[Any, int]:
        match key:
            case "2d6":
                return total(icepool.d6, 2, edge).map(lambda n: bisect((7, 10), n + score)), 3
            case "d20":
                return total(icepool.d20, 1, edge) >= level - score, 2
            case "fudge":
                dice = total(icepool.Die([-1, 0, 1]), 4, edge)
                return dice.map(lambda n: bisect((0, 1, 3), n + score - level)), 4
            case "highest-d6":
                return kept(icepool.d6, score, edge).expand().map(best_d6, star=False), 4
            case "count-sixes":
                return total(icepool.d6 // 6, score, edge).clip(0, 2), 3
            case "step-die":
                return total(icepool.d(score), 1, edge).map(lambda n: bisect((3, 5), n)), 3
            case "d20-under":
                return total(icepool.d20, 1, -edge) <= min(max(score, 1), 19), 2
        return total(icepool.d100, 1, -edge).map(lambda n: percentile(n, score + level)), 4

    dice = (outcomes(*roll) for roll in ROLLS)
    return [tuple(die.probability(at) for at in range(count)) for die, count in dice]


STARTING_POINTS = (our_starts, icepools_starts)


def our_worst_game() -> Answers:
    """The most d12s, opposed, with special faces. A search of the limits found the next two too."""
    kind = kinds.RollKind(
        name="Worst",
        size=12,
        opposed=True,
        outcomes=tuple(kinds.Band(str(n), kinds.Tone.MIXED, n or None) for n in range(8)),
        specials=tuple(kinds.Special(1 + n, 12 - n, outcome=n, count=3) for n in range(3)),
    )
    sides = (pools.gather(kind, (), kind.most_dice(12), 0, 0, edge) for edge in (1, -1))
    return [odds.odds(kind, next(sides), next(sides))]


def our_longest_total() -> Answers:
    return _opposed_with_three_sizes(kinds.Reading.TOTAL, 50, ())


def our_longest_count() -> Answers:
    specials = tuple(kinds.Special(2 + n, 95 + n, outcome=n, count=3) for n in range(3))
    return _opposed_with_three_sizes(kinds.Reading.COUNT_OVER, 100, specials)


def _opposed_with_three_sizes(
    reading: kinds.Reading, size: int, specials: tuple[kinds.Special, ...]
) -> Answers:
    bands = tuple(kinds.Band(str(n), kinds.Tone.MIXED, n or None) for n in range(8))
    kind = kinds.RollKind(
        name="Worst", size=size, reading=reading, face=50, outcomes=bands, specials=specials
    )
    own, more = (size - 1, size - 2), kind.most_dice(size) - 2
    sides = (pools.gather(kind, own, more, 0, 0, edge) for edge in (1, -1))
    return [odds.odds(kind, next(sides), next(sides))]


def _in_a_new_process(ask: Callable[[], Answers]) -> tuple[float, Answers]:
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        return process.submit(_timed, ask).result()


def _timed(ask: Callable[[], Answers]) -> tuple[float, Answers]:
    start = time.perf_counter()
    answers = ask()
    return (time.perf_counter() - start) * 1e6, answers
