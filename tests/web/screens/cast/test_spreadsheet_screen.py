import base64
import re

import pytest

from support.headless import Headless
from support.serving import ROOT
from tableside.games import GAMES
from tableside.games.story_arc.game import GAME
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.table.model.encounter import Role
from tableside.table.spreadsheets.reading import MOST_PROBLEMS
from tableside.web.screens.cast import spreadsheet_progress

WORKBOOKS = ROOT / "tests/fixtures/workbooks"


def pasted(cells, *path, game=STORYHAMMER):
    phone = Headless().begin(game)
    phone.open("spreadsheet", *path)
    phone.handle("input", "f-cells", cells)
    return phone


def choose(phone, path):
    (picker,) = (found["data-file"] for _, found in phone.controls() if "data-file" in found)
    contents = path.read_bytes()
    phone.handle("file", picker, str(len(contents)), base64.b64encode(contents).decode())


def added(phone, button):
    before = len(phone.session.encounter.cast)
    phone.tap(button)
    return phone.session.encounter.cast[before:]


def test_every_unknown_column_is_asked_about_however_many_there_are():
    skills = {f"Lore {n}": n for n in range(1, MOST_PROBLEMS + 10)}
    phone = Headless().begin(GAME)
    phone.open("spreadsheet")
    phone.handle(
        "input", "f-cells", f"Name,{','.join(skills)}\nIsa,{str([*skills.values()])[1:-1]}"
    )
    for at, skill in enumerate(skills):
        menus = [found["name"] for tag, found in phone.controls() if tag == "select"]
        phone.handle("input", menus[at], f"Skill: {skill}")
    *_, (_, add) = phone.controls()
    phone.handle("tap", add["data-tap"])
    assert phone.session.encounter.cast[-1].sheet.skills == skills


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_a_list_with_no_roles_shows_the_table_no_scores(listing):
    (eel,) = added(pasted("Name\nEel", game=listing.rules()), "Add 1 character")
    assert (eel.role, eel.is_secret) == (Role.ANTAGONIST, True)


def test_the_role_follows_from_the_address_and_can_be_changed_for_all_who_have_none():
    cells = "Name,Role,Labor\nAda,,3\nBo,,2\nEel,enemy,1"
    party, changed = pasted(cells, "protagonist"), pasted(cells, "protagonist")
    changed.handle("input", "f-role", "neutral")
    assert "2 Neutrals and 1 Antagonist" in changed.text
    for phone, role in ((party, Role.PROTAGONIST), (changed, Role.NEUTRAL)):
        assert "Add them as" in phone.text
        roles = [each.role for each in added(phone, "Add 3 characters")]
        assert roles == [role, role, Role.ANTAGONIST]
    assert "Add them as" not in pasted("Name,Role\nAda,PC").text


def test_picks_from_a_long_list_outlast_each_search_and_a_slip_in_another_row():
    rows = "".join(f"Newt {n},{n % 9 + 1},pond\n" for n in range(1996))
    rows += "Heron,3,river\nEel,2,river\nPike,4,river\nToad,lots,bank\n"
    phone = pasted(f"Name,Labor,Habitat\n{rows}")
    assert "The first 12 of 2,000. 0 picked." in phone.text
    assert not added(phone, "Add characters")
    assert "Pick at least one character." in phone.text
    phone.handle("input", "f-search", "newt 1995")
    phone.tap("Newt 1995")
    phone.handle("input", "f-search", "river")
    phone.tap("Pick all 3")
    phone.handle("input", "f-search", "toad")
    phone.tap("Eel")
    cast = added(phone, "Add 3 characters")
    assert [(each.name, each.sheet.abilities["Labor"]) for each in cast] == [
        ("Newt 1995", 7),
        ("Heron", 3),
        ("Pike", 4),
    ]


def test_a_short_list_starts_with_everyone_picked():
    phone = pasted("Name,Labor\nHeron,3\nEel,2\nPike,4")
    phone.tap("Eel")
    assert [each.name for each in added(phone, "Add 2 characters")] == ["Heron", "Pike"]


def test_picks_do_not_pass_to_whoever_is_in_those_rows_of_another_list():
    phone = pasted("Name\n" + "Newt\n" * 40)
    phone.tap("Newt")
    assert "1 picked" in phone.text
    phone.handle("input", "f-cells", "Name\n" + "Toad\n" * 40)
    assert "0 picked" in phone.text


