"""What a person does on the page, for the browser tests to share."""

import json
import re
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, Locator, Page, expect

TITLE = "The Toll at Heron Ferry"
_IN_A_MENU = re.compile(
    "(?:Edit|Copy|Hidden copy of|Hide|Reveal|Keep|Remove|Away:|Take along) (.+)"
)


def control(within: Page | Locator, name: str) -> Locator:
    """The first button or link of that name. A move's note is no part of its name."""
    button, link = (within.get_by_role(role, name=name, exact=True) for role in ("button", "link"))
    words = json.dumps(name, ensure_ascii=False)
    move = within.locator(f"button:not(.token):has(> :text-is({words}) + small)")
    return button.or_(link).or_(move).first


def reach(within: Page | Locator, name: str) -> Locator:
    """As `control`. For one such as "Hide Hound 2" on the Cast screen, it opens that row's menu."""
    wanted = control(within, name)
    if about := _IN_A_MENU.fullmatch(name):
        row = member(within if isinstance(within, Page) else within.page, about[1])
        expect(wanted.or_(row).first).to_be_visible()
        if not wanted.is_visible() and row.locator("details:not([open])").count():
            row.locator("summary").click()
        if not wanted.is_visible() and row.locator(".twins").count():
            control(row, about[1]).click()
    return wanted


def tap(within: Page | Locator, *names: str) -> None:
    for name in names:
        reach(within, name).click()
    # The address changes just after the paint, and a test may reload or go back at once.
    page = within if isinstance(within, Page) else within.page
    with suppress(Error):  # The tap has loaded another page.
        page.evaluate("new Promise((resolve) => setTimeout(resolve))")


def token(page: Page, name: str) -> Locator:
    """A character's place on the table. Its spoken name goes on to say how they stand."""
    return page.locator(".tokens").get_by_label(re.compile(f"^{re.escape(name)}(,|$)"))


def pick(page: Page, *names: str) -> None:
    """Tap tokens: a character, and then perhaps their target."""
    for name in names:
        token(page, name).click()


def build_an_action(page: Page, name: str) -> None:
    """Open the full form for a character. On their player's phone they may be picked already."""
    expect(token(page, name)).to_be_enabled()
    if token(page, name).get_attribute("aria-pressed") != "true":
        pick(page, name)
    page.locator("#middle").get_by_role("button", name="the full form").click()


def next_step(page: Page) -> Locator:
    return page.locator("#next .primary")


def outcome(page: Page) -> Locator:
    """The sentence under the hand in the middle."""
    return page.locator("#middle .outcome")


def play_the_sample(page: Page, game: str = "StoryHammer") -> None:
    if game == "StoryHammer":
        tap(page, "Play the sample")
    else:
        tap(page, "New campaign")
        tap(page.get_by_role("region", name=game), "Play the sample")
    expect(page.get_by_role("navigation", name="Scene")).to_be_visible()


def make_it_a_one_off(page: Page) -> None:
    """StoryHammer's sample comes with a second scene."""
    tap(page, "Scenes", "Manage Supper at the Eel Pot", "Delete")


def another_tab(page: Page) -> Page:
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def member(page: Page, name: str) -> Locator:
    """A character's place on the Cast screen, which a twin shares with the others."""
    twin = page.locator(f".twins > :text-is({json.dumps(name, ensure_ascii=False)})")
    shared = page.get_by_role("listitem").filter(has=twin)
    return page.get_by_role("listitem", name=name, exact=True).or_(shared)


def open_sheet(page: Page, name: str) -> Locator:
    tap(page, "Cast")
    member(page, name).get_by_role("link").first.click()
    return page.locator(".sheet:has(> .sheet-head)")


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
    return page.get_by_role("list", name="Your campaigns").locator("> li")


def open_from_shelf(page: Page, title: str) -> None:
    shelf(page).get_by_text(title, exact=True).click()


def paste_box(page: Page) -> Locator:
    """On the first screen, where it is folded away."""
    box = page.get_by_label("Paste a link")
    expect(box).to_be_attached()
    if not box.is_visible():
        page.get_by_text("Open a link or a file").click()
    return box


def log_lines(page: Page) -> Locator:
    return page.get_by_role("list", name="Log, newest first").get_by_role("listitem")


def download(within: Page | Locator, button: str) -> Path:
    page = within if isinstance(within, Page) else within.page
    with page.expect_download() as file:
        tap(within, button)
    return file.value.path()


def stored(page: Page, start: str) -> dict[str, str]:
    """What the browser's storage holds under the keys that start so."""
    everything = page.evaluate("({ ...localStorage })")
    return {key: text for key, text in everything.items() if key.startswith(start)}


def open_altered(page: Page, site_url: str, python: str) -> None:
    """Open the site as another release might be, by running a line of `python` before it starts."""
    # Chromium keeps a page that `page.route` has rewritten from a broker on loopback.
    page.add_init_script(
        f"""document.addEventListener("readystatechange", () => {{
          const script = document.querySelector("script[type=py]");
          if (script) script.text = script.text.replace("await start()", {python!r} + "; $&");
        }}, {{ once: true }})"""
    )
    page.goto(site_url)
