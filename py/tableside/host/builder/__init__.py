"""Builds the site from a checkout. docs/build.md describes the result."""

import html
import json
import tomllib
from string import Template

from tableside.host.builder import bundles, cache, guides, node, offline, runtime, scripts, styles
from tableside.host.builder.assets import Assets, compressed
from tableside.host.builder.checkout import PYODIDE, ROOT, STATIC
from tableside.host.builder.licenses import licenses
from tableside.host.headers import CONTENT_SECURITY_POLICY


def build() -> dict[str, bytes]:
    """Every file of the site, by its path from the site's root."""
    node.install()
    runtime.require_iphone_check()
    assets = Assets()
    page = _page(assets)
    manifest = offline.manifest(assets)
    files = {
        **assets.files,
        "licenses.txt": licenses().encode("utf-8-sig"),
        "manifest.json": manifest,
    }
    files |= offline.page_and_worker(page, files)
    files |= compressed(files)
    cache.tidy()
    return files


def _page(assets: Assets) -> str:
    """Fill in index.html, adding to `assets` everything that it leads to."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    modules = config["js_modules"]["main"]
    javascript = scripts.bundle([config["interpreter"], *modules], assets)
    config["interpreter"] = javascript.urls[config["interpreter"]]
    config["js_modules"]["main"] = {javascript.urls[path]: name for path, name in modules.items()}

    def download(name: str, content: bytes) -> dict[str, str | int]:
        return {"url": assets.add(name, content), "size": len(content)}

    def archive(name: str, content: bytes) -> dict[str, str | int]:
        # Static hosts compress text, and leave alone what they do not know.
        return download(f"{name}.txt", content)

    python = bundles.precompile()
    glue = download("pyodide.js", (PYODIDE / "pyodide.asm.mjs").read_bytes())
    downloads = {
        "pyodideVersion": node.version_of("pyodide"),
        # Pyodide wants a lock file, though the page installs none of the packages in it.
        "lock": json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}},
        "wasm": download("pyodide.wasm", (PYODIDE / "pyodide.asm.wasm").read_bytes()),
        "compiler": {"url": assets.add_file(STATIC / "js/boot-wasm-worker.js")},
        "glue": glue,
        "library": archive("library", python.library),
        "core": archive("core", python.core),
        "guides": {name: archive(name, text) for name, text in guides.as_html(assets).items()},
        "bundles": {name: archive(name, code) for name, code in python.on_demand.items()},
    }
    return Template((ROOT / "index.html").read_text("utf-8")).substitute(
        apple_icon=assets.add_file(STATIC / "icons/apple.png"),
        boot=javascript.urls["./static/js/boot.js"],
        config=html.escape(json.dumps(config)),
        downloads=json.dumps(downloads),
        glue=glue["url"],
        icon=assets.add_file(STATIC / "icons/icon.svg"),
        policy=CONTENT_SECURITY_POLICY,
        preloads="\n    ".join(
            f'<link rel="modulepreload" href="{url}">' for url in javascript.preloads
        ),
        styles=assets.add("styles.css", styles.sheet(assets)),
    )
