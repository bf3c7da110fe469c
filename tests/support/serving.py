"""Runs the real `tableside` command on a checkout's own sources."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "tableside.host"]


def tableside(
    *arguments: str | Path, checkout: Path = ROOT, **variables: str
) -> subprocess.CompletedProcess[str]:
    """Run the command to its end, with `variables` added to its environment."""
    variables = environment(checkout) | variables
    return subprocess.run([*COMMAND, *arguments], env=variables, capture_output=True, text=True)


@contextmanager
def serving(checkout: Path = ROOT) -> Iterator[str]:
    """Run `tableside serve` on a free loopback port, and give its URL."""
    command = [*COMMAND, "serve", "--port", "0"]
    with subprocess.Popen(
        command, env=environment(checkout), stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert server.stdout
            url = re.search(r"http://\S+", server.stdout.readline())
            assert url, "`tableside serve` did not start; its stderr says why"
            yield url[0]
        finally:
            server.terminate()


def environment(checkout: Path) -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(checkout / "py")}
