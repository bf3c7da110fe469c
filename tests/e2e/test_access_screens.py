"""Every kind of screen, put into the real page without starting Python for each."""

from dataclasses import replace

import pytest

from support import gallery, mishaps
from support.evening import Evening
from support.headless import Headless
from support.serving import ROOT
from tableside.games import GAMES
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.table.model.clocks import MOST_CLOCKS, Clock

NARROWEST = 320
COLOUR = {"runOnly": ["color-contrast", "link-in-text-block"]}

SHOW = """(html) => {
  document.getElementById("app").innerHTML = html;
  for (const fold of document.querySelectorAll("details")) fold.open = true;
}"""

VIOLATIONS = """async (options) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  // axe thinks that a disabled fieldset takes focus from more than its form controls.
  const isFalse = (id, { html }) =>
    id === "scrollable-region-focusable" && /tabindex="0"/.test(html);
  return violations.flatMap(({ id, nodes }) =>
    nodes.filter((node) => !isFalse(id, node)).slice(0, 1)
      .map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

# What is fixed or clipped can be out of reach without making the page any wider.
TOO_WIDE = """() => {
  const { clientWidth, scrollWidth } = document.documentElement;
  const all = "#app :not(svg *, .unseen)";
  const outside = [...document.querySelectorAll(all)].filter((element) => {
    const { left, right } = element.getBoundingClientRect();
    const map = element.parentElement.closest(".map"); // It scrolls, but only to the right.
    if (map) return left < right && left < map.getBoundingClientRect().left - 1;
    return left < -1 || right > clientWidth + 1;
  });
  const found = outside.slice(0, 1).map((element) => `sticks out: ${element.outerHTML}`);
  return scrollWidth > clientWidth ? [...found, "scrolls sideways"] : found;
}"""


def faults(page, screens):
    page.set_viewport_size({"width": NARROWEST, "height": 568})
    page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
    devtools = page.context.new_cdp_session(page)
    found = []
    # The theme changes only colours, so the second needs only the rules about colour.
    for scheme, text_size, options in ("dark", 16, {}), ("light", 32, None), ("light", 16, COLOUR):
        page.emulate_media(color_scheme=scheme)
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": text_size}})
        assert page.evaluate("getComputedStyle(document.body).fontSize") == f"{text_size}px"
        for url, html in screens:
            page.evaluate(SHOW, html)
            wrong = page.evaluate(TOO_WIDE)
            if options is not None:
                wrong += page.evaluate(VIOLATIONS, options)
            found += [f"{url[:50]}, {scheme}, {text_size} px: {each[:600]}" for each in wrong]
    return "\n".join(found)


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_a_games_screens_pass_axe_and_fit_the_narrowest_phone(still_page, listing):
    found = faults(still_page, gallery.screens_of(listing.rules()))
    assert not found, found


def test_the_shared_screens_pass_axe_and_fit_the_narrowest_phone(still_page):
    found = faults(still_page, [*gallery.shared_screens(STORYHAMMER), *gallery.large_hands()])
    assert not found, found


def test_a_crowd_a_players_turn_and_a_watchers_table_pass_axe_and_fit(still_page):
    *_, crowded = Evening(STORYHAMMER, gallery.crowd_of(STORYHAMMER)).steps(4)
    steps = Evening(STORYHAMMER, gallery.long_winded(STORYHAMMER)).steps(40)
    guests = [screen for step in steps for screen in (step.player, step.watcher) if screen]
    found = faults(still_page, [*crowded, *gallery.covering(guests)])
    assert not found, found


@pytest.mark.parametrize("count", [2, MOST_CLOCKS])
def test_clocks_on_the_table_fit_beside_one_with_a_long_name(still_page, count):
    names = ["W" * 80, *(f"Ash {n}" for n in range(1, count))]
    clocks = tuple(Clock(f"c{n}", name) for n, name in enumerate(names))
    phone = Headless().begin(STORYHAMMER, replace(STORYHAMMER.sample(), clocks=clocks))
    found = faults(still_page, [gallery.shown(phone)])
    assert not found, found


def test_the_screens_for_mishaps_pass_axe_and_fit_the_narrowest_phone(still_page):
    found = faults(still_page, mishaps.screens(STORYHAMMER))
    assert not found, found


def test_the_checks_can_fail(still_page):
    found = faults(still_page, [("#/", '<main><button></button><svg width="400"></svg></main>')])
    assert "button-name" in found
    assert "scrolls sideways" in found
    lost = '<p class="plan pinned"><span class="seat"><b class="face">Out of reach</b></span></p>'
    still_page.evaluate(SHOW, f'<div class="map">{lost}</div>')
    assert "sticks out" in " ".join(still_page.evaluate(TOO_WIDE))
