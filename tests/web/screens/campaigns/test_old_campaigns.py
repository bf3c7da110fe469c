"""Campaigns as versions 1 and 2 stored them, with no head, in a browser and in a backup."""

import json
from itertools import count

import pytest

from support.flaky_storage import Flaky
from support.freeze import FIXTURES
from support.headless import Headless
from support.narrating import at_home, back_up, campaigns, names, on_scenes, play, restore, titles
from tableside.table.format import packing
from tableside.table.model.notes import Note
from tableside.table.play.cast import Retitle
from tableside.table.play.commands import Actor
from tableside.table.storage.store import HEADS, PREFIX

OPEN = {"text": "The ferry is ours", "secret": False}
NOTES = [{"text": "The abbess lies"}, OPEN]
_dates = count(1_700_000_000_000)


def record(title, party="", *, packed=False, notes=(), revision=1, **info):
    """What version 2 kept of a scene. Each is dated after the one before."""
    cast = [{"id": name.lower(), "name": name, "sheet": {}} for name in party.split()]
    scene = {"title": title, "cast": cast, "notes": list(notes)}
    scene |= {} if info.get("kind") else {"campaign_notes": [OPEN]}
    head = {"info": {"campaign": "fen", **info}, "saved_at": next(_dates), "revision": revision}
    return title.lower().replace(" ", ""), scene, head, packed


def document(scene, **more):
    return {"version": 2, "game": "storyhammer", "encounter": scene, **more}


def raw(scene, head):
    label = document({"title": scene["title"]}, head=head | {"packed": "packed-1"})
    return {"": json.dumps(label), "packed-1": packing.pack([json.dumps(document(scene))])}


def stored(*records):
    storage = Flaky()
    for key, scene, head, packed in records:
        parts = raw(scene, head) if packed else {"": json.dumps(document(scene, head=head))}
        storage |= {f"{PREFIX}{key}/{name}".rstrip("/"): text for name, text in parts.items()}
    return Headless(storage=storage)


def backup(*records):
    loose, packed = [], []
    for key, scene, head, is_packed in records:
        head = head | {"descent": {key: head["revision"]}}
        if is_packed:
            packed.append(raw(scene, head))
        else:
            beside = {name: head[name] for name in ("info", "saved_at", "descent")}
            loose.append(document(scene, log=[], **beside))
    return json.dumps({"version": 2, "records": loose, "unreadable": [], "packed": packed})


def restored(*records):
    phone = Headless()
    restore(phone, backup(*records))
    return phone


either_way = pytest.mark.parametrize("opening", [stored, restored])


def long_campaign(notes=NOTES, revision=1):
    own = {"kind": "campaign", "stage": "prepared", "packed": True}
    return [
        record("The Fen Road", notes=notes, revision=revision, **own),
        record("Ferry", "Isa Tam", stage="finished", packed=True),
        record("Mill", "Isa Tam", stage="finished"),
        record("Crypt", "Isa", edition=7),
        record("Scene 10", stage="prepared"),
        record("Scene 3", stage="prepared"),
        record("Dropped", stage="prepared", deleted=True),
    ]


@either_way
def test_a_campaign_comes_whole(opening):
    phone = opening(*long_campaign())
    play(phone)
    campaign = phone.app.saved.campaign
    assert list(campaigns(phone)) == ["The Fen Road"]
    assert (names(phone), campaign.rivals, campaign.edition >= 7) == (["Isa"], (), True)
    assert titles(phone, campaign.played) == ["Ferry", "Mill", "Crypt"]
    assert titles(phone, campaign.prepared) == ["Scene 3", "Scene 10"]
    assert titles(phone, [each.record for each in campaign.deleted_scenes]) == ["Dropped"]
    assert [note.plain for note in campaign.notes] == [Note(**each) for each in NOTES]
    on_scenes(phone, "End the scene")
    table = phone.session.view(Actor(frozenset()))
    assert (table.notes, table.campaign_notes) == ((), (Note(**OPEN),))


@either_way
@pytest.mark.parametrize(("choice", "party", "other"), [(1, "Isa", "Tam"), (2, "Tam", "Isa")])
@pytest.mark.parametrize("kind", ["encounter", "campaign"])
def test_two_parties_are_both_kept_and_asked_about_once(opening, choice, party, other, kind):
    phone = opening(*long_campaign(), record("Crypt (restored)", "Tam", aside=True, kind=kind))
    at_home(phone, "Choose one")
    assert "Isa" in phone.text and "Tam" in phone.text
    phone.tap(f"Go on with this one: Copy {choice}")
    phone = Headless(storage=phone.browser.storage)
    for title, name in (("The Fen Road", party), ("The Fen Road (other copy)", other)):
        phone.handle("arrive", f"#/e/{campaigns(phone)[title].party}")
        assert names(phone) == [name]
    at_home(phone)
    assert "Choose one" not in phone.offered()


def test_an_old_backup_of_a_campaign_that_is_here_brings_back_no_scene_and_no_note():
    secret = [{"text": "The ferry was ours"}]
    phone = stored(*long_campaign(secret, revision=5))
    play(phone, Retitle("Played since"))
    before = campaigns(phone)["The Fen Road"]
    assert "earlier state" in restore(phone, backup(*long_campaign()))
    after = campaigns(phone)["The Fen Road"]
    assert (after.records, after.notes) == (before.records, before.notes)


def test_with_no_room_for_a_head_nothing_old_is_rewritten():
    phone = stored()
    storage = phone.browser.storage
    storage |= {k: v for k, v in stored(*long_campaign()).browser.storage.items() if PREFIX in k}
    storage.quota = storage.size
    before = dict(storage)
    play(phone, Retitle("Later"))
    assert "Not saved" in phone.text and storage == before
    storage.quota = float("inf")
    play(phone, Retitle("Later still"))
    assert titles(phone, campaigns(Headless(storage=storage))["The Fen Road"].played)[1:] == [
        "Mill",
        "Later still",
    ]


