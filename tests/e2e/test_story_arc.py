"""Story Arc on a phone."""

import re

import pytest
from playwright.sync_api import expect

from support.steps import pick, play_the_sample, tap


@pytest.fixture
def phone(page, site_url):
    page.goto(site_url)
    play_the_sample(page, "Story Arc")
    return page


def fill(within, label, value):
    within.get_by_label(label, exact=True).fill(str(value))


def items(within, name):
    return within.get_by_role("list", name=name, exact=True).get_by_role("listitem")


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
    pick(phone, "Vaulter")
    tap(phone, "Act")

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
    verdict = (
        "succeeds by 1 degree" if fallen == "d20 showing 1 scores" else "Vaulter's Jumping fails"
    )
    phone.reload()
    expect(phone.get_by_role("main")).to_be_visible()  # Until then, it is only the last view.
    expect(die).to_have_accessible_name(fallen)
    expect(phone.get_by_role("main").get_by_text(verdict)).to_be_visible()


def test_every_number_lies_on_its_die_and_the_table_does_not_scroll(phone):
    phone.set_viewport_size({"width": 360, "height": 640})
    phone.emulate_media(reduced_motion="reduce")
    pick(phone, "Bram")
    tap(phone, "Act", "Set up", "Real dice", "1", "2", "3", "18", "19", "20", "Use these dice")
    dice = phone.get_by_role("article").get_by_role("img", name="d20 showing")
    expect(dice).to_have_count(6)
    for die in dice.all():
        expect(die).to_be_in_viewport(ratio=1)
        face, number = die.locator("svg").bounding_box(), die.locator("b").bounding_box()
        assert face["y"] < number["y"] + number["height"] / 2 < face["y"] + face["height"]
    assert phone.evaluate("document.documentElement.scrollHeight") == 640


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
    pick(phone, name, "Footman 1")
    phone.get_by_label("Footman 2").check()
    phone.get_by_label(f"{name} with each").check()
    bram = phone.get_by_role("group", name=name).first
    bram.get_by_text("Modifiers").click()
    tap(bram, "Raise Drama")
    expect(phone.get_by_role("list", name=f"Odds: {name} against Footman")).to_have_count(2)
    expect_to_fit()
    tap(phone, "Roll")
    expect(
        phone.get_by_role("main").get_by_text(re.compile(r"W…? (beats|ties with|loses to) "))
    ).to_be_visible()
    expect_to_fit()
