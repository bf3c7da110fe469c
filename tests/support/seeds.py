"""How long random play goes on. `make quick` sets TABLESIDE_SEEDS to 1, and 3 is the usual."""

import os

_SEEDS = int(os.environ.get("TABLESIDE_SEEDS", "3"))


def seeds(usual: int = 3) -> range:
    """The seeds for a test that has `usual` of them in `make test`."""
    return range(max(1, usual * _SEEDS // 3))


def length(usual: int) -> int:
    """How many moves or examples a seed is given. More seeds than usual make it no longer."""
    return usual * min(_SEEDS, 3) // 3
