from collections.abc import Iterator

import pytest
from hypothesis import settings

from serving import serving

# `pytest --hypothesis-profile=thorough` searches longer, and somewhere new each time.
settings.register_profile("thorough", max_examples=2000, deadline=None, derandomize=False)
settings.register_profile("quick", max_examples=50, deadline=None, derandomize=True)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def site_url() -> Iterator[str]:
    """The address of `tableside serve`, serving a fresh build. It ends in a slash."""
    with serving() as url:
        yield url
