"""Sorts the browser's Python into bundles, and has Pyodide precompile them."""

import json
import logging
import marshal
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from tableside.downloads import Download
from tableside.host.builder import cuts, node, vendor
from tableside.host.builder.cache import cached
from tableside.host.builder.checkout import BUILDER, PYODIDE, SOURCES
from tableside.host.builder.in_pyodide.imports import imported_by, module_name
from tableside.host.errors import HostError

log = logging.getLogger(__name__)

Files = Mapping[str, bytes]

# The library carries these, because they import everything else.
IMPORTER = (
    "tableside/__init__.py",
    "tableside/web/__init__.py",
    "tableside/web/bridge/__init__.py",
    "tableside/web/bridge/importer.py",
)

# The core holds what importing this brings in, and no more.
FIRST_SCREEN = "tableside.web.app.main"

# These go in a bundle of their own, with the modules that nothing else imports.
WORKBOOK_READER = {f"tableside/table/spreadsheets/{name}.py" for name in ("xlsx", "number_formats")}


@dataclass(frozen=True)
class Bundles:
    library: bytes
    """The trimmed standard library with the vendored packages, which seldom changes."""
    core: bytes
    on_demand: dict[str, bytes]
    """One for each game and each feature, by name."""


def precompile() -> Bundles:
    ours, vendored = _our_sources(), vendor.sources()
    # This module's own source says which bundle gets what.
    inputs = _fingerprint(ours | vendored | {"bundles.py": Path(__file__).read_bytes()})
    made = cached("bundles", inputs, lambda: marshal.dumps(astuple(_compiled(ours, vendored))))
    return Bundles(*marshal.loads(made))


def _compiled(ours: Files, vendored: Files) -> Bundles:
    games = sorted(path.parent.name for path in SOURCES.glob("tableside/games/*/__init__.py"))
    imports = _imports(ours, vendored)
    at_start = (names for path, names in imports.items() if path not in WORKBOOK_READER)
    wanted = {"wanted.json": _wanted(at_start), "for-workbooks.json": _wanted(imports.values())}
    additions = {**vendored, **{path: ours[path] for path in IMPORTER}}
    trimmed = _trimmed(wanted | {f"vendor/{path}": code for path, code in additions.items()})
    core = _needed_by(FIRST_SCREEN, ours)
    bundled = {
        f"bundles/{'core' if path in core else _bundle_of(path, games)}/{path}": code
        for path, code in ours.items()
        if path not in IMPORTER
    }
    on_demand = [*games, *(feature.bundle for feature in Download)]
    with _job(wanted | bundled | trimmed) as job:
        node.run_script("run_pyodide.mjs", job, "application", job / "library.zip")
        return Bundles(
            library=trimmed["library.zip"],
            core=(job / "core.bundle").read_bytes(),
            on_demand={name: (job / f"{name}.bundle").read_bytes() for name in on_demand},
        )


def _our_sources() -> dict[str, bytes]:
    files = {
        file.relative_to(SOURCES).as_posix(): file for file in SOURCES.glob("tableside/**/*.py")
    }
    return {
        path: file.read_bytes()
        for path, file in files.items()
        if not path.startswith("tableside/host/")
    }


def _bundle_of(path: str, games: list[str]) -> str:
    if path in WORKBOOK_READER:
        return Download.WORKBOOKS.bundle
    match path.split("/"):
        case [*_, "games", _, "forecast", _]:
            return Download.FORECAST.bundle
        case [_, "table", "sharing", "live", "__init__.py" | "invites.py"]:
            return Download.SCENES.bundle  # The home screen reads a pasted invitation.
        case [_, "table", "sharing", "live", *_] | [_, "web", "live", *_]:
            return Download.LIVE.bundle
        case [_, "table", "spreadsheets", *_] | [_, "games", _, "columns.py"]:
            return Download.SPREADSHEETS.bundle
        case [_, "web", "screens", "cast", name] if name.startswith("spreadsheet"):
            return Download.SPREADSHEETS.bundle
        case [_, "games", folder, _, *_] | [_, "web", "games", folder, _, *_] if folder in games:
            return folder
        case _:
            return Download.SCENES.bundle


def _needed_by(module: str, ours: Files) -> set[str]:
    """The files that run when `module` is imported."""
    paths = {module_name(path): path for path in ours}
    needed, waiting = set(), [module]
    while waiting:
        name = waiting.pop()
        if (path := paths.get(name)) and path not in needed:
            needed.add(path)
            waiting += [
                name.rpartition(".")[0],
                *imported_by(path, ours[path], paths, at_once=True),
            ]
    return needed


def _imports(ours: Files, vendored: Files) -> dict[str, set[str]]:
    """What each file of Tableside and of PyScript imports."""
    with ZipFile(PYODIDE / "python_stdlib.zip") as stock:
        modules = {module_name(path) for path in [*stock.namelist(), *vendored]}
    pyscript = {path: code for path, code in vendored.items() if path.startswith("pyscript/")}
    imports = {}
    for path, code in {**ours, **pyscript}.items():
        try:
            imports[path] = imported_by(path, code, modules)
        except SyntaxError as error:
            raise HostError(f"py/{path}, line {error.lineno}: {error.msg}.") from error
    return imports


def _wanted(imports: Iterable[set[str]]) -> bytes:
    """Those of `imports` that come from outside Tableside and PyScript, as JSON."""
    names = {name for each in imports for name in each}
    outside = (name for name in names if name.split(".")[0] not in {"pyscript", "tableside"})
    return json.dumps(sorted(outside)).encode()


def _trimmed(files: Files) -> dict[str, bytes]:
    """The library, and what the workbook reader needs besides."""

    def trim() -> bytes:
        log.info("Trimming and compiling Python's standard library.")
        with _job({**files, "standard.zip": cuts.standard_library()}) as job:
            node.run_script("run_pyodide.mjs", job, "library", job / "standard.zip")
            made = ["library.zip", "for-workbooks.bundle"]
            return marshal.dumps({name: (job / name).read_bytes() for name in made})

    trimmed: dict[str, bytes] = marshal.loads(cached("library", _fingerprint(files), trim))
    return trimmed


def _fingerprint(files: Files) -> bytes:
    """All that decides what Pyodide makes of `files`."""
    tools = [path.read_bytes() for path in sorted(BUILDER.glob("in_pyodide/*.py"))]
    tools += [(BUILDER / name).read_bytes() for name in ("run_pyodide.mjs", "cuts.py")]
    return repr((node.version_of("pyodide"), tools, sorted(files.items()))).encode()


@contextmanager
def _job(files: Files) -> Iterator[Path]:
    """A temporary folder that holds `files`, for Pyodide to work in."""
    with TemporaryDirectory(prefix="tableside-") as folder:
        for name, content in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        yield Path(folder)
