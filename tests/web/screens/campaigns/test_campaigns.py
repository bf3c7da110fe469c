"""One party through prepared scenes, and years of them in one browser."""

import re
from dataclasses import replace
from itertools import count

import pytest

from support.filling import enter
from support.flaky_storage import Flaky
from support.headless import Headless
from support.long_campaigns import add_finished_scenes, five_rounds
from support.narrating import (
    at_home,
    campaigns,
    names,
    narrators_link,
    on_scenes,
    play,
    prepare,
    restore,
    titles,
    write_note,
)
from tableside.games import GAMES, find
from tableside.games.ghostburn.group_tricks import SaveTrick
from tableside.games.ghostburn.tricks import Trick
from tableside.games.storyhammer.game import GAME
from tableside.table.model.effects import Effect
from tableside.table.model.gear import Thing
from tableside.table.model.notes import Note
from tableside.table.model.ready_checks import ReadyCheck
from tableside.table.model.refusals import Refused
from tableside.table.play.cast import Annotate, Edit, Enlist, Hide, Remark, Remove, Retitle
from tableside.table.play.check_rules import AddCheck
from tableside.table.play.clock_rules import AddClock, FillClock
from tableside.table.play.commands import NARRATOR, Actor
from tableside.table.sharing import links
from tableside.table.storage import records
from tableside.table.storage.records import Head, Record, RecordInfo
from tableside.table.storage.shelf import Shelf
from tableside.table.storage.store import HEADS, PREFIX, QUOTA, Store
from tableside.web.screens.campaigns import safekeeping

every_game = pytest.mark.parametrize("key", [listing.key for listing in GAMES])
SAVE = "Save the campaign to a file"


def table_notes(phone):
    return [note.text for note in phone.session.view(Actor(frozenset())).campaign_notes]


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
    play(narrator)
    assert names(narrator) == ["Isa", "Odo", "Wren"]


def test_a_campaign_is_deleted_and_brought_back_whole(narrator):
    prepare(narrator, "Parley")
    before = narrator.app.saved.campaign
    on_scenes(narrator, "Manage the campaign")
    managing = narrator.app.url
    narrator.tap("Delete")
    assert "Deleted (1)" in narrator.text and "Continue" not in narrator.offered()
    narrator.handle("arrive", managing)
    narrator.tap("Bring it back")
    assert list(campaigns(narrator).values()) == [before] and "Deleted (" not in narrator.text


def test_a_copy_of_a_prepared_scene_waits_beside_it(narrator):
    prepare(narrator, "Parley")
    on_scenes(narrator, "Manage Parley", "Make a copy")
    assert {"Open Parley", "Open Parley (copy)"} <= set(narrator.offered())


def test_a_campaign_can_start_with_no_scene():
    phone = Headless()
    phone.tap("New campaign")
    enter(phone, "Title of the campaign", "The Fen Road")
    phone.tap("Start")
    assert list(campaigns(Headless(storage=phone.browser.storage))) == ["The Fen Road"]
    assert "Let time pass" not in phone.offered()
    phone.app.send(Enlist((GAME.sample()["isa"],)))
    prepare(phone, "")
    on_scenes(phone, "Open Scene 1")
    assert names(phone) == ["Isa"]


def test_a_campaigns_secret_notes_stay_with_it_and_reach_no_link(narrator):
    on_scenes(narrator, "End the scene")
    write_note(narrator, "The abbess lies")
    write_note(narrator, "The ferry is ours", secret=False)
    narrator.open("share")
    shared = str(links.unpack(re.search(r"#/link/([\w-]+)", narrator.browser.html)[1]))
    assert "ferry is ours" in shared and "abbess" not in shared
    prepare(narrator, "Parley")
    on_scenes(narrator, "Open Parley", "Scenes")
    assert "The abbess lies" in narrator.text
    assert table_notes(narrator) == ["The ferry is ours"]
    assert [key for key, text in narrator.browser.storage.items() if "is ours" in text] == [
        HEADS + narrator.app.saved.info.campaign
    ]
    narrator.tap("Table's view")
    for url in (f"#/e/{each.id}/scenes" for each in narrator.app.library.summaries()):
        narrator.handle("arrive", url)
        assert "abbess" not in narrator.browser.html


