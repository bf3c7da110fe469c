"""Keeping a party, in a real browser."""

from playwright.sync_api import expect

from support.steps import open_sheet, play_the_sample, tap, token


def test_a_member_is_away_for_a_night_and_comes_back_with_their_points(new_phone, site_url):
    phone = new_phone(viewport={"width": 360, "height": 640})
    phone.goto(site_url)
    play_the_sample(phone)
    tap(phone, "More moves")
    phone.get_by_text("Award points").click()
    phone.get_by_role("group", name="Who earns points").get_by_label("Odo").uncheck()
    tap(phone, "Award")
    expect(phone.get_by_text("Awarded. Isa, Tam and Wren: 1 experience point.")).to_be_visible()

    tap(phone, "Cast")
    tap(phone, "Away: Isa", "Play")
    expect(token(phone, "Tam")).to_be_visible()
    expect(token(phone, "Isa")).to_have_count(0)
    phone.reload()
    tap(phone, "Cast")
    tap(phone, "Back: Isa")
    expect(open_sheet(phone, "Isa")).to_contain_text("(+1)")
