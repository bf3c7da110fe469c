from tableside.games.ghostburn.game import GAME
from tableside.table.spreadsheets.reading import read


def test_a_trait_is_read_by_name_by_number_or_by_both():
    text = "Name,Role,Threat,Wits,Fort,Security\nDrone,Opponent,+7,hard,14.0,Severe (26)"
    (drone,) = read(text, GAME).characters
    assert (drone.sheet.threat, drone.sheet.traits) == (7, {"Wits": 20, "Fort": 14, "Security": 26})


def test_a_trait_between_two_levels_is_refused():
    (problem,) = read("Name,Role,Wits\nGuard,Opponent,15", GAME).problems
    assert str(problem).startswith("Row 2, column C (Wits): “15” is not")


def test_a_threat_with_no_role_is_not_taken_for_a_players_character():
    (problem,) = read("Name,Threat\nGuard,4", GAME).problems
    assert "set another Role" in str(problem)


def test_an_opponent_with_abilities_is_not_taken_for_a_device():
    (problem,) = read("Name,Role,Strength\nGuard,Opponent,4", GAME).problems
    assert str(problem).startswith("Row 2, column C (Strength): The Role “Opponent” has no such")


def test_only_the_scores_that_a_role_uses_are_assumed():
    found = read("Name,Role,Strength,Threat\nKit,PC,4,\nChief,Opponent,,13", GAME)
    assert [character.max_hit_points for character in found.characters] == [30, 65]
    assert "Taken as 1, with no column: Luck." in found.notes
    assert not any("Strength" in note for note in found.notes)
