"""The main thread's work for a whole deal, beside the same tap with no animation."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from bench.fights import fight_of, plant, storage_with
from bench.rig import WHEN_READY, Rig
from bench.rows import Row

# The last card is down by then, and the page has yet to save its last view.
WHOLE_DEAL_MS = 1200
BETWEEN_DEALS_MS = 300


def measure(rig: Rig) -> Iterator[Row]:
    animated, still = [], []
    with TemporaryDirectory(prefix="tableside-") as profile, rig.browser(profile) as page:
        plant(page, rig.tableside_url, storage_with(fight_of(10), 500))
        page.goto(rig.tableside_url, wait_until="commit")
        page.evaluate(WHEN_READY)
        while not page.locator(".dealt").count():
            _next_step(page)
        for _ in range(rig.runs):
            animated.append(_deal_again(page, animated=True))
            still.append(_deal_again(page, animated=False))
    yield Row("A deal's main thread", "ms", animated, still, 1.3)


def _next_step(page: Page) -> None:
    page.locator("#next .primary").click()


def _deal_again(page: Page, *, animated: bool) -> float:
    page.emulate_media(reduced_motion="no-preference" if animated else "reduce")
    page.get_by_role("button", name="Undo").click()
    page.wait_for_timeout(BETWEEN_DEALS_MS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def worked() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(1000 * float(m["value"]) for m in metrics if m["name"] == "TaskDuration")

    # Playwright's own checks before a click would be counted too.
    box = page.locator("#next .primary").bounding_box()
    assert box
    before = worked()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(WHOLE_DEAL_MS)
    work = worked() - before
    devtools.detach()
    assert page.locator(".dealt").count(), "The tap dealt nothing."
    return work
