from tableside.games.story_arc.characters import Sheet
from tableside.games.story_arc.game import GAME
from tableside.table.model.scores import Scores
from tableside.table.spreadsheets.reading import read


def test_the_published_scores_need_no_prefix_and_an_empty_cell_is_no_score():
    isa, tam = read("Name,strength,Jumping,Skill: Strength\nIsa,4,6,\nTam,0,,9", GAME).characters
    assert isa.sheet == Sheet(Scores(Strength=4), Scores(Jumping=6))
    assert tam.sheet == Sheet(Scores(Strength=0), Scores(Strength=9))


def test_any_other_score_must_say_which_list_it_is_in():
    (problem,) = read("Name,Strength,Climbing\nIsa,4,6", GAME).problems
    assert "head it “Attribute: Climbing” or “Skill: Climbing”" in problem.reason
