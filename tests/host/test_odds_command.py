"""`tableside odds`."""

import json

import pytest

from support.headless import Headless
from tableside.games.own.description.starts import start
from tableside.games.own.game import GAME
from tableside.games.own.sample import sample
from tableside.games.own.sharing import alone
from tableside.host import cli
from tableside.table.format import formats


@pytest.fixture
def odds(monkeypatch, capsys):
    def run(*words):
        monkeypatch.setattr("sys.argv", ["tableside", "odds", *map(str, words)])
        cli.main()
        return [(each["outcome"], each["chance"]) for each in json.loads(capsys.readouterr().out)]

    return run


def test_it_prints_exact_chances_worst_first(odds):
    assert odds("2d6", "--score", -1) == [
        ("Trouble", "7/12"),
        ("At a price", "1/3"),
        ("Clean", "1/12"),
    ]


def test_it_takes_a_named_roll_a_difficulty_and_advantage(odds):
    found = odds("d20", "--score", 0, "--difficulty", 15, "--advantage", "--roll", "attack")
    assert found == [("Miss", "49/100"), ("Hit", "33/80"), ("Critical", "39/400")]


@pytest.mark.parametrize("saved", [alone, lambda rules: GAME.save(sample(rules))])
def test_it_reads_a_saved_game_or_a_scene_of_one(odds, tmp_path, saved):
    (path := tmp_path / "ours.json").write_text(formats.write(saved(start("step-die"))))
    assert [chance for _, chance in odds(path, "--score", 12)] == ["1/6", "1/6", "2/3"]


def test_it_reads_the_game_of_a_saved_campaign(odds, tmp_path):
    phone, path = Headless(), tmp_path / "campaign.json"
    for key in ("step-die", "2d6"):
        phone.handle("arrive", f"#/own/{key}")
        phone.tap("Start playing")
        phone.handle("arrive", "#/")
        phone.tap("Back up everything")
    one, both = (text for _, text in phone.browser.downloads)
    path.write_text(one)
    assert [chance for _, chance in odds(path, "--score", 12)] == ["1/6", "1/6", "2/3"]
    path.write_text(both)
    with pytest.raises(SystemExit, match="several games"):
        odds(path, "--score", 12)


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        (["3d6"], "3d6 is not a starting point. They are 2d6, d20"),
        (["d20", "--roll", "Save"], "has no roll called Save"),
        (["missing.json"], "missing.json"),
    ],
)
def test_it_says_what_is_wrong(odds, words, reason):
    with pytest.raises(SystemExit, match=reason):
        odds(*words, "--score", 1)
