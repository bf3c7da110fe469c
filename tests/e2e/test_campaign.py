"""A campaign's evening: two prepared scenes, a night's rest, and a player's phone that follows."""

import re

from playwright.sync_api import expect

from support.live_tables import banner, join, open_table
from support.steps import download, expect_cast, log_lines, member, tap, token


def prepare(page, title):
    tap(page, "Scenes")
    page.get_by_label("Title of a new scene").fill(title)
    tap(page, "Prepare a scene")
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def add_foe(page, name):
    tap(page, "Add character")
    page.get_by_label("Name", exact=True).fill(name)
    page.get_by_role("radio", name="Antagonist").check()
    tap(page, "Save")
    expect(member(page, name)).to_be_visible()


def hurt(page, who, amount):
    page.goto(f"{page.url.partition('#')[0]}#/e/{page.url.split('/')[5]}/harm/{who}")
    page.get_by_label("Amount", exact=True).fill(str(amount))
    page.locator("#next").get_by_role("button", name="Hurt").click()


def test_the_second_scene_has_the_party_as_the_first_and_the_night_left_them(narrator, new_phone):
    for title, foe in (("Ambush", "Bandit"), ("Parley", "Abbess")):
        prepare(narrator, title)
        add_foe(narrator, foe)
    tap(narrator, "Scenes", "Open Ambush")
    expect(token(narrator, "Isa")).to_be_visible()
    player = join(new_phone(), open_table(narrator), "Isa")
    expect(token(player, "Bandit")).to_be_visible()

    hurt(narrator, "tam", 40)
    expect(token(player, "Tam")).to_have_accessible_name(re.compile("dead", re.IGNORECASE))
    hurt(narrator, "odo", 2)
    tap(narrator, "Cast", "Edit Isa")
    narrator.get_by_role("spinbutton", name="Will").fill("7")
    tap(narrator, "Save", "Play")
    wounded, whole = health(narrator, "Odo")
    assert wounded == whole - 2

    tap(narrator, "Scenes", "End the scene")
    assert download(narrator.locator("#next"), "Save the campaign to a file").stat().st_size
    tap(narrator, "I have the file", "Let time pass", "Pass 8 hours")
    tap(narrator, "Scenes", "Open Parley")

    for phone in (narrator, player):
        expect(token(phone, "Abbess")).to_be_visible()
        expect(token(phone, "Bandit")).to_have_count(0)
        expect(token(phone, "Tam")).to_have_count(0)  # The dead are kept, and enter no scene.
        assert health(phone, "Odo") == (whole, whole)
    expect(banner(narrator, "1 phone here")).to_be_visible()
    tap(player.get_by_role("navigation"), "Isa")
    expect(player.locator("#content")).to_contain_text(re.compile(r"Will\s*7"))

    tap(narrator, "Scenes")
    narrator.get_by_role("list", name="Finished scenes").get_by_text("Ambush").click()
    expect(banner(narrator, "This is how it ended.")).to_be_visible()
    assert health(narrator, "Odo") == (wounded, whole)
    expect_cast(narrator, has="Bandit", lacks=["Abbess"])
    tap(narrator, "Log")
    expect(log_lines(narrator).filter(has_text="Tam").first).to_be_visible()


def health(page, name):
    spoken = token(page, name).get_attribute("aria-label")
    return tuple(map(int, re.search(r"(\d+) of (\d+)", spoken).groups()))
