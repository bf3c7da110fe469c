"""Reads from source code which modules it may import. This module also runs on the host."""

import ast
import re
from collections.abc import Container, Iterator
from importlib.util import resolve_name

from .stripping import stripped

# Modules that JavaScript provides, which have no file. PyScript uses jsffi under MicroPython.
FROM_THE_PAGE = ("js.", "jsffi.", "polyscript.", "pyodide_js.", "_pyscript.")

# What the standard library calls the functions behind `python -m`.
COMMAND_LINE = re.compile(r"_?main|_parse_args|_test\w*")


def module_name(path: str) -> str:
    """The name that imports the file at `path`.

    >>> module_name("json/decoder.py"), module_name("json/__init__.py")
    ('json.decoder', 'json')
    """
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def imported_by(
    path: str, source: bytes, modules: Container[str], *, at_once: bool = False
) -> set[str]:
    """The modules that the file at `path` imports, inside functions too.

    With `at_once`, only those that come with importing one of our files, as the build ships it.
    `from a import b` counts `a.b` only if that is one of `modules`.

    >>> sorted(imported_by("a/z.py", b"import json\\ndef f(): from . import b, c", {"a.b"}))
    ['a', 'a.b', 'json']
    """
    package = ".".join(path.split("/")[:-1])
    names = set()
    for node in stripped(path, source).body if at_once else _running(ast.parse(source, path)):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            parent = resolve_name("." * node.level + (node.module or ""), package)
            members = (f"{parent}.{alias.name}" for alias in node.names)
            names |= {parent, *(member for member in members if member in modules)}
    return {name for name in names if not f"{name}.".startswith(FROM_THE_PAGE)}


def _running(node: ast.AST) -> Iterator[ast.AST]:
    """The statements under `node`, less those for a type checker or a command line."""
    yield node
    children = ast.iter_child_nodes(node)
    if isinstance(node, ast.If) and _is_never_true(ast.unparse(node.test)):
        children = iter(node.orelse)
    for child in children:
        if not isinstance(child, ast.expr) and not _is_command_line(child):
            yield from _running(child)


def _is_never_true(condition: str) -> bool:
    return condition.split(".")[-1] in {"TYPE_CHECKING", "False", "__name__ == '__main__'"}


def _is_command_line(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and bool(COMMAND_LINE.fullmatch(node.name))
