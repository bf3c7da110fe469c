"""A campaign goes from phone to phone as a file, and stays one campaign."""

import json
from dataclasses import replace

import pytest

from support.flaky_storage import Flaky
from support.headless import Headless
from support.narrating import (
    at_home,
    back_up,
    campaigns,
    carry,
    names,
    on_scenes,
    pick_file,
    play,
    prepare,
    restore,
    titles,
    write_note,
)
from tableside.games import GAMES, find
from tableside.games.storyhammer.game import GAME
from tableside.table.model.notes import Note
from tableside.table.play.cast import Annotate, Edit, Remove, Retitle
from tableside.table.sharing import links
from tableside.table.storage.records import Kind, now
from tableside.table.storage.store import PREFIX
from tableside.web.library import arrivals


def held(phone, title="Ferry"):
    """Each of a campaign's scenes and its log, in order, and its notes."""
    campaign, library = campaigns(phone)[title], phone.app.library
    ids = (*campaign.finished, campaign.party, *campaign.prepared)
    sessions = [library.playable(each).session for each in ids]
    return [(each.encounter, list(each.log)) for each in sessions], notes(phone, title)


def notes(phone, title="Ferry"):
    return [note.plain for note in campaigns(phone)[title].notes]


def prepared(phone):
    return titles(phone, campaigns(phone)["Ferry"].prepared)


def edit(phone, title, text):
    on_scenes(phone, title)
    phone.app.send(Annotate((Note(text),)))


def finished(phone, title="Ferry"):
    return titles(phone, campaigns(phone)[title].finished)


def deleted(phone):
    return titles(phone, [each.record for each in campaigns(phone)["Ferry"].deleted_scenes])


def rename(phone, record_id, title):
    phone.handle("arrive", f"#/manage/{record_id}")
    phone.handle("input", "f-title", title)
    phone.tap("Rename")


@pytest.fixture
def phones():
    home, away = Headless().begin(GAME), Headless(1)
    play(home, Retitle("Ferry"))
    carry(home, away)
    return home, away


@pytest.mark.parametrize("key", [listing.key for listing in GAMES])
def test_there_and_back_three_times_leaves_one_of_each_scene(key):
    here, there = Headless().begin(find(key).rules()), Headless(1)
    play(here, Retitle("Ferry"))
    for evening in range(6):
        prepare(here, f"Evening {evening}")
        carry(here, there)
        assert held(there) == held(here)
        play(there)
        on_scenes(there, *["End the scene"][: evening % 2], f"Open Evening {evening}")
        here, there = there, here
    assert len(held(here)[0]) == 7


def test_a_later_state_takes_over_and_the_earlier_can_be_got_back(phones):
    home, away = phones
    play(away, Remove("tam"))
    assert carry(away, home) == "Brought “Ferry” up to date."
    assert held(home) == held(away)
    assert "is the same" in carry(away, home) and "is the same" in carry(home, away)
    at_home(home, "Ferry (before the file)", "Bring it back", "Ferry (before the file)")
    assert "Tam" in names(home)


def test_forty_trips_pile_nothing_up(phones):
    here, there = phones
    prepare(here, "Parley")
    sizes = []
    for trip in range(40):
        play(here, Annotate((Note(f"Trip {trip}"),)))
        carry(here, there)
        here, there = there, here
        sizes.append(len([key for key in here.browser.storage if key.startswith(PREFIX)]))
    assert max(sizes[20:]) <= max(sizes[:10])
    assert (len(campaigns(here)), len(campaigns(here, deleted=True))) == (1, 1)


def test_a_note_on_one_phone_and_play_on_the_other_are_both_kept(phones):
    home, away = phones
    play(away, Remove("tam"))
    write_note(home, "The abbess lies.")
    prepare(home, "Parley")
    for source, target in ((away, home), (home, away)):
        carry(source, target)
        play(target)
        assert "Tam" not in names(target)
        assert (notes(target), prepared(target)) == ([Note("The abbess lies.")], ["Parley"])


def test_a_deletion_travels_and_so_does_bringing_back(phones):
    home, away = phones
    prepare(home, "Parley")
    old = back_up(home)
    restore(away, old)
    on_scenes(away, "Manage Parley", "Delete")
    restore(away, old)
    carry(away, home)
    assert prepared(home) == prepared(away) == []
    on_scenes(home, "Parley", "Bring it back")
    carry(home, away)
    assert prepared(home) == prepared(away) == ["Parley"]
    assert not campaigns(away)["Ferry"].deleted_scenes


def test_what_both_edited_is_kept_twice_and_no_more(phones):
    home, away = phones
    prepare(home, "Parley")
    write_note(home, "The abbess")
    carry(home, away)
    for phone, word in ((home, "lies"), (away, "is honest")):
        edit(phone, "Parley", word)
        write_note(phone, f"The abbess {word}", row=0)
    for _ in range(2):
        carry(away, home)
        carry(home, away)
    for phone in phones:
        assert prepared(phone) == ["Parley", "Parley"]
        assert {note.text for note in notes(phone)} == {"The abbess lies", "The abbess is honest"}


