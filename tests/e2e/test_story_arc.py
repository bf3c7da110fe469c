"""Story Arc on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support.steps import play_the_sample, tap


@pytest.fixture
def phone(page, site_url):
    page.goto(site_url)
    play_the_sample(page, "Story Arc")
    return page


def fill(within, label, value):
    within.get_by_label(label, exact=True).fill(str(value))


def items(within, name):
    return within.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def enter_dice(phone, *faces):
    tap(phone, "Real dice")
    for at, face in enumerate(faces, 1):
        fill(phone, f"Die {at}", face)
    tap(phone, "Score the dice")


def test_the_published_example_spills_into_strength_and_rolls_one_die(phone):
    tap(phone, "Cast")
    tap(phone, "Add character")
    fill(phone, "Name", "Vaulter")
    for noun, name, score in [("Attribute", "Strength", 4), ("Skill", "Jumping", 6)]:
        tap(phone, f"Add {noun.lower()}")
        row = phone.get_by_role("group", name=f"{noun} 1")
        fill(row, f"{noun} name", name)
        fill(row, "Score", score)
    tap(phone, "Save")
    expect(phone.get_by_role("listitem", name="Vaulter")).to_be_visible()
    tap(phone, "Play")
    tap(phone, "Act: Vaulter")

    tap(phone, "−14 Incredibly difficult")
    expect(phone.get_by_role("button", name="Fail without a roll")).to_be_visible()
    fill(phone, "Amusement", 4)
    fill(phone, "Drama", 3)
    expect(items(phone, "Skill ledger")).to_have_text(
        ["Jumping 6", "Difficulty −14", "Amusement +4", "Drama +3", "Skill 1"]
    )

    fill(phone, "Amusement", 0)
    fill(phone, "Drama", 0)
    tap(phone, "−8 Very difficult")
    expect(items(phone, "Dice ledger")).to_have_text(["Strength 4", "Spill −3", "Dice 1"])
    expect(phone.get_by_role("img", name="d20 lost")).to_have_count(3)
    expect(phone.get_by_role("cell")).to_have_text(["95%", "100%", "5%", "5%"])

    tap(phone, "Roll")
    die = phone.get_by_role("img", name="d20 showing")
    expect(die).to_have_count(1)
    fallen = die.get_attribute("aria-label")
    verdict = "1 degree: Success" if fallen == "d20 showing 1 scores" else "0 degrees: Failure"
    phone.reload()
    expect(phone.get_by_role("main")).to_be_visible()  # Until then, it is only the last view.
    expect(die).to_have_accessible_name(fallen)
    expect(phone.get_by_role("main").get_by_text(verdict)).to_be_visible()


def test_real_dice_are_checked_scored_and_read_on_the_narrators_chart(phone):
    tap(phone, "Success chart")
    tap(phone, "Add label")
    fill(phone, "From degrees", 2)
    fill(phone, "Label", "<b>Stylish</b>")
    tap(phone, "Save")
    tap(phone, "Act: Kit")
    tap(phone, "Set up")
    enter_dice(phone, 12, 13, 1, 21, 7)
    expect(
        phone.get_by_role("main").get_by_text("Enter a whole number from 1 to 20.")
    ).to_be_visible()
    fill(phone, "Die 4", 20)
    tap(phone, "Score the dice")
    expect(phone.get_by_role("img", name="scores")).to_have_text(["12", "1", "7"])
    expect(phone.get_by_role("main").get_by_text("3 degrees: <b>Stylish</b>")).to_be_visible()

    tap(phone, "Overrule")
    fill(phone, "Degrees", 0)
    tap(phone, "Set the degrees")
    expect(phone.get_by_role("main").get_by_text("0 degrees: Failure")).to_be_visible()
    tap(phone, "Undo")
    expect(phone.get_by_role("main").get_by_text("3 degrees: <b>Stylish</b>")).to_be_visible()


def test_a_contest_of_three_has_odds_a_ranking_and_margins_and_keeps_the_foes_scores(phone):
    tap(phone, "Contest: Bram")
    phone.get_by_label("Kit", exact=True).check()
    phone.get_by_label("Footman 1").check()
    expect(phone.get_by_role("list", name=re.compile("Odds: .*first place"))).to_have_count(3)
    tap(phone, "Set up")
    enter_dice(phone, 1, 2, 13, 14, 15, 16)
    enter_dice(phone, 1, 19, 20)
    # Against Bram's 2, the Footman has four dice at 45%: three or more, exactly two, or fewer.
    expect(items(phone, "Odds: Footman 1, for first place")).to_have_text(
        ["Win 24.1%", "Tie 36.8%", "Lose 39.1%"]
    )
    enter_dice(phone, 9, 8, 7, 6)
    expect(phone.get_by_role("main").get_by_text("Footman 1 wins")).to_be_in_viewport()
    expect(items(phone, "Ranking")).to_contain_text(["1. Footman 1", "2. Bram", "3. Kit"])
    expect(items(phone, "Margins")).to_have_text(
        [
            "Footman 1 beats Bram by 2 degrees",
            "Footman 1 beats Kit by 3 degrees",
            "Bram beats Kit by 1 degree",
        ]
    )

    footman = phone.get_by_role("group", name="Footman 1")
    expect(footman).to_contain_text("Wrestling 9")
    tap(phone, "Table's view")
    expect(footman).not_to_contain_text("Wrestling")
    expect(footman).to_contain_text("4 degrees")


def test_one_with_a_long_name_faces_a_group_on_a_narrow_phone(phone):
    name = "W" * 80
    phone.set_viewport_size({"width": 320, "height": 640})

    def expect_to_fit():
        assert phone.evaluate("document.documentElement.scrollWidth") <= 320

    tap(phone, "Cast")
    tap(phone, "Edit Bram")
    fill(phone, "Name", name)
    fill(phone.get_by_role("group", name="Skill 1"), "Skill name", name)
    tap(phone, "Save")
    expect(phone.get_by_role("listitem", name=name)).to_be_visible()
    tap(phone, "Play")
    tap(phone, f"Contest: {name}")
    phone.get_by_label("Footman 1").check()
    phone.get_by_label("Footman 2").check()
    phone.get_by_label(f"{name} with each").check()
    bram = phone.get_by_role("group", name=name).first
    bram.get_by_text("Modifiers").click()
    tap(bram, "Raise Drama")
    expect(phone.get_by_role("list", name=f"Odds: {name} against Footman")).to_have_count(2)
    expect_to_fit()
    tap(phone, "Roll")
    expect(
        phone.get_by_role("main").get_by_text(re.compile(r"W: \d won, \d tied, \d lost"))
    ).to_be_visible()
    expect_to_fit()
