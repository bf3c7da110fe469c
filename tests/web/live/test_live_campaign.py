"""A live table while the Narrator is anywhere but in the scene that is on it."""

import pytest

from support.filling import enter
from support.headless import Headless
from support.live_room import Room, Wire
from support.narrating import carry, play, write_note
from tableside.games.storyhammer.game import GAME as OTHER_GAME
from tableside.table.play.cast import Remark
from tableside.table.sharing.live import messages

SECRET = "The butler did it"


@pytest.fixture
def room():
    return Room()


def prepare(room):
    room.tap(room.narrator, "Scenes")
    enter(room.narrator, "Title of a new scene", SECRET)
    room.tap(room.narrator, "Prepare a scene")


def write(room, phone, text):
    phone.app.send(Remark(text, who="" if phone is room.narrator else "kit"))
    phone.handle("redraw")
    room.settle()


def log(phone):
    return str(list(phone.app.current.lines(phone.app.actor)))


def all_that_it_hears(phone):
    heard, hear = [], phone.app.live.hear

    def noting(*event):
        outcome = hear(*event)
        heard.append((phone.app.live.trouble, messages.unpack_view(phone.app.live.seen.packed)))
        return outcome

    phone.app.live.hear = noting
    return heard


def test_players_play_on_and_see_nothing_of_a_scene_that_is_being_prepared(room):
    kit, narrator = room.join("Kit"), room.narrator
    heard = all_that_it_hears(kit)
    prepare(room)
    write(room, narrator, SECRET)
    assert "1 phone cannot see this" in narrator.text
    write(room, kit, "I pick the lock")
    assert "I pick the lock" in log(kit) and "I pick the lock" not in log(narrator)
    room.tap(narrator, "A player has moved")
    assert "I pick the lock" in log(narrator)
    assert {trouble for trouble, _ in heard} == {None} and SECRET not in str(heard)


def test_players_stay_between_scenes_while_the_narrator_writes_the_recap(room):
    kit = room.join("Kit")
    heard = all_that_it_hears(kit)
    room.tap(room.narrator, "Scenes", "End the scene", "Recap")
    assert "Between scenes" in kit.text and {trouble for trouble, _ in heard} == {None}
    write(room, kit, "I keep watch")
    prepare(room)
    room.tap(room.narrator, "Open the scene")
    assert SECRET in kit.text and "Between scenes" not in kit.text


@pytest.mark.parametrize(
    "taps",
    [
        ["Scenes", "End the scene", f"Open {SECRET}"],
        ["Scenes", "End the scene", "Reopen the scene"],
        ["Open the scene", "Scenes", "Go back to"],
    ],
    ids=lambda taps: taps[-1],
)
def test_nobody_is_told_that_they_lost_their_seat_while_the_party_moves(room, taps):
    kit = room.join("Kit")
    prepare(room)
    room.tap(room.narrator, *taps)
    assert (kit.app.notice, kit.app.live.mine) == ("", ("kit",))
    assert kit.app.current.view(kit.app.actor).title == room.narrator.session.encounter.title


@pytest.mark.parametrize("taps", [["Close it", "Open a live table"], ["Reopen under a new link"]])
def test_a_table_opened_from_a_prepared_scene_shows_where_the_party_is(room, taps):
    prepare(room)
    room.tap(room.narrator, "Share", "Show the live table", *taps)
    kit = room.join("Kit")
    assert "Free the seat: Kit" in room.narrator.offered() and SECRET not in kit.text


def test_a_character_accepted_from_a_prepared_scene_joins_the_party(room):
    prepare(room)
    player = room.join("Make a character")
    enter(player, "Name", "Quill")
    room.tap(player, "Send to the")
    room.tap(room.narrator, "Phone 1 has made a character", "Accept")
    assert not room.narrator.session.encounter.cast
    room.tap(room.narrator, "Open the scene")
    assert room.narrator.session.encounter.names(player.app.live.mine) == "Quill"