def test_another_games_columns_are_matched_to_this_ones_or_left_out_together():
    phone = pasted("Name,STR,HP,AC,CR\nEel,4 (-3),9 (2d8),12,1")
    phone.handle("input", "f-column-STR", "Labor")
    phone.handle("input", "f-column-HP", "Max Vim")
    phone.tap("Leave out the rest")
    (eel,) = added(phone, "Add 1 character")
    assert (eel.sheet.abilities["Labor"], eel.sheet.max_vim) == (4, 9)


def test_any_sheet_of_a_workbook_can_be_chosen():
    phone = pasted("")
    choose(phone, WORKBOOKS / "marsh.xlsx")
    assert "Add 2 characters" in phone.offered()
    phone.tap("Dunes")
    phone.tap("Marsh")
    phone.tap("Dunes")
    assert [each.name for each in added(phone, "Add 1 character")] == ["Sand hopper"]


def test_a_refused_file_leaves_what_was_pasted():
    phone = pasted("Name\nHeron")
    choose(phone, WORKBOOKS / "eel.ods")
    assert "This is an OpenDocument workbook (.ods)" in phone.text
    assert [each.name for each in added(phone, "Add 1 character")] == ["Heron"]


@pytest.mark.parametrize(
    ("edits", "names"),
    [
        (["Herron,3\nEel,2\nPike,4"], ["Herron", "Pike"]),
        (["Heron,3\n,2\nPike,4", "Heron,3\nElver,2\nPike,4"], ["Heron", "Pike"]),
        (["Toad,1\nHeron,3\nEel,2\nPike,4"], ["Toad", "Heron", "Pike"]),
        (["Eel,2\nPike,4", "Eels,2\nPike,4"], ["Pike"]),
        (["Heron,3\nPike,4"], ["Heron", "Pike"]),
    ],
    ids=["another name", "its own name", "a row above", "a row gone, then its name", "itself gone"],
)
def test_whoever_is_left_out_stays_out_while_the_list_is_mended(edits, names):
    phone = pasted("Name,Labor\nHeron,3\nEel,2\nPike,4")
    phone.tap("Eel")
    for rows in edits:
        phone.handle("input", "f-cells", f"Name,Labor\n{rows}")
    assert [each.name for each in added(phone, "Add ")] == names


def test_picks_and_mended_cells_outlast_a_visit_to_another_sheet_and_a_reload():
    phone = pasted("")
    choose(phone, WORKBOOKS / "marsh.xlsx")
    phone.tap("Zoë")
    phone.handle("input", "f-cells", phone.app.draft["f-cells"].replace("Reed", "Rush"))
    for _ in range(2):
        phone.tap("Dunes")
        assert "Add 1 character" in phone.offered()
        phone.tap("Marsh")
    phone = Headless(storage=phone.browser.storage)
    phone.open("spreadsheet")
    assert [each.name for each in added(phone, "Add 1 character")] == ["Rush stalker"]


def test_a_column_that_cannot_be_read_is_left_out_from_the_error():
    phone = pasted("Name,Size,Labor,Labor\n" + "Newt,Tiny,1,1\n" * 40 + "Ogre,Large,6,7,stray")
    phone.handle("input", "f-search", "ogre")
    phone.tap("Ogre")
    for column in ("B (Size)", "D (Labor)", "E"):
        phone.tap(f"Leave out column {column}")
    phone.tap("Bring back column B")
    assert "“Large” is not a whole number" in phone.text
    phone.tap("Leave out column B")
    assert "Left out: columns B (Size), D (Labor) and E." in phone.text
    (ogre,) = added(phone, "Add 1 character")
    assert (ogre.sheet.size, ogre.sheet.abilities["Labor"]) == (0, 6)


@pytest.mark.parametrize(("cancels", "name"), [(False, "Reed stalker"), (True, "Heron")])
def test_a_long_read_shows_its_progress_and_can_be_cancelled(monkeypatch, cancels, name):
    monkeypatch.setattr(spreadsheet_progress, "SECONDS_AT_A_TIME", 0)
    phone, bars = pasted("Name\nHeron"), []

    async def pause():
        bars.append(int(re.search(r'<progress max="100" value="(\d+)', phone.browser.html)[1]))
        if cancels and len(bars) == 3:
            phone.tap("Cancel")

    phone.browser.pause = pause
    choose(phone, WORKBOOKS / "marsh.xlsx")
    assert bars == sorted(bars)
    assert len(bars) == 3 if cancels else bars[-1] > 80
    assert added(phone, "Add ")[0].name == name
