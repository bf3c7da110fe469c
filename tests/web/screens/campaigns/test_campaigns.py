"""One party through prepared scenes, and years of them in one browser."""

import base64
import json
import re
from dataclasses import replace
from itertools import count

import pytest

from support.filling import enter
from support.freeze import FIXTURES
from support.headless import Headless
from support.long_campaigns import add_finished_scenes, five_rounds
from tableside.games import GAMES, find
from tableside.games.ghostburn.group_tricks import SaveTrick
from tableside.games.ghostburn.tricks import Trick
from tableside.games.storyhammer.game import GAME
from tableside.table.model.notes import Note
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.play.cast import Annotate, Edit, Enlist, Remove, Retitle
from tableside.table.play.check_rules import AddCheck
from tableside.table.play.clock_rules import AddClock, FillClock
from tableside.table.play.commands import NARRATOR, Actor
from tableside.table.sharing import links
from tableside.table.storage.records import Head, Record, RecordInfo
from tableside.table.storage.store import PREFIX, QUOTA, Store
from tableside.web.screens.campaigns import safekeeping
from tableside.web.screens.campaigns.receiving import open_file

every_game = pytest.mark.parametrize("key", [listing.key for listing in GAMES])
SAVE = "Save the campaign to a file"


def on_scenes(phone, *taps):
    phone.open("scenes")
    for each in taps:
        phone.tap(each)


def prepare(phone, title, *cast):
    phone.open("scenes")
    phone.handle("input", "f-scene", title)
    phone.tap("Prepare a scene")
    if cast:
        phone.app.send(Enlist(cast))
    return phone.app.saved.url


def names(phone):
    return [each.name for each in phone.session.encounter.cast]


def restore(phone, text):
    phone.handle("arrive", "#/")
    phone.handle("file", open_file()["data-tap"], len(text), base64.b64encode(text.encode()))


@pytest.fixture
def narrator():
    return Headless().begin(GAME)


@every_game
@pytest.mark.parametrize("ending", [[], ["End the scene"]])
def test_a_prepared_scene_gets_the_party_as_they_are_when_it_opens(key, ending):
    phone = Headless().begin(find(key).rules())
    first, sample = phone.app.url, phone.session.encounter
    lead, leaver, *rest = sample.protagonists
    foe = next(each for each in sample.cast if not each.is_protagonist)
    prepare(phone, "Parley", foe)
    prepare(phone, "Later")
    phone.handle("arrive", first)
    phone.app.send(Edit(replace(lead, name="Renamed")))
    phone.app.send(Remove(leaver.id))
    as_ended, log = phone.session.encounter, list(phone.session.log)

    on_scenes(phone, *ending, "Open Parley")

    assert names(phone) == ["Renamed", *(each.name for each in rest), foe.name]
    assert not phone.session.past
    phone = Headless(storage=phone.browser.storage)
    phone.handle("arrive", first)
    assert (phone.session.encounter, list(phone.session.log)) == (as_ended, log)
    with pytest.raises(Refused, match="finished"):
        phone.app.send(Retitle("Changed"))


def test_whoever_leaves_the_party_in_a_scene_stays_gone(narrator):
    prepare(narrator, "Parley")
    on_scenes(narrator, "End the scene", "Open Parley")
    narrator.app.send(Remove("tam"))
    on_scenes(narrator, "End the scene")
    assert names(narrator) == ["Isa", "Odo", "Wren"]


def test_a_prepared_namesake_is_numbered(narrator):
    prepare(narrator, "Mirror", replace(GAME.sample()["toll"], name="Isa"))
    narrator.open()
    narrator.tap("Open the scene")
    assert names(narrator) == ["Isa", "Tam", "Odo", "Wren", "Isa 2"]


def test_the_partys_tricks_join_those_that_were_prepared():
    phone = Headless().begin(find("ghostburn").rules())
    held = phone.session.encounter.tricks
    prepare(phone, "Heist")
    phone.app.send(SaveTrick(Trick("Prepared trick")))
    on_scenes(phone, "Open Heist")
    assert held and phone.session.encounter.tricks == (*held, Trick("Prepared trick"))


def test_a_scene_can_be_reopened_until_the_party_changes(narrator):
    on_scenes(narrator, "End the scene", "Reopen the scene")
    assert narrator.session.encounter == GAME.sample()
    on_scenes(narrator, "End the scene")
    narrator.app.send(Remove("tam"))
    on_scenes(narrator)
    assert "Reopen the scene" not in narrator.offered()


