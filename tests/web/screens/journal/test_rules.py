"""The ? screen, and what it takes from the docs."""

import re

import pytest

from support.headless import Headless
from tableside.games import GAMES
from tableside.host.builder import guides
from tableside.host.builder.assets import Assets


def from_docs(phone):
    phone.open("rules")
    return re.findall(r'<guide-text name="(.+?)"', phone.browser.html)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.key)
def test_only_the_narrator_is_offered_rulings_and_the_build_has_them(game):
    phone, built = Headless().begin(game.rules()), guides.as_html(Assets())
    assert from_docs(phone) == ["players", "first-evening", f"rulings-{game.key}"]
    assert set(from_docs(phone)) <= built.keys()
    own, shared = built[f"rulings-{game.key}"].split(b"In every game")
    assert b"<li>" in own and b"<li>" in shared and b"<h2>" not in own

    phone.tap("Table's view")
    assert from_docs(phone) == ["players"]
