from dataclasses import replace

import pytest

from tableside.games.no_dice.sheets import Ability
from tableside.games.storyhammer.model.sheets import Attack, Stage
from tableside.table.model.renames import renames

RIGGING, HAGGLE = Ability("Rigging", 3, "Strength"), Ability("Haggle", 2, "Will")
HOOK = Attack("Boat hook")


@pytest.mark.parametrize(
    "after",
    [
        (HAGGLE, replace(RIGGING, name="Ropework")),
        (replace(RIGGING, name="Ropework", score=4), HAGGLE),
    ],
)
def test_a_renamed_item_may_also_be_moved_or_raised(after):
    assert renames((RIGGING, HAGGLE), after) == {"Rigging": "Ropework"}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ((RIGGING, HAGGLE), (HAGGLE, Ability("Singing", 4, "Appearance"))),
        ((RIGGING, HAGGLE), (HAGGLE, Ability("Lifting", 4, "Strength"))),
        ((RIGGING,), (Ability("Singing", 3, "Appearance"),)),
        ((HOOK,), (Attack("Sling", difficulty=9, percent=25),)),
        ((HOOK,), (Attack("Knife", speed=Stage.QUICK),)),
    ],
)
def test_an_item_that_takes_anothers_place_is_a_new_one(before, after):
    assert renames(before, after) == {}
