"""Keeps the slow steps' results between builds."""

import hashlib
import uuid
from collections.abc import Callable

from tableside.host.builder.checkout import NODE_MODULES

CACHE = NODE_MODULES / ".cache" / "tableside"


def cached(kind: str, inputs: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` returns, which must depend on nothing but `inputs`."""
    entry = CACHE / f"{hashlib.sha256(inputs).hexdigest()}.{kind}"
    if not entry.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        # Renamed into place, so that a build running alongside never reads half an entry.
        draft = CACHE / f"{uuid.uuid4()}.draft"
        draft.write_bytes(make())
        draft.replace(entry)
    return entry.read_bytes()
