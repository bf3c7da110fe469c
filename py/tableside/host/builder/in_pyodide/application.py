"""Writes a bundle for each folder in bundles/.

This runs on the trimmed library, and imports from it all that the page will, short of the modules
that need a browser. Anything trimmed by mistake fails here, and the code that dataclasses write
on the way is kept, so that no phone has to compile it.
"""

import json
import marshal
from importlib import import_module
from pathlib import Path

from tableside.web.bridge import importer

from .bytecode import bundle, compiled
from .imports import module_name

NEED_A_BROWSER = ("bridge.real_browser", "app.main")


def main() -> None:
    for name in json.loads(Path("wanted.json").read_bytes()):
        import_module(name)

    modules = _imported("core")
    # Our own modules exist only from here on.
    from tableside.downloads import Download
    from tableside.games import GAMES

    shared = dict(importer.generated)
    Path("core.bundle").write_bytes(bundle(modules, shared))

    scenes, *features = (each.bundle for each in Download)
    for name in [scenes, *(listing.package for listing in GAMES), *features]:
        importer.generated.clear()  # A phone may hold no other game or feature.
        libraries = {}
        if name == Download.WORKBOOKS.bundle:  # Only now, so that nothing else can lean on them.
            libraries, _ = marshal.loads(Path("for-workbooks.bundle").read_bytes())
            importer.modules.update(libraries)
        modules = libraries | _imported(name)
        own = {source: code for source, code in importer.generated.items() if source not in shared}
        Path(f"{name}.bundle").write_bytes(bundle(modules, own))
        if name == scenes:
            shared |= own


def _imported(name: str) -> dict[str, bytes]:
    """Compile and import the modules of one bundle."""
    folder = Path("bundles", name)
    files = {str(file.relative_to(folder)): file for file in sorted(folder.rglob("*.py"))}
    modules = {path: compiled(path, file.read_bytes()) for path, file in files.items()}
    importer.modules.update(modules)
    for module in map(module_name, modules):
        if not module.endswith(NEED_A_BROWSER):
            import_module(module)
    return modules
