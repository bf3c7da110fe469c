"""Compiled modules, packed as the page's importer and Python's zip importer read them."""

import ast
import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER

from .stripping import stripped

# Flags that mean "never compare with the source" (PEP 552), then an unused hash.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# Pyodide reads these modules' docstrings as it starts, though only to show them in `help`.
PYODIDES_OWN = ("pyodide/", "_pyodide/")


def compiled(path: str, source: bytes, *, docstrings: bool = True) -> bytes:
    """Dropping docstrings also drops `assert` statements."""
    tree = stripped(path, source) if path.startswith("tableside/") else ast.parse(source, path)
    if path.startswith(PYODIDES_OWN):
        _empty_docstrings(tree)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return marshal.dumps(code)


def bundle(modules: Mapping[str, bytes], generated: Mapping[str, bytes]) -> bytes:
    # Version 2 has no shared references, so the same contents always give the same bytes.
    return marshal.dumps((dict(sorted(modules.items())), dict(sorted(generated.items()))), 2)


def _empty_docstrings(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Expr(ast.Constant(str()) as docstring):
                docstring.value = ""
