"""One random play of each game, for every test that only looks at it."""

from functools import cache

import pytest

from support.any_game import WITH_RANDOM, id_of
from support.seeds import length, seeds
from tableside.games import GAMES

MOVES = length(120)


def _seeds(listing):
    """StoryHammer has one for each way of grazing. A random game is itself one of several."""
    return seeds(3 if listing.key == "storyhammer" else 2 if listing in GAMES else 1)


# A game's tests stay with one worker, whichever file they are in, so that it is played once.
every_play = pytest.mark.parametrize(
    ("listing", "seed"),
    [
        pytest.param(each, seed, id=f"{name}-{seed}", marks=pytest.mark.xdist_group(name))
        for each, name in zip(WITH_RANDOM, map(id_of, WITH_RANDOM), strict=True)
        for seed in _seeds(each)
    ],
)


@cache
def played(listing, seed, player):
    """The player as they finished, and the encounter before and after each of their moves."""
    playing = player(listing.rules(), seed)
    return playing, list(playing.moves(MOVES))
