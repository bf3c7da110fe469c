"""A campaign goes from phone to phone as a file, and stays one campaign."""

import base64
import json
from dataclasses import replace

import pytest

from support.freeze import FIXTURES
from support.headless import Headless
from tableside.games import GAMES, find
from tableside.games.storyhammer.game import GAME
from tableside.table.model.notes import Note
from tableside.table.play.cast import Annotate, Remove, Retitle
from tableside.table.sharing import links
from tableside.table.sharing.live.invites import Broker, Invite
from tableside.table.storage import backups
from tableside.table.storage.records import Kind, now
from tableside.table.storage.store import PREFIX
from tableside.web.live import settings
from tableside.web.screens.campaigns.receiving import open_file


def back_up(phone):
    phone.handle("arrive", "#/")
    phone.tap("Back up everything")
    phone.tap("I have the file")
    return phone.browser.downloads[-1][1]


def restore(phone, text):
    phone.handle("arrive", "#/")
    contents = text.encode()
    phone.handle("file", open_file()["data-tap"], len(contents), base64.b64encode(contents))
    return phone.app.notice


def carry(source, target):
    return restore(target, back_up(source))


def play(phone, *commands):
    phone.handle("arrive", "#/")
    phone.tap("Continue")
    for command in commands:
        phone.app.send(command)


def on_scenes(phone, *taps):
    play(phone)
    for each in taps:
        phone.open("scenes")
        phone.tap(each)


def held(phone, *, deleted=False):
    """Each record's title, stage, encounter and log."""
    library = phone.app.library
    records = (
        (each, library.read(each.id, find(each.game).rules()).session)
        for each in sorted(library.summaries(), key=lambda each: each.title)
        if each.info.deleted == deleted
    )
    return [(s.title, s.info.stage, session.encounter, list(session.log)) for s, session in records]


def titles(phone):
    return [title for title, *_ in held(phone)]


@pytest.fixture
def phones():
    home, away = Headless().begin(GAME), Headless(1)
    play(home, Retitle("Ferry"))
    carry(home, away)
    return home, away


@pytest.mark.parametrize("key", [listing.key for listing in GAMES])
def test_there_and_back_three_times_leaves_one_of_each_scene(key):
    here, there = Headless().begin(find(key).rules()), Headless(1)
    for evening in range(6):
        play(here, Retitle(f"Evening {evening}"))
        on_scenes(here, "Prepare a scene")
        scene = f"Open {here.session.encounter.title}"
        carry(here, there)
        assert held(there) == held(here)
        on_scenes(there, *["End the scene"][: evening % 2], scene)
        here, there = there, here
    assert len(held(here)) == 8


def test_the_earlier_state_is_kept_among_the_deleted(phones):
    home, away = phones
    before = held(home)
    play(away, Remove("tam"))
    assert carry(away, home) == (
        "Restored 1 encounter. The earlier state of 1 encounter is now under “Deleted”."
    )
    assert (held(home), held(home, deleted=True)) == (held(away), before)
    assert carry(away, home) == carry(home, away) == "Everything in that backup is here already."


def test_a_phone_that_only_receives_follows_each_new_file(phones):
    home, away = phones
    for who in ("tam", "odo"):
        play(home, Remove(who))
        carry(home, away)
        assert held(away) == held(home)


def test_play_on_both_phones_is_kept_twice_though_one_log_begins_with_the_other(phones):
    home, away = phones
    play(home, Annotate((Note("The abbess lies."),)))
    play(away, Annotate((Note("The abbess is honest."),)), Remove("tam"))
    mine = held(home)
    carry(away, home)
    assert held(home)[:1] == mine
    assert titles(home) == ["Ferry", "Ferry (restored)"]


def test_moves_made_after_unsaved_ones_were_lost_are_not_taken_for_those(phones):
    home, _ = phones
    storage = dict(home.browser.storage)
    play(home, Remove("tam"), Remove("odo"))
    reopened = Headless(storage=storage)
    play(reopened, Remove("wren"))
    carry(home, reopened)
    assert titles(reopened) == ["Ferry", "Ferry (restored)"]


def test_an_earlier_state_comes_only_when_the_file_has_nothing_else(phones):
    home, away = phones
    play(home, Remove("tam"))
    away.begin(GAME).app.send(Retitle("Mill"))
    assert "a later state of 1 encounter" in carry(away, home)
    assert titles(home) == ["Ferry", "Mill"]
    carry(away, home)
    assert titles(home) == ["Ferry", "Ferry (restored)", "Mill"]


def test_a_backup_from_version_1_does_not_take_the_party_back():
    text, phone = (FIXTURES / "v1" / "storyhammer" / "backup.json").read_text("utf-8"), Headless()
    restore(phone, text)
    play(phone, Retitle("Played since"))
    assert restore(phone, text).startswith("Restored 1 encounter.")
    play(phone)
    assert phone.session.encounter.title == "Played since"


def test_deleting_on_one_phone_deletes_nothing_on_the_other(phones):
    home, away = phones
    before = held(home)
    play(away, Remove("tam"))
    away.handle("arrive", f"#/manage/{away.app.saved.record.id}")
    away.tap("Delete")
    carry(away, home)
    assert held(home) == before


def edition_shown(phone):
    play(phone)
    phone.open("share")
    return phone.app.saved.info.edition


def test_links_count_on_from_the_latest_that_either_phone_showed(phones, monkeypatch):
    home, away = phones
    play(home, Remove("tam"))
    carry(home, away)
    shown = edition_shown(away)
    play(home, Remove("odo"))
    monkeypatch.setattr(backups, "now", lambda: 0)
    carry(home, away)
    assert edition_shown(away) == shown + 1


@pytest.mark.parametrize("days", [1, 365_000])
def test_links_from_an_old_backup_are_newer_than_those_shown_since(phones, monkeypatch, days):
    _, lost = phones
    text, spare = back_up(lost), Headless(2)
    for who in ("tam", "odo"):
        play(lost, Remove(who))
        shown = edition_shown(lost)
    monkeypatch.setattr(backups, "now", lambda: now() + days * 86_400_000)
    restore(spare, text)
    edition = edition_shown(spare)
    link = links.read(GAME, links.for_players(GAME, GAME.sample(), "camp", edition))
    assert link.info.edition > shown


def test_a_live_table_passes_to_the_later_state(phones):
    home, away = phones
    play(away, Remove("tam"))
    library, key = home.app.library, away.app.saved.hosted_key
    [earlier] = library.summaries()
    table = settings.Hosted(Invite(Broker("mqtt"), "a" * 64, "b" * 32), "c" * 64, earlier.id)
    settings.save(library, key, table)
    carry(away, home)
    [later] = library.of_kind(Kind.ENCOUNTER)
    assert later.id != earlier.id
    assert settings.load(library, key, settings.Hosted) == replace(table, record=later.id)


@pytest.mark.parametrize("record", [7, {"version": 2}, {"encounter": {"title": "\ud800"}}])
def test_a_record_with_no_title_to_show_is_named_by_its_place(phones, record):
    document, phone = json.loads(back_up(phones[0])), Headless()
    document["records"].append(record)
    notice = restore(phone, json.dumps(document))
    assert notice.startswith("Nothing was restored. Record 2 in the file cannot be opened.")
    assert not [key for key in phone.browser.storage if key.startswith(PREFIX)]


def test_a_finished_scene_with_a_damaged_head_spoils_no_other(phones):
    home, _ = phones
    on_scenes(home, "End the scene")
    document = json.loads(back_up(home))
    document["packed"][0][""] = "{"
    assert restore(Headless(), json.dumps(document)).endswith("in the file cannot be opened.")
