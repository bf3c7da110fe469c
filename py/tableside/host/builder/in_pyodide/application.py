"""Writes a zip for each folder in bundles/.

This runs on the trimmed library, and imports from it all that the page will, short of the modules
that need a browser. Anything trimmed by mistake fails here.
"""

import json
import sys
from importlib import import_module
from pathlib import Path

from .bytecode import compiled, write_archive
from .imports import module_name


def main() -> None:
    for name in json.loads(Path("wanted.json").read_bytes()):
        import_module(name)

    everything: dict[str, bytes] = {}
    for bundle in sorted(Path("bundles").iterdir()):
        files = {str(file.relative_to(bundle)): file for file in sorted(bundle.rglob("*.py"))}
        # Docstrings stay: a dataclass without one spends time at import composing its own.
        modules = {path: compiled(path, file.read_bytes()) for path, file in files.items()}
        write_archive(f"{bundle.name}.zip", modules)
        everything |= modules

    write_archive("/tmp/everything.zip", everything)
    sys.path.append("/tmp/everything.zip")
    for path in everything:
        if not path.startswith("tableside/web/"):
            import_module(module_name(path))
