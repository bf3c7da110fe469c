"""Time and bytes from navigation to the `tableside-ready` mark."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from bench.rig import Rig
from bench.rows import Row

WHEN_READY = """async () => {
  const ready = await new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Never ready: ${document.body.innerText}`)), 120000);
    new PerformanceObserver((marks) => marks.getEntriesByName("tableside-ready").forEach(resolve))
      .observe({ type: "mark", buffered: true });
  });
  const files = performance.getEntries().filter((file) => file.responseEnd <= ready.startTime);
  return [ready.startTime, files.reduce((sum, file) => sum + file.transferSize, 0)];
}"""

# Time for the browser to write its caches, as it would during any real visit.
LINGER_MS = 2000


@dataclass(frozen=True)
class Visits:
    first_ms: float
    again_ms: float
    kb: float


def measure(rig: Rig) -> Iterator[Row]:
    ours, stock = [], []
    # The two take turns, so that other load on the machine falls on both.
    for _ in range(rig.runs):
        ours.append(_visit_twice(rig, rig.tableside_url, _play_the_sample))
        stock.append(_visit_twice(rig, rig.stock_url, lambda page: None))
    yield Row("First visit", "ms", [v.first_ms for v in ours], [v.first_ms for v in stock], 0.6)
    yield Row("Return visit", "ms", [v.again_ms for v in ours], [v.again_ms for v in stock], 0.35)
    yield Row("Bytes before ready", "kB", [v.kb for v in ours], [v.kb for v in stock], 0.8)


def _visit_twice(rig: Rig, url: str, between: Callable[[Page], None]) -> Visits:
    with TemporaryDirectory(prefix="tableside-") as profile:
        with rig.browser(profile) as page:
            page.goto(url, wait_until="commit")
            first_ms, first_bytes = page.evaluate(WHEN_READY)
            between(page)
            page.wait_for_timeout(LINGER_MS)
        with rig.browser(profile) as page:
            page.goto(url, wait_until="commit")
            again_ms, _ = page.evaluate(WHEN_READY)
    return Visits(first_ms, again_ms, first_bytes / 1000)


def _play_the_sample(page: Page) -> None:
    """Leave a saved encounter for the return visit to open."""
    page.get_by_role("button", name=re.compile("^Play the sample")).first.tap()
    page.wait_for_function("() => localStorage.getItem('tableside/last-game')")