@every_game
@pytest.mark.parametrize("from_where", ["the new scene", "the old scene"])
def test_opening_a_scene_by_mistake_can_be_taken_back(key, from_where):
    phone = Headless().begin(find(key).rules())
    first, sample = phone.app.url, phone.session.encounter
    foe = next(each for each in sample.cast if not each.is_protagonist)
    finale = prepare(phone, "Finale", foe)
    on_scenes(phone, "Open Finale")
    if from_where == "the old scene":
        phone.handle("arrive", first)
    on_scenes(phone, f"Go back to {sample.title}")
    assert phone.session.encounter == sample and not phone.app.saved.is_finished
    phone.handle("arrive", finale)
    assert names(phone) == [foe.name]
    on_scenes(phone, "Open Finale")
    assert phone.session.encounter.protagonists == sample.protagonists
    phone.app.send(Retitle("Begun"))
    on_scenes(phone)
    assert "Go back to" not in phone.text


def test_a_finished_scene_can_be_prepared_again(narrator):
    first = narrator.app.url
    narrator.app.send(Remove("tam"))
    on_scenes(narrator, "End the scene")
    narrator.handle("arrive", first)
    narrator.tap("Prepare it again")
    narrator.tap("Open the scene")
    assert sorted(names(narrator)) == sorted(c.name for c in GAME.sample().cast if c.id != "tam")


def test_clocks_and_checks_are_prepared_again_and_last_between_scenes(narrator):
    first, check = narrator.app.url, ReadyCheck("Hold fast", "Will", 8)
    narrator.app.send(AddClock("Flood"))
    narrator.app.send(FillClock(narrator.session.encounter.clocks[-1].id, 2))
    narrator.app.send(AddCheck(check))
    on_scenes(narrator, "End the scene")
    narrator.app.send(AddClock("Winter"))
    narrator.app.send(AddCheck(check))
    narrator.handle("arrive", first)
    narrator.tap("Prepare it again")
    again = narrator.session.encounter
    assert (str(again.clocks[-1]), again.checks[-1]) == ("Flood: 0 of 4", check)
    on_scenes(narrator, f"Open {again.title}")
    on_scenes(narrator, "End the scene")
    between = narrator.session.encounter
    assert ([each.name for each in between.clocks], between.checks) == (["Winter"], (check,))


def test_deleting_the_scene_in_play_keeps_the_party(narrator):
    prepare(narrator, "Parley")
    on_scenes(narrator, "Open Parley")
    narrator.app.send(Remove("tam"))
    narrator.handle("arrive", f"#/manage/{narrator.app.saved.record.id}")
    narrator.tap("Delete")
    narrator.tap("Continue")
    assert names(narrator) == ["Isa", "Odo", "Wren"]


def test_a_campaign_is_deleted_and_brought_back_whole(narrator):
    prepare(narrator, "Parley")
    on_scenes(narrator, "Manage the campaign")
    managing = narrator.app.url
    narrator.tap("Delete")
    assert "Deleted (3)" in narrator.text
    narrator.handle("arrive", managing)
    narrator.tap("Bring it back")
    assert "2 scenes" in narrator.text and "Deleted (" not in narrator.text


def test_a_copy_of_a_prepared_scene_waits_beside_it(narrator):
    prepare(narrator, "Parley")
    on_scenes(narrator, "Manage Parley", "Make a copy", "Continue", "Scenes")
    assert {"Open Parley", "Open Parley (copy)"} <= set(narrator.offered())


def test_a_campaign_can_start_with_no_scene():
    phone = Headless()
    phone.tap("New campaign")
    enter(phone, "Title of the campaign", "The Fen Road")
    phone.tap("Rename")
    assert phone.session.encounter.title == "The Fen Road"
    assert "Let time pass" not in phone.offered()
    phone.app.send(Enlist((GAME.sample()["isa"],)))
    prepare(phone, "")
    on_scenes(phone, "Open Scene 1")
    assert names(phone) == ["Isa"]


