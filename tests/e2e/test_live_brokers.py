"""Choosing a broker or a spare on a static host. Every broker here is on loopback."""

import socket

from playwright.sync_api import expect

from support import brokers
from support.live_tables import banner, join, join_link, open_table, preset
from support.steps import control, expect_cast, play_the_sample, remove, tap
from tableside.host import site


def enter(narrator, url, username="", password=""):
    narrator.get_by_label("Address", exact=True).fill(url)
    narrator.get_by_label("User name, if it needs one", exact=True).fill(username)
    narrator.get_by_label("Password, if it needs one", exact=True).fill(password)


def test_the_test_button_says_why_a_broker_fails(new_phone, site_url, tmp_path):
    with brokers.mosquitto(tmp_path) as broker, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        narrator = new_phone()
        preset(narrator, {})
        narrator.goto(site_url)
        play_the_sample(narrator, "Story Arc")
        tap(narrator, "Share", "Open a live table")
        expect(narrator.get_by_text("a server called a broker")).to_be_visible()
        expect(control(narrator, "Use the public broker")).to_be_hidden()

        for settings, verdict in [
            ({"url": "broker.example"}, "A broker's address is a WebSocket one"),
            ({"url": f"ws://127.0.0.1:{dead.getsockname()[1]}"}, "Check its address and port"),
            (broker.settings | {"password": "cards"}, "refused the user name or password"),
            (broker.settings, "The broker works."),
        ]:
            enter(narrator, **settings)
            tap(narrator, "Test it")
            expect(narrator.get_by_role("alert").get_by_text(verdict)).to_be_visible()

        tap(narrator, "Open the table")
        first_link = join_link(narrator).input_value()
        player = join(new_phone(), first_link, "Kit")

        narrator.get_by_text("Use another broker").click()
        enter(narrator, f"ws{site_url[4:]}mqtt")
        tap(narrator, "Move the table")
        expect(banner(player, "This table is closed.")).to_be_visible()
        expect(join_link(narrator)).not_to_have_value(first_link)
        broker.stop()
        join(player, join_link(narrator).input_value(), "Kit")


def close_while_offline(narrator, player, broker):
    """The Narrator's page has gone by the time that the player's is back."""
    player.context.set_offline(True)
    expect(banner(player, "This phone has no network.")).to_be_visible()
    tap(narrator, "Share", "Show the live table")
    narrator.get_by_text("Close the table").click()
    with narrator.expect_websocket(lambda opened: opened.url == broker.settings["url"]) as farewell:
        tap(narrator, "Close it")
    if not farewell.value.is_closed():
        farewell.value.wait_for_event("close")
    narrator.close()
    player.context.set_offline(False)
    expect(banner(player, "This table is closed.")).to_be_visible()


def test_the_offered_broker_carries_a_table_over_wss_from_https(new_phone, built, tmp_path):
    broker = brokers.over_tls(tmp_path)
    offer = site.offer_of(broker.settings["url"], "the club")
    site.write(site.with_broker(built, None, offer), tmp_path / "site")
    with broker:
        narrator, kit = new_phone(ignore_https_errors=True), new_phone(ignore_https_errors=True)
        sockets = []
        narrator.on("websocket", lambda opened: sockets.append(opened.url))
        narrator.goto(f"https://127.0.0.1:{broker.port}/")
        play_the_sample(narrator, "Story Arc")
        tap(narrator, "Share", "Open a live table")
        expect(narrator.get_by_text("is run by the club")).to_be_visible()
        assert not sockets
        tap(narrator, "Use the public broker")
        join(kit, join_link(narrator).input_value(), "Kit")
        assert set(sockets) == {broker.settings["url"]}
        close_while_offline(narrator, kit, broker)


def test_every_phone_finds_the_others_at_the_spare(new_phone, site_url, tmp_path):
    with brokers.embedded(tmp_path) as first, brokers.mosquitto(tmp_path) as spare:
        narrator, kit, mabel = new_phone(), new_phone(), new_phone()
        preset(narrator, first.settings)
        narrator.goto(site_url)
        play_the_sample(narrator, "Story Arc")
        join(kit, open_table(narrator), "Kit")
        banner(narrator, "Kit joined").click()
        narrator.get_by_text("Spare broker").click()
        for label, text in zip(
            ("address", "user", "password"), spare.settings.values(), strict=True
        ):
            narrator.get_by_label(f"Spare's {label}").fill(text)
        with kit.expect_websocket(lambda opened: opened.url == spare.settings["url"]):
            tap(narrator, "Use it as the spare")

        first.stop()
        join(mabel, join_link(narrator).input_value(), "Mabel")
        remove(narrator, "Bram")
        for player in (kit, mabel):
            expect_cast(player, has="Butler", lacks=["Bram"])
        close_while_offline(narrator, kit, spare)
