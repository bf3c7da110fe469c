"""What lets the site be installed, and played with no network. docs/build.md describes it."""

import base64
import hashlib
import json
from collections.abc import Mapping

from tableside.host.builder.assets import Assets
from tableside.host.builder.checkout import STATIC


def manifest(assets: Assets) -> bytes:
    """The web app manifest, whose icons are added to `assets`."""
    app = json.loads((STATIC / "manifest.json").read_bytes())
    for icon in app["icons"]:
        icon["src"] = assets.add_file(STATIC / icon["src"])
    return json.dumps(app).encode()


def page_and_worker(page: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """`page` and a service worker that keeps it with `files`, both marked with the build's name."""
    worker = (STATIC / "service-worker.js").read_text("utf-8")
    hashes = json.dumps({path: _integrity(files[path]) for path in sorted(files)})
    build = hashlib.sha256(f"{page}{worker}{hashes}".encode()).hexdigest()[:12]
    return {
        "index.html": page.replace('data-build=""', f'data-build="{build}"').encode(),
        "service-worker.js": f'const BUILD = "{build}", FILES = {hashes};\n{worker}'.encode(),
    }


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
