"""Addresses that someone has mistyped, or kept from another release."""

import pytest

from headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.web.screens import routes


@pytest.mark.parametrize("name", ["nowhere", *routes.SHARED, *routes.ABOUT_THIS_PHONE])
def test_a_screen_with_too_much_after_its_name_is_no_screen(name):
    phone = Headless().begin(GAME)
    phone.open(name, "isa", "more")
    assert "There is no such screen." in phone.text
    phone.tap("Back to play")
    assert phone.app.url == phone.app.open_table.url
