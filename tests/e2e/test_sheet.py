"""A sheet, its gear and its form on a small phone."""

from playwright.sync_api import expect

from support.fingers import double_tap
from support.steps import control, open_sheet, outcome, pick, tap

SCREEN = {"width": 360, "height": 640}


def test_the_last_stone_is_slung_and_the_next_waits_for_the_narrator(narrator):
    narrator.set_viewport_size(SCREEN)
    stones = open_sheet(narrator, "Tam").get_by_role("listitem").filter(has_text="Sling stones")
    stones.get_by_role("link").click()
    narrator.get_by_label("Count", exact=True).fill("3")
    tap(narrator, "Save")
    double_tap(control(narrator, "Lower Sling stones"))
    expect(stones.locator(".counter b")).to_have_text("1")
    tap(narrator, "Play")
    pick(narrator, "Tam", "Tollkeeper")
    expect(outcome(narrator)).to_be_visible()
    narrator.reload()
    open_sheet(narrator, "Tam")
    expect(control(narrator, "Lower Sling stones")).to_be_disabled()

    tap(narrator, "Undo", "Lower Sling stones", "Play")
    pick(narrator, "Tam", "Tollkeeper")
    expect(narrator.locator("#middle")).to_contain_text("Tam has no Sling stones left.")
    expect(control(narrator, "Allow it anyway")).to_be_in_viewport()


def test_the_character_form_fits_on_two_screens(narrator):
    narrator.set_viewport_size(SCREEN)
    tap(narrator, "Cast", "Add character")
    expect(narrator.get_by_label("Start from")).to_be_visible()
    assert narrator.evaluate("document.documentElement.scrollHeight") <= 2 * SCREEN["height"]
