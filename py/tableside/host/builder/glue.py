"""Pyodide's JavaScript, less the start-up work that only compiled extension modules need."""

from tableside.host.builder.checkout import PYODIDE
from tableside.host.errors import HostError

EDITS = {
    # Browsers compile a function in parentheses as it arrives, off the main thread. Otherwise they
    # parse this one, which is the whole file, a second time when it is called.
    "async function _createPyodideModule(": "export default (async function(",
    "}export default _createPyodideModule;": "});",
    # These give each of 8,500 symbols an address, for shared libraries to link against.
    "updateGOT(origExports);": "",
    "updateTableMap(0,wasmTable.length)": "",
    # Each of 274 WebGL functions would get a wasm module of its own.
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}


def glue() -> bytes:
    code = (PYODIDE / "pyodide.asm.mjs").read_text("utf-8")
    for old, new in EDITS.items():
        if code.count(old) != 1:
            raise HostError(f"This Pyodide does not hold {old!r} exactly once. Revise glue.py.")
        code = code.replace(old, new)
    return code.encode()
