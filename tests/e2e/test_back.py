"""Back goes to where the reader came from, and never into a step that is done with."""

from playwright.sync_api import expect

from support.live_tables import join_link
from support.steps import TITLE, make_it_a_one_off, paste_box, remove, shelf, tap


def expect_screen(page, heading):
    expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()


def back_to(page, heading):
    page.go_back()
    expect_screen(page, heading)


def test_back_passes_over_what_the_narrator_has_finished(narrator):
    make_it_a_one_off(narrator)
    tap(narrator, "Log", "Cast", "Kept characters", "Back to the cast", "Edit Isa", "Save")
    tap(narrator, "Spreadsheet")
    narrator.get_by_label("Or paste cells").fill("Name\nAsh")
    tap(narrator, "Add 1 character")
    expect_screen(narrator, "Cast")
    narrator.wait_for_url("**/cast")
    back_to(narrator, "Log")

    tap(narrator, "Share", "Open a live table")
    expect(join_link(narrator)).to_be_visible()
    narrator.get_by_text("Close the table").click()
    tap(narrator, "Close it")
    narrator.wait_for_url("**/share")
    back_to(narrator, "Log")

    tap(narrator, "All campaigns", f"Manage {TITLE}", "Make a copy")
    expect(shelf(narrator)).to_have_count(2)
    back_to(narrator, "Log")


def test_back_does_not_open_a_link_again(narrator, new_phone, site_url):
    player = new_phone()
    player.goto(site_url)
    for leaving, answer in [("Tam", "Isa"), ("Odo", "Keep mine as it is"), ("Wren", "Update")]:
        remove(narrator, leaving)
        tap(narrator, "Share")
        link = narrator.get_by_label("Address of the players' link").input_value()
        paste_box(player).fill(link)
        tap(player, "Open the link", answer)
        expect_screen(player, TITLE)
        back_to(player, "Tableside")
        expect(shelf(player)).to_have_count(1)
