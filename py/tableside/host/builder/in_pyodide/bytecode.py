"""Compiled modules, packed as the page's importer and Python's zip importer read them."""

import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER

# Flags that mean "never compare with the source" (PEP 552), then an unused hash.
PYC_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compiled(path: str, source: bytes, *, docstrings: bool = True) -> bytes:
    """Dropping docstrings also drops `assert` statements."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return marshal.dumps(code)


def bundle(modules: Mapping[str, bytes], generated: Mapping[str, bytes]) -> bytes:
    # Version 2 has no shared references, so the same contents always give the same bytes.
    return marshal.dumps((dict(sorted(modules.items())), dict(sorted(generated.items()))), 2)
