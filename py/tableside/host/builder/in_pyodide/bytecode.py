"""Compiled modules, packed as the page's importer and Python's zip importer read them."""

import ast
import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER

# Flags that mean "never compare with the source" (PEP 552), then an unused hash.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# Pyodide reads these modules' docstrings as it starts, though only to show them in `help`.
PYODIDES_OWN = ("pyodide/", "_pyodide/")


def compiled(path: str, source: bytes, *, docstrings: bool = True) -> bytes:
    """Dropping docstrings also drops `assert` statements."""
    tree = ast.parse(source, path)
    if path.startswith("tableside/"):
        _drop_what_is_for_readers(tree)
    elif path.startswith(PYODIDES_OWN):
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


def _drop_what_is_for_readers(tree: ast.Module) -> None:
    """Docstrings and functions' annotations. Those of classes make their fields, so they stay."""
    for node in ast.walk(tree):
        if isinstance(node, ast.arg):
            node.annotation = None
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            node.returns = None
        match node:
            case ast.ClassDef() if ast.get_docstring(node) is None:
                # A dataclass without a docstring spends time at import composing its own.
                node.body.insert(0, ast.Expr(ast.Constant(node.name)))
            case (
                ast.Module(body=[ast.Expr(ast.Constant(str())), *_])
                | ast.FunctionDef(body=[ast.Expr(ast.Constant(str())), *_])
                | ast.AsyncFunctionDef(body=[ast.Expr(ast.Constant(str())), *_])
            ):
                node.body = node.body[1:] or [ast.Pass()]
    ast.fix_missing_locations(tree)
