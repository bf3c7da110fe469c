"""Ghostburn on a phone, from the sample encounter."""

import pytest
from playwright.sync_api import expect

from support.steps import pick, play_the_sample, tap, token
from tableside.games.ghostburn.game import GAME
from tableside.table.sharing import links


@pytest.fixture
def phone(page, site_url):
    page.goto(site_url)
    play_the_sample(page, "Ghostburn")
    return page


def choose(page, *labels):
    for label in labels:
        page.get_by_label(label, exact=True).check()


def enter_dice(page, *dice):
    tap(page, "Real dice")
    key_in(page, *dice)


def key_in(page, *dice):
    for label, pair in (("Dice", dice[:2]), ("GM's dice", dice[2:])):
        tap(page.get_by_role("group", name=label, exact=True).first, *map(str, pair))
    tap(page, "Use these dice")


def expect_outcome(page, text):
    expect(page.get_by_role("article").get_by_text(text)).to_be_in_viewport(ratio=1)


def test_a_trait_roll_with_luck_then_an_opposed_roll(phone):
    pick(phone, "Kit")
    tap(phone, "Sheet", "Sweet-talk")
    choose(phone, "Orderly 1: Moderate (14)", "Hostile target +1")
    working = phone.get_by_role("region", name="Difficulty and odds")
    expect(working).to_contain_text("Wits: Moderate (14), Hostile target +1 level = Hard (20)")
    expect(working.get_by_role("listitem")).to_have_text(
        ["Cool Success 1%", "Success 20%", "Fade 51%", "Glitch 28%"]
    )
    enter_dice(phone, 3, 9)
    expect_outcome(phone, "Kit's Sweet-talk on Orderly 1 only just works")

    phone.reload()
    tap(phone, "Luck +3: Success")
    expect_outcome(phone, "Kit's Sweet-talk on Orderly 1 succeeds")
    expect(token(phone, "Kit")).to_have_accessible_name("Kit, 20 of 20, 2 Luck")

    # Kit last rolled real dice, so a tap on a target asks for them again.
    pick(phone, "Kit")
    tap(phone, "Sneak")
    pick(phone, "Orderly 1")
    key_in(phone, 3, 5, 1, 4)
    expect_outcome(phone, "12 against 9")
    tap(phone, "Details")
    expect(phone.get_by_role("row", name="1–5")).to_contain_text("+3")


def test_a_player_on_a_link_types_the_numbers_that_the_gm_calls(page, site_url):
    page.goto(f"{site_url}#/link/{links.pack(links.for_players(GAME, GAME.sample(), 'clinic'))}")
    page.get_by_role("button", name="Kit").click()
    pick(page, "Night Chief")
    page.get_by_role("group", name="Wits, as the GM gives it").get_by_label("Hard (20)").check()
    enter_dice(page, 3, 9)
    expect_outcome(page, "Call out 17")

    pick(page, "Kit")
    tap(page, "Sneak")
    pick(page, "Orderly 1")
    tap(page, "Roll")
    expect(page.get_by_text("Enter the bonus that the GM adds.")).to_be_visible()
    page.get_by_label("GM's bonus", exact=True).fill("4")
    enter_dice(page, 2, 2, 2, 2)
    expect_outcome(page, "Call out 8")


def test_a_long_name_never_scrolls_the_page_sideways(phone):
    name = "W" * 80
    phone.set_viewport_size({"width": 320, "height": 640})
    tap(phone, "Cast", "Edit Kit")
    phone.get_by_label("Name", exact=True).fill(name)
    tap(phone, "Save", "Play")
    tap(phone, "Take turns")
    for who, heading in [(name, "20 of 20"), ("Night Chief", "Sweet-talk on")]:
        pick(phone, who)
        expect(phone.get_by_role("heading", name=heading)).to_be_visible()
        assert phone.evaluate("document.documentElement.scrollWidth") == 320
