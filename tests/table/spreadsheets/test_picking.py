import pytest

from tableside.games.storyhammer.game import GAME
from tableside.table.spreadsheets.grid import MOST_ROWS
from tableside.table.spreadsheets.jobs import finished
from tableside.table.spreadsheets.picking import cataloguing
from tableside.table.spreadsheets.problems import Unreadable
from tableside.table.spreadsheets.reading import read


def catalogue(text):
    return finished(cataloguing(text, GAME))


LIST = catalogue(
    "Labor,Name,Habitat\n2,Heron,eats eels\n4,Giant eel,river\n---,---,---\n1,Eel,river\n"
    "Labor,Name,Habitat\nlots,Zoë’s newt,pond\n"
)


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ("", ["Heron", "Giant eel", "Eel", "Zoë’s newt"]),
        ("EEL", ["Eel", "Giant eel", "Heron"]),
        ("river giant", ["Giant eel"]),
        ("zoe's", ["Zoë’s newt"]),
        ("owl", []),
    ],
)
def test_a_search_looks_in_every_cell_and_puts_names_first(query, names):
    assert [LIST.names[row] for row in LIST.search(query)] == names


def test_a_slip_matters_only_in_a_row_that_is_picked():
    cast = read(LIST.only({2, 5}), GAME).characters
    assert [(each.name, each.sheet.abilities["Labor"]) for each in cast] == [
        ("Heron", 2),
        ("Eel", 1),
    ]
    (problem,) = read(LIST.only({2, 7}), GAME).problems
    assert str(problem).startswith("Row 7, column A (Labor): “lots” is not")


def test_a_vast_list_is_refused():
    longest = "Name\n" + "Newt\n" * MOST_ROWS
    assert len(catalogue(longest).names) == MOST_ROWS
    with pytest.raises(Unreadable, match="Row 20002: A list can have at most 20,000 rows"):
        catalogue(longest + "Newt")


def test_namesakes_are_told_apart_by_their_row_and_what_differs():
    wolves = catalogue("Name,Move,Labor\nWolf,4,2\nBear,2,5\nWolf,4,3\n")
    told = [wolves.difference(row) for row in wolves.names]
    assert told == ["row 2, Labor 2", "", "row 4, Labor 3"]
