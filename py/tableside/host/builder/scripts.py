"""Bundles the JavaScript: ours, its npm libraries, PyScript and Pyodide's loader."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from tableside.host.builder import node
from tableside.host.builder.assets import Assets


@dataclass(frozen=True)
class Scripts:
    urls: dict[str, str]
    """Each entry point's URL, by the path of its source."""
    preloads: list[str]
    """The URL of every script that start-up waits for."""


def bundle(entry_points: Sequence[str], assets: Assets) -> Scripts:
    """Add the bundled scripts to `assets`. Each `import()` becomes a chunk, loaded on demand."""
    result = json.loads(node.run_script("bundle.mjs", *entry_points))
    urls = {name: assets.add_hashed(name, code.encode()) for name, code in result["files"].items()}
    return Scripts(
        urls={source: urls[name] for source, name in result["entries"].items()},
        preloads=[urls[name] for name in result["preloads"]],
    )
