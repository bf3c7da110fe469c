"""Where each address leads."""

import re

import pytest

from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.web.app import routes


@pytest.mark.parametrize("name", ["nowhere", *routes.SHARED, *routes.ABOUT_THIS_PHONE])
def test_a_screen_with_too_much_after_its_name_is_no_screen(name):
    phone = Headless().begin(GAME)
    phone.open(name, "isa", "and", "more")
    assert "There is no such screen." in phone.text
    phone.tap("Back to play")
    assert phone.app.url == phone.app.current.url


@pytest.mark.parametrize(
    ("path", "tab", "how"),
    [
        ("cast", "Cast", "page"),
        ("character/isa", "Cast", "true"),
        ("act/isa", "Play", "true"),
        ("live", "Share", "true"),
    ],
)
def test_the_tab_that_leads_to_a_screen_stays_lit(path, tab, how):
    phone = Headless().begin(GAME)
    phone.open(path)
    lit = re.findall(r'aria-current="(\w+)">(?:<[^>]+>)*(\w+)', phone.browser.html)
    assert lit == [(how, tab)]
