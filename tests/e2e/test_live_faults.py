"""A live table through everything that can go wrong with brokers, networks and tabs."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from support import brokers, mqtt
from support.live_tables import agreed_log, banner, join, join_link, open_table, preset, settings
from support.steps import (
    another_tab,
    build_an_action,
    control,
    download,
    open_altered,
    paste_box,
    play_the_sample,
    tap,
    token,
)
from tableside.table.sharing.live.messages import PROTOCOL


class Meddler:
    """Stands between a phone and its broker."""

    def __init__(self, phone):
        self.deaf = False
        """Whether the phone misses every message, though its own get through."""
        self.shuffling = False
        self.repeats = 0
        self._severed, self._lines = set(), []
        self._rng = Random(0)
        phone.route_web_socket(re.compile("/mqtt$"), self._intercept)

    def sever(self):
        """Leave the socket open, but dead."""
        self._severed.update(self._lines)

    def _intercept(self, phone):
        broker = phone.connect_to_server()
        self._lines.append(phone)
        phone.on_message(self._carrier(phone, broker))
        broker.on_message(self._carrier(phone, phone))

    def _carrier(self, line, destination):
        stream, earlier = bytearray(), []

        def carry(frame):
            stream.extend(frame)
            for packet in mqtt.take_packets(stream):
                if line in self._severed:
                    continue
                batch = [packet]
                if mqtt.published(packet):
                    if self.deaf and destination is line:
                        continue
                    earlier.append(packet)
                    if self.shuffling:
                        # Each is overtaken by the next, and comes again amid older ones.
                        pair = earlier[-2:][::-1] if len(earlier) % 2 == 0 else []
                        batch = [*pair, *pair, self._rng.choice(earlier[:-1] or earlier)]
                        self.repeats += len(pair)
                for each in batch:
                    destination.send(each)

        return carry


def ask(player, who):
    build_an_action(player, who)
    tap(player, "Ask the Narrator")


def finish(narrator, player, who, waiting=1):
    """Confirm the actions that are `waiting`, and have `who` roll theirs."""
    tap(narrator, *["Confirm"] * waiting)
    tap(player, f"Roll for {who}")
    for phone in (narrator, player):
        expect(token(phone, who)).to_have_accessible_name(who)


def own_sheet(phone, who):
    """The tab that a phone has while it holds that one seat."""
    return phone.get_by_role("navigation").get_by_role("link", name=who)


def tally(lines):
    """How many times each character has declared, and rolled."""
    return {
        who: tuple(sum(line.startswith(start) for line in lines) for start in starts)
        for who in ("Kit", "Mabel")
        for starts in [(f"Proposed: {who}", f"{who} rolled")]
    }


@pytest.mark.parametrize("kind", [brokers.embedded, brokers.mosquitto])
def test_nothing_is_lost_or_doubled(kind, new_phone, site_url, tmp_path):
    with kind(tmp_path) as broker:
        narrator, kit, mabel = new_phone(), new_phone(), new_phone()
        meddler = Meddler(mabel)
        preset(narrator, broker.settings)
        narrator.goto(site_url)
        play_the_sample(narrator, "Story Arc")
        link = open_table(narrator)
        join(kit, link, "Kit")
        join(mabel, link, "Mabel")

        def expect_tally(kits, mabels):
            counted = tally(agreed_log(narrator, kit, mabel))
            assert counted == {"Kit": (kits, kits), "Mabel": (mabels, mabels)}

        # The broker dies. The Narrator plays on, and a player's move waits for it.
        broker.stop()
        expect(banner(narrator, "Players are cut off.")).to_be_visible()
        expect(banner(kit, "Disconnected.")).to_be_visible()
        build_an_action(narrator, "Butler")
        tap(narrator, "Roll")
        ask(kit, "Kit")
        expect(banner(kit, "Your move is waiting to be sent.")).to_be_visible()
        broker.start()
        finish(narrator, kit, "Kit")
        assert any(line.startswith("Butler rolled") for line in agreed_log(narrator, mabel))
        expect_tally(1, 0)

        # The Narrator goes to the first screen, makes a backup, comes back and reloads.
        tap(narrator, "All campaigns")
        expect(narrator.get_by_text("Live: 2 phones here")).to_be_visible()
        file = download(narrator, "Back up everything")
        hosted, backup = settings(narrator, "host"), file.read_text("utf-8")
        assert hosted["private_key"] not in backup and hosted["invite"]["secret"] not in backup
        ask(mabel, "Mabel")
        narrator.get_by_text("A player has moved.").click()
        expect(control(narrator, "Confirm")).to_be_visible()
        narrator.reload()
        finish(narrator, mabel, "Mabel")
        expect_tally(1, 1)

        # A player loses the network with a form half filled, which outlasts others' moves.
        build_an_action(kit, "Kit")
        kit.get_by_label("Drama", exact=True).fill("3")
        kit.context.set_offline(True)
        expect(banner(kit, "This phone has no network.")).to_be_visible()
        ask(mabel, "Mabel")
        finish(narrator, mabel, "Mabel")
        kit.context.set_offline(False)
        expect(banner(kit, "Disconnected.")).to_be_hidden()
        expect(kit.get_by_label("Drama", exact=True)).to_have_value("3")
        tap(kit, "Ask the Narrator")
        expect(control(narrator, "Confirm")).to_contain_text("Drama +3")
        finish(narrator, kit, "Kit")

        # A move gets through and its answer does not. The phone asks again, even after a reload.
        meddler.deaf = True
        ask(mabel, "Mabel")
        expect(control(narrator, "Confirm")).to_be_visible()
        expect(banner(mabel, "Your move is waiting for an answer")).to_be_visible()
        mabel.reload()
        expect(banner(mabel, "This view is old")).to_be_visible()
        meddler.deaf = False
        tap(mabel, "Play")
        finish(narrator, mabel, "Mabel")
        expect_tally(2, 3)

        # A socket dies without closing, and then messages come twice and out of order.
        meddler.sever()
        meddler.shuffling = True
        ask(mabel, "Mabel")
        ask(kit, "Kit")
        expect(token(narrator, "Mabel")).not_to_have_accessible_name("Mabel")
        finish(narrator, kit, "Kit", waiting=2)
        finish(narrator, mabel, "Mabel", waiting=0)
        expect_tally(3, 4)
        assert meddler.repeats
        meddler.shuffling = False

        # The older backup is opened, while a phone is still asking about a move made since.
        meddler.deaf = True
        ask(mabel, "Mabel")
        expect(control(narrator, "Confirm")).to_be_visible()
        tap(narrator, "All campaigns")
        narrator.get_by_label("Open a file").set_input_files(file)
        expect(narrator.get_by_text("the file's is an earlier state")).to_be_visible()
        tap(narrator, "Continue")
        meddler.deaf = False
        finish(narrator, mabel, "Mabel")
        expect_tally(3, 5)


def test_seats_second_tabs_and_closing_over_plain_http(new_phone, plain_http_url):
    narrator, kit, watcher = new_phone(), new_phone(), new_phone()
    narrator.goto(plain_http_url)
    assert narrator.evaluate("[isSecureContext, !!crypto.subtle]") == [False, False]
    play_the_sample(narrator, "Story Arc")
    link = open_table(narrator)
    watcher.goto(link)
    expect(watcher.get_by_text(plain_http_url.split("/")[2])).to_be_visible()
    join(watcher, link, "Just watch")
    join(kit, link, "Kit")
    expect(own_sheet(watcher, "Kit")).to_be_hidden()

    # With no locks, it is the newer of the Narrator's tabs that runs the table.
    newer = another_tab(narrator)
    expect(banner(narrator, "The live table is in another tab.")).to_be_visible()
    kits_other = join_again(kit, link)
    tap(newer, "Cast")
    ask(kits_other, "Kit")
    banner(newer, "A player has moved.").click()
    finish(newer, kit, "Kit")
    kits_other.close()
    tap(narrator, "Bring it here")
    tap(newer, "Bring it here")
    expect(banner(narrator, "The live table is in another tab.")).to_be_visible()
    newer.close(run_before_unload=True)
    expect(banner(narrator, "Live: 2 phones here")).to_be_visible()
    expect(watcher.get_by_role("img", name="d20 showing").first).to_be_visible()
    tap(narrator, "Undo")
    expect(watcher.get_by_role("img", name="d20 showing")).to_have_count(0)
    assert tally(agreed_log(narrator, kit))["Kit"] == (1, 1)

    banner(narrator, "Live: 2 phones here").click()
    expect(narrator.get_by_text("1 phone watching")).to_be_visible()
    tap(narrator, "Free the seat: Kit")
    expect(kit.get_by_text("You no longer play Kit.")).to_be_visible()
    tap(watcher, "Seat", "Kit")
    expect(own_sheet(watcher, "Kit")).to_be_visible()

    narrator.get_by_text("Close the table").click()
    tap(narrator, "Reopen under a new link")
    for phone in (kit, watcher):
        expect(banner(phone, "This table is closed.")).to_be_visible()
    watcher.reload()
    expect(watcher.get_by_text("That table is closed.")).to_be_visible()
    expect(join_link(narrator)).not_to_have_value(link)
    join(kit, join_link(narrator).input_value(), "Kit")


@pytest.mark.parametrize(
    ("newer", "older"), [("narrator", "This phone"), ("player", "The Narrator's phone")]
)
def test_a_player_on_another_protocol_is_told_which_phone_to_update(
    newer, older, new_phone, site_url
):
    phones = {"narrator": new_phone(), "player": new_phone()}
    for whose, phone in phones.items():
        protocol = PROTOCOL + (whose == newer)
        speaking = (
            "from tableside import downloads; from tableside.web.bridge import real_browser; "
            "await real_browser.RealBrowser().fetch(downloads.Download.LIVE); "
            f"from tableside.table.sharing.live import messages; messages.PROTOCOL = {protocol}"
        )
        open_altered(phone, site_url, speaking)
    narrator, player = phones.values()
    play_the_sample(narrator, "Story Arc")
    paste_box(player).fill(open_table(narrator))
    tap(player, "Open the link", "Join")
    expect(player.get_by_role("heading", name="Update needed")).to_be_visible()
    expect(player.get_by_text(f"{older} has an older Tableside.")).to_be_visible()
    expect(banner(narrator, "0 phones here")).to_be_visible()


def join_again(phone, link):
    tab = phone.context.new_page()
    tab.goto(link)
    tap(tab, "Join", "Back to play")
    return tab


def test_a_waiting_move_can_be_withdrawn_and_is_accounted_for_after_a_reload(
    new_phone, site_url, tmp_path
):
    with brokers.embedded(tmp_path) as broker:
        narrator, kit = new_phone(), new_phone()
        preset(narrator, broker.settings)
        narrator.goto(site_url)
        play_the_sample(narrator, "Story Arc")
        join(kit, open_table(narrator), "Kit")
        broker.stop()
        expect(banner(kit, "Disconnected.")).to_be_visible()

        ask(kit, "Kit")
        expect(banner(kit, "Your move is waiting to be sent.")).to_be_visible()
        tap(kit, "Cancel")
        expect(kit.get_by_text("Your move is withdrawn.")).to_be_visible()

        ask(kit, "Kit")
        kit.reload()
        expect(kit.get_by_text("Your move is waiting")).to_be_visible()
        broker.start()
        expect(kit.get_by_text("Your move went through.")).to_be_visible()
        expect(control(kit, "Ask the Narrator")).to_be_hidden()
        assert tally(agreed_log(narrator, kit))["Kit"] == (1, 0)
