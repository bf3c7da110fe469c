"""Typing into the log, and the share sheet, which only a browser has."""

from playwright.sync_api import expect

from support.steps import tap


def test_the_recap_reaches_the_share_sheet_with_no_secret(narrator):
    narrator.evaluate("() => { navigator.share = async (data) => { window.shared = data; }; }")
    tap(narrator, "Log")
    narrator.get_by_text("Write a line").click()
    for text, secret in (("The ferryman is bribed.", True), ("Fog lies on the river.", False)):
        narrator.get_by_label("Your line").fill(text)
        narrator.get_by_label("For the Narrator alone").set_checked(secret)
        tap(narrator, "Add to the log")
        expect(narrator.get_by_role("listitem").filter(has_text=text)).to_be_visible()
        expect(narrator.get_by_label("Your line")).to_have_value("")
    tap(narrator, "Recap")
    tap(narrator, "Share the recap")
    title = "The Toll at Heron Ferry"
    shared = narrator.evaluate("window.shared")
    assert shared == {"title": title, "text": f"{title}\n\n• Fog lies on the river."}
