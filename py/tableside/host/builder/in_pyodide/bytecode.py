"""Zip archives of compiled modules, which Python imports without unpacking."""

import marshal
from collections.abc import Mapping
from importlib.util import MAGIC_NUMBER
from zipfile import ZipFile, ZipInfo

# Flags that mean "never compare with the source" (PEP 552), then an unused hash.
HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compiled(path: str, source: bytes, *, docstrings: bool = True) -> bytes:
    """The contents of a .pyc file. Dropping docstrings also drops `assert` statements."""
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if docstrings else 2)
    return HEADER + marshal.dumps(code)


def write_archive(name: str, modules: Mapping[str, bytes]) -> None:
    """Store compiled `modules`, keyed by source path. HTTP compresses better than zip can."""
    with ZipFile(name, "w") as archive:
        for path in sorted(modules):
            archive.writestr(ZipInfo(f"{path}c"), modules[path])