def test_no_file_makes_a_secret_note_public_again(phones):
    home, away = phones
    write_note(home, "The abbess lies", secret=False)
    carry(home, away)
    write_note(home, "The abbess lies", row=0)
    carry(away, home)
    carry(home, away)
    assert notes(home) == notes(away) == [Note("The abbess lies")]


def test_a_new_title_and_a_new_order_travel(phones):
    home, away = phones
    prepare(home, "One"), prepare(home, "Two")
    carry(home, away)
    on_scenes(away, "Change the order", "Move Two up")
    prepare(home, "Three")
    carry(away, home)
    assert prepared(home) == ["Two", "One", "Three"]
    on_scenes(away, "Manage the campaign")
    away.handle("input", "f-title", "The Fen Road")
    away.tap("Rename")
    carry(away, home)
    assert list(campaigns(home)) == ["The Fen Road"]


@pytest.mark.parametrize("stale", [Remove("odo"), "End the scene"])
@pytest.mark.parametrize("choice", ["On this phone", "In the file"])
def test_two_played_copies_are_shown_and_asked_about_once(phones, choice, stale):
    home, away = phones
    play(home, Remove("tam"))
    on_scenes(away, stale) if isinstance(stale, str) else play(away, stale)
    mine, theirs, text = held(home), held(away), back_up(away)
    restore(home, text)
    assert held(home) == mine and home.text.count("Last played") == 2
    home.tap(f"Go on with this one: {choice}")
    both = [mine, theirs] if choice == "On this phone" else [theirs, mine]
    for _ in range(2):
        assert held(home) == both[0]
        assert held(home, "Ferry (other copy)")[0][-1] == both[1][0][-1]
        assert len(campaigns(home)) == 2 and home.app.url == "#/"
        restore(home, text)


def test_moves_made_after_unsaved_ones_were_lost_are_not_taken_for_those(phones):
    home, _ = phones
    storage = dict(home.browser.storage)
    play(home, Remove("tam"), Remove("odo"))
    reopened = Headless(storage=storage)
    play(reopened, Remove("wren"))
    carry(home, reopened)
    assert "Two copies of Ferry" in reopened.text


def test_deleting_a_campaign_on_one_phone_deletes_nothing_on_the_other(phones):
    home, away = phones
    before = held(home)
    away.begin(GAME)
    at_home(away, "Manage Ferry", "Delete")
    carry(away, home)
    assert held(home) == before
    assert "Left “Ferry” under “Deleted”." in carry(home, away)
    play_on = campaigns(home)["Ferry"].party
    home.handle("arrive", f"#/e/{play_on}")
    home.app.send(Remove("tam"))
    carry(home, away)
    assert held(away) == held(home)


def test_a_file_takes_the_place_of_a_damaged_scene_in_play(phones):
    home, away = phones
    away.browser.storage[PREFIX + campaigns(away)["Ferry"].party] = "{"
    carry(home, away)
    assert held(away) == held(home)


def test_a_kept_character_is_replaced_by_a_later_state_and_never_doubled(phones):
    home, away = phones
    play(home)
    home.open("cast")
    home.tap("Keep Isa")
    carry(home, away)
    play(home, Edit(replace(GAME.sample()["isa"], concept="Ferrywoman")))
    home.open("cast")
    home.tap("Keep Isa")
    home.tap("Replace")
    for source, target in ((away, home), (home, away), (away, home)):
        carry(source, target)
    for phone in phones:
        [kept] = phone.app.library.of_kind(Kind.CHARACTER)
        assert (
            phone.app.library.read(kept.id, GAME).session.encounter.cast[0].concept == "Ferrywoman"
        )


def edition_shown(phone):
    play(phone)
    phone.open("share")
    return phone.app.saved.campaign.edition


def test_links_count_on_from_the_latest_that_either_phone_showed(phones, monkeypatch):
    home, away = phones
    play(home, Remove("tam"))
    carry(home, away)
    shown = edition_shown(away)
    play(home, Remove("odo"))
    monkeypatch.setattr(arrivals, "now", lambda: 0)
    carry(home, away)
    assert edition_shown(away) == shown + 1


@pytest.mark.parametrize("days", [1, 365_000])
def test_links_from_an_old_backup_are_newer_than_those_shown_since(phones, monkeypatch, days):
    _, lost = phones
    text, spare = back_up(lost), Headless(2)
    for who in ("tam", "odo"):
        play(lost, Remove(who))
        shown = edition_shown(lost)
    monkeypatch.setattr(arrivals, "now", lambda: now() + days * 86_400_000)
    restore(spare, text)
    edition = edition_shown(spare)
    link = links.read(GAME, links.for_players(GAME, GAME.sample(), "camp", edition))
    assert link.info.edition > shown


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
    home.app.library.store.tidy(sparing="", most=0)
    document = json.loads(back_up(home))
    document["packed"][0][""] = "{"
    assert restore(Headless(), json.dumps(document)).endswith("in the file cannot be opened.")


