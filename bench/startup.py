"""Time and bytes from navigation to the `tableside-ready` mark."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.fights import fight_of, plant, storage_with
from bench.rig import Rig
from bench.rows import Row

WHEN_READY = """async () => {
  const ready = await new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error(`Never ready: ${document.body.innerText}`)), 120000);
    new PerformanceObserver((marks) => marks.getEntriesByName("tableside-ready").forEach(resolve))
      .observe({ type: "mark", buffered: true });
  });
  const files = performance.getEntries().filter((file) => file.responseEnd <= ready.startTime);
  const [readable = ready] = performance.getEntriesByName("tableside-last-view");
  const bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
  return [ready.startTime, readable.startTime, bytes / 1000];
}"""

# Time for the browser to write its caches, as it would during any real visit.
LINGER_MS = 3000


class Visit(NamedTuple):
    ready_ms: float
    readable_ms: float
    kb: float


def measure(rig: Rig) -> Iterator[Row]:
    usual, long_log = (storage_with(fight_of(10), entries) for entries in (500, 5000))
    first, again, late, stock_first, stock_again = [], [], [], [], []
    # They take turns, so that other load on the machine falls on all alike.
    for _ in range(rig.runs):
        with TemporaryDirectory(prefix="tableside-") as profile:
            first.append(_visit(rig, profile, rig.tableside_url, then_plant=usual))
            again.append(_visit(rig, profile, rig.tableside_url))
        with TemporaryDirectory(prefix="tableside-") as profile:
            _visit(rig, profile, rig.tableside_url, then_plant=long_log)
            late.append(_visit(rig, profile, rig.tableside_url))
        with TemporaryDirectory(prefix="tableside-") as profile:
            stock_first.append(_visit(rig, profile, rig.stock_url))
            stock_again.append(_visit(rig, profile, rig.stock_url))

    def ready(visits: list[Visit]) -> list[float]:
        return [visit.ready_ms for visit in visits]

    yield Row("Return visit", "ms", ready(again), ready(stock_again), 0.35)
    yield Row("First visit", "ms", ready(first), ready(stock_first), 0.6)
    yield Row("Bytes before ready", "kB", [v.kb for v in first], [v.kb for v in stock_first], 0.8)
    yield Row("Last view readable", "ms", [v.readable_ms for v in again], ready(stock_again), 0.1)
    yield Row("Return, 5,000 log entries", "ms", ready(late), ready(again), 1.2)


def _visit(rig: Rig, profile: str, url: str, then_plant: dict[str, str] | None = None) -> Visit:
    """Start the browser, time one visit, and leave a fight as if it had been played."""
    with rig.browser(profile) as page:
        page.goto(url, wait_until="commit")
        visit = Visit(*page.evaluate(WHEN_READY))
        page.wait_for_timeout(LINGER_MS)
        if then_plant:
            plant(page, url, then_plant)
            page.goto(url, wait_until="commit")
            page.wait_for_function("() => localStorage.getItem('tableside/last-view')")
        elif url == rig.stock_url:
            # Planting takes a second load, which warms the browser's code cache. So must this.
            page.reload(wait_until="commit")
            page.evaluate(WHEN_READY)
        page.wait_for_timeout(LINGER_MS)
    return visit
