"""Free text becomes a list of things, and none of it is lost."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.games.story_arc.game import GAME
from tableside.table.format import formats
from tableside.table.model.gear import MOST_THINGS, Thing, as_text, from_text, require_gear


@pytest.mark.parametrize(
    ("text", "things"),
    [
        ("", []),
        ("Rope\n\n Lantern \r\nChalk", [("Rope", None), ("Lantern", None), ("Chalk", None)]),
        ("12 crossbow bolts, 40 sp", [("crossbow bolts", 12), ("sp", 40)]),
        ("Salve x2; 3× torch; Arrows (0)", [("Salve", 2), ("torch", 3), ("Arrows", 0)]),
        ("50 ft rope, 1,000 gold", [("50 ft rope", None), ("1,000 gold", None)]),
        ("Pack (rope, chalk), Box 7", [("Pack (rope, chalk)", None), ("Box 7", None)]),
        ("Dagger, dagger", [("Dagger", 2)]),
    ],
)
def test_a_list_is_read_as_a_person_would_read_it(text, things):
    assert from_text(text) == tuple(Thing(*each) for each in things)


@given(st.lists(st.text("abc é龍,;\n()×12.", max_size=25), max_size=150).map("".join))
def test_any_text_makes_a_list_that_has_all_its_words(text):
    require_gear(gear := from_text(text))
    assert set(re.findall("[abcé龍]+", text)) <= set(re.findall("[abcé龍]+", as_text(gear)))


@pytest.mark.parametrize(
    "text", ["x" * 4000, "\n".join(f"Key no. {n}" for n in range(300)), "999999 sp, 999999 sp"]
)
def test_the_gear_of_version_2_opens_whole_however_long(text):
    old = GAME.save(GAME.sample()) | {"version": 2}
    old["encounter"]["cast"][0]["gear"] = text
    gear = GAME.load(formats.upgraded(old)).cast[0].gear
    assert len(gear) <= MOST_THINGS and "\n".join(thing.name for thing in gear) == text
