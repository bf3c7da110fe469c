import re
from dataclasses import replace

from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.table.model.emblems import Emblem


def face(phone, who):
    """The emblem on a token, or else its letters, and any twin's number."""
    phone.open()
    disc = re.search(f'id="token-{who}".*?<b>(.*?)class="name"', phone.browser.html)[1]
    return re.findall(r'(?:emblem-|data-number="|^)([\w-]+)', disc)


def test_twins_have_their_names_picture_and_their_own_numbers():
    phone = Headless().begin(GAME)
    assert [face(phone, who) for who in ("h1", "h2")] == [["hound", "1"], ["hound", "2"]]


def test_an_emblem_is_searched_for_kept_and_given_up_again():
    phone = Headless().begin(GAME)
    phone.open("character", "h1")
    assert "Hound, from their name" in phone.text
    phone.handle("input", "f-emblem_45_search", "warg")
    phone.tap("Wolf")
    phone.tap("Save")
    phone = Headless(storage=phone.browser.storage)
    assert face(phone, "h1") == ["wolf", "1"]
    for taps, shown in [
        (["Monsters", "Dragon"], ["dragon", "1"]),
        (["Initials"], ["H1"]),
        (["Go by name"], ["hound", "1"]),
    ]:
        phone.open("character", "h1")
        for name in (*taps, "Save"):
            phone.tap(name)
        assert face(phone, "h1") == shown


def test_a_face_tells_the_table_nothing_that_the_name_does_not():
    fight = GAME.sample()
    for who, changes in {
        "toll": {"name": "Old Marn", "concept": "Vampire"},
        "h1": {"name": "Wolf", "hidden": True},
        "isa": {"emblem": Emblem("wolf")},
        "h2": {"emblem": Emblem("dragon"), "hidden": True},
    }.items():
        fight = fight.with_character(replace(fight[who], **changes))
    phone = Headless().begin(GAME, fight)
    phone.tap("Table's view")
    assert (face(phone, "toll"), face(phone, "isa")) == (["OM"], ["wolf"])
    assert (phone.browser.html.count("emblem-wolf"), "dragon" in phone.browser.html) == (1, False)