def test_ending_a_scene_makes_saving_the_next_step_and_the_file_carries_all(narrator):
    prepare(narrator, "Parley")
    on_scenes(narrator, "End the scene")
    narrator.tap(SAVE, within="next")
    narrator.tap("I have the file")
    assert not narrator.offered("next")

    other = Headless()
    restore(other, narrator.browser.downloads[-1][1])
    assert other.app.notice == f"Restored “{GAME.sample().title}”."
    other.tap("Continue")
    other.tap("Open Parley")
    assert names(other) == ["Isa", "Tam", "Odo", "Wren"]


def test_a_finished_scene_comes_out_of_a_file_whole_and_a_damaged_one_spoils_no_other(narrator):
    first = narrator.app.saved.record.id
    narrator.app.send(Remove("tam"))
    ended = narrator.session.encounter, list(narrator.session.log)
    on_scenes(narrator, "End the scene")
    narrator.app.library.store.tidy(sparing="", most=0)
    on_scenes(narrator, SAVE)
    text, other = narrator.browser.downloads[-1][1], Headless()
    restore(other, text)
    other.tap("Continue")
    other.tap(ended[0].title)
    assert (other.session.encounter, list(other.session.log)) == ended
    restore(other, text)
    assert other.app.notice.endswith("the file's is the same.")

    _, packed = narrator.app.library.store.raw_packed(first).values()
    other = Headless()
    restore(other, text.replace(packed, packed[:-40]))
    assert other.app.notice.endswith("1 scene in the file cannot be opened.")
    other.tap("Continue")
    assert names(other) == ["Isa", "Odo", "Wren"]


def test_storage_that_is_promised_needs_no_saving(narrator):
    narrator.browser.is_storage_kept = lambda: True
    on_scenes(narrator, "End the scene")
    assert not narrator.offered("next")


