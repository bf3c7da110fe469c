"""One random play of each game, for every test that only looks at it."""

from functools import cache

import pytest

from support.any_game import WITH_RANDOM, id_of
from support.seeds import length

MOVES = length(120)

# A game's tests stay with one worker, whichever file they are in, so that it is played once.
every_listing = pytest.mark.parametrize(
    "listing",
    [
        pytest.param(listing, id=id_of(listing), marks=pytest.mark.xdist_group(id_of(listing)))
        for listing in WITH_RANDOM
    ],
)


@cache
def played(listing, seed, player):
    """The player as they finished, and the encounter before and after each of their moves."""
    playing = player(listing.rules(), seed)
    return playing, list(playing.moves(MOVES))
