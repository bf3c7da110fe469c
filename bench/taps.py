"""Time from a tap to the paint that answers it, over a round that starts at once."""

import re
from collections.abc import Iterator
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, Page

from bench.fights import fight_of, plant, storage_with
from bench.rig import WHEN_READY, Rig
from bench.rows import Row

# A message posted from an animation frame arrives just after that frame is painted.
STOPWATCH = """() => {
  addEventListener("click", ({ timeStamp }) => {
    window.lap = new Promise((resolve) => {
      const changes = new MutationObserver(() => {
        changes.disconnect();
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
      const anything = { subtree: true, childList: true, characterData: true, attributes: true };
      changes.observe(document.getElementById("app"), anything);
    });
  }, true);
}"""

PLAIN_BUTTON = """<meta name="viewport" content="width=device-width, initial-scale=1">
<div id="app"><p>0</p><button onclick="this.previousSibling.textContent++">Tap</button></div>"""
PLAIN_TAPS = 30

BETWEEN_TAPS_MS = 80


def measure(rig: Rig) -> Iterator[Row]:
    usual = storage_with(fight_of(10), 500)
    # A browser's first round is its slowest, so the others are compared with a later one.
    fights = {
        "usual": usual,
        "long log": storage_with(fight_of(10), 5000),
        "crowd": storage_with(fight_of(100), 500),
        "usual again": usual,
    }
    slow: dict[str, list[float]] = {name: [] for name in ("plain", *fights)}
    with TemporaryDirectory(prefix="tableside-") as profile:
        for _ in range(rig.runs):
            with rig.browser(profile) as page:
                slow["plain"].append(slow_tap(_plain_taps(page)))
                for name, storage in fights.items():
                    plant(page, rig.tableside_url, storage)
                    page.goto(rig.tableside_url, wait_until="commit")
                    page.evaluate(WHEN_READY)
                    slow[name].append(slow_tap(one_round(page)))
    yield Row("Tap to paint", "ms", slow["usual"], slow["plain"], 6 if rig.phone else 3)
    yield Row("Tap, 5,000 log entries", "ms", slow["long log"], slow["usual again"], 1.2)
    yield Row("Tap, 100 characters", "ms", slow["crowd"], slow["usual again"], 3)


def one_round(page: Page) -> list[float]:
    """Declare two attacks in the form, repeat the rest, trade speed, then follow the next step."""
    page.evaluate(STOPWATCH)
    next_step = page.locator("#next")
    any_step = next_step.get_by_role("button")
    declaring = [
        next_step.get_by_role("button", name="Declare for"),
        page.get_by_role("button", name="Other action"),
        page.get_by_role("radio", name="Dodge"),
        page.get_by_role("radio"),
        next_step.get_by_role("button", name=re.compile("^Declare")),
    ]
    taps = [
        *declaring * 2,
        next_step.get_by_role("button", name="Repeat last round"),
        next_step.get_by_role("button", name="Adjust"),
    ]
    times = [timed(page, control.first) for control in taps]
    faster = page.get_by_role("button", name="Faster")
    while not faster.count():  # In a crowd, the first tap lays out Isa's copies.
        times.append(timed(page, page.locator("#token-isa")))
    times.append(timed(page, faster))
    while not page.get_by_role("heading", name="Round 3").count():
        suggested = next_step.locator(".primary")
        times.append(timed(page, (suggested if suggested.count() else any_step).first))
    return times


def _plain_taps(page: Page) -> list[float]:
    page.set_content(PLAIN_BUTTON)
    page.evaluate(STOPWATCH)
    return [timed(page, page.get_by_role("button")) for _ in range(PLAIN_TAPS)]


def timed(page: Page, control: Locator) -> float:
    control.scroll_into_view_if_needed()
    page.wait_for_timeout(BETWEEN_TAPS_MS)
    control.click()  # Touches this quick would be taken for double taps.
    return float(page.evaluate("() => window.lap"))


def slow_tap(times: list[float]) -> float:
    """The 95th percentile."""
    return quantiles(times, n=20, method="inclusive")[-1]
