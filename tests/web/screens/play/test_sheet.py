"""A tap on a score of a sheet draws or rolls with it, in every game."""

import pytest

from support.filling import enter
from support.headless import Headless
from support.live_room import Room
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_each_score_makes_an_action_with_that_score(listing):
    phone = Headless().begin(listing.rules())
    hero = phone.session.encounter.cast[0]
    scores = [each for part in phone.app.current.ui.sheet(hero).scores.values() for each in part]
    assert scores
    for name, value in (each for each in scores if each[0] != "Defence"):  # Others roll against it.
        phone.open("sheet", hero.id)
        phone.tap(f"{name} {value}")
        (action,) = phone.session.encounter.actions
        assert phone.is_at_table and action.plan.leader == hero.id and name in repr(action.plan)
        assert action.is_begun or listing.key == "no-dice"  # There, points may have to be bid.
        phone.tap("Undo")


def test_the_odds_and_the_draw_follow_the_difficulty():
    phone = Headless().begin(GAME)
    phone.open("sheet", "tam")
    before = phone.text
    enter(phone, "Difficulty", 99)
    assert "Enter a whole number" in phone.text and not any("Labor 2" in n for n in phone.offered())
    enter(phone, "Difficulty", 11)
    assert phone.text != before
    phone.tap("Labor 2")
    assert phone.session.encounter.actions[-1].plan.difficulty == 11


def test_a_seated_player_draws_only_from_their_own_sheet():
    room = Room(GAME)
    tam = room.join("Tam")
    tam.open("sheet", "isa")
    assert "Labor 4" in tam.text and not any(n.startswith("Labor") for n in tam.offered())
    tam.open("sheet", "tam")
    room.tap(tam, "Sense 3")
    assert room.narrator.session.encounter.actions[-1].plan.lead.ability == "Sense"