def test_what_the_narrator_saves_from_elsewhere_reaches_the_table_and_forks_nothing(room):
    kit, narrator = room.join("Kit"), room.narrator
    room.tap(narrator, "Scenes", "Prepare a scene")
    write(room, kit, "Before")
    stored = narrator.app.library.read(narrator.app.saved.campaign.party, narrator.app.saved.game)
    stored.session.play(Remark("From elsewhere"), narrator.app.actor, narrator.app.rng)
    narrator.app.library.store.save(stored)
    write(room, kit, "After")
    assert all(text in log(kit) for text in ("Before", "From elsewhere", "After"))
    assert len(narrator.app.library.summaries()) == 2


def test_the_table_passes_to_a_later_state_from_a_file(room):
    kit, away = room.join("Kit"), Headless(1)
    carry(room.narrator, away)
    play(away, Remark("From the other phone"))
    carry(away, room.narrator)
    room.settle()
    assert "From the other phone" in log(kit)


def test_a_campaign_note_reaches_the_table_and_leaves_it_with_no_move_made(room):
    kit = room.join("Kit")
    for secret in (False, True):
        write_note(room.narrator, "The abbess lies.", secret=secret, row=0)
        room.settle()
        assert len(kit.app.current.view(kit.app.actor).campaign_notes) == (not secret)


def test_a_tab_that_prepares_stands_in_only_while_none_shows_the_scene_in_play(room):
    first, in_play = room.narrator, room.narrator.app.saved.url
    prepare(room)
    prepared = first.app.saved.url
    first.handle("arrive", in_play)
    second = Headless(storage=first.browser.storage)
    second.browser.wire = Wire(room, "a" * 64)
    second.handle("arrive", prepared)
    for tab in (first, second):
        tab.handle("storage")
    assert first.app.live.host and not second.app.live.host
    first.handle("live", "unload")
    second.handle("storage")
    assert second.app.live.host.venue.played.url == in_play


def test_the_table_stays_up_on_one_connection_wherever_the_narrator_goes(room):
    kit, narrator = room.join("Kit"), room.narrator
    heard, scene = all_that_it_hears(kit), narrator.app.saved
    for url in ("#/", f"#/manage/{scene.record.id}", "#/"):
        narrator.handle("arrive", url)
        write(room, kit, f"Seen from {url}")
    room.tap(narrator, "A player has moved")
    assert log(narrator).count("Seen from") == log(kit).count("Seen from") == 3
    narrator.begin(OTHER_GAME)
    write(room, narrator, SECRET)
    assert "1 phone cannot see this" in narrator.text and not narrator.app.actor.seated
    room.tap(narrator, "Live:", "Scenes", "End the scene", "Reopen the scene")
    write(room, kit, "Still here")
    assert "Still here" in log(narrator) and SECRET not in str(heard)
    assert {trouble for trouble, _ in heard} == {None}
    assert len(narrator.browser.wire.dialled) == len(kit.browser.wire.dialled) == 1


def test_a_page_that_starts_on_the_first_screen_takes_the_table_up(room):
    kit = room.join("Kit")
    room.narrator = Headless(storage={})
    room.narrator.browser.storage.update(room.phones["a" * 64].browser.storage)
    room.narrator.browser.wire, room.phones["a" * 64] = Wire(room, "a" * 64), room.narrator
    room.narrator.handle("arrive", "#/")
    room.settle()
    assert "Live: 1 phone here" in room.narrator.text
    write(room, kit, "Anyone there?")
    assert "Anyone there?" in log(kit)


def test_one_table_runs_at_a_time_and_a_look_at_another_sends_nobody_away(room):
    narrator, idle = room.narrator, room.narrator.app.saved.url
    narrator.begin(OTHER_GAME)
    room.tap(narrator, "Share", "Open a live table")
    isa = room.join("Isa")
    narrator.handle("arrive", idle)
    room.settle()
    assert isa.app.live.trouble is None
    room.tap(narrator, "Share", "Show the live table")
    assert "The Narrator is away." in isa.text and "Kit" in room.join().offered()


def test_a_phone_that_holds_only_the_end_of_the_log_writes_no_recap_with_gaps(room):
    kit = room.join("Kit")
    write(room, room.narrator, "The first line")
    room.tap(kit, "Log", "Recap")
    assert "• The first line" in kit.text
    for number in range(messages.LOG_LINES):
        room.narrator.app.send(Remark(f"Line {number}"))
    write(room, room.narrator, "The last line")
    assert "Ask the Narrator for the recap." in kit.text and "•" not in kit.text