def test_a_campaigns_secret_notes_stay_with_it_and_reach_no_link(narrator):
    on_scenes(narrator, "End the scene")
    notes = (Note("The abbess lies"), Note("The ferry is ours", secret=False))
    narrator.session.advance(replace(narrator.session.encounter, notes=notes), [])
    narrator.app.saved.save()
    narrator.open("share")
    shared = str(links.unpack(re.search(r"#/link/([\w-]+)", narrator.browser.html)[1]))
    assert "ferry is ours" in shared and "abbess" not in shared
    prepare(narrator, "Parley")
    on_scenes(narrator, "Open Parley", "Scenes")
    assert "The abbess lies" in narrator.text
    assert narrator.session.encounter.campaign_notes == notes[1:]
    narrator.tap("Table's view")
    for url in (f"#/e/{each.id}/scenes" for each in narrator.app.library.summaries()):
        narrator.handle("arrive", url)
        assert "abbess" not in narrator.browser.html


@every_game
def test_version_1s_encounters_are_one_campaign_with_the_party_played_last(key):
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

    phone.handle("arrive", "#/")
    assert "2 scenes" in phone.text
    phone.tap("Continue")
    on_scenes(phone, "End the scene")

    assert names(phone) == ["Played last"]
    phone.handle("arrive", f"#/e/{older}")
    assert (phone.session.encounter, list(phone.session.log)) == before


def test_ending_a_scene_makes_saving_the_next_step_and_the_file_carries_all(narrator):
    prepare(narrator, "Parley")
    on_scenes(narrator, "End the scene")
    narrator.tap(SAVE, within="next")
    narrator.tap("I have the file")
    assert not narrator.offered("next")

    other = Headless()
    restore(other, narrator.browser.downloads[-1][1])
    assert other.app.notice == "Restored 1 campaign and 2 encounters."
    other.tap("Continue")
    other.tap("Open Parley")
    assert names(other) == ["Isa", "Tam", "Odo", "Wren"]


def test_a_finished_scene_comes_out_of_a_file_whole_and_a_damaged_one_spoils_no_other(narrator):
    first = narrator.app.saved.record.id
    narrator.app.send(Remove("tam"))
    ended = narrator.session.encounter, list(narrator.session.log)
    on_scenes(narrator, "End the scene", SAVE)
    text, other = narrator.browser.downloads[-1][1], Headless()
    restore(other, text)
    other.tap("Continue")
    other.tap(ended[0].title)
    assert (other.session.encounter, list(other.session.log)) == ended
    restore(other, text)
    assert other.app.notice == "Everything in that backup is here already."

    _, packed = narrator.app.library.store.raw_packed(first).values()
    other = Headless()
    restore(other, text.replace(packed, packed[:-40]))
    assert other.app.notice.endswith("1 scene in the file cannot be opened.")
    other.tap("Continue")
    assert names(other) == ["Isa", "Odo", "Wren"]


def test_a_campaign_that_changed_on_two_phones_keeps_its_newer_notes(narrator, monkeypatch):
    monkeypatch.setattr("tableside.table.storage.records.now", count(1).__next__)
    narrator.app.send(Retitle("First"))
    prepare(narrator, "Next")
    on_scenes(narrator, "End the scene", SAVE)
    older, other = narrator.app.saved.record.id, Headless(1)
    restore(other, narrator.browser.downloads[-1][1])
    other.tap("Continue")
    other.app.send(Annotate((Note("The abbess lies."),)))
    other.app.send(Remove("tam"))
    on_scenes(other, SAVE)
    with monkeypatch.context() as earlier:
        earlier.setattr("tableside.table.storage.records.now", lambda: 1)
        narrator.app.send(Remove("odo"))
    restore(narrator, other.browser.downloads[-1][1])
    narrator.tap("Continue")
    on_scenes(narrator, "Open Next")
    assert "Tam" not in names(narrator)
    on_scenes(narrator)
    assert "The abbess lies." in narrator.text
    assert not [name for name in narrator.offered() if name.startswith("Open ")]
    narrator.handle("arrive", f"#/e/{older}")
    assert "Tam" in names(narrator)
    narrator.handle("arrive", f"#/manage/{older}")
    narrator.handle(*narrator.offered()["Delete"])
    assert [each.id for each in narrator.app.library.summaries() if each.info.deleted] == [older]


def test_storage_that_is_promised_needs_no_saving(narrator):
    narrator.browser.is_storage_kept = lambda: True
    on_scenes(narrator, "End the scene")
    assert not narrator.offered("next")


