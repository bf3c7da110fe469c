import pytest

from tableside.games.ghostburn.game import GAME
from tableside.table.spreadsheets.reading import read

HEADINGS = "Name,Role,Strength,Hacking,Threat,Wits,Security\n"


def test_players_npcs_and_devices_share_a_sheet():
    found = read(HEADINGS + "Kit,PC,4,+2,,,\nChief,Opponent,,,13,Hard,\nVault,Neutral,,,,,26", GAME)
    kit, chief, vault = found.characters
    assert (kit.max_hit_points, kit.sheet.skills) == (30, {"Hacking": 2})
    assert (chief.max_hit_points, chief.sheet.traits) == (65, {"Wits": 20})
    assert (vault.is_device, vault.sheet.traits) == (True, {"Security": 26})
    assert not any("Strength is taken" in note for note in found.notes)


@pytest.mark.parametrize("level", ["Hard (20)", "hard", "20", "20.0"])
def test_a_trait_is_a_level_by_name_or_number(level):
    (chief,) = read(f"Name,Role,Wits\nChief,Opponent,{level}", GAME).characters
    assert chief.sheet.traits == {"Wits": 20}


@pytest.mark.parametrize(
    ("row", "start"),
    [
        ("Chief,,,,9,,", "Row 2, column E (Threat): The Role “Player character” has no such"),
        ("Chief,Opponent,4,,,,", "Row 2, column C (Strength): The Role “Opponent” has no such"),
        ("Chief,Opponent,,,9,21,", "Row 2, column F (Wits): “21” is not Easy (8), Moderate (14),"),
    ],
)
def test_a_score_that_would_go_unused_or_is_no_level_is_refused(row, start):
    (problem,) = read(HEADINGS + row, GAME).problems
    assert str(problem).startswith(start)
