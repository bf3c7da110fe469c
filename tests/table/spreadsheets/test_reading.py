"""The reader knows no game. These tests lend it StoryHammer's columns."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.sheets import Sheet
from tableside.table.model.encounter import Role
from tableside.table.model.notes import Note
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.spreadsheets import grid, writing
from tableside.table.spreadsheets.reading import MOST_PROBLEMS, read

CLEAN = "Name,Labor,Focal,Size\nZoë,4,1,0\n龍,3,2,-1\n"
AVERAGE = Sheet().abilities
CAST = [
    ("Zoë", Sheet(Scores(AVERAGE, Labor=4), Scores(Focal=1))),
    ("龍", Sheet(Scores(AVERAGE, Labor=3), Scores(Focal=2), size=-1)),
]
AS_PEOPLE_SAVE_IT = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "pipes": CLEAN.replace(",", "|"),
    "a Markdown table": "| Name | Labor |Focal|Size|\n|:--|--:|---|:-:|\n|Zoë|4|1|0|\n|龍|3|2|-1|",
    "dice and bonuses": "Name,Labor,Focal,Size\nZoë,4 (1d6+1),1(+0),0\n龍,3,2,-1 (small)\n",
    "headings again": CLEAN.replace("龍", "Name,Labor,Focal,Size\n龍"),
    "a row of pictures": "Name,Labor,Focal,Size,Art,#Page\nZoë,4,1,0\n,,,,map.png,7\n龍,3,2,-1\n",
    "a stray dash": "Name,Labor,Focal,Size\nZoë,4,1,0,-\n龍,3,2,-1\n",
    "spaces after commas": 'Name, Labor, Focal, Size\n "Zoë", 4, 1, 0\n龍 , 3, 2, -1',
    "byte-order mark": "\ufeff" + CLEAN,
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "other case and spaces": CLEAN.replace("Name,Labor,Focal", " NAME ,labor\xa0,Ｆｏｃａｌ"),
    "other order": "Size,Focal,Labor,Name\n0,1,4,Zoë\n-1,2,3,龍\n",
    "title": "Our party; spring, year 2\n\n" + CLEAN,
    "title that says Name": "Name,Heron Ferry\n" + CLEAN,
    "separator hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "empty rows": "\n,,,\n" + CLEAN.replace("\n", "\n\n , ,\n") + ",,,\n" * 5000,
    "empty columns": ",Name,,Labor,Focal,Size,\n,Zoë,,4,1,0,\n,龍,,3,2,-1,\n",
    "short row": "Name,Labor,Focal,Size\nZoë,4,1\n龍,3,2,-1\n",
    "decimal points": "Name,Labor,Focal,Size\nZoë,4.0,1.00,0.0\n龍,3.,+2,-1.0\n",
    "scientific": "Name,Labor,Focal,Size\nZoë,4E+00,1.00E+00,0\n龍,3,2,-1e+00\n",
    "decimal commas": "Name;Labor;Focal;Size\nZoë;4,0;1,0;0\n龍;3;2;-1,0\n",
    "other digits": "Name,Labor,Focal,Size\nZoë,４,١,0\n龍,3,2,−1\n",
    "all quoted": '"Name","Labor","Focal","Size"\n"Zoë","4","1","0"\n"龍","3","2","-1"\n',
    "remarks": 'Name,Notes,Labor,Focal,Size\nZoë,"tall,\nquiet",4,1,0\n龍,,3,2,-1\n',
}


def cast_in(text, **options):
    found = read(text, GAME, **options)
    assert not found.problems
    return found.characters


def problems_in(text, **options):
    found = read(text, GAME, **options)
    assert not found.characters
    return [str(problem) for problem in found.problems]


@pytest.mark.parametrize("form", AS_PEOPLE_SAVE_IT)
def test_a_sheet_as_people_save_it_gives_the_same_cast(form):
    cast = cast_in(grid.decode(AS_PEOPLE_SAVE_IT[form].encode()))
    assert [(character.name, character.sheet) for character in cast] == CAST


def test_pasted_cells_keep_the_quotation_marks_of_a_nickname():
    cast = cast_in('Name\tLabor\n"Mad" Jack\t3\n"Two\nlines"\t3\nJo "Ace" Lee\t3')
    assert [character.name for character in cast] == ['"Mad" Jack', "Two\nlines", 'Jo "Ace" Lee']


def test_roles_and_secrets_are_read():
    isa, wolf = cast_in("Name,Role,Hidden,Open_Scores\nIsa,,no,\nWolf,ANTAGONIST,TRUE,Yes")
    assert (isa.role, isa.hidden, isa.open_scores) == (Role.PROTAGONIST, False, False)
    assert (wolf.role, wolf.hidden, wolf.open_scores) == (Role.ANTAGONIST, True, True)


@pytest.mark.parametrize("nothing", ["-", "--", "–", "—", "N/A", "n/a", "none", "NONE"])
def test_a_word_for_nothing_is_an_empty_cell_or_an_ability_that_is_lacking(nothing):
    headings = "Name,Role,Labor,Focal,Max Vim,Lobe: Qi,Attack 1,Attack 1 speed,Armor 1,Hidden"
    (wisp,) = cast_in(f"{headings}\nWisp{f',{nothing}' * 9}", role=Role.NEUTRAL)
    assert wisp.sheet == Sheet(Scores({name: 2 for name in AVERAGE if name != "Labor"}))
    assert (wisp.role, wisp.hidden) == (Role.NEUTRAL, False)


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_every_game_takes_the_everyday_words_for_roles(listing):
    words = ["Lead", "pc", "NPC", "enemy", "MONSTER"]
    text = "Name,Role\n" + "".join(f"The {word},{word}\n" for word in words)
    assert [each.role for each in read(text, listing.rules()).characters] == [
        *[Role.PROTAGONIST] * 2,
        Role.NEUTRAL,
        *[Role.ANTAGONIST] * 2,
    ]


def test_a_notes_column_is_one_note_for_the_narrator_alone():
    story = "Hunts at dusk.\n- Fears bells, " + "and so on " * 30 + "."
    heron, eel = cast_in(f'Name,Concept,NOTES\nHeron,Wader,"{story}"\nEel,,—')
    assert (heron.concept, heron.notes, eel.notes) == ("Wader", (Note(story, secret=True),), ())


def test_rows_that_give_no_role_take_the_callers():
    found = read("Name,Role,Hidden\nIsa,PC,no\nWolf,,yes", GAME, role=Role.ANTAGONIST)
    assert [each.role for each in found.characters] == [Role.PROTAGONIST, Role.ANTAGONIST]
    assert found.roleless
    assert "Role is taken as Antagonist in row 3." in found.notes
    assert not read("Name,Role\nIsa,PC", GAME).roleless


def test_whatever_is_assumed_or_left_out_is_noted():
    text = "Party\nName,Labor,Move,Focal,Player,#Age\nIsa,4,,1,Sam,31\nIsa,,,0,Jo,40\n"
    assert read(text, GAME).notes == (
        "Left out, above the headings: row 1.",
        "Left out: columns E (Player) and F (#Age).",
        "Isa is taken, so row 4 is Isa 2.",
        "With no Role column, everyone is taken as Protagonist.",
        "Move is taken as 2 in rows 3 and 4.",
        "Labor is taken as 2 in row 4.",
        "Taken as 2, with no column: Communicate, Operate, Think, Sense and Will.",
        "Taken as 0, with no column: Correl, Marvel and Natural.",
    )


def test_a_name_that_the_cast_already_has_is_numbered():
    cast = cast_in("Name\nWolf\nWolf\nBear", cast=["Wolf", "Wolf 4"])
    assert [character.name for character in cast] == ["Wolf 5", "Wolf 6", "Bear"]


def test_an_unknown_score_is_never_guessed():
    text = "Name,Labor,Focal,Surge\nIsa,4,1,3"
    assert problems_in(text) == [
        "Row 1, column D (Surge): This game has no such column. If it is a score of your own, head "
        "it “Ability: Surge”, “Lobe: Surge” or “Vulnerability: Surge”. To leave it out, head it "
        "“#Surge”."
    ]
    assert read(text, GAME).unknown == ("Surge",)
    (told,) = cast_in(text, meanings={"Surge": "Lobe: Surge"})
    (rewritten,) = cast_in(text.replace("Surge", "lobe:Surge"))
    (shouted,) = cast_in(text.replace("Surge", "LOBE: SURGE"))
    assert shouted.sheet == told.sheet
    assert told.sheet.lobes == rewritten.sheet.lobes == {"Focal": 1, "Surge": 3}


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("", "No column is headed “Name”."),
        ("Who,Labor\nIsa,3", "No column is headed “Name”."),
        ("\nName,Labor\n,\n", "Row 2: There are no characters below"),
        ("Name,Focal\n\nIsa,x", "Row 3, column B (Focal): “x” is not a whole number from 0 to 10."),
        ("Name,Focal\nIsa,11", "Row 2, column B (Focal): “11” is not a whole number"),
        ("Name,Focal\nIsa,2.5", "Row 2, column B (Focal): “2.5” is not a whole number"),
        ("Name,Focal\nIsa,2%", "Row 2, column B (Focal): “2%” is not a whole number"),
        ("Name,Focal\nIsa," + "9" * 5000, f"Row 2, column B (Focal): “{'9' * 40}…” is not"),
        ("Name;Max Vim\nIsa;1.000", "Row 2, column B (Max Vim): “1.000” could mean 1 or 1000."),
        ("Name,Role\nIsa,Boss", "Row 2, column B (Role): “Boss” is not Protagonist, Antagonist or"),
        ("Name,Hidden\nIsa,yes", "Row 2, column B (Hidden): A player's character cannot be hidden"),
        ("Name,Labor\n,3", "Row 2, column A (Name): Every character needs a name."),
        ("Name,Labor\n" + "x" * 81 + ",3", "Row 2, column A (Name): This can have at most 80"),
        ("Name,Labor\nFoes\nWolf,3", "Row 2, column A (Name): “Foes” is alone in its row."),
        ("Name,Labor,Art\nFOES,,a.png\nWolf,3", "Row 2, column A (Name): “FOES” is alone in its"),
        ("Name,Labor,Notes\nFOES,,late\nWolf,3", "Row 2, column A (Name): “FOES” is alone in its"),
        ("Name,Labor\nN/A,3", "Row 2, column A (Name): Every character needs a name."),
        ("Name,Labor\nIsa,2d8+3", "Row 2, column B (Labor): “2d8+3” is not a whole number"),
        ("Name,Size\nIsa,(1)", "Row 2, column B (Size): “(1)” is not a whole number"),
        ("Name,HP\nIsa,9 (2d8)", "Row 1, column B (HP): This game has no such column."),
        ("Name,Attack 1\nIsa,#REF!", "Row 2, column B (Attack 1): “#REF!” is a formula with no"),
        ("Name,Labor\nIsa,3\nTam,3\nTotal,6", "Row 4, column A (Name): “Total” may not be"),
        ("Name,Labor\nIsa,3,5", "Row 2, column C: “5” has no heading above it."),
        ("Name,Labor,Ability: labor\nIsa,3,4", "Row 1, column C (Ability: labor): Column B is for"),
        ("Name,Lobe: Qi,Lobe: QI\nIsa,1,2", "Row 2, column C (Lobe: QI): This row has a score for"),
        ('Name,Labor\nIsa,3\n"Tam,3\nOdo,3', "Row 3: A cell opens with a quotation mark"),
        ('Name,Labor\n"Mad" Jack,3', "Row 2: A cell opens with a quotation mark"),
        ("Name,Labor\n" + "x" * 200_000 + ",3", "Row 2: A cell is far too long"),
        ("Name" + ",x" * 50_000 + "\nIsa", "Row 1: A row can have at most 50,000 cells."),
    ],
    ids=lambda value: value[:40],
)
def test_a_problem_names_its_place_and_cause(text, start):
    (problem,) = problems_in(text)
    assert problem.startswith(start)


def test_every_bad_cell_is_reported_up_to_a_limit():
    found = read("Name,Labor,Focal\nIsa,x,y\nTam,3,1\nOdo,3,z", GAME)
    assert [(each.row, each.column) for each in found.problems] == [(2, 2), (2, 3), (4, 3)]
    *shown, last = problems_in("Name,Labor\n" + "Isa,x\n" * 100)
    assert (len(shown), last) == (MOST_PROBLEMS, "There are more problems than these 30.")


@pytest.mark.parametrize(
    ("contents", "place"),
    [
        ("Labor;Name\n3;Isa\n\n4;Zoë\n".encode("cp1252"), "Row 4, column B"),
        (CLEAN.encode("utf-16"), "Row 1, column A"),
        ("Name,Labor".encode("utf-16-le"), "Row 1, column A"),
        (b"\x89PNG\r\n", "Row 1, column A"),
    ],
    ids=["Windows-1252", "UTF-16", "unmarked UTF-16", "a picture"],
)
def test_text_that_is_not_utf8_is_refused_at_its_first_stray_byte(contents, place):
    (problem,) = problems_in(grid.decode(contents))
    assert problem.startswith(f"{place}: This is not UTF-8 text.")


def test_a_cast_is_refused_at_its_201st_character_without_reading_on():
    rows = "Name\n" + "Wolf\n" * 200
    assert len(cast_in(rows)) == 200
    assert problems_in(rows + 'Wolf\n"never closed') == [
        "Row 202: A cast can hold at most 200 characters."
    ]
    assert problems_in(rows, cast=["Isa", "Tam"]) == [
        "Row 200: A cast can hold at most 200 characters, and this one has 2 already."
    ]


def test_ten_megabytes_is_the_limit_for_a_file_and_for_pasted_text():
    largest = "Name\nIsa".ljust(10_000_000, "\n")
    assert len(cast_in(grid.decode(largest.encode()))) == 1
    with pytest.raises(Refused, match="over 10 MB"):
        grid.decode(largest.encode() + b"\n")
    assert "over 10 MB" in problems_in(largest + "\n")[0]


@given(st.data())
def test_a_damaged_export_is_read_or_refused_cleanly(data):
    text = writing.template(GAME)
    for _ in range(3):
        at = data.draw(st.integers(0, len(text)))
        junk = data.draw(st.text(",;\t\r\n\"':#0-é\0", max_size=3))
        text = text[:at] + junk + text[at + data.draw(st.integers(0, 9)) :]
    found = read(text, GAME)
    assert bool(found.characters) != bool(found.problems)