@pytest.mark.parametrize(("answer", "asks_again"), [("shared", False), ("cancelled", True)])
def test_the_share_sheet_saves_in_one_tap(narrator, answer, asks_again):
    async def share_file(name, text):
        return answer

    narrator.browser.share_file = share_file
    on_scenes(narrator, "End the scene", SAVE)
    assert (SAVE in narrator.offered("next"), narrator.browser.downloads) == (asks_again, [])


def test_an_empty_installed_app_offers_to_bring_a_campaign_in():
    phone = Headless()
    assert "Install Tableside" in phone.text and "Bring a campaign in" not in phone.text
    phone.browser.is_installed = lambda: True
    phone.handle("redraw")
    assert "Install Tableside" not in phone.text and "Bring a campaign in" in phone.text


def test_an_address_that_phones_cannot_reach_offers_to_carry_the_campaign(narrator):
    narrator.browser.address = lambda: "http://127.0.0.1:8000/"
    narrator.open("share")
    assert "library of its own" in narrator.text and SAVE in narrator.offered()


def test_500_five_round_fights_fit_with_their_logs_and_undo_for_the_one_in_play():
    store, in_play = Store({}), Record(five_rounds(9), Head(RecordInfo("long")))
    add_finished_scenes(store, 499, "long")
    store.save(in_play)
    assert store.used() < QUOTA

    phone = Headless(storage=store.storage)
    phone.tap("Continue")
    assert len(phone.session.past) == len(in_play.session.past) > 30
    on_scenes(phone)
    assert len(phone.offered()) < 80
    phone.handle("input", "f-finished-find", "night 0")
    phone.tap("Night 0")
    assert list(phone.session.lines(NARRATOR)) == list(five_rounds(0).lines(NARRATOR))


def test_encounters_that_are_never_ended_are_packed_too():
    phone = Headless()
    for _ in range(6):
        phone.begin(GAME)
        for move in range(60):
            phone.app.send(Retitle(f"Move {move}"))
    phone.begin(GAME)
    steps = [len(each.head.past) for each in phone.app.library.summaries()]
    assert (steps[1:3], steps[-2:]) == ([60, 60], [0, 0])


def test_nearly_full_storage_warns_and_old_scenes_move_out_once_the_file_is_saved(monkeypatch):
    store = Store({})
    add_finished_scenes(store, 15, "long")
    store.save(Record(five_rounds(9), Head(RecordInfo("long"))))
    phone, used = Headless(storage=store.storage), store.used()
    assert "Make room" not in phone.text
    monkeypatch.setattr(safekeeping, "QUOTA", used * 100 // 85)
    phone.handle("redraw")
    assert "Storage is 85% full. Make room" in phone.text

    for answer, left in (("It did not", 17), ("I have the file", 12)):
        phone.tap("Move 5 old scenes to a file")
        phone.tap(answer)
        assert len(store.summaries()) == left
    restore(phone, phone.browser.downloads[-1][1])
    assert (phone.app.notice, len(store.summaries())) == ("Restored 5 encounters.", 17)


def test_a_return_and_a_move_read_no_other_scene():
    class Watched(dict):
        def __iter__(self):
            read.add("every key")
            return super().__iter__()

        def get(self, key, default=None):
            read.add(key)
            return super().get(key, default)

    read, phone = set(), Headless().begin(GAME)
    on_scenes(phone, "End the scene", "Prepare a scene", "Open the scene")
    phone = Headless(storage=Watched(phone.browser.storage))
    phone.app.send(Remove("tam"))
    phone.handle("redraw")
    assert "every key" not in read
    records = {key.split("/")[2] for key in read if key.startswith(PREFIX)}
    assert records == {phone.app.saved.record.id}


def test_the_scene_in_play_follows_the_campaigns_notes(narrator):
    scene = narrator.app.current.url

    def write(text):
        on_scenes(narrator, "Write campaign notes")
        box, switch = re.findall(r'name="(f-notes-[^"]*)"', narrator.browser.html)
        narrator.handle("input", box, text)
        narrator.handle("input", switch, "on" * ("lies" in text))
        narrator.tap("Save", within="next")
        assert narrator.app.url.endswith("/scenes")
        narrator.handle("arrive", scene)
        return [note.text for note in narrator.session.view(Actor(frozenset())).campaign_notes]

    assert write("The abbess is kind") == ["The abbess is kind"]
    assert write("The abbess lies") == []
