"""The text of licenses.txt, which credits everything that the site redistributes."""

import json
from collections.abc import Iterator
from importlib.metadata import PackagePath, distribution

from tableside.host.builder import vendor
from tableside.host.builder.checkout import ROOT

# Pyodide's npm package carries no licence file, neither its own nor Python's.
RUNTIME = """\
Pyodide is distributed under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source is at https://github.com/pyodide/pyodide

It contains Python, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under the
licences at https://docs.python.org/3/license.html
This site holds part of Python's standard library, compiled to bytecode without docstrings.
"""

# Nor does the icons' package.
EMBLEMS = """\
The emblems and the tabs' icons are from https://game-icons.net, by Lorc, Delapouite and the other
artists named at https://game-icons.net/about.html
They are used under CC BY 3.0, https://creativecommons.org/licenses/by/3.0/, and are recoloured.
"""


def licenses() -> str:
    notices = [
        ("Tableside", (ROOT / "LICENSE").read_text("utf-8")),
        ("Pyodide and Python", RUNTIME),
        ("Game-icons.net", EMBLEMS),
        *_python_packages(),
        *_npm_packages(),
    ]
    return "\n\n".join(f"{title}\n{'=' * len(title)}\n\n{text}" for title, text in notices)


def _python_packages() -> Iterator[tuple[str, str]]:
    for package in map(distribution, vendor.DISTRIBUTIONS):
        files = [file for file in package.files or [] if _is_licence(file)]
        yield f"{package.name} {package.version}", "\n".join(f.read_text("utf-8") for f in files)


def _is_licence(file: PackagePath) -> bool:
    """Older wheels have no folder for them."""
    return "licenses" in file.parts or file.name.startswith(("LICENSE", "LICENCE"))


def _npm_packages() -> Iterator[tuple[str, str]]:
    for folder, package in json.loads((ROOT / "package-lock.json").read_bytes())[
        "packages"
    ].items():
        if folder and not package.get("dev"):
            name = folder.rpartition("node_modules/")[2]
            files = sorted((ROOT / folder).glob("[Ll][Ii][Cc][Ee][Nn]*"))
            title = f"{name} {package['version']} ({package.get('license', 'see below')})"
            yield title, "\n".join(file.read_text("utf-8") for file in files)
