"""Half-filled forms in a real browser: what a reload keeps, and what a new trick forgets."""

from playwright.sync_api import expect

from support.steps import build_an_action, control, play_the_sample, tap


def test_a_reload_keeps_an_attack(narrator):
    build_an_action(narrator, "Isa")
    narrator.get_by_label("Who").select_option(label="Odo")
    narrator.get_by_role("radio", name="Lullaby").check()
    narrator.get_by_role("radio", name="Hound 2").check()
    narrator.get_by_text("Change the attack").click()
    difficulty = narrator.get_by_role("spinbutton", name="Target difficulty")
    difficulty.fill("4")
    narrator.reload()
    expect(difficulty).to_have_value("4")
    expect(narrator.get_by_label("Who")).to_have_value("odo")
    expect(narrator.get_by_role("radio", name="Hound 2")).to_be_checked()


def test_real_dice_for_a_new_trick_start_empty_and_at_the_top(new_phone, site_url):
    page = new_phone(viewport={"width": 360, "height": 360})
    page.goto(site_url)
    play_the_sample(page, "Ghostburn")

    def start_a_trick():
        build_an_action(page, "Kit")
        tap(page, "Real dice")
        expect(control(page, "10")).to_be_visible()

    start_a_trick()
    tap(page, "10")
    entered = page.get_by_role("button", name="Take back")
    expect(entered).to_have_count(1)
    page.evaluate("scrollTo(0, 1000)")
    assert page.evaluate("scrollY") > 0
    page.go_back()
    tap(page, "Details", "Drop")
    start_a_trick()
    expect(entered).to_have_count(0)
    assert page.evaluate("scrollY") == 0
