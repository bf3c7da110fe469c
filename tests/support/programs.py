"""Programs that some tests need, and that only `.ci/run` installs."""

import os
import shutil

import pytest


def required(name: str, *, package: str) -> str:
    """The program's path. Without it the test is skipped, or fails if $CI is set."""
    program = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if program is None:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"{name} is not installed. On Debian: apt-get install {package}")
    return program
