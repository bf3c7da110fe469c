"""Who is at a live table, what they ask the Narrator for, and how they learn that it is over."""

import pytest

from support.filling import enter
from support.live_room import Room
from tableside.games import GAMES
from tableside.games.story_arc.game import GAME
from tableside.table.play.cast import Retitle
from tableside.table.sharing import links
from tableside.table.sharing.live.invites import Broker

OFFERED = "wss://shared.example/mqtt"


@pytest.fixture
def room():
    return Room()


def type_in(phone, ending, text):
    names = (found.get("name", "") for _, found in phone.controls())
    phone.handle("input", next(name for name in names if ending in name), text)


def test_an_offered_broker_is_described_and_is_contacted_only_once_chosen():
    room = Room(preset={"offer": {"broker": {"url": OFFERED}, "operator": "the club"}})
    narrator = room.narrator
    assert "shared.example is run by the club" in narrator.text and "may be down" in narrator.text
    assert narrator.browser.wire.dialled == []
    room.tap(narrator, "Use the public broker")
    assert narrator.browser.wire.dialled[-1]["broker"] == {"url": OFFERED}
    room.tap(narrator, "Close it", "Open a live table")
    assert narrator.app.live.hosted is None


def test_phones_that_have_joined_learn_of_a_spare_and_keep_their_seats(room):
    kit = room.join("Kit")
    type_in(room.narrator, "spare", OFFERED)
    room.tap(room.narrator, "Use it as the spare")
    assert kit.browser.wire.dialled[-1]["spare"] == {"url": OFFERED}
    kit = room.reload(kit)
    room.settle()
    assert [each["spare"] for each in kit.browser.wire.dialled] == [{"url": OFFERED}]
    assert kit.app.live.mine == ("kit",)


def name_spare(room, url):
    type_in(room.narrator, "spare", url)
    room.tap(room.narrator, "Use it as the spare")


def test_an_old_link_takes_no_spare_from_a_phone_and_a_new_one_gives_it_one(room):
    def spare_after_opening(link):
        for event in [("arrive", "#/"), ("arrive", link)]:
            kit.handle(*event)
        kit.tap("Join")
        room.post.clear()  # The first broker is down, so the table can put nothing right.
        return kit.browser.wire.dialled[-1]["spare"]["url"]

    kit, opened = room.join("Kit"), [room.link]
    name_spare(room, "wss://first.example")
    opened.append(room.link)
    room.tap(room.narrator, "Do without a spare")
    name_spare(room, OFFERED)
    assert list(map(spare_after_opening, opened)) == [OFFERED, OFFERED]
    room.narrator.app.live.name_spare(Broker("wss://last.example"))
    assert spare_after_opening(room.link) == "wss://last.example"


@pytest.mark.parametrize(
    "own", ["mqtt", "wss://tableside.example/mqtt", "wss://Tableside.Example:443/mqtt/"]
)
def test_the_tables_own_broker_is_no_spare_however_it_is_written(room, own):
    name_spare(room, own)
    assert "on that broker already" in room.narrator.text and room.narrator.app.live.spare is None


def test_the_narrator_is_told_who_joins_and_can_remove_them(room):
    room.narrator.open()
    kit = room.join()
    assert "Phone 1 joined" in room.narrator.text
    room.tap(kit, "Kit")
    assert "Kit joined" in room.narrator.text
    room.tap(room.narrator, "Live:", "Remove Phone 1")
    assert "joined" not in room.narrator.text and "has removed this phone" in kit.text
    assert "removed from that table" in room.reload(kit).text
    again, late = room.join(), room.join()
    assert "let in phone 2" in again.text and "let in phone 3" in late.text
    assert "2 at the door" in room.narrator.text and "Open the door" not in room.narrator.offered()
    room.tap(room.narrator, "Let in Phone 3")
    assert "Kit" in late.offered() and "The door is shut." in again.text
    room.tap(room.narrator, "Turn away Phone 2")
    assert "has removed this phone" in again.text and "at the door" not in room.narrator.text


def test_a_freed_seat_is_news_but_one_that_the_player_leaves_is_not(room):
    player = room.join("Kit", "Seat", "Mabel", "Seat", "Leave Mabel")
    assert player.app.notice == ""
    room.tap(room.narrator, "Free the seat: Kit")
    assert player.app.notice.startswith("You no longer play Kit.")


