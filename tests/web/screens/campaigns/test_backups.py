"""Backups and restores say what is true, whatever the room, the clock or the size."""

import json
import re
from dataclasses import replace

import pytest

from support.flaky_storage import Flaky
from support.headless import Headless
from support.long_campaigns import add_finished_scenes, five_rounds
from support.narrating import at_home, campaigns, names, play, prepare, restore, titles
from tableside.games.storyhammer.game import GAME
from tableside.table.format import files, formats
from tableside.table.log.entries import Entry
from tableside.table.play.cast import Retitle
from tableside.table.play.session import Session
from tableside.table.storage import backups
from tableside.table.storage.records import Head, Record, RecordInfo, now
from tableside.table.storage.store import PREFIX, Store, size_of
from tableside.web.library import deleting
from tableside.web.screens.campaigns import backup

DAY = 24 * 60 * 60 * 1000


def records(count, encounter=None):
    """One-offs, the latest first."""
    encounter = encounter or GAME.sample()
    return [
        Record(
            Session(GAME, replace(encounter, title=f"Night {number}")),
            Head(RecordInfo(f"c{number}"), saved_at=(9000 - number) * DAY),
        )
        for number in range(count)
    ]


def back_up(phone):
    at_home(phone, "Back up everything")
    return phone.browser.downloads[-1][1]


def shelf(phone):
    return [(each.title, each.head.saved_at) for each in phone.app.library.summaries()]


def as_listed(chosen):
    return [(each.session.encounter.title, each.head.saved_at) for each in chosen]


def with_room(quota):
    storage = Flaky()
    storage.quota = quota
    return Headless(storage=storage)


def test_a_restore_keeps_dates_and_order_from_one_browser_to_the_next():
    held, first, second = records(20), Headless(), Headless()
    assert restore(first, backups.write(held, [])) == "Restored 20 campaigns."
    restore(second, back_up(first))
    assert shelf(first) == shelf(second) == as_listed(held)


def test_showing_a_link_does_not_make_an_encounter_differ_from_its_backup():
    phone = Headless().begin(GAME)
    url, text = phone.app.url, back_up(phone)
    phone.handle("arrive", f"{url}/share")
    phone.handle("arrive", "#/")
    assert restore(phone, text).endswith("the file's is the same.")


def test_a_backup_with_no_dates_keeps_its_order():
    document, phone = json.loads(backups.write(records(20), [])), Headless()
    for record in document["records"]:
        del record["saved_at"]
    restore(phone, json.dumps(document))
    assert [title for title, _ in shelf(phone)] == [f"Night {number}" for number in range(20)]


def test_a_restore_that_does_not_fit_takes_the_latest_and_says_how_many():
    held = records(150)
    text = backups.write(held, [])
    phone = with_room(50 * size_of(held[0].raw()))
    notice = restore(phone, text)
    restored, left = map(int, re.findall(r"(\d+) campaigns", notice))
    assert 35 < restored < 50 and restored + left == 150 and "no room" in notice
    assert shelf(Headless(storage=phone.browser.storage)) == as_listed(held[:restored])

    phone.tap("Continue")
    phone.app.send(Retitle("Night 0 again"))
    assert not phone.app.saved.unsaved

    phone.browser.storage.quota = float("inf")
    phone.handle("arrive", "#/")
    notice = restore(phone, text)
    assert notice.startswith(f"Restored {left} campaigns.")
    assert "“Night 0”: the file's is an earlier state." in notice
    assert len(campaigns(phone)) == 150


@pytest.mark.parametrize("room", [1000, 4000, 30_000, 60_000])
def test_a_campaign_that_partly_fits_comes_with_its_party_or_not_at_all(room):
    store = Store({})
    store.save(Record(five_rounds(9), Head(RecordInfo("long"))))
    add_finished_scenes(store, 12, "long")
    source, phone = Headless(storage=store.storage), with_room(room)
    prepare(source, "Parley")
    text = back_up(source)
    assert "no room" in restore(phone, text)
    if room < 10_000:
        assert not phone.browser.storage
        return
    play(phone)
    campaign = phone.app.saved.campaign
    assert (len(names(phone)), titles(phone, campaign.prepared)) == (10, ["Parley"])
    assert titles(phone, campaign.finished)[-1] == "Night 11"
    phone.browser.storage.quota = float("inf")
    restore(phone, text)
    assert titles(phone, campaigns(phone)["The long road"].finished) == [
        f"Night {number}" for number in range(12)
    ]


