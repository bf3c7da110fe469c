"""Keeps the slow steps' results between builds."""

import hashlib
import time
import uuid
from collections.abc import Callable
from contextlib import suppress

from tableside.host.builder.checkout import NODE_MODULES

CACHE = NODE_MODULES / ".cache" / "tableside"
KEPT_FOR = 7 * 24 * 60 * 60
"""Seconds since an entry was last used. Every edit leaves a few megabytes behind."""


def cached(kind: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on nothing but `inputs`."""
    entry = CACHE / f"{hashlib.sha256(inputs).hexdigest()}.{kind}"
    if not entry.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that a build running alongside never reads half an entry.
        draft = CACHE / f"{uuid.uuid4()}.draft"
        draft.write_bytes(make())
        draft.replace(entry)
    entry.touch()
    return entry.read_bytes()


def tidy() -> None:
    """Delete what no recent build has used."""
    for entry in CACHE.glob("*"):
        with suppress(FileNotFoundError):  # A build running alongside has moved it.
            if time.time() - entry.stat().st_mtime > KEPT_FOR:
                entry.unlink()
