"""Choosing a broker on a static host that presets none."""

import socket

from playwright.sync_api import expect

from support import brokers
from support.live_tables import banner, join, join_link, preset
from support.steps import play_the_sample, tap


def enter(narrator, url, username="", password=""):
    narrator.get_by_label("Address", exact=True).fill(url)
    narrator.get_by_label("User name").fill(username)
    narrator.get_by_label("Password").fill(password)


def test_the_test_button_says_why_a_broker_fails(new_phone, site_url, tmp_path):
    with brokers.mosquitto(tmp_path) as broker, socket.socket() as dead:
        dead.bind(("127.0.0.1", 0))
        narrator = new_phone()
        preset(narrator, {})
        narrator.goto(site_url)
        play_the_sample(narrator, "Story Arc")
        tap(narrator, "Share", "Open a live table")
        expect(narrator.get_by_text("There are three ways to play together")).to_be_visible()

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
