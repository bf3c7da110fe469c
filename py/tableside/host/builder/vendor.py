"""The third-party Python that goes to the browser."""

from importlib.metadata import distribution

from tableside.host.builder.checkout import NODE_MODULES

# Installed from PyPI, at the versions pinned in pyproject.toml. Only their .py files are taken.
DISTRIBUTIONS = ["et-xmlfile", "openpyxl"]

PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib/pyscript"
# All that the page takes from PyScript's package is `js_modules`, which `context` sets up.
_PYSCRIPT_USED = ("context.py", "ffi.py", "util.py")
_PYSCRIPT_INIT = b"from pyscript.context import js_modules"


def sources() -> dict[str, bytes]:
    """Each file of those distributions and of PyScript's own package, by its import path."""
    files = (file for name in DISTRIBUTIONS for file in distribution(name).files or [])
    return {
        **{file.as_posix(): file.read_binary() for file in files if file.suffix == ".py"},
        **{f"pyscript/{name}": (PYSCRIPT / name).read_bytes() for name in _PYSCRIPT_USED},
        "pyscript/__init__.py": _PYSCRIPT_INIT,
    }
