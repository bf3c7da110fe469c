"""A double tap is one move, and quick deliberate taps all count."""

import pytest
from playwright.sync_api import expect

from support.fingers import DELIBERATE, QUICK, double_tap, middle, touch
from support.live_tables import join_link
from support.steps import (
    TITLE,
    build_an_action,
    control,
    log_lines,
    member,
    play_the_sample,
    reach,
    shelf,
    tap,
)

# Stands in for a move that brings some other control to the place of its button.
REPLACE_WHEN_TAPPED = """(html) => {
  const place = document.querySelector("#screen");
  place.className = "";
  place.innerHTML = "<button>First</button>";
  place.firstChild.onclick = () => {
    place.innerHTML = html;
    place.firstChild.style.cssText = "display: block; width: 100%; min-height: 44px; margin: 0";
  };
}"""


def copies(page):
    return page.get_by_role("listitem", name="Isa")


@pytest.fixture
def copy(narrator):
    tap(narrator, "Cast")
    expect(copies(narrator)).to_have_count(1)
    reach(narrator, "Copy Isa")
    return narrator.get_by_role("button", name="Copy Isa").first


@pytest.fixture
def gm(page, site_url):
    page.set_viewport_size({"width": 360, "height": 640})
    page.goto(site_url)
    play_the_sample(page, "No Dice")
    return page


def test_copy_makes_one_however_the_double_tap_comes(narrator, copy):
    double_tap(copy)
    expect(copies(narrator)).to_have_count(2)
    double_tap(copy, delay=1)  # As when a slow phone is still busy with the first half.
    expect(copies(narrator)).to_have_count(3)
    touch(narrator, *[middle(copy)] * 3, apart=QUICK)
    expect(copies(narrator)).to_have_count(4)
    tap(narrator, "Log", "Cast")
    reach(narrator, "Copy Isa 1")
    copy.dblclick()
    expect(copies(narrator)).to_have_count(5)


def test_deliberate_taps_and_keys_all_count(narrator, copy):
    double_tap(copy, apart=DELIBERATE)
    expect(copies(narrator)).to_have_count(3)
    double_tap(copy)
    copy.press("Enter")
    copy.press("Enter")
    expect(copies(narrator)).to_have_count(6)
    touch(narrator, middle(copy), middle(control(narrator, "Log")))
    expect(log_lines(narrator).first).to_be_visible()


def test_steppers_card_keys_and_undo_count_every_tap(narrator):
    tap(narrator, "Cast", "Remove Tam", "Remove Odo")
    double_tap(control(narrator, "Undo"))
    expect(member(narrator, "Tam")).to_be_visible()

    tap(narrator, "Edit Isa")
    labor = narrator.get_by_role("spinbutton", name="Labor", exact=True)
    labor.fill("2")
    touch(narrator, *[middle(control(narrator, "Raise Labor"))] * 3)
    expect(labor).to_have_value("5")

    tap(narrator, "Cancel", "Play")
    build_an_action(narrator, "Isa")
    tap(narrator, "Real cards")
    double_tap(control(narrator, "7"))
    expect(narrator.get_by_role("button", name="Take back 7")).to_have_count(2)


def test_the_second_half_does_not_land_on_the_next_screen(narrator):
    tap(narrator, "Cast", "Edit Isa")
    double_tap(control(narrator, "Save"))
    expect(narrator.get_by_role("heading", name="Cast", exact=True)).to_be_visible()
    spot, complaint = middle(control(narrator, "Add character")), "Name cannot be empty."
    touch(narrator, spot, spot)  # Save arrives here, and would point at the empty name.
    expect(narrator.get_by_role("heading", name="New character")).to_be_visible()
    expect(narrator.get_by_text(complaint)).to_have_count(0)
    touch(narrator, spot)
    expect(narrator.get_by_text(complaint).first).to_be_visible()


