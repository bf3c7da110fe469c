"""A scene with no fight fits a phone in every game, and is played in a real page."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from support.headless import Headless
from support.steps import outcome, pick, tap
from tableside.games import GAMES
from tableside.table.model.clocks import Clock
from tableside.table.model.notes import Note
from tableside.table.model.ready_checks import ReadyCheck

FAULTS = """(screens) => screens.flatMap(([name, html]) => {
  const app = document.getElementById("app"), faults = [];
  app.innerHTML = html;
  const felt = app.querySelector(".felt");
  if (document.documentElement.scrollHeight > innerHeight) faults.push("the page scrolls");
  if (felt.scrollHeight > felt.clientHeight + 1)
    faults.push(`the felt scrolls by ${felt.scrollHeight - felt.clientHeight}`);
  for (const control of app.querySelectorAll("#table :is(button, a)")) {
    const { width, height } = control.getBoundingClientRect();
    if (width && Math.min(width, height) < 43.9) faults.push(`${control.innerText} is small`);
  }
  const walker = document.createTreeWalker(app.querySelector("#table"), NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    for (const word of walker.currentNode.data.matchAll(/\\w+/g)) {
      const range = new Range();
      range.setStart(walker.currentNode, word.index);
      range.setEnd(walker.currentNode, word.index + word[0].length);
      const isSeen = !walker.currentNode.parentElement.closest(".unseen");
      if (isSeen && range.getClientRects().length > 1) faults.push(`${word[0]} is broken`);
    }
  }
  return faults.map((fault) => `${name}: ${fault}`);
})"""


@pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key)
def test_it_fits_a_small_phone(still_page, listing):
    game = listing.rules()
    sample, attempt = game.sample(), game.moves.attempt
    hero, others = sample.protagonists[0], [c for c in sample.cast if not c.is_protagonist]
    score, usual = next(iter(attempt.scores(sample, hero))), attempt.scale(sample).usual
    scene = replace(
        sample,
        zones=(),
        cast=(*sample.protagonists, *others[:2]),
        notes=(Note("Nobody will meet your eye. " * 20),),
        clocks=(Clock("tide", "The tide rises", 6, 2),),
        checks=tuple(ReadyCheck(f"Search {n}", score, usual, clue="Wet boots.") for n in range(5)),
    )
    screens = []
    for taps in (
        [hero.name, f"{score} "],
        ["Search 1", hero.name],
        ["Everyone", f"{score} "],
        ["The tide", "Fill one"],
    ):
        phone = Headless().begin(game, scene)
        for name in taps:
            phone.tap(name, within="content")
            screens.append([f"After {name}", phone.browser.html])
    still_page.set_viewport_size({"width": 360, "height": 640})
    assert still_page.evaluate(FAULTS, screens) == []


def test_the_samples_scene_of_talk(narrator):
    narrator.set_viewport_size({"width": 360, "height": 640})
    tap(narrator, "Scenes", "Open Supper at the Eel Pot")
    notes = narrator.get_by_role("region", name="The scene's notes")
    expect(notes.locator("strong").first).to_have_text("Maud")
    pick(narrator, "Tam")
    # A stepper counts every tap, however fast.
    narrator.get_by_role("button", name="Lower Difficulty").click(click_count=7, delay=150)
    expect(narrator.get_by_role("group", name="Difficulty")).to_contain_text("0")
    tap(narrator, "Sense")
    expect(outcome(narrator)).to_have_text("Tam's Sense succeeds")
    tap(narrator, "Everyone draws", "Will")
    expect(narrator.get_by_role("list", name="Results").get_by_role("listitem")).to_have_count(4)
