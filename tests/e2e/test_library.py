"""Keeping encounters, coming back to them, and moving them to another device."""

from markdown_it import MarkdownIt
from playwright.sync_api import expect

from support.steps import (
    TITLE,
    build_an_action,
    download,
    expect_cast,
    log_lines,
    make_it_a_one_off,
    member,
    open_from_shelf,
    play_the_sample,
    remove,
    shelf,
    tap,
)

NAME = '<b>Zoë</b> "龍" 🐉 *[x](y)*'


def log_of(page):
    tap(page, "Log")
    expect(log_lines(page).first).to_be_visible()
    return log_lines(page).all_inner_texts()


def test_rename_copy_delete_bring_back_and_go_on(narrator):
    make_it_a_one_off(narrator)
    tap(narrator, "All campaigns")
    tap(narrator, f"Manage {TITLE}")
    narrator.get_by_label("Title").fill(NAME)
    tap(narrator, "Rename")
    tap(narrator, f"Manage {NAME}")
    tap(narrator, "Make a copy")
    tap(narrator, f"Manage {NAME}")
    tap(narrator, "Delete")
    expect(shelf(narrator)).to_have_count(1)

    narrator.get_by_text("Deleted (1)").click()
    narrator.get_by_role("list", name="Deleted").get_by_role("link").click()
    tap(narrator, "Bring it back")
    expect(shelf(narrator)).to_contain_text([f"{NAME} (copy)", NAME])

    open_from_shelf(narrator, NAME)
    tap(narrator, "Scenes", "Next scene")
    expect(narrator.get_by_role("heading", level=1)).to_have_text("Scene 2")
    expect_cast(narrator, has="Isa", lacks=["Tollkeeper"])


def test_a_closed_tab_comes_back_to_the_same_draw(narrator, site_url):
    build_an_action(narrator, "Isa")
    tap(narrator, "Draw")
    expect(narrator.get_by_role("button", name="Undo")).to_be_enabled()
    expect(narrator.get_by_role("link", name="Play", exact=True)).to_have_attribute(
        "aria-current", "page"
    )
    table, log = narrator.locator("#content").inner_text(), log_of(narrator)
    narrator.close()

    page = narrator.context.new_page()
    page.goto(site_url)
    expect(page.locator("#content")).to_have_text(table, use_inner_text=True)
    assert log_of(page) == log


def test_a_backup_restores_everything_after_a_wipe(narrator):
    remove(narrator, "Tam")
    tap(narrator, "Keep Tollkeeper")
    tap(narrator, "Dismiss")
    log = log_of(narrator)
    tap(narrator, "All campaigns")
    play_the_sample(narrator, "Story Arc")
    tap(narrator, "All campaigns")
    backup = download(narrator, "Back up everything")

    narrator.evaluate("localStorage.clear()")
    narrator.reload()
    expect(narrator.get_by_role("heading", name="Your game, on one table")).to_be_visible()
    expect(shelf(narrator)).to_have_count(0)
    narrator.get_by_label("Open a file").set_input_files(backup)
    expect(narrator.get_by_text("Restored 1 kept character.")).to_be_visible()

    narrator.reload()
    expect(shelf(narrator)).to_contain_text(["Story Arc", "StoryHammer"])
    open_from_shelf(narrator, TITLE)
    assert log_of(narrator) == log
    expect_cast(narrator, has="Isa", lacks=["Tam"])
    tap(narrator, "Kept characters")
    tap(narrator, "Add Tollkeeper")
    tap(narrator, "Cast")
    expect(member(narrator, "Tollkeeper 2")).to_be_visible()


def test_the_log_exports_as_markdown_with_names_as_text(narrator):
    tap(narrator, "Cast")
    tap(narrator, "Add character")
    narrator.get_by_label("Name", exact=True).fill(NAME)
    tap(narrator, "Save")
    expect(member(narrator, NAME)).to_be_visible()
    tap(narrator, "Log")
    markdown = download(narrator, "Save as Markdown").read_text("utf-8")

    reader = narrator.context.new_page()
    reader.set_content(MarkdownIt().render(markdown))
    expect(reader.get_by_role("listitem")).to_have_text([f"{NAME} joins the cast."])