def test_no_kind_of_control_answers_the_second_half(narrator):
    for html, answered in [
        ("<label class=chip><input type=checkbox>Chip</label>", ":checked"),
        ("<details><summary>Fold</summary></details>", "[open]"),
        ("<input>", "input:focus"),
        ("<div class=keypad><button>7</button></div>", "button:focus"),
    ]:
        narrator.evaluate(REPLACE_WHEN_TAPPED, html)
        spot = middle(control(narrator, "First"))
        touch(narrator, spot, spot)
        expect(narrator.locator(f"#screen {answered}")).to_have_count(0)
        touch(narrator, spot)
        expect(narrator.locator(f"#screen {answered}")).to_have_count(1)


def test_a_double_click_still_selects_a_word(narrator):
    narrator.get_by_role("heading", name=TITLE).dblclick(position={"x": 8, "y": 12})
    assert narrator.evaluate("getSelection().toString().trim()") == "The"


def test_again_draws_once(narrator):
    again = narrator.get_by_role("button", name="Again").first
    refusal = control(narrator, "It fails")

    def finish_the_hand():
        """With no Perk Cards, only a near miss waits for anything."""
        expect(again.or_(refusal).first).to_be_visible()
        if refusal.is_visible():
            refusal.click()

    build_an_action(narrator, "Deckhand 1")
    tap(narrator, "Draw")
    finish_the_hand()
    double_tap(again)
    finish_the_hand()
    tap(narrator, "Log")
    expect(log_lines(narrator).filter(has_text="Deckhand 1 drew")).to_have_count(2)


def test_new_period_skips_none(gm):
    build_an_action(gm, "Marit")
    tap(gm, "Declare", "Resolve for Marit", "More moves")
    double_tap(control(gm, "New period"))
    expect(gm.get_by_role("heading", name="Period 2")).to_be_visible()


def declare_a_contest(gm):
    build_an_action(gm, "Jory")
    gm.get_by_role("radio", name="Unknown", exact=True).check()
    tap(gm, "Declare")


def assert_clear_of(spot, button):
    expect(button).to_be_visible()
    box = button.bounding_box()
    assert not box["y"] - 20 < spot[1] < box["y"] + box["height"] + 20


def test_the_seal_is_not_where_the_cover_was_lifted(gm):
    declare_a_contest(gm)
    tap(gm, "Seal the GM's number")
    spot = middle(control(gm, "Lift the cover"))
    touch(gm, spot, spot, apart=0.5)
    assert_clear_of(spot, gm.locator("#next .primary"))
    expect(gm.get_by_role("heading", name="Seal the GM's number")).to_be_visible()


def test_a_seal_that_would_arrive_under_the_finger_is_held_back(gm, new_phone):
    tap(gm, "Share")
    jory = new_phone()
    jory.goto(gm.get_by_label("Address of the players' link").input_value())
    tap(jory, "Jory")
    declare_a_contest(jory)
    opening = control(jory, "Seal Jory's number")
    opening.evaluate(
        "(link) => (link.style.cssText = 'position: fixed; inset: auto 20px 70px; z-index: 9')"
    )
    x, y = middle(opening)
    touch(jory, (x, y), (x, y), apart=0.5)
    seal = jory.locator("#next .primary")
    assert middle(seal)[1] == pytest.approx(y, abs=20)
    touch(jory, (x, y))
    expect(jory.get_by_role("article")).to_contain_text("Jory: sealed")


def test_closing_a_table_and_deleting_for_good_are_not_where_they_were_opened(narrator):
    def open_fold(title, button):
        spot = middle(narrator.get_by_text(title, exact=True))
        touch(narrator, spot, spot)
        assert_clear_of(spot, control(narrator, button))

    tap(narrator, "Share", "Open a live table")
    expect(join_link(narrator)).to_be_visible()
    open_fold("Close the table", "Close it")
    tap(narrator, "Close it", "All campaigns", f"Manage {TITLE}", "Delete")
    expect(shelf(narrator)).to_have_count(0)
    narrator.get_by_text("Deleted (1)").click()
    narrator.get_by_role("list", name="Deleted").get_by_role("link").click()
    open_fold("Delete for good", "Yes, delete for good")
