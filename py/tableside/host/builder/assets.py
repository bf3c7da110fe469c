"""Names files after their contents, and compresses them ahead of time."""

import gzip
import hashlib
import logging
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import brotli

from tableside.host.builder.cache import cached

log = logging.getLogger(__name__)

SLOW_TO_COMPRESS = 5_000_000


@dataclass
class Assets:
    """The files under assets/. A name there never gets different contents."""

    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, name: str, content: bytes) -> str:
        """Add a file, and return its URL relative to the page."""
        stem, _, suffixes = name.partition(".")
        digest = hashlib.sha256(content).hexdigest()[:12]
        return self.add_hashed(f"{stem}-{digest}.{suffixes}", content)

    def add_file(self, path: Path) -> str:
        return self.add(path.name, path.read_bytes())

    def add_hashed(self, name: str, content: bytes) -> str:
        """Like `add`, for a file whose name already holds a hash."""
        self.files[f"assets/{name}"] = content
        return f"./assets/{name}"


def compressed(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """A `.br` and a `.gz` twin for each of `files` that it would help."""
    with ThreadPoolExecutor() as pool:
        jobs = {
            f"{name}.{suffix}": pool.submit(compress, content)
            for name, content in files.items()
            if not name.endswith(".woff2")
            for suffix, compress in [("br", _brotli), ("gz", _gzip)]
        }
    return {name: job.result() for name, job in jobs.items()}


def _brotli(content: bytes) -> bytes:
    def compress() -> bytes:
        if len(content) > SLOW_TO_COMPRESS:
            log.info("Compressing the Python runtime. This takes up to a minute, once.")
        return bytes(brotli.compress(content, lgwin=24))

    return cached("br", content, compress)


def _gzip(content: bytes) -> bytes:
    return cached("gz", content, lambda: gzip.compress(content, mtime=0))