def test_a_backup_holds_what_is_deleted_and_it_arrives_as_deleted(phones):
    home, away = phones
    play(home)
    home.open("cast")
    home.tap("Keep Isa")
    prepare(home, "Parley")
    on_scenes(home, "Manage Parley", "Delete")
    home.begin(GAME)
    at_home(home, f"Manage {GAME.sample().title}", "Delete", "Isa", "Delete")
    for phone in (away, Headless()):
        carry(home, phone)
        assert (list(campaigns(phone)), deleted(phone)) == (["Ferry"], ["Parley"])
        assert list(campaigns(phone, deleted=True)) == [GAME.sample().title]
        assert "Deleted (2)" in phone.text and "Kept character · " in phone.text
        phone.handle("arrive", f"#/e/{campaigns(phone)['Ferry'].party}/scenes")
        assert "Prepared · " in phone.text


def test_a_scene_that_is_deleted_for_good_comes_back_from_no_file(phones):
    home, away = phones
    prepare(home, "Parley")
    on_scenes(home, "Manage Parley", "Delete")
    carry(home, away)
    on_scenes(away, "Yes, delete for good")
    carry(home, away)
    assert (deleted(home), deleted(away)) == (["Parley"], [])


def test_the_last_new_name_of_a_finished_scene_travels(phones):
    home, away = phones
    on_scenes(home, "End the scene")
    carry(home, away)
    for phone, title in ((home, "First thought"), (away, "Second thought")):
        rename(phone, campaigns(phone)["Ferry"].finished[0], title)
    for source, target in ((home, away), (away, home), (home, away)):
        carry(source, target)
    assert finished(home) == finished(away) == ["Second thought"]


def test_of_two_new_titles_both_phones_end_with_the_later(phones):
    home, away = phones
    on_scenes(home, "End the scene")
    carry(home, away)
    for phone, title in ((home, "The Fen"), (home, "The Fen Way"), (away, "The Fen Road")):
        rename(phone, next(iter(campaigns(phone).values())).party, title)
    carry(home, away)
    carry(away, home)
    assert list(campaigns(home)) == list(campaigns(away)) == ["The Fen Road"]


@pytest.fixture
def parted():
    """One scene is behind both, and the phone that is away has been played last."""
    home, away = Headless(storage=Flaky()).begin(GAME), Headless(1)
    play(home, Retitle("Ferry"))
    on_scenes(home, "Next scene")
    carry(home, away)
    play(home, Remove("tam"))
    play(away, Remove("odo"))
    return home, away


@pytest.mark.parametrize(("room", "scenes"), [(float("inf"), ["Ferry"]), (200_000, [])])
def test_the_copy_that_is_not_chosen_is_whole_unless_room_is_short(parted, room, scenes):
    home, away = parted
    home.browser.storage.quota = room
    carry(away, home)
    home.tap("Go on with this one: On this phone")
    assert (finished(home), finished(home, "Ferry (other copy)")) == (["Ferry"], scenes)
    assert ("Room is short" in home.app.notice) == (not scenes)


def test_continue_leads_to_the_copy_that_was_chosen_though_the_other_is_later(parted):
    home, away = parted
    carry(home, away)
    away.tap("Go on with this one: In the file")
    reloaded = Headless(storage=away.browser.storage)
    play(away)
    for phone in (away, reloaded):
        assert names(phone)[:3] == ["Isa", "Odo", "Wren"]


def test_later_states_of_the_copy_that_was_not_chosen_do_not_pile_up(parted):
    home, away = parted
    for evening in range(3):
        on_scenes(away, "Next scene")
        play(away, Retitle(f"Evening {evening}"))
        carry(away, home)
        home.tap("Go on with this one: On this phone")
    assert set(campaigns(home)) == {"Ferry", "Ferry (other copy)"}
    assert held(home, "Ferry (other copy)") == held(away)


def test_play_that_was_chosen_against_and_erased_can_be_had_from_its_file(parted):
    home, away = parted
    carry(away, home)
    home.tap("Go on with this one: On this phone")
    assert carry(away, home).endswith("the file's is the copy that was not chosen.")
    at_home(home, "Manage Ferry (other copy)", "Yes, delete for good")
    carry(away, home)
    home.tap("Go on with this one: In the file")
    assert held(home) == held(away)


def test_a_files_question_is_still_asked_after_a_reload(parted):
    home, away = parted
    carry(away, home)
    home = Headless(storage=home.browser.storage)
    at_home(home, "Choose one")
    assert "Open it again to choose" in home.text
    pick_file(home, away.browser.downloads[-1][1])
    assert home.text.count("Last played") == 2
    home = Headless(storage=home.browser.storage)
    at_home(home, "Choose one", "Go on without it")
    assert "Choose one" not in home.offered()


def test_a_reload_and_another_tab_follow_the_party_that_a_file_has_moved(phones):
    home, away = phones
    play(home)
    other_tab = Headless(storage=home.browser.storage)
    play(away, Remove("tam"))
    later = names(away)
    carry(away, home)
    other_tab.handle("storage")
    assert names(other_tab) == names(Headless(storage=home.browser.storage)) == later
