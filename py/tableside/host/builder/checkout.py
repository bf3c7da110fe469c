"""Where the build finds its sources."""

from pathlib import Path

BUILDER = Path(__file__).resolve().parent
ROOT = BUILDER.parents[3]
SOURCES = ROOT / "py"
STATIC = ROOT / "static"
NODE_MODULES = ROOT / "node_modules"
PYODIDE = NODE_MODULES / "pyodide"
