"""For whom the Narrator's phone waits at a live table."""

from dataclasses import replace

import pytest

from support.gallery import LiveTable
from tableside.games.storyhammer.game import GAME
from tableside.table.model.encounter import Role
from tableside.table.play.cast import Edit
from tableside.table.sharing.live.messages import SILENT_AFTER


@pytest.fixture
def table():
    table = LiveTable(GAME, GAME.sample())
    list(table.joining())
    table.guest.tap("Isa")
    table.settled()
    assert table.host.app.live.taken == ("isa",)
    return table


def test_nobody_waits_for_a_phone_that_has_gone_silent(table):
    host = table.host.app.live.host
    later = host.clock() + SILENT_AFTER
    host.clock = lambda: later
    assert table.host.app.live.taken == ()


def test_nobody_waits_while_the_broker_is_down(table):
    table.status("The broker does not answer.")
    assert table.host.app.live.taken == ()


def test_nobody_waits_for_a_character_who_has_become_a_foe(table):
    narrator = table.host.app
    narrator.send(Edit(replace(table.host.session.encounter["isa"], role=Role.ANTAGONIST)))
    assert narrator.live.taken == ()
