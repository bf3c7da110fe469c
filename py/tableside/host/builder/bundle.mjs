// node bundle.mjs ENTRY...: runs esbuild, and prints the result as JSON for scripts.py.

import { basename } from "node:path";
import { build } from "esbuild";

const entryPoints = process.argv.slice(2);

// PyScript loads its editor, terminal and parsers on demand, and pyscript.toml asks for none of
// them. It loads the error plugin even to turn it off.
const withoutPyScriptExtras = {
  name: "without-pyscript-extras",
  setup({ onResolve, onLoad }) {
    // This writes out PyScript's Python package as source. The library holds it precompiled.
    onLoad({ filter: /@pyscript.core.src.stdlib\.js$/ }, () => ({
      contents: 'export const stdlib = "import pyscript\\n", optional = "";',
    }));
    onResolve({ filter: /^\./ }, ({ importer, kind, path }) => {
      const extra = kind === "dynamic-import" && /@pyscript|polyscript/.test(importer);
      if (extra && path !== "./plugins/error.js") return { external: true };
    });
  },
};

const { metafile, outputFiles } = await build({
  entryPoints,
  entryNames: "[name]-[hash]",
  outdir: "assets",
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["safari16.4", "chrome111", "firefox121"],
  minify: true,
  alias: { "@webreflection/idb-map/sync": "./static/js/boot-package-cache.js" },
  external: ["node:*"],
  preserveSymlinks: true,
  plugins: [withoutPyScriptExtras],
  metafile: true,
  write: false,
  logLevel: "error",
}).catch(() => process.exit(1)); // esbuild has printed the reason.

const outputs = Object.entries(metafile.outputs);
const outputOf = (source) => outputs.find(([, { entryPoint }]) => `./${entryPoint}` === source)[0];

// Start-up needs the entry points, PyScript, Pyodide, and whatever those import statically.
const preloads = new Set(entryPoints.map(outputOf));
for (const [path, { entryPoint = "" }] of outputs) {
  if (/^node_modules\/(@pyscript|pyodide)\//.test(entryPoint)) preloads.add(path);
}
for (const preload of preloads) {
  for (const { kind, path, external } of metafile.outputs[preload].imports) {
    if (kind === "import-statement" && !external) preloads.add(path);
  }
}

console.log(
  JSON.stringify({
    files: Object.fromEntries(outputFiles.map(({ path, text }) => [basename(path), text])),
    entries: Object.fromEntries(entryPoints.map((source) => [source, basename(outputOf(source))])),
    preloads: [...preloads].map((path) => basename(path)),
  }),
);
