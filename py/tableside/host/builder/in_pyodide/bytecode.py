"""Compiled modules, packed as the page's importer and Python's zip importer read them."""

import ast
import marshal
from collections.abc import Iterator, Mapping
from importlib.util import MAGIC_NUMBER
from itertools import groupby
from types import CodeType

# Flags that mean "never compare with the source" (PEP 552), then an unused hash.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

# From InternalDocs/code_objects.md in CPython: two kinds of entry in a table of locations.
LINE_ONLY, NO_LOCATION = 0x80 | 13 << 3, 0x80 | 15 << 3
LONGEST_ENTRY = 8


def compiled(path: str, source: bytes, *, docstrings: bool = True) -> bytes:
    """Dropping docstrings also drops `assert` statements."""
    tree = ast.parse(source, path)
    if path.startswith("tableside/"):
        _drop_what_is_for_readers(tree)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return marshal.dumps(without_columns(code))


def bundle(modules: Mapping[str, bytes], generated: Mapping[str, bytes]) -> bytes:
    # Version 2 has no shared references, so the same contents always give the same bytes.
    return marshal.dumps((dict(sorted(modules.items())), dict(sorted(generated.items()))), 2)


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


def without_columns(code: CodeType) -> CodeType:
    """Columns only underline source in a traceback, and the page has no source. Lines stay."""
    constants = (without_columns(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    return code.replace(co_consts=tuple(constants), co_linetable=bytes(_line_table(code)))


def _line_table(code: CodeType) -> Iterator[int]:
    previous = code.co_firstlineno
    for line, run in groupby(position[0] for position in code.co_positions()):
        for left in range(len(list(run)), 0, -LONGEST_ENTRY):
            length = min(left, LONGEST_ENTRY) - 1
            if line is None:
                yield NO_LOCATION | length
            else:
                yield LINE_ONLY | length
                yield from _signed(line - previous)
                previous = line


def _signed(number: int) -> Iterator[int]:
    """Six bits at a time, lowest first, with the sign in the lowest bit of all."""
    bits = abs(number) << 1 | (number < 0)
    while bits >= 64:
        yield 64 | bits & 63
        bits >>= 6
    yield bits
