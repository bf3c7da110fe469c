"""Every way of adding a character can add them hidden."""

import pytest

from support.filling import enter
from support.headless import Headless
from tableside.games import GAMES
from tableside.table.play.cast import Hide
from tableside.table.spreadsheets import writing

HIDDEN = "Add them hidden, except players' characters"


@pytest.fixture(params=GAMES, ids=lambda listing: listing.key)
def phone(request):
    return Headless().begin(request.param.rules())


def newcomers(phone):
    return phone.session.encounter.cast[len(phone.session.game.sample().cast) :]


def lone_foe(phone):
    cast = phone.session.encounter.cast
    return next(c for c in cast if not (c.is_protagonist or c.name[-1].isdigit()))


def test_the_character_form(phone):
    phone.open("character")
    enter(phone, "Name", "Dragon")
    enter(phone, "Role", "Neutral")
    enter(phone, "Hidden until revealed", "on")
    phone.tap("Save")
    assert [(c.name, c.hidden) for c in newcomers(phone)] == [("Dragon", True)]


def test_kept_characters(phone):
    player, foe = phone.session.encounter.cast[0], lone_foe(phone)
    phone.open("cast")
    phone.tap(f"Keep {player.name}")
    phone.tap(f"Keep {foe.name}")
    phone.tap("Kept characters")
    phone.tap(f"Add {foe.name}")
    enter(phone, HIDDEN, "on")
    phone.tap(f"Add {foe.name}")
    phone.tap(f"Add {player.name}")
    assert [c.hidden for c in newcomers(phone)] == [False, True, False]


def test_a_spreadsheet(phone):
    player, *_, foe = phone.session.encounter.cast
    phone.open("spreadsheet")
    enter(phone, "Or paste cells", writing.export([player, foe], phone.session.game))
    enter(phone, HIDDEN, "on")
    phone.tap("Add 2 characters")
    assert [c.hidden for c in newcomers(phone)] == [False, True]


def test_it_is_remembered_on_the_way_to_how_many(phone):
    foe = lone_foe(phone)
    phone.open("cast")
    phone.tap(f"Keep {foe.name}")
    phone.tap("Kept characters")
    enter(phone, HIDDEN, "on")
    phone.tap(foe.name)
    enter(phone, "How many", 2)
    phone.tap("Add to the cast")
    assert [c.hidden for c in newcomers(phone)] == [True, True]


def test_one_who_was_kept_while_hidden_can_join_in_sight(phone):
    foe = lone_foe(phone)
    phone.app.send(Hide(foe.id, True))
    phone.open("cast")
    phone.tap(f"Keep {foe.name}")
    phone.tap("Kept characters")
    phone.tap(f"Add {foe.name}")
    assert [c.hidden for c in newcomers(phone)] == [False]
