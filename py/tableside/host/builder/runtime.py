"""What the build demands of the installed Pyodide."""

import re

from tableside.host.builder import node
from tableside.host.builder.checkout import PYODIDE
from tableside.host.errors import HostError

# Pyodide calls C functions through a piece of wasm-gc that crashes some iPhones, unless it looks
# for them first: https://github.com/pyodide/pyodide/issues/5428
_SKIPS_TRAMPOLINE_ON_IPHONES = re.compile(rb"function getPyEMTrampolinePtr\(\)\{[^{}]*iPhone")


def require_iphone_check() -> None:
    if not _SKIPS_TRAMPOLINE_ON_IPHONES.search((PYODIDE / "pyodide.asm.mjs").read_bytes()):
        raise HostError(
            f"Pyodide {node.version_of('pyodide')} lacks the check that keeps some iPhones from "
            "crashing. Pin a version that has it, such as 314.0.7."
        )
