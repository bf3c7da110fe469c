"""A group's own game on a phone: describing it, and then playing it live."""

import re

from playwright.sync_api import expect

from support.live_tables import agreed_log, join, open_table
from support.steps import next_step, outcome, pick, tap


def test_a_game_is_described_fetched_only_then_and_played_live(new_phone, site_url):
    narrator, asked = new_phone(), []
    narrator.on("request", lambda sent: asked.extend(re.findall(r"(\w+)-\w+\.txt", sent.url)))
    narrator.goto(site_url)
    tap(narrator, "New campaign")
    expect(narrator.get_by_role("region", name="Your own game")).to_be_visible()
    assert "own" not in asked
    tap(narrator, "Describe it")
    narrator.get_by_role("link", name="d20 + score").click()
    expect(narrator.get_by_label("The game's name")).to_be_visible()
    assert "own" in asked
    narrator.get_by_label("The game's name").fill("Salt and Iron")
    tap(narrator, "a d20")
    narrator.get_by_label("How many dice", exact=True).fill("26")
    expect(narrator.get_by_role("group", name="Dice")).to_contain_text("at most 25 of that size")
    narrator.get_by_label("How many dice", exact=True).fill("1")
    tap(narrator, "a d20")
    narrator.get_by_text("Health and points").click()
    narrator.get_by_label("The party has points to spend").check()
    narrator.reload()
    expect(narrator.get_by_label("The game's name")).to_have_value("Salt and Iron")
    narrator.get_by_label("At difficulty").select_option(label="Testing 15")
    narrator.get_by_label("Advantage").select_option(label="Advantage")
    expect(narrator.get_by_role("img", name="Failure 49%, Success 51%")).to_be_visible()
    tap(narrator, "Try a roll")
    tap(narrator, "Start playing")

    wren = join(new_phone(), open_table(narrator), "Wren")
    pick(wren, "Captain")
    expect(narrator.get_by_text("Waiting for Wren.")).to_be_visible()
    expect(outcome(wren)).to_have_text("d20 +3, against 13 · 55%")
    next_step(wren).click()
    expect(outcome(narrator)).to_contain_text("Wren's Sabre")
    tap(wren, "Details")
    wren.get_by_role("button", name="Luck: reroll").click()
    expect(narrator.get_by_label(re.compile("^Wren, .*2 Luck"))).to_be_visible()
    assert any("spends a point of Luck" in line for line in agreed_log(narrator, wren))
