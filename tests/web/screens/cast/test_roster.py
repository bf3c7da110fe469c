"""Twins share a row of the cast, and its menu."""

import pytest

from support.filling import enter, shown
from support.headless import Headless
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME
from tableside.table.play.cast import Copy


@pytest.fixture
def phone():
    phone = Headless().begin(GAME)
    phone.open("cast")
    return phone


def hounds(phone):
    cast = phone.session.encounter.cast
    return [(each.name, each.hidden) for each in cast if each.id.startswith("h")]


def test_all_are_hidden_revealed_and_removed_in_one_step_each(phone):
    names = ["Hound 1", "Hound 2", "Hound 3"]
    phone.tap("Hide Hound ×3")
    assert hounds(phone) == [(name, True) for name in names]
    phone.tap("Reveal Hound ×3")
    phone.tap("Remove Hound ×3")
    assert not hounds(phone)
    phone.tap("Undo")
    assert hounds(phone) == [(name, False) for name in names]


def test_one_can_be_singled_out_and_then_has_a_row_of_their_own(phone):
    phone.tap("Hound 3")
    phone.tap("Hide Hound 3")
    assert {"Reveal Hound 3", "Hide Hound ×2"} <= phone.offered().keys()
    phone.tap("Table's view")
    assert "Hound ×2" in phone.text and "Hound 3" not in phone.browser.html


def test_an_edit_is_for_all_and_leaves_each_their_number_and_wounds(phone):
    phone.app.send(GAME.harm(("h2",), 2, False))
    phone.tap("Edit Hound ×3")
    enter(phone, "Name", "Mastiff")
    enter(phone, "Labor", 4)
    phone.tap("Save")
    after = phone.session.encounter.characters(["h1", "h2", "h3"])
    # Labor 4, Move 3, Think 1 and Will 1 make 9 Vim.
    expected = [("Mastiff 1", 9), ("Mastiff 2", 7), ("Mastiff 3", 9)]
    assert [(each.name, each.life_support) for each in after] == expected


def test_twins_are_kept_without_a_number_and_can_start_a_new_character(phone):
    for name in ("Keep Hound ×3", "Add character"):
        phone.tap(name)
    enter(phone, "Name", "Jackal")
    enter(phone, "Sense", 1)
    enter(phone, "Start from", "Kept: Hound")
    assert shown(phone, "Sense") == "4"
    phone.tap("Save")
    fight = phone.session.encounter
    assert (fight.cast[-1].name, fight.cast[-1].role) == ("Jackal", fight["h1"].role)
    assert fight.cast[-1].sheet == fight["h1"].sheet


@pytest.mark.parametrize("listing", GAMES[1:], ids=lambda listing: listing.key)
def test_other_games_start_from_their_samples_party_and_group_their_twins(listing):
    phone = Headless().begin(listing.rules())
    model, *_, foe = phone.session.encounter.cast
    phone.open("character")
    enter(phone, "Name", "Nell")
    enter(phone, "Start from", f"Like {model.name}")
    phone.tap("Save")
    assert phone.session.encounter.cast[-1].sheet == model.sheet
    phone.app.send(Copy(foe.id))
    phone.open("cast")
    assert f"{foe.name.rstrip(' 0123456789')} ×" in phone.text