def test_a_restore_makes_room_from_saved_undo_only_if_it_must():
    phone = with_room(float("inf")).begin(GAME)
    for move in range(30):
        phone.app.send(Retitle(f"Move {move}"))
    played, storage = phone.app.saved.record.id, phone.browser.storage
    phone.handle("arrive", "#/")
    nights = records(9)
    restore(phone, backups.write(nights[:2], []))
    assert len(Store(storage).load(played, GAME).session.past) == 30
    storage.quota = storage.size
    assert restore(phone, backups.write(nights, [])).startswith("Restored 7 campaigns.")
    assert Store(storage).load(played, GAME).session.encounter.title == "Move 29"


def test_a_restore_that_cannot_fit_leaves_saved_undo_alone():
    phone = with_room(float("inf")).begin(GAME, GAME.encounter_type(title="Empty"))
    for move in range(5):
        phone.app.send(Retitle(f"Move {move}"))
    phone.handle("arrive", "#/")
    storage = phone.browser.storage
    storage.quota, before = storage.size + 500, dict(storage)
    assert restore(phone, backups.write(records(1), [])).startswith("There is no room for")
    assert storage == before


def test_with_storage_blocked_a_backup_opens_for_as_long_as_the_tab():
    phone, held = with_room(0), records(3)
    assert "Opened 3 campaigns for now" in restore(phone, backups.write(held, []))
    assert shelf(phone) == as_listed(held)
    assert "Not saved." in phone.text


def test_restoring_and_deleting_for_good_read_each_record_once(monkeypatch):
    text, parsed, parse = backups.write(records(150), []), [], formats.parse
    monkeypatch.setattr(formats, "parse", lambda text: parsed.append(text) or parse(text))
    phone = with_room(len(text) // 3)
    restore(phone, text)
    held = phone.app.library.summaries()
    deleting.erase_campaign(phone.app.library, campaigns(phone)[held[0].title])
    phone.handle("redraw")
    # The first screen also opens the campaign that is on top, to show its party.
    assert len(parsed) <= 1 + len(held) + 6


def test_a_backup_of_thousands_of_records_restores():
    held, phone = records(2001, GAME.encounter_type(title="Empty")), Headless()
    assert restore(phone, backups.write(held, [])) == "Restored 2001 campaigns."


def long_backup():
    """It fits in a browser, which counts characters, but each of these takes three bytes."""
    [record] = records(1)
    record.session.log.extend([Entry("JOINED", {"name": "龍" * 4000})] * 900)
    return backups.write([record], [])


def test_a_backup_may_be_larger_than_any_other_file():
    text = long_backup()
    assert len(text.encode()) > files.LARGEST_FILE
    assert restore(with_room(5_000_000), text) == "Restored “Night 0”."


def test_a_damaged_record_restores_whatever_its_parts_are_called():
    phone = Headless(storage={f"{PREFIX}a": "{", f"{PREFIX}a/no such/name": "log"})
    other = Headless()
    restore(other, back_up(phone))
    [restored] = other.app.library.summaries()
    assert other.app.library.store.raw(restored.id) == {"": "{", "no such/name": "log"}
    assert "here already" in restore(other, phone.browser.downloads[-1][1])


@pytest.fixture
def overdue():
    phone = Headless().begin(GAME)
    for move in range(backup.MUCH_WORK):
        phone.app.send(Retitle(f"Move {move}"))
    return phone


def reminds(phone):
    tab = Headless(storage=phone.browser.storage)
    tab.handle("arrive", "#/")
    return "no recent backup" in tab.text


def test_a_backup_that_was_cancelled_does_not_silence_the_reminder(overdue):
    back_up(overdue)
    assert reminds(overdue)
    overdue.tap("It did not")
    assert "no recent backup" in overdue.text


def test_a_backup_made_by_a_fast_clock_does_not_silence_the_reminder(overdue, monkeypatch):
    with monkeypatch.context() as fast:
        fast.setattr(backup, "now", lambda: now() + 365 * DAY)
        back_up(overdue)
        overdue.tap("I have the file")
        assert not reminds(overdue)
    assert reminds(overdue)
