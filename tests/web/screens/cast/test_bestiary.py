"""Kept characters: searched, read, edited, replaced and added."""

from dataclasses import replace

import pytest

from support.filling import enter
from support.headless import Headless
from tableside import games
from tableside.table.play.cast import Edit


@pytest.fixture(params=games.GAMES, ids=lambda listing: listing.key)
def phone(request):
    return Headless().begin(request.param.rules())


@pytest.fixture
def foe(phone):
    """A kept foe whose name has no number."""
    foe = next(each for each in phone.session.encounter.cast if not each.is_protagonist)
    phone.open("cast")
    phone.tap(f"Keep {foe.name}")
    return foe


def kept(phone):
    phone.open("kept")
    return [name.removeprefix("Add ") for name in phone.offered() if name.startswith("Add ")]


def keep_changed(phone, foe):
    phone.app.send(Edit(replace(foe, concept="Owes the party")))
    phone.open("cast")
    phone.tap(f"Keep {foe.name}")


def test_the_same_character_is_kept_once(phone, foe):
    phone.tap(f"Keep {foe.name}")
    assert kept(phone) == [foe.name]


def test_keeping_someone_changed_offers_to_replace_them(phone, foe):
    keep_changed(phone, foe)
    phone.tap("Replace this one")
    assert kept(phone) == [foe.name]
    phone.tap(foe.name)
    assert "Owes the party" in phone.text


def test_both_can_be_kept(phone, foe):
    keep_changed(phone, foe)
    phone.tap("Keep both")
    phone.open("kept")
    assert phone.browser.html.count(f"Add {foe.name}") == 2


def test_an_edit_changes_the_kept_one_alone_and_several_can_be_added(phone, foe):
    before = phone.session.encounter
    for label in ("Kept characters", foe.name, "Edit"):
        phone.tap(label)
    enter(phone, "Name", "Ghoul")
    phone.tap("Save", within="next")
    assert (kept(phone), phone.session.encounter) == (["Ghoul"], before)
    phone.tap("Ghoul")
    enter(phone, "How many", 3)
    phone.tap("Add to the cast")
    added = phone.session.encounter.cast[len(before.cast) :]
    assert [(c.name, c.sheet) for c in added] == [(f"Ghoul {n}", foe.sheet) for n in (1, 2, 3)]


def test_search_narrows_the_list(phone, foe):
    player = phone.session.encounter.protagonists[0]
    phone.tap(f"Keep {player.name}")
    assert len(kept(phone)) == 2
    enter(phone, "Search", foe.name[:4].upper())
    assert [name for name in phone.offered() if name.startswith("Add ")] == [f"Add {foe.name}"]
