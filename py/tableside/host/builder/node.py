"""Node and the npm packages, which only the build needs."""

import json
import logging
import shutil
import subprocess
from pathlib import Path

from tableside.host.builder.checkout import BUILDER, NODE_MODULES, ROOT
from tableside.host.errors import HostError

log = logging.getLogger(__name__)


def install() -> None:
    """Install the npm packages, unless the pinned versions are already there."""
    package = json.loads((ROOT / "package.json").read_bytes())
    pins = package["dependencies"] | package["devDependencies"]
    if any(version_of(name) != version for name, version in pins.items()):
        log.info("Installing the npm packages.")
        # npm would empty the folder behind a link, which belongs to another checkout.
        if NODE_MODULES.is_symlink():
            NODE_MODULES.unlink()
        _run("npm", "ci", "--include=dev")


def version_of(package: str) -> str | None:
    """The installed version of an npm package, if there is one."""
    manifest = NODE_MODULES / package / "package.json"
    return json.loads(manifest.read_bytes())["version"] if manifest.exists() else None


def run_script(name: str, *arguments: str | Path) -> str:
    """Run one of the builder's scripts, and return what it printed."""
    return _run("node", BUILDER / name, *arguments)


def _run(program: str, *arguments: str | Path) -> str:
    executable = shutil.which(program)
    if executable is None:
        raise HostError(
            f"Building the site needs Node 20.19 or newer, and `{program}` is not on the PATH. "
            "Install it from https://nodejs.org and try again."
        )
    done = subprocess.run([executable, *arguments], cwd=ROOT, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise HostError(f"The build failed.\n{done.stderr.strip()}")
    return done.stdout
