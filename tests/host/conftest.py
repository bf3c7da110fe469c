import shutil
from pathlib import Path

import pytest

from serving import ROOT
from tableside.host import site


@pytest.fixture(scope="session")
def built() -> site.Site:
    return site.load()


@pytest.fixture
def checkout(tmp_path: Path) -> Path:
    """A copy of the sources, for a test to edit."""
    copy = tmp_path / "checkout"
    for folder in ["py", "static"]:
        shutil.copytree(ROOT / folder, copy / folder)
    for pattern in ["*.html", "*.json", "*.py", "*.toml", "LICENSE"]:
        for file in ROOT.glob(pattern):
            shutil.copy(file, copy)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    return copy
