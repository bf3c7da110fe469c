// node run_pyodide.mjs FOLDER MODULE LIBRARY: runs the `main` of a module from in_pyodide/,
// inside Pyodide, with FOLDER as its working directory and LIBRARY as its standard library.

import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [folder, module, stdLibURL] = process.argv.slice(2);

const pyodide = await loadPyodide({
  stdLibURL,
  // Columns only underline source in a traceback, and the page has no source. Lines stay.
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/job", folder);
pyodide.mountNodeFS("/tools/in_pyodide", fileURLToPath(new URL("in_pyodide", import.meta.url)));
pyodide.mountNodeFS("/stock", fileURLToPath(new URL(".", import.meta.resolve("pyodide"))));
pyodide.FS.chdir("/job");
try {
  pyodide.runPython(`
    import sys
    started = set(sys.modules)
    sys.path += ["/tools", "/stock/python_stdlib.zip"]
    from in_pyodide.${module} import main
    # What the tool itself imports must not pass for what the page has, or needs.
    del sys.path[-2:]
    for name in sys.modules.keys() - started:
        del sys.modules[name]
    main()
  `);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
