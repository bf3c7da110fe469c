"""Writes library.zip: the parts of the standard library and of vendor/ that the page needs.

What only the workbook reader needs goes in for-workbooks.bundle.
"""

import json
import sys
from contextlib import suppress
from importlib import import_module
from importlib.machinery import FrozenImporter
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from .bytecode import PYC_HEADER, PYODIDES_OWN, bundle, compiled
from .imports import imported_by, module_name

# Python's C code loads these by name, so no import statement gives them away.
CODECS = ["encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8_sig"]

# Large, and imported only inside functions that the page never calls.
LEFT_OUT = {
    "_ast_unparse",
    "difflib",
    "importlib.metadata",
    "subprocess",
    "urllib.request",
}

# Python itself imports these from the zip. They bring in the rest, which is one bundle.
FROM_THE_ZIP = ("encodings/", "sitecustomize.py", "tableside/")
SITECUSTOMIZE = b"""
from tableside.web.bridge import importer
importer.start(__loader__.get_data("library.bundle"))
"""


def main() -> None:
    wanted: list[str] = json.loads(Path("wanted.json").read_bytes())
    sources = _sources()
    paths = {module_name(path): path for path in sources}
    sys.path.append("vendor")

    for name in [*wanted, *CODECS]:
        import_module(name)

    # What a function imports when called is needed too, if the page or a vendored package uses
    # that function's module. Following such imports any deeper would bring in pydoc and unittest.
    vendored = {module_name(path) for path in _vendor()} & sys.modules.keys()
    for name in sorted({*wanted, *vendored} & paths.keys()):
        for lazy in sorted(imported_by(paths[name], sources[paths[name]], paths) - LEFT_OUT):
            with suppress(ImportError):  # It is optional, or for another platform.
                import_module(lazy)

    kept = {path for name, path in paths.items() if _is_needed(name)}
    modules = {
        path: compiled(path, sources[path], docstrings=path.startswith(PYODIDES_OWN))
        for path in sorted(kept)
    }
    modules["sitecustomize.py"] = compiled("sitecustomize.py", SITECUSTOMIZE)
    # Stored as they are, since HTTP compresses better than zip can.
    with ZipFile("library.zip", "w") as archive:
        for path in [path for path in modules if path.startswith(FROM_THE_ZIP)]:
            archive.writestr(ZipInfo(f"{path}c"), PYC_HEADER + modules.pop(path))
        archive.writestr(ZipInfo("library.bundle"), bundle(modules, {}))

    for name in json.loads(Path("for-workbooks.json").read_bytes()):
        import_module(name)
    more = {path for name, path in paths.items() if _is_needed(name)} - kept
    modules = {path: compiled(path, sources[path], docstrings=False) for path in more}
    Path("for-workbooks.bundle").write_bytes(bundle(modules, {}))


def _is_needed(name: str) -> bool:
    if name in LEFT_OUT:
        return False
    if name.split(".")[0] in ("pyscript", "tableside"):
        return True  # They cannot be imported without a page, so all that is given is kept.
    # Frozen modules are part of the wasm.
    return name in sys.modules and sys.modules[name].__loader__ is not FrozenImporter


def _sources() -> dict[str, bytes]:
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stock:
        standard = {path: stock.read(path) for path in stock.namelist() if path.endswith(".py")}
    return standard | _vendor()


def _vendor() -> dict[str, bytes]:
    files = Path("vendor").rglob("*.py")
    return {str(file.relative_to("vendor")): file.read_bytes() for file in files}
