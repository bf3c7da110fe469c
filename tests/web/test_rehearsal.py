from dataclasses import replace

import pytest

from headless import Headless
from tableside.games import GAMES
from tableside.web import rehearsal


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_a_rehearsal_draws_linked_screens_and_changes_nothing(listing):
    phone = Headless().begin(listing.rules())
    table, drawn = phone.app.table, []

    def watched(name, screen):
        return lambda *given: drawn.append(name) or screen(*given)

    screens = {name: watched(name, screen) for name, screen in table.ui.screens.items()}
    table.ui = replace(table.ui, screens=screens)
    stored = dict(phone.browser.storage)

    for chore in rehearsal.chores(table, phone.app.actor, phone.browser.html):
        chore()

    assert drawn
    assert all(f'href="{table.url}/{name}' in phone.browser.html for name in drawn)
    assert phone.browser.storage == stored
