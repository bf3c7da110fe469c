"""From a player's tap to the dice on another player's screen, beside the same tap on one phone."""

from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from bench.rig import Rig
from bench.rows import Row
from support.live_tables import join, open_table
from support.steps import build_an_action, next_step, play_the_sample, tap

TAPS_A_RUN = 4
WARM_UP = 2
# Time for every phone to finish with one step before the next is timed.
PAUSE_MS = 400

# Each process has its own `performance.now()`, but their origins are on one clock.
WATCH_FOR_TAP = """() => addEventListener("click", (event) => {
  window.tappedAt = performance.timeOrigin + event.timeStamp;
}, { capture: true, once: true })"""
WATCH_FOR_DICE = """() => {
  const dice = () => document.querySelector("[aria-label^='d20 showing']");
  if (dice()) throw new Error("The last dice are still on the table.");
  window.shownAt = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!dice()) return;
      observer.disconnect();
      const now = () => resolve(performance.timeOrigin + performance.now());
      requestAnimationFrame(() => setTimeout(now));
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
  });
}"""


def measure(rig: Rig) -> Iterator[Row]:
    with ExitStack() as stack:
        alone, narrator, player, other = (
            stack.enter_context(rig.browser(stack.enter_context(TemporaryDirectory())))
            for _ in range(4)
        )
        for phone in (alone, narrator):
            phone.goto(rig.tableside_url)
            play_the_sample(phone, "Story Arc")
        link = open_table(narrator)
        join(player, link, "Kit")
        join(other, link, "Mabel")

        live, local = [], []
        for _ in range(WARM_UP + TAPS_A_RUN * rig.runs):
            build_an_action(player, "Kit")
            tap(player, "Ask the Narrator")
            tap(narrator, "Confirm")
            live.append(_time_the_roll(player, other))
            build_an_action(alone, "Kit")
            tap(alone, "Set up")
            local.append(_time_the_roll(alone, alone))
    yield Row("Tap to another phone", "ms", live[WARM_UP:], local[WARM_UP:], 3)


def _time_the_roll(roller: Page, watcher: Page) -> float:
    roll = next_step(roller).filter(has_text="Roll")
    roll.wait_for()
    roller.wait_for_timeout(PAUSE_MS)
    roller.evaluate(WATCH_FOR_TAP)
    watcher.evaluate(WATCH_FOR_DICE)
    roll.click()
    return float(watcher.evaluate("shownAt") - roller.evaluate("tappedAt"))
