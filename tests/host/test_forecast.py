import json

import pytest

from support.serving import tableside
from tableside.games import find
from tableside.games.storyhammer.forecast import Assumptions, forecast
from tableside.games.storyhammer.game import GAME
from tableside.host.errors import HostError
from tableside.host.forecast import scene_in
from tableside.table.format import formats
from tableside.table.model.refusals import Refused
from tableside.table.sharing import links

SHEET = """Name,Role,Labor,Attack 1,Attack 1 trauma
Zoë,Protagonist,4,Axe,60
Wolf,Antagonist,2,Bite,40
Wolf,Antagonist,2,Bite,40
"""


def saved(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    return tmp_path / name


def test_a_spreadsheet_gives_what_the_python_call_does(tmp_path):
    path = saved(tmp_path, "cast.csv", SHEET)
    options = ("--fights", "500", "--seed", "4", "--no-perks")
    answer = json.loads(tableside("forecast", path, *options, PYTHONIOENCODING="ascii").stdout)
    outlook = forecast(scene_in(path), 500, 4, Assumptions(perks=False))
    assert 0 < answer["party_wins"] == outlook.party_wins < 1
    assert (answer["fights"], answer["falls"]) == (500, outlook.falls)
    assert answer["anyone_dies"] == outlook.dies["Zoë"] > 0
    assert answer["rounds"] == pytest.approx(outlook.rounds)


def test_a_narrators_file_is_read_whole(tmp_path):
    document = links.for_narrator(GAME, GAME.sample(), "campaign")
    assert scene_in(saved(tmp_path, "ferry.json", formats.write(document))) == GAME.sample()


GHOSTBURN = find("ghostburn").rules()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (formats.write(links.for_players(GAME, GAME.sample(), "campaign")), "for players"),
        (formats.write(links.for_narrator(GHOSTBURN, GHOSTBURN.sample(), "c")), "Only a StoryH"),
        (formats.write(formats.document(records=[])), "This is a backup"),
        ('{"version": 2, "enc', "cut off"),
        ("Name,Labor\nAnn,x\n", "Row 2, column B"),
    ],
    ids=["players", "other game", "backup", "damaged", "bad cell"],
)
def test_a_file_that_cannot_be_forecast_is_refused_with_the_reason(tmp_path, text, words):
    with pytest.raises((Refused, HostError), match=words):
        scene_in(saved(tmp_path, "file", text))


def test_no_fights_is_refused(tmp_path):
    done = tableside("forecast", saved(tmp_path, "cast.csv", SHEET), "--fights", "0")
    assert done.returncode == 2
    assert "'0' is not a whole number above 0" in done.stderr
