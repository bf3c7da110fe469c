"""Writing a site to a folder that may hold someone's own files."""

import json
from pathlib import Path

import pytest

from tableside.host.errors import HostError
from tableside.host.site import PUBLIC, RECORD, offer_of, with_broker, write
from tableside.table.sharing.live.invites import Broker


def contents(folder: Path) -> dict[str, bytes]:
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_a_new_build_replaces_the_last_and_keeps_other_files(tmp_path):
    write({"index.html": b"one", "assets/old.js": b"old"}, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    (tmp_path / "assets/map.png").write_bytes(b"mine")

    write({"index.html": b"two", "assets/new.js": b"new"}, tmp_path)

    assert contents(tmp_path) == {
        "index.html": b"two",
        "assets/new.js": b"new",
        "CNAME": b"mine",
        "assets/map.png": b"mine",
    }


def test_a_file_in_the_way_stops_the_build_before_it_writes(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my blog")

    with pytest.raises(HostError, match=r"index\.html is not from an earlier build"):
        write({"assets/new.js": b"new", "index.html": b"ours"}, tmp_path)

    assert contents(tmp_path) == {"index.html": b"my blog"}


def test_an_edited_record_cannot_remove_files_outside_the_folder(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / RECORD).write_text(f"../notes.txt\n{tmp_path / 'notes.txt'}\n")

    write({"index.html": b"ours"}, tmp_path / "site")

    assert contents(tmp_path) == {"notes.txt": b"mine", "site/index.html": b"ours"}


def test_a_file_is_refused_as_the_folder(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")

    with pytest.raises(HostError, match="Cannot write the site to"):
        write({"index.html": b"ours"}, tmp_path / "notes.txt")

    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_the_public_broker_is_offered_only_by_a_site_that_has_none():
    def preset(broker):
        return json.loads(with_broker({}, broker, offer_of("", ""))["broker.json"])

    assert preset(None)["offer"]["broker"] == {"url": PUBLIC.broker.url}
    assert preset(Broker("wss://broker.example")) == {"url": "wss://broker.example"}
