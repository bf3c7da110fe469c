"""What people do at a live table, for the browser tests."""

import json
from typing import Any

from playwright.sync_api import Locator, Page, expect

from support.steps import log_lines, stored, tap
from tableside.table.sharing.live.messages import LOG_IS_CUT, LOG_LINES


def banner(phone: Page, words: str) -> Locator:
    return phone.locator("#banners").get_by_text(words)


def preset(phone: Page, broker: dict[str, str]) -> None:
    """Have the site name `broker`, as one built with `--broker` does."""
    phone.context.route("**/broker.json", lambda route: route.fulfill(json=broker))


def open_table(narrator: Page) -> str:
    tap(narrator, "Share", "Open a live table")
    link = join_link(narrator).input_value()
    tap(narrator, "Play")
    return link


def join_link(narrator: Page) -> Locator:
    return narrator.get_by_label("Address of the join link")


def join(phone: Page, link: str, seat: str) -> Page:
    phone.goto(link)
    tap(phone, "Join", seat)
    expect(phone.get_by_role("heading", name="Who do you play?")).to_be_hidden()
    return phone


def agreed_log(narrator: Page, *players: Page) -> list[str]:
    """Wait until every phone's log is the one that the Narrator's shows the table."""
    tap(narrator, "Log", "Table's view")
    expect(narrator.get_by_text("no secrets are shown")).to_be_visible()
    expect(log_lines(narrator).first).to_be_visible()
    lines = log_lines(narrator).all_text_contents()
    narrator.get_by_text("no secrets are shown").click()
    narrator.get_by_role("button", name="show secrets").click()
    tap(narrator, "Play")
    for player in players:
        tap(player, "Log")
        if len(lines) <= LOG_LINES:
            expect(log_lines(player)).to_have_text(lines)
        else:  # A player is sent only the newest.
            expect(log_lines(player)).to_contain_text([*lines[:LOG_LINES], LOG_IS_CUT.text])
        tap(player, "Play")
    return lines


def settings(phone: Page, role: str) -> Any:
    """What a phone keeps about the one table that it is the "host" or a "guest" of."""
    (text,) = stored(phone, f"tableside/live/{role}/").values()
    return json.loads(text)["settings"]
