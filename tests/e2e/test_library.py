"""Keeping encounters, coming back to them, and moving them to another device."""

from markdown_it import MarkdownIt
from playwright.sync_api import expect

from steps import (
    TITLE,
    download,
    expect_cast,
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
    lines = page.get_by_role("list", name="Log").get_by_role("listitem")
    expect(lines.first).to_be_visible()
    return lines.all_inner_texts()


def test_rename_copy_delete_bring_back_and_go_on(page, site_url):
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "All encounters")
    tap(page, f"Manage {TITLE}")
    page.get_by_label("Title").fill(NAME)
    tap(page, "Rename")
    tap(page, f"Manage {NAME}")
    tap(page, "Make a copy")
    tap(page, f"Manage {NAME}")
    tap(page, "Delete")
    expect(shelf(page)).to_have_count(1)

    page.get_by_text("Deleted (1)").click()
    page.get_by_role("list", name="Deleted").get_by_role("link").click()
    tap(page, "Bring it back")
    expect(shelf(page)).to_contain_text([NAME, f"{NAME} (copy)"])

    tap(page, f"Manage {NAME}")
    tap(page, "Next encounter")
    expect(page.get_by_role("heading", level=1)).to_have_text(f"{NAME} 2")
    expect_cast(page, has="Isa", lacks=["Tollkeeper"])


def test_a_closed_tab_comes_back_to_the_same_draw(page, site_url):
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "Act: Isa")
    tap(page, "Draw")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    expect(page.get_by_role("link", name="Play", exact=True)).to_have_attribute(
        "aria-current", "page"
    )
    table, log = page.locator("#content").inner_text(), log_of(page)
    page.close()

    page = page.context.new_page()
    page.goto(site_url)
    expect(page.locator("#content")).to_have_text(table, use_inner_text=True)
    assert log_of(page) == log


def test_a_backup_restores_everything_after_a_wipe(page, site_url):
    page.goto(site_url)
    play_the_sample(page)
    remove(page, "Tam")
    tap(page, "Keep Tollkeeper")
    tap(page, "Dismiss")
    log = log_of(page)
    tap(page, "All encounters")
    play_the_sample(page, "Story Arc")
    tap(page, "All encounters")
    backup = download(page, "Back up everything")

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.get_by_role("heading", name="Start an encounter")).to_be_visible()
    expect(shelf(page)).to_have_count(0)
    page.get_by_label("Restore a backup").set_input_files(backup)
    expect(page.get_by_text("Restored 2 encounters and 1 kept character.")).to_be_visible()

    page.reload()
    expect(shelf(page)).to_contain_text(["Story Arc", "StoryHammer"])
    open_from_shelf(page, TITLE)
    assert log_of(page) == log
    expect_cast(page, has="Isa", lacks=["Tam"])
    tap(page, "Kept characters")
    tap(page, "Add Tollkeeper")
    tap(page, "Cast")
    expect(member(page, "Tollkeeper 2")).to_be_visible()


def test_the_log_exports_as_markdown_with_names_as_text(page, site_url):
    page.goto(site_url)
    play_the_sample(page)
    tap(page, "Cast")
    tap(page, "Add character")
    page.get_by_label("Name", exact=True).fill(NAME)
    tap(page, "Save")
    expect(member(page, NAME)).to_be_visible()
    tap(page, "Log")
    markdown = download(page, "Save as Markdown").read_text("utf-8")

    reader = page.context.new_page()
    reader.set_content(MarkdownIt().render(markdown))
    expect(reader.get_by_role("listitem")).to_have_text([f"{NAME} joins the cast."])
