"""Each game's page under docs/ agrees with its rules screen."""

import pytest

from support.serving import ROOT
from tableside.games import GAMES
from tableside.web.screens.journal.rules import glossary_of


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_the_manual_has_every_ruling_that_the_page_shows(listing):
    page = min((ROOT / "docs").glob(f"{listing.key}*.md"), key=lambda path: len(path.name))
    manual = " ".join(page.read_text().split())
    assert [each for each in glossary_of(listing.rules()).RULINGS if each not in manual] == []