def test_a_player_in_a_new_browser_can_ask_for_their_seat_back(room):
    old, new = room.join("Kit"), room.join("Ask for it: Kit")
    assert "as phone 2" in new.text and "Waiting for the Narrator to accept" in new.text
    room.tap(room.narrator, "Phone 2 asks to play Kit", "Accept")
    assert (old.app.live.mine, new.app.live.mine) == ((), ("kit",))
    assert new.app.notice == "The Narrator has accepted."
    room.narrator.app.send(Retitle("Play moves on"))
    room.tap(room.narrator, "Play")
    assert new.app.notice == ""


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_a_player_makes_and_changes_a_character_and_a_refusal_costs_no_typing(listing):
    room = Room(listing.rules())
    narrator, player = room.narrator, room.join("Make a character")
    type_in(player, "name", "Quill")
    room.tap(player, "Send to the")
    room.tap(narrator, "Phone 1 has made a character", "Decline")
    assert player.app.notice.endswith("has declined.")
    room.tap(player, "Make a character", "Send to the")
    room.tap(narrator, "Phone 1 has made a character")
    assert "Proposed: Quill" in narrator.text
    room.tap(narrator, "Accept")
    (quill,) = player.app.live.mine
    room.tap(player, "Seat", "Change Quill")
    type_in(player, "name", "Robin")
    enter(player, "Concept", "Once a clerk")
    room.tap(player, "Send to the")
    assert narrator.session.encounter[quill].name == "Quill"
    room.tap(narrator, "Phone 1 has changed Quill")
    assert "This changes name and concept." in narrator.text
    room.tap(narrator, "Accept")
    robin = narrator.session.encounter[quill]
    assert (robin.name, robin.concept) == ("Robin", "Once a clerk")


def test_after_a_reload_the_last_view_is_shown_as_old_until_the_narrator_answers(room):
    kit = room.reload(room.join("Kit"))
    room.narrator.app.send(Retitle("Since then"))
    room.narrator.handle("redraw")
    room.post.clear()
    kit.handle("live", "status", "The broker cannot be reached.")
    assert GAME.sample().title in kit.text and "This view is old" in kit.text
    kit.handle("live", "status", "connected")
    room.settle()
    assert "Since then" in kit.text and "This view is old" not in kit.text


def test_a_table_can_be_closed_from_a_tab_that_is_not_running_it(room):
    kit, campaign = room.join("Kit"), room.narrator.app.saved.info.campaign
    room.narrator.app.library.remember(f"live/tab/{campaign}", "another tab")
    room.narrator.handle("redraw")
    room.settle()
    assert "is away" in kit.text
    room.tap(room.narrator, "Close it")
    assert "This table is closed." in kit.text


def test_deleting_the_hosted_encounter_closes_its_table(room):
    kit, narrator = room.join("Kit"), room.narrator
    narrator.handle("arrive", "#/")
    narrator.tap("Manage")
    narrator.tap("Delete")
    room.settle()
    assert "This table is closed." in kit.text
    assert not any("live/host" in key for key in narrator.browser.storage)
    assert not any("last-seen" in key for key in kit.browser.storage)


def test_closing_tells_a_phone_at_the_door_and_every_phone_erases_its_key(room):
    kit = room.join("Kit")
    room.tap(room.narrator, "Shut the door")
    late = room.join()
    keys = {phone: phone.app.live.joined.private_key for phone in (kit, late)}
    room.tap(room.narrator, "Close it")
    for phone, key in keys.items():
        assert "This table is closed." in phone.text and key not in str(phone.browser.storage)
        assert "That table is closed." in room.reload(phone).text


def test_both_ends_say_that_a_scene_is_too_large_to_send(room, monkeypatch):
    kit = room.join("Kit")
    monkeypatch.setattr(links, "LARGEST_INFLATED", 100)
    room.narrator.app.send(Retitle("More than that"))
    room.tap(room.narrator, "Play")
    assert "Players are cut off. This scene is too large to send." in room.narrator.text
    assert "This scene is too large to send." in kit.text and room.narrator.app.live.taken == ()
