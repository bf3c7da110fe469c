"""The emblems and the typefaces, which are files of their own."""

import re

from playwright.sync_api import expect

from support.serving import serving
from support.steps import play_the_sample, tap

SHOWN = """() => [...document.querySelectorAll(".emblem")].map((each) => each.classList[1])"""
TYPEFACES = """async () => [...await document.fonts.ready]
  .filter((face) => face.status === "loaded").map((face) => face.family.replaceAll('"', ""))"""


def test_only_the_emblems_on_show_are_fetched(page, site_url):
    asked = set()
    page.on("request", lambda sent: asked.update(re.findall(r"(emblem-.+)-\w+\.svg", sent.url)))
    page.goto(site_url)
    expect(page.get_by_role("button", name="Play the sample").first).to_be_visible()
    shown = set(page.evaluate(SHOWN))
    with page.expect_response("**/emblem-hound-*"):
        play_the_sample(page)
    assert asked <= shown | set(page.evaluate(SHOWN))
    assert sorted(page.evaluate(TYPEFACES)) == ["Figtree Variable", "Fraunces Variable"]


def test_an_emblem_that_was_never_shown_can_be_chosen_with_the_server_gone(new_phone):
    page = new_phone(service_workers="allow")
    with serving() as url:
        page.goto(url)
        expect(page.get_by_text("works with no signal")).to_be_visible(timeout=60_000)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    play_the_sample(page)
    tap(page, "Cast", "Add character")
    page.get_by_text("Emblem and colour").click()
    with page.expect_response("**/emblem-kraken-*") as fetched:
        page.get_by_label("Search the emblems").fill("tentacle")
    assert fetched.value.text().startswith("<svg")
