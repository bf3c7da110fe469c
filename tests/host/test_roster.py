import json

from support.serving import ROOT, tableside
from tableside.games.own.description.starts import start
from tableside.games.own.sharing import alone
from tableside.table.format import formats


def roster(tmp_path, text, *options):
    path = tmp_path / "cast.csv"
    path.write_bytes(text.encode())
    return tableside("roster", path, *options, PYTHONIOENCODING="ascii")


def test_every_score_is_spelled_out(tmp_path):
    done = roster(tmp_path, "Name;Labor;Operate;Focal;Lobe: Surge\nZoë;4;none;1;3\n")
    assert done.returncode == 0
    average = dict.fromkeys(["Communicate", "Move", "Think", "Sense", "Will"], 2)
    assert json.loads(done.stdout) == [
        {
            "name": "Zoë",
            "role": "Protagonist",
            "hidden": False,
            "open_scores": False,
            "abilities": {**average, "Labor": 4, "Operate": None},
            "lobes": {"Correl": 0, "Focal": 1, "Marvel": 0, "Natural": 0, "Surge": 3},
            "size": 0,
            "set_max_vim": None,
            "max_vim": 10,
            "attacks": [],
            "armor": [],
            "saved": [],
            "vulnerabilities": {},
            "deck": "Dealt",
        }
    ]
    assert "Taken as 0, with no column: Correl, Marvel and Natural." in done.stderr


def test_problems_exit_with_status_1_and_print_no_characters(tmp_path):
    done = roster(tmp_path, "Name,Labor\nIsa,4\nTam,x\n,3\n")
    assert (done.returncode, done.stdout) == (1, "")
    assert [line.partition(":")[0] for line in done.stderr.splitlines()[1:]] == [
        "Row 3, column B (Labor)",
        "Row 4, column A (Name)",
    ]


def test_a_file_that_is_missing_or_too_large_gets_one_line(tmp_path):
    missing = tableside("roster", tmp_path / "absent.csv")
    large = roster(tmp_path, "Name\nIsa".ljust(10_000_001))
    for done, cause in ((missing, "No such file"), (large, "over 10 MB")):
        (line,) = done.stderr.splitlines()
        assert done.returncode == 1
        assert cause in line


def test_the_order_of_the_columns_does_not_change_what_is_printed(tmp_path):
    forward = roster(tmp_path, "Name,Skill: Locks,Jumping\nIsa,9,6", "--game", "story-arc")
    backward = roster(tmp_path, "Jumping,Skill: Locks,Name\n6,9,Isa", "--game", "story-arc")
    assert json.loads(forward.stdout)[0]["skills"] == {"Jumping": 6, "Locks": 9}
    assert forward.stdout == backward.stdout


def test_a_characters_own_gear_is_printed_apart_from_their_sheets(tmp_path):
    text = "Name,Gear,Gear 1,Gear 1 bonus,Notes\nKit,A red coat,Deck,2,Owes money"
    (kit,) = json.loads(roster(tmp_path, text, "--game", "ghostburn").stdout)
    assert kit["gear"][0]["name"] == "Deck"
    assert kit["about"] == {
        "gear": [{"name": "A red coat", "count": None, "used_by": []}],
        "notes": [{"text": "Owes money", "secret": True}],
    }


def names_and_roles(done):
    return [(each["name"], each["role"]) for each in json.loads(done.stdout)]


def test_the_default_role_is_announced_and_can_be_changed(tmp_path):
    text = "Name,Labor\nEel,1\n"
    usual, foes = roster(tmp_path, text), roster(tmp_path, text, "--role", "monster")
    assert names_and_roles(usual) == [("Eel", "Protagonist")]
    assert "everyone is taken as Protagonist" in usual.stderr
    assert "--role" in usual.stderr
    assert names_and_roles(foes) == [("Eel", "Antagonist")]
    assert "--role" not in foes.stderr
    assert "is not Protagonist, Antagonist or" in roster(tmp_path, text, "--role", "boss").stderr


def test_a_workbook_gives_its_first_list_and_names_the_others():
    marsh = ROOT / "tests/fixtures/workbooks/marsh.xlsx"
    first = tableside("roster", marsh)
    assert names_and_roles(first) == [("Reed stalker", "Antagonist"), ("Zoë 龍", "Neutral")]
    assert "To read “Dunes” or “Slips”, name it with --sheet." in first.stderr
    dunes = tableside("roster", marsh, "--sheet", "Dunes")
    assert names_and_roles(dunes) == [("Sand hopper", "Protagonist")]
    assert "Name “Marsh”, “Dunes” or “Slips”." in tableside("roster", marsh, "--sheet", "x").stderr


def test_a_long_list_is_searched(tmp_path):
    text = "Name,Labor\n" + "Newt,1\n" * 1998 + "Bog eel,2\nHeron,3\n"
    assert "Pick some of them with --find." in roster(tmp_path, text).stderr
    done = roster(tmp_path, text, "--find", "heron", "--find", "eel")
    assert [name for name, _ in names_and_roles(done)] == ["Bog eel", "Heron"]
    assert "--find: no row holds" in roster(tmp_path, text, "--find", "owl").stderr


def test_a_groups_own_game_gives_the_columns(tmp_path):
    (game := tmp_path / "ours.json").write_text(formats.write(alone(start("2d6"))))
    (isa,) = json.loads(roster(tmp_path, "Name,Wits\nIsa,2", "--game", game).stdout)
    assert isa["scores"] == {"Nerve": 0, "Wits": 2, "Charm": 0, "Brawn": 0}
    assert "a saved game's file" in roster(tmp_path, "Name\nIsa", "--game", "own").stderr
