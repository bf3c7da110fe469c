import pytest

from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.sheets import Armor, Attack, Stage, Trauma
from tableside.table.spreadsheets.reading import read


def sheet_of(**cells):
    found = read(f"Name,{','.join(cells)}\nIsa,{','.join(cells.values())}", GAME)
    return found.characters[0].sheet if found.characters else str(*found.problems)


def test_an_empty_ability_is_average_and_none_is_lacking():
    abilities = sheet_of(Labor="", Move="None", Will="5").abilities
    assert (abilities["Labor"], abilities["Will"], "Move" in abilities) == (2, 5, False)
    assert sheet_of(Move="0").endswith("from 1 to 10. If they lack it, write “none”.")


def test_attacks_armor_and_vulnerabilities_are_read_as_typed():
    sheet = sheet_of(
        Attack_2="Sling",
        attack_2_ability="operate",
        Attack_2_speed="QUICK",
        Attack_2_trauma="40%",
        Attack1="Punch",
        Armor_1="physical",
        Armor_1_success="0",
        **{"Vulnerability: Fire": "150 %"},
    )
    assert sheet.attacks == (
        Attack("Punch"),
        Attack("Sling", "Operate", speed=Stage.QUICK, percent=40),
    )
    assert sheet.armor == (Armor(Trauma.PHYSICAL, success=0),)
    assert sheet.vulnerabilities == {"Fire": 150}


@pytest.mark.parametrize(
    ("cells", "problem"),
    [
        (
            {"Attack 1": "Bite", "Attack 1 lobe": "Surge"},
            "Row 2, column C (Attack 1 lobe): This character has no lobe called “Surge”.",
        ),
        (
            {"Attack 1": "", "Attack 1 speed": "Slow"},
            "Row 2, column B (Attack 1): This is needed, as the row has other cells for Attack 1.",
        ),
        ({"Attack 1": "Bite", "Attack 2": "Bite"}, "Row 2: Two attacks have the same name."),
    ],
)
def test_cells_that_do_not_fit_together_are_refused(cells, problem):
    assert sheet_of(**cells) == problem
