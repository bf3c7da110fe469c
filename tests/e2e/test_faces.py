"""The emblems and the typefaces, which are files of their own."""

import re

from playwright.sync_api import expect

from support.steps import play_the_sample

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
