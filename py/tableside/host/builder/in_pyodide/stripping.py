"""Our source without what only its readers and the type checker need. It also runs on the host."""

import ast

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def stripped(path: str, source: bytes) -> ast.Module:
    """
    >>> ast.unparse(stripped("a.py", b"from tableside.b import B, c\\ndef f(x: B): return c"))
    'from tableside.b import c\\n\\ndef f(x):\\n    return c'
    """
    tree = ast.parse(source, path)
    _drop_docstrings(tree)
    _drop_annotations(tree)
    _drop_idle_imports(tree)
    return ast.fix_missing_locations(tree)


def _drop_docstrings(tree: ast.Module) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | _Function) and ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.Pass()]
        elif isinstance(node, ast.ClassDef) and ast.get_docstring(node) is None:
            # A dataclass without a docstring spends time at import composing its own.
            node.body.insert(0, ast.Expr(ast.Constant(node.name)))


def _drop_annotations(tree: ast.Module) -> None:
    """Those of a class's own variables make its fields, so they stay."""
    nodes = list(ast.walk(tree))
    fields = {each for node in nodes if isinstance(node, ast.ClassDef) for each in node.body}
    for node in nodes:
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, _Function):
            node.returns = None
        elif isinstance(node, ast.AnnAssign) and node not in fields:
            node.annotation = ast.Constant(None)


def _drop_idle_imports(tree: ast.Module) -> None:
    """So that naming one of our types costs no import. Whatever `__all__` could name stays."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for at, node in enumerate(tree.body if "__all__" not in used else ()):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("tableside"):
            node.names = [each for each in node.names if (each.asname or each.name) in used]
            if not node.names:
                tree.body[at] = ast.Pass()
