from dataclasses import replace

import pytest

from support.headless import Headless
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME


def drawn_while_idle(phone):
    table, drawn = phone.app.table, []

    def watched(name, screen):
        return lambda *given: (screen(*given), drawn.append(name))

    ui = table.ui
    table.ui = replace(ui, screens={name: watched(name, each) for name, each in ui.screens.items()})
    for _ in range(100):
        phone.handle("idle")
    table.ui = ui
    return drawn


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_idle_moments_draw_linked_screens_and_change_nothing(listing):
    phone = Headless().begin(listing.rules())
    before = dict(phone.browser.storage), phone.browser.html
    assert drawn_while_idle(phone)
    assert (phone.browser.storage, phone.browser.html) == before


def test_each_screen_is_rehearsed_once_when_a_link_first_leads_to_it():
    phone = Headless().begin(GAME)
    assert sorted(drawn_while_idle(phone)) == ["act", "vim"]
    phone.tap("Start a fight")
    assert drawn_while_idle(phone) == ["declare"]