def test_what_an_old_tab_goes_on_to_save_is_asked_about():
    phone = stored(*long_campaign())
    assert HEADS + "fen" in phone.browser.storage
    late = stored(record("Crypt (copy)", "Tam", aside=True)).browser.storage
    phone.browser.storage |= {key: text for key, text in late.items() if PREFIX in key}
    at_home(phone, "Choose one")
    assert "Crypt (copy)" in phone.text


def test_a_campaign_that_was_deleted_is_still_deleted():
    own = record("The Fen Road", "Isa", kind="campaign", deleted=True)
    phone = stored(record("Ferry", "Isa", stage="finished", deleted=True), own)
    at_home(phone, "The Fen Road", "Bring it back", "Continue")
    assert (names(phone), titles(phone, phone.app.saved.campaign.finished)) == (["Isa"], ["Ferry"])


@pytest.mark.parametrize("key", sorted(folder.name for folder in (FIXTURES / "v1").iterdir()))
def test_version_1s_scenes_are_one_campaign_with_the_party_played_last(key):
    storage = json.loads((FIXTURES / "v1" / key / "storage.json").read_bytes())
    older = storage["tableside/last-open"].removeprefix("#/e/")
    storage |= {name.replace(older, "later"): text for name, text in storage.items()}
    head = json.loads(storage[f"{PREFIX}later"])
    head["head"]["saved_at"] += 1
    lead = next(each for each in head["encounter"]["cast"] if "role" not in each)
    lead["name"] = "Played last"
    head["encounter"] = {"title": "Later", "cast": [lead]}
    storage[f"{PREFIX}later"] = json.dumps(head)
    phone = Headless(storage=storage)
    before = phone.session.encounter, list(phone.session.log)

    at_home(phone)
    assert "scene 2, Later" in phone.text and "Choose one" not in phone.offered()
    play(phone)
    on_scenes(phone, "End the scene")

    assert [each.name for each in phone.session.encounter.members] == ["Played last"]
    phone.handle("arrive", f"#/e/{older}")
    assert (phone.session.encounter, list(phone.session.log)) == before


@pytest.mark.parametrize("version", ["v1", "v2"])
@pytest.mark.parametrize("source", ["storage", "backup"])
def test_an_old_backup_does_not_take_the_party_back(version, source):
    folder = FIXTURES / version / "storyhammer"
    text, phone = (folder / "backup.json").read_text("utf-8"), Headless()
    if source == "storage":
        phone = Headless(storage=json.loads((folder / "storage.json").read_bytes()))
    restore(phone, text)
    play(phone, Retitle("Played since"))
    assert "earlier state" in restore(phone, text)
    assert list(campaigns(phone)) == ["Played since"]


@either_way
@pytest.mark.parametrize("state", [{"aside": True}, {"deleted": True}])
def test_notes_that_only_another_copy_of_the_campaign_has_are_kept_secret(opening, state):
    own = {"kind": "campaign", "stage": "prepared", **state}
    notes = [*NOTES, {"text": "The miller knows", "secret": False}]
    phone = opening(record("The Fen Road (restored)", notes=notes, **own), *long_campaign())
    kept = [note.plain for note in campaigns(phone)["The Fen Road"].notes]
    assert kept == [*(Note(**each) for each in NOTES), Note("The miller knows", secret=True)]


def test_an_earlier_state_that_was_restored_on_purpose_outlasts_a_file():
    _, scene, head, _ = record("Mill, as prepared", stage="prepared", revision=0)
    phone = stored(*long_campaign(), ("again", scene, head | {"descent": {"mill": 0}}, False))
    assert restore(phone, back_up(phone)).endswith("the file's is the same.")
    assert "Mill, as prepared" in titles(phone, campaigns(phone)["The Fen Road"].prepared)


@pytest.mark.parametrize("way", ["move", "erase"])
def test_room_can_be_made_where_there_is_none_even_for_a_head(way):
    nights = [record(f"Night {n}", "Isa", stage="finished", packed=True) for n in range(14)]
    full = stored(*nights, *long_campaign()).browser.storage
    storage = Flaky({key: text for key, text in full.items() if PREFIX in key})
    storage.quota = storage.size
    phone = Headless(storage=storage)
    if way == "move":
        at_home(phone, "Move 6 old scenes", "I have the file")
    else:
        for night in range(6):
            phone.handle("arrive", f"#/manage/night{night}")
            phone.tap("Yes, delete for good")
    reloaded = Headless(storage=storage)
    left = titles(reloaded, campaigns(reloaded)["The Fen Road"].played)
    assert left == [*(f"Night {n}" for n in range(6, 14)), "Ferry", "Mill", "Crypt"]
    assert HEADS + "fen" in storage


def test_scenes_that_version_2_saved_without_the_party_join_the_campaign_unasked():
    nights = [record(f"Night {n}", "Tam", stage="finished", packed=True) for n in range(2)]
    phone = stored(*long_campaign([{"text": "The ferry was ours"}]))
    before = campaigns(phone)["The Fen Road"]
    for file in (backup(*nights), backup(record("Finale", stage="prepared"))):
        assert restore(phone, file) == "Added the file's changes to “The Fen Road”."
    after = campaigns(phone)["The Fen Road"]
    assert titles(phone, after.played) == ["Night 0", "Night 1", "Ferry", "Mill", "Crypt"]
    assert titles(phone, after.prepared) == ["Scene 3", "Scene 10", "Finale"]
    assert (after.party, after.notes) == (before.party, before.notes)
