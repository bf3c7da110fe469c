"""StoryHammer at 360 px."""

import re

import pytest
from playwright.sync_api import expect

from games.storyhammer.playing import foe, lead
from support.steps import build_an_action, member, open_sheet, pick, play_the_sample, tap, token
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.fight import Fight
from tableside.table.sharing import links

AWKWARD_NAME = '<b>Zoë</b> "龍" 🐉'


@pytest.fixture
def begin(page, site_url):
    """Opens an encounter with the given cast, from a link."""

    def open_link(*cast):
        fight = Fight(title="Test", cast=cast)
        document = links.for_narrator(GAME, fight, "test")
        page.goto(f"{site_url}#/link/{links.pack(document)}")

    return open_link


def group(page, name):
    return page.get_by_role("group", name=name, exact=True)


def panel(page, title):
    return page.get_by_role("article", name=title)


def shows(within, *texts):
    for text in texts:
        expect(within.get_by_text(text).first).to_be_visible()


def reveal(page, **hands):
    for name, ranks in hands.items():
        for rank in ranks.split():
            tap(group(page, f"{name}'s cards"), rank)
    tap(page, "Reveal")


def reload(page):
    """Everything on the screen comes back as it was."""
    before = page.get_by_role("main").text_content()
    page.reload()
    expect(page.get_by_role("main")).to_have_text(before)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_newcomer_draws_in_three_taps_and_can_neither_reload_nor_undo_it_away(page, site_url):
    page.goto(site_url)
    play_the_sample(page)
    pick(page, "Isa")
    expect(token(page, "Deckhand 1")).to_have_accessible_name(re.compile("target, 91%$"))
    pick(page, "Deckhand 1")
    hand = panel(page, "Isa: Boat hook on Deckhand 1")
    cards = hand.locator(".dealt").first.get_by_role("img")
    expect(cards).to_have_count(4)
    drawn = cards.all_text_contents()
    reload(page)
    tap(page, "Undo")
    expect(cards).to_have_count(0)
    tap(page, "Log")
    entry = page.get_by_role("listitem").filter(has_text="Isa drew")
    expect(entry).to_contain_text(re.compile(f"{' '.join(drawn)}.*Undone"))
    tap(page, "Redo")
    expect(entry).not_to_contain_text("Undone")
    tap(page, "Play")
    expect(cards).to_have_text(drawn)


def test_cast_is_kept_through_bad_input_copies_and_removals(page, site_url):
    page.goto(site_url)
    tap(page, "One-off of StoryHammer")
    tap(page, "Add character")
    labor = page.get_by_role("spinbutton", name="Labor")
    labor.fill("11")
    page.get_by_text("Other abilities and lobes").click()
    tap(page, "Add ability")
    page.get_by_label("Ability name").fill("Surge")
    tap(page, "Save")
    expect(labor).to_have_accessible_description("Enter a whole number from 1 to 10.")
    name = page.get_by_label("Name", exact=True)
    expect(name).to_have_accessible_description("Name cannot be empty.")
    name.fill(AWKWARD_NAME)
    labor.fill("4")
    tap(page, "Save")
    shows(open_sheet(page, AWKWARD_NAME), AWKWARD_NAME, "Labor 4", "Move 2", "Surge 2", "10 of 10")
    tap(page, "Cast", f"Copy {AWKWARD_NAME}")
    tap(page, f"Remove {AWKWARD_NAME} 1")
    tap(page, f"Edit {AWKWARD_NAME} 2")
    tap(page, "Raise Size")
    tap(page, "Save")
    expect(member(page, f"{AWKWARD_NAME} 2")).to_be_visible()
    expect(member(page, f"{AWKWARD_NAME} 1")).to_have_count(0)
    shows(open_sheet(page, f"{AWKWARD_NAME} 2"), "Size +1")


def test_tables_view_is_safe_to_pass_around(page, begin):
    begin(lead("Ann"), foe("Ox", size=2, set_max_vim=777), foe("Spy", hidden=True))

    def build_the_attack():
        build_an_action(page, "Ann")
        page.get_by_role("radio", name="Club").check()

    build_the_attack()
    shows(page, "Target 7, two sizes larger +2 = 9", "Expected trauma")
    tap(page, "Table's view")
    build_the_attack()
    shows(page, "before the Narrator's secrets")
    tap(page, "See the odds")
    shows(page, "Ann needs 9+")
    tap(page, "Cards of Ann")
    reveal(page, Ann="9 2")
    shows(page, "Ox must resist", "Waiting for the Narrator.")
    expect(token(page, "Ox")).to_have_accessible_name("Ox, unhurt")
    reload(page)
    for screen, heading in [
        ("Details", "Ann: Club on Ox"),
        ("Cast", "Cast"),
        ("Log", "Log"),
        ("Play", "Card table"),
    ]:
        tap(page, screen)
        expect(page.get_by_role("heading", name=heading, exact=True, level=2)).to_be_attached()
        assert not re.search(
            r"Spy|\b777\b|sizes larger|Expected", page.get_by_role("main").inner_html()
        )
