"""What a person does with the library, for the browser tests to share."""

from playwright.sync_api import Locator, Page, expect

TITLE = "The Toll at Heron Ferry"


def tap(within: Page | Locator, name: str) -> None:
    button, link = (within.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    button.or_(link).click()


def play_the_sample(page: Page, game: str = "StoryHammer") -> None:
    tap(page.get_by_role("region", name=game), "Play the sample")
    expect(page.get_by_role("navigation", name="Encounter")).to_be_visible()


def another_tab(page: Page) -> Page:
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def member(page: Page, name: str) -> Locator:
    """A character's place on the Cast screen."""
    return page.get_by_role("listitem", name=name, exact=True)


def remove(page: Page, name: str) -> None:
    """A move that leaves no room for chance."""
    tap(page, "Cast")
    tap(page, f"Remove {name}")
    expect(member(page, name)).to_have_count(0)


def expect_cast(page: Page, *, has: str, lacks: list[str]) -> None:
    tap(page, "Cast")
    expect(member(page, has)).to_be_visible()
    for name in lacks:
        expect(member(page, name)).to_have_count(0)


def shelf(page: Page) -> Locator:
    return page.get_by_role("list", name="Your encounters").get_by_role("listitem")


def open_from_shelf(page: Page, title: str) -> None:
    shelf(page).get_by_text(title, exact=True).click()


def download(within: Page | Locator, button: str):
    page = within if isinstance(within, Page) else within.page
    with page.expect_download() as file:
        tap(within, button)
    return file.value.path()
