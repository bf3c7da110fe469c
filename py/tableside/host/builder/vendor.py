"""The third-party Python that goes to the browser."""

from importlib.metadata import distribution

from tableside.host.builder.checkout import NODE_MODULES

# Installed from PyPI, at the versions pinned in pyproject.toml. Only their .py files are taken.
DISTRIBUTIONS = ["et-xmlfile", "openpyxl"]

PYSCRIPT = NODE_MODULES / "@pyscript/core/src/stdlib"


def sources() -> dict[str, bytes]:
    """Each file of those distributions and of PyScript's own package, by its import path."""
    files = (file for name in DISTRIBUTIONS for file in distribution(name).files or [])
    return {file.as_posix(): file.read_binary() for file in files if file.suffix == ".py"} | {
        file.relative_to(PYSCRIPT).as_posix(): file.read_bytes() for file in PYSCRIPT.rglob("*.py")
    }
