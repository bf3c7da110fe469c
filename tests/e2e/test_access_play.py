"""Playing by keyboard, by ear and with the Back button."""

import re

from playwright.sync_api import expect

from support.steps import TITLE, build_an_action, control, next_step, reach, tap, token
from tableside.web.games.storyhammer.glossary import TERMS

# Whether the middle of the focused control is on the screen, with no bar over it.
# A zone's button is the whole of its card, and has the tokens on top.
FOCUS_IS_IN_SIGHT = """() => {
  const { x, y, width, height } = document.activeElement.getBoundingClientRect();
  const whole = document.activeElement.closest(".zone") ?? document.activeElement;
  return whole.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


def scrolled(page):
    return page.evaluate("scrollY")


def press(wanted):
    """Tab to a control, and press Enter on it."""
    page = wanted.page
    wanted.wait_for()
    for _ in range(40):
        page.keyboard.press("Tab")
        assert page.evaluate(FOCUS_IS_IN_SIGHT)
        if wanted.evaluate("(control) => control === document.activeElement"):
            return page.keyboard.press("Enter")
    raise AssertionError(f"Tab never reaches {wanted}.")


def test_a_draw_is_made_by_keyboard_alone_and_read_aloud(page, site_url):
    page.goto(site_url)
    press(control(page, "Play the sample"))
    expect(heading(page, "Card table")).to_be_focused()
    press(token(page, "Isa"))
    expect(token(page, "Isa")).to_have_attribute("aria-pressed", "true")
    press(control(page, "Other action"))
    expect(heading(page, "Build an action")).to_be_focused()
    press(control(page, "Real cards"))
    for rank in "2348":
        page.get_by_role("button", name=rank, exact=True).press("Enter")
        expect(page.locator("#app :focus")).to_have_count(1)
    press(control(page, "Reveal"))
    expect(page.get_by_role("article", name="Isa: Labor")).to_be_focused()
    expect(page.locator("#news[aria-live]")).to_contain_text(re.compile("Isa.*success", re.I))

    press(token(page, "Tam"))
    press(token(page, "Hound 2"))
    hand = page.get_by_role("article", name="Tam: Sling on Hound 2")
    expect(token(page, "Hound 2")).to_be_focused()
    spoken = hand.locator(".dealt").first.get_by_role("img", name=re.compile(r"\w+ of \w+"))
    expect(spoken).to_have_count(4)
    expect(page.locator("#news[aria-live]")).to_contain_text(re.compile(r"Tam drew \w+ of \w+"))


def test_a_round_is_played_by_keyboard_and_the_focus_is_never_lost(narrator):
    press(control(narrator, "Start a fight"))
    expect(heading(narrator, "Round 1")).to_be_visible()
    while not heading(narrator, "Round 2").count():
        expect(narrator.locator("#app :focus")).to_have_count(1)
        press(next_step(narrator))
    expect(narrator.locator("#news[aria-live]")).to_contain_text("Round 2")


def test_a_term_explains_itself(narrator):
    build_an_action(narrator, "Isa")
    narrator.get_by_text("Target difficulty", exact=True).tap(position={"x": 20, "y": 10})
    line = narrator.get_by_role("complementary", name="Explanation")
    expect(line).to_contain_text(TERMS["Target difficulty"])
    expect(narrator.get_by_role("spinbutton", name="Target difficulty")).not_to_be_focused()
    narrator.go_back()
    expect(line).to_be_hidden()


def test_the_keyboard_reaches_the_terms_of_a_screen_even_those_on_its_buttons(narrator):
    build_an_action(narrator, "Isa")
    expect(narrator.get_by_role("radio", name="Focal")).to_be_visible()
    narrator.get_by_role("link", name="Rules").press("Enter")
    narrator.get_by_text("Terms on the last screen").press("Enter")
    recent = narrator.get_by_role("group").filter(has_text="Terms on the last screen")
    expect(recent.get_by_text(TERMS["Focal"])).to_be_visible()
    expect(recent).not_to_contain_text(TERMS["Overkill"])


def test_back_skips_finished_forms_and_returns_to_the_same_place(narrator):
    tap(narrator, "Cast")
    edit = reach(narrator, "Edit Hound ×3")
    for ending in ("Cancel", "Save"):
        edit.evaluate("(link) => link.scrollIntoView({ block: 'center' })")
        place = scrolled(narrator)
        edit.click()
        expect(heading(narrator, "Edit Hound ×3")).to_be_in_viewport()
        tap(narrator, ending)
        expect(edit).to_be_focused()
        assert scrolled(narrator) == place > 0
    narrator.get_by_label("Menu for Hound ×3").click()
    place = scrolled(narrator)
    tap(narrator, "Log")
    expect(heading(narrator, "Log")).to_be_in_viewport()
    narrator.go_back()
    expect(narrator.get_by_label("Menu for Hound ×3")).to_be_in_viewport()
    assert scrolled(narrator) == place > 0
    narrator.go_back()
    expect(token(narrator, "Isa")).to_be_visible()
    narrator.go_back()
    expect(heading(narrator, "Your campaigns")).to_be_visible()


def test_focus_caret_and_scroll_stay_put_through_redraws(narrator):
    tap(narrator, "Cast")
    tap(narrator, "Edit Isa")
    name = narrator.get_by_role("textbox", name="Name", exact=True).first
    name.fill("Tm")
    name.press("ArrowLeft")
    narrator.keyboard.type("a")
    expect(narrator.get_by_text("already called Tam")).to_be_visible()
    narrator.keyboard.type("r ")
    expect(name).to_have_value("Tar m")
    expect(name).to_be_focused()

    more = narrator.get_by_role("button", name="Raise Will")
    more.focus()
    place = scrolled(narrator)
    for _ in range(2):
        narrator.keyboard.press("Enter")
    expect(narrator.get_by_role("spinbutton", name="Will", exact=True)).to_have_value("5")
    expect(more).to_be_focused()
    assert scrolled(narrator) == place > 0


def test_turning_the_phone_and_back_keeps_the_place(narrator):
    tap(narrator, "Cast")
    expect(heading(narrator, "Cast")).to_be_visible()
    narrator.evaluate("scrollTo(0, 100)")
    for width, height in (740, 360), (360, 740):
        narrator.set_viewport_size({"width": width, "height": height})
        narrator.evaluate("new Promise(requestAnimationFrame)")
    assert scrolled(narrator) == 100


def test_the_last_table_can_be_read_but_not_tapped_until_python_is_ready(narrator):
    while not narrator.evaluate("localStorage.getItem('tableside/last-view')"):
        narrator.wait_for_timeout(100)
    held = []
    narrator.route("**/*.wasm", lambda route: held.append(route))
    narrator.reload()
    expect(heading(narrator, TITLE)).to_be_visible()
    expect(token(narrator, "Isa")).to_have_accessible_name(re.compile("^Isa, 12 of 12"))
    expect(narrator.get_by_role("link")).to_have_count(0)
    expect(narrator.get_by_role("button", disabled=False)).to_have_count(0)
    expect(narrator.locator("#token-isa + .face")).to_have_css("opacity", "0.45")
    narrator.set_viewport_size({"width": 568, "height": 320})
    caption = narrator.get_by_role("status").bounding_box()
    assert (
        caption["y"] + caption["height"] <= narrator.get_by_role("banner").bounding_box()["height"]
    )
    held[0].continue_()
    expect(token(narrator, "Isa")).to_be_enabled()
