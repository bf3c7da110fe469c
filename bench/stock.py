"""The baseline: a one-line page on the same PyScript and Pyodide, as npm ships them."""

from tableside.host.builder.assets import compressed
from tableside.host.builder.checkout import NODE_MODULES, PYODIDE
from tableside.host.site import Site

PAGE = b"""<!doctype html>
<meta charset="utf-8">
<title>Stock PyScript</title>
<script type="module" src="assets/core.js"></script>
<script type="py" config='{"interpreter": "./assets/pyodide.mjs"}'>
import js; js.performance.mark("tableside-ready")
</script>
"""


def stock_site() -> Site:
    """Its files sit in assets/, so that they are cached and compressed exactly as ours are."""
    paths = [
        *NODE_MODULES.glob("@pyscript/core/dist/*.js"),
        *(path for path in PYODIDE.iterdir() if path.suffix in {".json", ".mjs", ".wasm", ".zip"}),
    ]
    files = {"index.html": PAGE} | {f"assets/{path.name}": path.read_bytes() for path in paths}
    return files | compressed(files)
