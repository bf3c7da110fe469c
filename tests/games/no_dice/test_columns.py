from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.sheets import Ability
from tableside.table.spreadsheets.reading import read
from tableside.table.spreadsheets.writing import export


def test_an_ability_is_headed_with_the_stat_that_influences_it():
    text = "Name,Smarts,Will,Smarts: Craft (Carpentry),Fate\nIsa,3,0,3,2"
    (isa,) = read(text, GAME).characters
    assert isa.sheet.abilities == (Ability("Craft (Carpentry)", 3, "Smarts"),)
    assert [isa.sheet.stats[stat] for stat in ("Smarts", "Will", "Agility")] == [3, 0, 1]
    assert isa.reserves == {"Fate": 2}
    assert read(export([isa], GAME), GAME).characters == (isa,)


def test_an_abilitys_stat_is_never_guessed():
    (bare,) = read("Name,Rigging\nIsa,3", GAME).problems
    assert "“Smarts: Rigging”" in bare.reason
    (numbered,) = read("Name,Ability 1,Ability 1 score\nIsa,Rigging,3", GAME).problems
    assert str(numbered).startswith("Row 2: Ability 1 stat: This is needed")
