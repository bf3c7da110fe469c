"""The forecast beside the same tactics played through `apply`. The page runs this text too."""

from collections import deque
from dataclasses import replace
from random import Random
from time import perf_counter

from support.policies import play_out
from support.tactics import Tactics
from tableside.games.storyhammer.forecast import Assumptions, forecast
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Fight

SAMPLED, PLAYED = 4000, 15


def fights_a_second(seed: int) -> tuple[float, float]:
    """The forecast's time includes filling in its tables."""
    fight, rng = GAME.sample(), Random(seed)
    policy = Tactics(fight, Assumptions(), rng)
    start = perf_counter()
    forecast(fight, SAMPLED, seed)
    middle = perf_counter()
    for _ in range(PLAYED):
        deque(play_out(GAME, fight, policy, rng), maxlen=0)
    return SAMPLED / (middle - start), PLAYED / (perf_counter() - middle)


def microseconds_a_fight(fight: Fight, seed: int) -> float:
    start = perf_counter()
    forecast(replace(fight, round=None), SAMPLED // 4, seed)
    return (perf_counter() - start) * 1e6 / (SAMPLED // 4)
