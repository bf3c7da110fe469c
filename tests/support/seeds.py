"""How long random play goes on. `make quick` sets TABLESIDE_SEEDS to 1, and 3 is the usual."""

import os


def seeds(usual: int = 3) -> range:
    """The seeds for a test that has `usual` of them in `make test`."""
    return range(max(1, usual * int(os.environ.get("TABLESIDE_SEEDS", "3")) // 3))
