"""Time and bytes from navigation to the `tableside-ready` mark, over several game nights.

Chromium keeps more of the wasm's machine code as a page is used, so each visit is timed apart.
"""

from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import NamedTuple

import brotli
from playwright.sync_api import Page

from bench.fights import fight_of, plant, storage_with
from bench.rig import WHEN_READY, Rig, hosted
from bench.rows import Row
from bench.stock import stock_site
from bench.taps import one_round
from tableside.host import site

RETURNS = 4
HOSTS_BROTLI = 5
# Time for the browser to write its caches, as it would during any real visit.
LINGER_MS = 2500


class Visit(NamedTuple):
    ready_ms: float
    readable_ms: float
    kb: float


def measure(rig: Rig) -> Iterator[Row]:
    # They take turns, so that other load on the machine falls on both alike.
    runs = [(list(_tableside(rig)), list(_stock(rig))) for _ in range(rig.runs)]
    first, *returns, late, usual = zip(*(ours for ours, _ in runs), strict=True)
    stock_first, *stock_returns = zip(*(stock for _, stock in runs), strict=True)

    def ready(*nights: tuple[Visit, ...]) -> list[float]:
        return [visit.ready_ms for night in nights for visit in night]

    readable = [visit.readable_ms for night in returns for visit in night]
    yield Row("Return visit, the second", "ms", ready(returns[0]), ready(stock_returns[0]), 0.45)
    yield Row(
        "Return visit, later ones",
        "ms",
        ready(*returns[1:]),
        ready(*stock_returns[1:]),
        0.3 if rig.phone else 0.35,
    )
    yield Row("First visit", "ms", ready(first), ready(stock_first), 0.45)
    our_kb, stock_kb = (_kb_as_hosts_compress(rig, files) for files in (site.load(), stock_site()))
    yield Row("Bytes before ready, Brotli 5", "kB", [our_kb], [stock_kb], 0.72)
    yield Row("Last view readable", "ms", readable, ready(*stock_returns), 0.1)
    yield Row("Return, 5,000 log entries", "ms", ready(late), ready(returns[-1], usual), 1.2)


def _tableside(rig: Rig) -> Iterator[Visit]:
    """The first visit, each return to the same fight, one with a long log, and one without."""
    url = rig.tableside_url
    usual, long_log = (storage_with(fight_of(10), entries) for entries in (500, 5000))
    with TemporaryDirectory(prefix="tableside-") as profile:
        with rig.browser(profile) as page:
            yield _visit(page, url)
            plant(page, url, usual)
        for _ in range(RETURNS - 1):
            with rig.browser(profile) as page:
                yield _visit(page, url)
                one_round(page)
                plant(page, url, usual)
        # The long log is compared with the visits on both sides of it, as later ones are faster.
        for storage in (long_log, usual, usual):
            with rig.browser(profile) as page:
                yield _visit(page, url)
                plant(page, url, storage)


def _stock(rig: Rig) -> Iterator[Visit]:
    with TemporaryDirectory(prefix="tableside-") as profile:
        for _ in range(1 + RETURNS):
            with rig.browser(profile) as page:
                yield _visit(page, rig.stock_url)


def _kb_as_hosts_compress(rig: Rig, files: site.Site) -> float:
    """Static hosts compress as they serve, so less tightly than the build does."""
    twins = {
        name: brotli.compress(files[name.removesuffix(".br")], quality=HOSTS_BROTLI)
        for name in files
        if name.endswith(".br")
    }
    with (
        hosted({**files, **twins}) as url,
        TemporaryDirectory(prefix="tableside-") as profile,
        rig.browser(profile) as page,
    ):
        return _visit(page, url).kb


def _visit(page: Page, url: str) -> Visit:
    page.goto(url, wait_until="commit")
    visit = Visit(*page.evaluate(WHEN_READY))
    page.wait_for_timeout(LINGER_MS)
    return visit
