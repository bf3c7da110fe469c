"""What a released version saved must open whole, for good. Never edit the saved files."""

import base64
import json

import pytest

from support.freeze import FIXTURES, spelled_out
from support.headless import Headless
from tableside.games import GAMES
from tableside.table.format import formats
from tableside.table.model.ledger import Term
from tableside.table.play.commands import NARRATOR
from tableside.web.screens.campaigns.receiving import open_file

RENAMED = {"attempts": "actions"}

frozen = pytest.mark.parametrize(
    "folder", sorted(FIXTURES.glob("v*/*")), ids=lambda path: f"{path.parent.name}-{path.name}"
)


def read(folder, name):
    return json.loads((folder / name).read_bytes())


def assert_holds(actual, expected):
    """A later version may add fields, but must keep each one that was saved."""
    if isinstance(expected, dict):
        if "label" in expected and "who" not in expected and actual.get("who"):
            actual = actual | {"label": Term(**actual).words}  # The name was a part of the label.
        for key, value in expected.items():
            assert_holds(actual[RENAMED.get(key, key)], value)
    elif isinstance(expected, list):
        for pair in zip(actual, expected, strict=True):
            assert_holds(*pair)
    elif expected == "" and actual == []:
        pass  # A character's gear was a text, and none of these has any.
    else:
        assert actual == expected


def assert_opens_whole(phone, expected, as_seen="encounter"):
    assert_holds(spelled_out(phone.session.encounter), expected[as_seen])
    assert len(list(phone.session.lines(NARRATOR))) == expected["log_lines"]


def test_every_game_is_frozen_at_the_current_version():
    folders = (FIXTURES / f"v{formats.VERSION}").iterdir()
    assert {folder.name for folder in folders} == {listing.key for listing in GAMES}


@frozen
def test_a_saved_store_opens_with_its_log_and_undo(folder):
    phone, expected = Headless(storage=read(folder, "storage.json")), read(folder, "expected.json")
    assert_opens_whole(phone, expected)
    assert len(phone.session.past) == expected["undo_steps"]
    while phone.session.past:
        phone.session.undo()


@frozen
def test_a_backup_restores(folder):
    phone, contents = Headless(), (folder / "backup.json").read_bytes()
    phone.handle("file", open_file()["data-tap"], len(contents), base64.b64encode(contents))
    backup, expected = json.loads(contents), read(folder, "expected.json")
    summaries = phone.app.library.summaries()
    assert len(summaries) == len(backup["records"]) + len(backup.get("packed", ()))
    (restored,) = (each for each in summaries if each.title == expected["narrator"]["title"])
    phone.handle("arrive", f"#/e/{restored.id}")
    assert_opens_whole(phone, expected, as_seen="narrator")


@frozen
@pytest.mark.parametrize("whose", ["narrator", "players"])
def test_a_link_opens(folder, whose):
    phone = Headless()
    phone.handle("arrive", f"#/link/{(folder / f'{whose}.link').read_text().strip()}")
    assert_holds(spelled_out(phone.session.encounter), read(folder, "expected.json")[whose])
