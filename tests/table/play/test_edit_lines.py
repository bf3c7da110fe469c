"""The log holds an edit as facts, which are put into words when they are read."""

from dataclasses import replace

from support.driver import ONLOOKER, Driver
from tableside.games.storyhammer.game import GAME
from tableside.table.model.encounter import Role
from tableside.table.play.cast import Edit


def test_an_edit_is_saved_as_its_parts_and_read_as_a_sentence():
    table = Driver(GAME)
    tam = table["tam"]
    sheet = replace(tam.sheet, abilities=tam.sheet.abilities.plus("Will", 1), attacks=())
    table.do(Edit(replace(tam, sheet=sheet), tam))
    assert table.said(ONLOOKER)[-1] == "Tam's sheet changes: Will 2 → 3, loses Sling."
    assert list(table.log)[-1].facts["changes"] == {
        "phrase": "SERIES",
        "first": {"phrase": "PART_TURNED", "part": "Will", "was": 2, "now": 3},
        "rest": [{"phrase": "PART_LOST", "part": "Sling"}],
    }


def test_a_new_role_is_told_with_the_rest():
    table = Driver(GAME)
    table.do(Edit(replace(table["toll"], role=Role.NEUTRAL, open_scores=True)))
    told = "Tollkeeper's sheet is edited: role antagonist → neutral, open scores on."
    assert table.said()[-1] == told