@pytest.mark.parametrize(("answer", "asks"), [("shared", True), ("cancelled", False)])
def test_the_share_sheet_does_not_prove_that_a_file_was_saved(narrator, answer, asks):
    async def share_file(name, text):
        return answer

    narrator.browser.share_file = share_file
    on_scenes(narrator, "End the scene", SAVE)
    assert ("I have the file" in narrator.offered(), narrator.browser.downloads) == (asks, [])
    narrator.tap("It did not", "Dismiss")
    assert SAVE in narrator.offered("next")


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
    store.save(in_play)
    add_finished_scenes(store, 499, "long")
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
    store.save(Record(five_rounds(9), Head(RecordInfo("long"))))
    add_finished_scenes(store, 15, "long")
    phone, used = Headless(storage=store.storage), store.used()
    assert "Make room" not in phone.text
    monkeypatch.setattr(safekeeping, "QUOTA", used * 100 // 85)
    phone.handle("redraw")
    assert "Storage is 85% full. Make room" in phone.text

    async def share_file(name, text):
        phone.browser.download(name, text)
        return "shared"

    phone.browser.share_file = share_file
    for answer, left in (("It did not", 16), ("I have the file", 11)):
        phone.tap("Move 5 old scenes to a file")
        phone.tap(answer)
        assert len(store.summaries()) == left
    restore(phone, phone.browser.downloads[-1][1])
    finished = titles(phone, Shelf(store).get("long").finished)
    assert finished == [f"Night {number}" for number in range(15)]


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


@pytest.mark.parametrize("going_back", [["Undo"], ["Scenes", "End the scene", "Reopen the scene"]])
def test_a_campaign_note_that_is_made_secret_stays_secret(narrator, going_back):
    write_note(narrator, "The abbess lies", secret=False)
    play(narrator, Remove("toll"))
    assert table_notes(narrator) == ["The abbess lies"]
    write_note(narrator, "The abbess lies", row=0)
    play(narrator)
    for each in going_back:
        narrator.tap(each)
    assert table_notes(narrator) == []


def test_a_campaign_note_that_names_someone_hidden_is_held_back(narrator):
    write_note(narrator, "Beware the Tollkeeper", secret=False)
    play(narrator, Hide("toll", hidden=True))
    assert table_notes(narrator) == []
    assert "Beware the Tollkeeper" in narrator.session.held_back()


def test_notes_that_two_tabs_write_at_once_are_both_kept(narrator):
    other = Headless(storage=narrator.browser.storage)
    on_scenes(other, "Write campaign notes")
    enter(other, "Note", "Second")
    write_note(narrator, "First")
    other.tap("Save", within="next")
    assert sorted(note.text for note in narrator.app.saved.campaign.notes) == ["First", "Second"]


def test_preparing_again_hides_what_was_hidden_and_secret(narrator):
    first = narrator.app.url
    narrator.app.send(Hide("toll", hidden=True))
    narrator.app.send(AddClock("Ambush", secret=True))
    narrator.app.send(Annotate((Note("They are late"),)))
    scene = narrator.session.encounter
    clocks = tuple(replace(clock, secret=False) for clock in scene.clocks)
    narrator.session.advance(replace(scene, clocks=clocks), [])
    narrator.app.send(Hide("toll", hidden=False))
    narrator.app.send(Annotate((Note("They are late", secret=False),)))
    on_scenes(narrator, "End the scene")
    narrator = Headless(storage=narrator.browser.storage)
    narrator.handle("arrive", first)
    narrator.tap("Prepare it again")
    again = narrator.session.encounter
    assert [each.id for each in again.cast if each.hidden] == ["toll"]
    assert again.clocks[-1].secret and again.notes == (Note("They are late"),)


def test_scenes_keep_the_order_that_they_are_given(narrator):
    for title in ("3", "10", "2"):
        prepare(narrator, title)
    on_scenes(narrator, "Change the order", "Move 2 up", "Move 3 down", "Done")
    narrator = Headless(storage=narrator.browser.storage)
    on_scenes(narrator)
    assert [name for name in narrator.offered() if name.startswith("Open ")] == [
        "Open 2",
        "Open 3",
        "Open 10",
    ]


@pytest.mark.parametrize(
    "taps",
    [
        ["Open Parley"],
        ["End the scene"],
        ["Next scene"],
        ["Go back to"],
        ["Manage Parley", "Delete"],
    ],
)
@pytest.mark.parametrize("room", [0, 300])
def test_with_storage_full_a_change_is_refused_aloud_or_is_whole(taps, room):
    phone = Headless(storage=Flaky()).begin(GAME)
    on_scenes(phone, "Next scene")
    prepare(phone, "Parley")
    play(phone)
    phone.app.library.store.tidy(sparing="", most=0)
    storage, before = phone.browser.storage, phone.app.saved.campaign
    storage.quota = storage.size + room if room else 0
    on_scenes(phone, *taps)
    reloaded = Headless(storage=storage)
    play(reloaded)
    assert names(reloaded)[:4] == ["Isa", "Tam", "Odo", "Wren"]
    assert (reloaded.app.saved.campaign == before) == ("Storage is full" in phone.app.notice)
    assert room or reloaded.app.saved.campaign == before


def test_with_storage_blocked_a_campaign_goes_on_in_its_tab_and_is_saved_when_it_can_be():
    storage = Flaky()
    storage.quota = 0
    phone = Headless(storage=storage).begin(GAME)
    prepare(phone, "Parley")
    on_scenes(phone, "End the scene", "Open Parley")
    assert "Not saved" in phone.text
    storage.quota = float("inf")
    phone.app.send(Remove("tam"))
    phone.handle("redraw")
    reloaded = Headless(storage=storage)
    play(reloaded)
    assert names(reloaded) == ["Isa", "Odo", "Wren"]
    assert titles(reloaded, reloaded.app.saved.campaign.played) == [GAME.sample().title, "Parley"]


def test_moves_that_were_not_saved_when_another_tab_went_on_are_kept_as_a_copy():
    phone = Headless(storage=Flaky()).begin(GAME)
    storage = phone.browser.storage
    storage.quota = 0
    phone.app.send(Remove("tam"))
    storage.quota = float("inf")
    on_scenes(Headless(storage=storage), "Next scene")
    phone.handle("storage")
    assert "goes on as a copy" in phone.app.notice and "Tam" not in names(phone)
    assert len(campaigns(phone)) == 2


def test_a_tab_on_a_prepared_scene_follows_when_another_opens_it(narrator):
    prepare(narrator, "Parley")
    on_scenes(Headless(storage=narrator.browser.storage), "Open Parley")
    with pytest.raises(Refused, match="replaced"):
        narrator.app.send(Retitle("Lost"))
    narrator.handle("storage")
    assert names(narrator) == ["Isa", "Tam", "Odo", "Wren"]


@pytest.mark.parametrize("lands", [False, True])
def test_harm_that_lands_as_a_scene_ends_is_in_its_recap_and_reopening_takes_it_back(lands):
    sample = GAME.sample()
    venom = Effect("Venom", rounds=9, harm=5)
    scene = sample.with_character(replace(sample["tam"], effects=(venom,)))
    phone = Headless().begin(GAME, scene)
    on_scenes(phone, "End the scene")
    phone.handle("input", "f-harm_45_lands", str(lands))
    phone.tap("End the scene", within="next")
    assert ("Tam" in names(phone)) != lands
    phone.tap("Recap")
    assert ("Tam" in phone.text.partition("•")[2]) == lands
    on_scenes(phone, "Reopen the scene")
    assert phone.session.encounter == scene


def test_a_recap_can_cover_an_evening_and_tells_no_secret(narrator):
    for line in ("The ferry burns.", "The abbess flees.", "Dawn comes."):
        narrator.app.send(Remark(line))
        narrator.app.send(Remark("A secret", secret=True))
        on_scenes(narrator, "Next scene")
    narrator.open("recap")
    narrator.handle("input", "f-scenes", "2")
    assert re.findall(r"• ([^.]*)", narrator.text) == ["The abbess flees", "Dawn comes"]
    assert "A secret" not in narrator.text


def test_neither_a_recap_nor_a_players_file_names_someone_who_is_hidden_now(narrator):
    narrator.app.send(Retitle("Grendel's door"))
    narrator.app.send(Remark("Grendel howls."))
    on_scenes(narrator, "Next scene")
    narrator.app.send(Enlist((replace(GAME.sample()["toll"], name="Grendel", hidden=True),)))
    narrator.app.send(Retitle("Grendel's lair"))
    narrator.open("recap")
    narrator.handle("input", "f-scenes", "1")
    narrator.tap("Save as a file")
    narrator.open("share")
    narrator.tap("Save as a file")
    assert len(narrator.browser.downloads) == 2 and "Grendel" not in str(narrator.browser.downloads)


def test_a_search_covers_every_log_and_note_of_the_campaign(narrator):
    narrator.app.send(Remark("The Abbess pays."))
    write_note(narrator, "The abbess lies")
    prepare(narrator, "Parley")
    narrator.app.send(Annotate((Note("Ask the abbess"), Note("Bring rope"))))
    on_scenes(narrator, "End the scene", "Search")
    enter(narrator, "Search every log and note", "ABBESS")
    narrator.tap("Search")
    assert re.findall("<li>([^<]*)</li>", narrator.browser.html) == [
        "The abbess lies",
        "Ask the abbess",
        "The Abbess pays.",
    ]
    narrator.tap("Table's view")
    narrator.open("search")
    assert "abbess" not in narrator.text.lower()


@pytest.mark.parametrize("answer", ["Continue", "Open it separately", "Add it as a prepared"])
def test_an_old_narrators_link_never_takes_the_party_back(narrator, answer):
    link = narrators_link(narrator)
    on_scenes(narrator, "Next scene")
    narrator.app.send(Remove("tam"))
    before = narrator.app.saved.campaign
    for _ in range(2):
        narrator.handle("arrive", link)
        narrator.tap(answer)
    after = narrator.app.library.campaign(before.id)
    assert replace(after, prepared=()) == before
    assert bool(after.prepared) == answer.startswith("Add")
    narrator.handle("arrive", f"#/e/{after.party}")
    assert names(narrator) == ["Isa", "Odo", "Wren"]


def test_a_narrators_link_that_is_opened_twice_makes_one_campaign_with_its_notes(narrator):
    write_note(narrator, "The ferry is ours", secret=False)
    link, other = narrators_link(narrator), Headless()
    for _ in range(2):
        other.handle("arrive", link)
        assert other.session.encounter == GAME.sample()
    assert (len(campaigns(other)), table_notes(other)) == (1, ["The ferry is ours"])


def test_a_campaign_whose_head_is_damaged_keeps_its_party_and_its_scenes(narrator):
    on_scenes(narrator, "Next scene")
    narrator.app.send(Remove("tam"))
    storage = narrator.browser.storage
    storage[HEADS + narrator.app.saved.info.campaign] = "{"
    phone = Headless(storage=storage)
    play(phone)
    on_scenes(phone, "End the scene")
    assert (names(phone), len(phone.app.saved.campaign.finished)) == (["Isa", "Odo", "Wren"], 2)


def test_a_newcomer_is_offered_the_sample_and_a_group_its_party():
    phone = Headless()
    assert "Continue" not in phone.offered()
    phone.tap("Play the sample")
    assert phone.session.encounter == GAME.sample()
    at_home(phone)
    assert all(each.name in phone.text for each in GAME.sample().protagonists)
    phone.tap("One-off of StoryHammer")
    assert (names(phone), len(campaigns(phone))) == ([], 2)


def test_what_the_party_gained_between_scenes_is_not_lost_by_going_back(narrator):
    on_scenes(narrator, "End the scene")
    between = narrator.session.encounter
    narrator.session.advance(replace(between, party_gear=(Thing("Coins"),)), [])
    narrator.app.saved.save()
    on_scenes(narrator)
    assert "Reopen the scene" not in narrator.offered()
    on_scenes(narrator, "Next scene", "Scenes")
    assert "Go back to" not in narrator.text


def test_a_finished_scene_is_brought_back_to_its_place_with_its_date(monkeypatch):
    monkeypatch.setattr(records, "now", count(1_700_000_000_000, 60_000).__next__)
    phone = Headless().begin(GAME)
    for title in ("One", "Two", "Three", "Four"):
        phone.app.send(Retitle(title))
        on_scenes(phone, "Next scene")

    def listed():
        scenes = map(phone.app.library.summary, phone.app.saved.campaign.finished)
        return [(each.title, each.head.saved_at) for each in scenes]

    before = listed()
    for record_id in phone.app.saved.campaign.finished[1:3]:
        phone.handle("arrive", f"#/manage/{record_id}")
        phone.tap("Delete")
    on_scenes(phone, "Two", "Bring it back", "Three", "Bring it back")
    assert listed() == before


def test_a_trick_that_was_saved_between_scenes_is_not_lost_by_going_back():
    phone = Headless().begin(find("ghostburn").rules())
    on_scenes(phone, "End the scene")
    assert "Reopen the scene" in phone.offered()
    phone.app.send(SaveTrick(Trick("Learnt at rest")))
    on_scenes(phone)
    assert "Reopen the scene" not in phone.offered()


def test_a_copy_of_a_one_off_has_its_notes_and_settings(narrator):
    write_note(narrator, "The abbess lies")
    campaign = narrator.app.saved.campaign
    details = replace(campaign.details, confirms_all=not campaign.details.confirms_all)
    narrator.app.library.commit(campaign.with_details(details))
    on_scenes(narrator, "Manage the campaign", "Make a copy")
    copy = campaigns(Headless(storage=narrator.browser.storage))[f"{GAME.sample().title} (copy)"]
    assert (copy.details, copy.notes[0].text) == (details, "The abbess lies")


def test_the_other_prepared_scenes_stand_beside_the_one_being_edited(narrator):
    first = prepare(narrator, "Parley")
    prepare(narrator, "Finale")
    narrator.tap("Parley")
    assert narrator.app.url == f"{first}/cast"
    narrator.tap("Table's view")
    assert "Finale" not in narrator.browser.html
