import gc
import shutil
from collections.abc import Iterator
from pathlib import Path

import pytest
from hypothesis import settings

from support.seeds import length
from support.serving import ROOT, serving
from tableside.host import site

# `pytest --hypothesis-profile=thorough` searches longer, and somewhere new each time.
settings.register_profile("thorough", max_examples=2000, deadline=None, derandomize=False)
settings.register_profile("quick", max_examples=length(50), deadline=None, derandomize=True)
settings.load_profile("quick")


def pytest_collection_finish() -> None:
    """Random play makes little garbage and keeps a great deal, which every collection searches."""
    gc.freeze()
    gc.set_threshold(100_000)


def pytest_itemcollected(item: pytest.Item) -> None:
    if {"site_url", "built", "checkout"} & set(getattr(item, "fixturenames", ())):
        item.add_marker("builds")
    # A file stays with one worker, since its tests share what is slow to build or play.
    if not item.get_closest_marker("xdist_group"):
        item.add_marker(pytest.mark.xdist_group(str(item.path.relative_to(ROOT))))


@pytest.fixture(scope="session")
def site_url() -> Iterator[str]:
    """The address of `tableside serve`, serving a fresh build. It ends in a slash."""
    with serving() as url:
        yield url


@pytest.fixture(scope="session")
def built() -> site.Site:
    return site.load()


@pytest.fixture
def checkout(tmp_path: Path) -> Path:
    """A copy of the sources, for a test to edit."""
    copy = tmp_path / "checkout"
    for folder in ["docs", "py", "static"]:
        shutil.copytree(ROOT / folder, copy / folder)
    for pattern in ["*.html", "*.json", "*.py", "*.toml", "LICENSE"]:
        for file in ROOT.glob(pattern):
            shutil.copy(file, copy)
    (copy / "node_modules").symlink_to(ROOT / "node_modules")
    return copy
