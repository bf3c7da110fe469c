"""Gear on a sheet, in every game, on one phone and live."""

import pytest

from support.filling import enter, reloaded
from support.headless import Headless
from support.live_room import Room
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME
from tableside.table.model.gear import Thing
from tableside.table.play.gear_rules import AddThing, RemoveThing


@pytest.fixture(params=GAMES, ids=lambda listing: listing.key)
def phone(request):
    phone = Headless().begin(request.param.rules())
    phone.open("sheet", phone.session.encounter.cast[0].id)
    return phone


def things(phone, at):
    return phone.session.encounter.cast[at].gear


def test_a_thing_is_added_counted_handed_over_and_removed(phone):
    other = phone.session.encounter.cast[1]
    phone.tap("Add a thing")
    enter(phone, "Thing", "<b>Figs</b>")
    enter(phone, "Count", 5)
    for name in ("Add", "Lower <b>Figs", "Lower <b>Figs", "Raise <b>Figs", "<b>Figs"):
        phone.tap(name, within="next" if name == "Add" else None)
    enter(phone, "How many", 3)
    phone = reloaded(phone)
    phone.tap(f"To {other.name}")
    assert (things(phone, 0)[-1], things(phone, 1)[-1]) == (
        Thing("<b>Figs</b>", 1),
        Thing("<b>Figs</b>", 3),
    )
    phone.tap("<b>Figs")
    phone.tap("Remove")
    assert "Figs" not in phone.text


def test_the_partys_things_are_on_each_sheet_and_in_the_cast(phone):
    phone.tap("Add a thing")
    enter(phone, "Thing", "Pearls")
    enter(phone, "Count", 5)
    enter(phone, "It is the party's", "on")
    phone.tap("Add", within="next")
    phone.tap("Lower the party's Pearls")
    phone.open("cast")
    phone.tap("Lower Pearls")
    assert phone.session.encounter.party_gear[-1] == Thing("Pearls", 3)


def test_a_long_text_from_an_old_version_survives_the_forms(phone):
    who, old = phone.session.encounter.cast[0], Thing("A coat " * 40 + "\nof many colours")
    phone.app.send(AddThing(who.id, old))
    phone.open("sheet", who.id)
    for name in ("A coat", "Save", "Edit", "Save"):
        phone.tap(name)
    assert phone.app.url.endswith("/cast") and things(phone, 0)[-1] == old


def test_a_thing_that_goes_while_its_screen_is_open_says_so(phone):
    who = phone.session.encounter.cast[0].id
    phone.app.send(AddThing(who, Thing("Figs")))
    phone.open("sheet", who)
    phone.tap("Figs")
    phone.app.send(RemoveThing(who, "Figs"))
    phone.handle("redraw")
    assert "has been handed over, renamed or removed" in phone.text


def test_a_seated_player_spends_in_one_tap_and_cannot_touch_anothers():
    room = Room(GAME)
    tam, isa = room.join("Tam"), room.join("Isa")
    tam.open("sheet", "tam")
    room.tap(tam, "Lower Sling stones", "Lower the party's Coins")
    fight = room.narrator.session.encounter
    assert (fight["tam"].gear[0].count, fight.party_gear[0].count) == (19, 11)
    isa.open("sheet", "tam")
    assert "Sling stones for Sling19" in isa.text and "Lower Sling stones" not in isa.offered()
