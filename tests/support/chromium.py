"""Finds a Chromium for the browser tests and the benchmark. Run as a script, it installs one."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from playwright.sync_api import Playwright, sync_playwright

COMMANDS = ["chromium", "chromium-browser", "google-chrome"]


def find(playwright: Playwright) -> str | None:
    """The program that $CHROMIUM names, or else Playwright's own, or else one on the PATH."""
    chosen = os.environ.get("CHROMIUM")
    candidates = [chosen] if chosen else [playwright.chromium.executable_path, *COMMANDS]
    return next(filter(None, map(shutil.which, candidates)), None)


def launch_options(playwright: Playwright) -> dict[str, Any]:
    executable = find(playwright)
    if executable is None:
        raise FileNotFoundError("No Chromium was found. Run `make browser`, or set CHROMIUM.")
    return {"executable_path": executable}


def thrift(playwright: Playwright) -> list[str]:
    """Switches that halve the work of opening a phone. The benchmark must not use them."""
    # Chromium heeds only the last list of features, so Playwright's own has to be repeated.
    with playwright.chromium.launch(**launch_options(playwright)) as browser:
        command = browser.new_browser_cdp_session().send("SystemInfo.getInfo")["commandLine"]
    disabled = re.findall(r"--disable-features=(\S+)", command)[-1:]
    # Each window would load two pages for an address bar that nobody sees.
    disabled += ["WebUIOmniboxPopup", "WebUIOmniboxAimPopup"]
    # Optimising Python's wasm takes longer than a test has to gain from it.
    return [f"--disable-features={','.join(disabled)}", "--js-flags=--liftoff-only"]


def install() -> None:
    """Try Playwright's download, and then Debian's package."""
    download = subprocess.run(
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    )
    if download.returncode == 0 or not Path("/etc/debian_version").exists():
        return
    apt = ["apt-get"] if os.geteuid() == 0 else ["sudo", "apt-get"]
    subprocess.run([*apt, "update"], check=True)
    subprocess.run([*apt, "install", "--yes", "--no-install-recommends", "chromium"], check=True)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright) and "CHROMIUM" not in os.environ:
            install()
        if not find(playwright):
            sys.exit("No Chromium was found. Install one, and set CHROMIUM to its path.")
