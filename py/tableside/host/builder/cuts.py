"""Pyodide's standard library, less the imports that a page has no use for.

As it starts, Pyodide imports the means to open sockets, run processes and unpack wheels. They are
two fifths of what the page would fetch of the library. Nothing is deleted here: with these imports
cut, trimming finds no need of them.
"""

import io
import re
from zipfile import ZipFile

from tableside.host.builder.checkout import PYODIDE
from tableside.host.errors import HostError

_ASYNCIO = """
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .runners import *
from .tasks import *

DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy
"""
_PACKAGE_LOADER = """
from collections import UserString
from site import getsitepackages

# JavaScript calls their `__str__`, so they must reach it as objects.
SITE_PACKAGES, DSO_DIR = map(UserString, [getsitepackages()[0], "/usr/lib"])

def init_loaded_packages():
    pass
"""
_EVERYTHING = r"(?s)\A.+"

CUTS = {
    "asyncio/__init__.py": {_EVERYTHING: _ASYNCIO},
    # What it takes from these two modules are the defaults of methods that no browser has.
    "asyncio/events.py": {
        r"(?m)^import (socket|subprocess)$": "",
        r"=(socket|subprocess)\.[A-Z_]+": "=None",
    },
    "asyncio/futures.py": {r"(?m)^(import logging|STACK_DEBUG = .*)$": ""},
    "concurrent/futures/_base.py": {r"(?m)^(import logging|LOGGER = .*)$": ""},
    # The names of entities are for `unescape`, and the page only escapes.
    "html/__init__.py": {r"(?m)^from html.entities .*$": ""},
    "pyodide/_package_loader.py": {_EVERYTHING: _PACKAGE_LOADER},
    # A terminal's colours are slow to import, and can wait until there is a traceback to show.
    "traceback.py": {r"(?m)^import _colorize$": "", r"\w+ = _colorize": r"import _colorize; \g<0>"},
}
"""For each file, patterns and what replaces them."""


def standard_library() -> bytes:
    """A zip of sources, as Pyodide starts from."""
    result = io.BytesIO()
    with ZipFile(PYODIDE / "python_stdlib.zip") as stock, ZipFile(result, "w") as archive:
        for path in stock.namelist():
            source = stock.read(path)
            archive.writestr(path, cut(path, source.decode()) if path in CUTS else source)
    return result.getvalue()


def cut(path: str, source: str) -> str:
    for pattern, replacement in CUTS[path].items():
        source, count = re.subn(pattern, replacement, source)
        if not count:
            raise HostError(f"Pyodide's {path} has changed. Bring host/builder/cuts.py up to date.")
    return source
