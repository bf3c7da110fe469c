"""Ghostburn on a phone, from the sample encounter."""

import pytest
from playwright.sync_api import expect

from support.steps import play_the_sample, tap
from tableside.games.ghostburn.game import GAME
from tableside.table import links


@pytest.fixture
def phone(page, site_url):
    page.goto(site_url)
    play_the_sample(page, "Ghostburn")
    return page


def pick(page, *labels):
    for label in labels:
        page.get_by_label(label, exact=True).check()


def enter_dice(page, *dice):
    tap(page, "Real dice")
    for label, die in zip(["Die 1", "Die 2", "GM's die 1", "GM's die 2"], dice, strict=False):
        page.get_by_label(label, exact=True).fill(str(die))
    tap(page, "Use these dice")


def latest(page):
    return page.get_by_role("article").first


def expect_verdict(page, text):
    expect(latest(page).get_by_role("status")).to_have_text(text)


def test_a_trait_roll_with_luck_then_an_opposed_roll(phone):
    tap(phone, "Sweet-talk: Kit")
    pick(phone, "Orderly 1: Moderate (14)", "Hostile target +1")
    working = phone.get_by_role("region", name="Difficulty and odds")
    expect(working).to_contain_text("Wits: Moderate (14), Hostile target +1 level = Hard (20)")
    expect(working.get_by_role("listitem")).to_have_text(
        ["Cool Success 1%", "Success 20%", "Fade 51%", "Glitch 28%"]
    )
    enter_dice(phone, 3, 11)
    expect(
        phone.get_by_role("main").get_by_text("Enter a whole number from 1 to 10.")
    ).to_be_visible()
    phone.get_by_label("Die 2", exact=True).fill("9")
    tap(phone, "Use these dice")
    expect_verdict(phone, "17: Fade")
    expect(latest(phone).get_by_role("row", name="Moderate")).to_contain_text("17")

    phone.reload()
    tap(phone, "Luck +3: Success: Kit: Sweet-talk on Orderly 1")
    expect_verdict(phone, "20: Success")
    expect(phone.get_by_role("listitem", name="Kit").get_by_label("Luck: 2 of 3")).to_be_visible()

    tap(phone, "Sneak: Kit")
    pick(phone, "Orderly 1: +4")
    enter_dice(phone, 3, 5, 1, 4)
    expect_verdict(phone, "12: Success")
    expect(latest(phone).get_by_role("row", name="1–5")).to_contain_text("+3")


def test_a_player_on_a_link_types_the_numbers_that_the_gm_calls(page, site_url):
    page.goto(f"{site_url}#/link/{links.pack(links.for_players(GAME, GAME.sample(), 'clinic'))}")
    page.get_by_role("button", name="Kit").click()
    tap(page, "Sweet-talk: Kit")
    page.get_by_role("group", name="Wits, as the GM gives it").get_by_label("Hard (20)").check()
    enter_dice(page, 3, 9)
    expect_verdict(page, "17: Fade")

    tap(page, "Sneak: Kit", "Roll")
    expect(page.get_by_text("Enter the bonus that the GM adds.")).to_be_visible()
    page.get_by_label("GM's bonus", exact=True).fill("4")
    enter_dice(page, 2, 2, 2, 2)
    expect_verdict(page, "8: Fade")


def test_a_long_name_never_scrolls_the_page_sideways(phone):
    name = "W" * 80
    phone.set_viewport_size({"width": 320, "height": 640})
    tap(phone, "Cast", "Edit Kit")
    phone.get_by_label("Name", exact=True).fill(name)
    tap(phone, "Save", "Play")
    for button, heading in [
        ("Take turns: everyone", "Round 1"),
        (f"Sweet-talk: {name}", "'s trick"),
        ("Roll", "Sweet-talk on"),
    ]:
        tap(phone, button)
        expect(phone.get_by_role("heading", name=heading)).to_be_visible()
        assert phone.evaluate("document.documentElement.scrollWidth") == 320
