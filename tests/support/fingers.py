"""Real touches, each stamped with the time it was made, so that a busy machine changes nothing."""

import time

from playwright.sync_api import Locator, Page

Point = tuple[float, float]

PRESS = 0.04
QUICK, DELIBERATE = 0.15, 0.45
"""Seconds from one touch to the next: within a double tap, and just beyond one."""


def middle(control: Locator) -> Point:
    """Where a finger would find the control, once it is in sight and uncovered."""
    control.tap(trial=True)
    box = control.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(page: Page, *points: Point, apart: float = QUICK, delay: float = 0) -> None:
    """Touch each point in turn, after a pause. The page gets all but the first `delay` late."""
    devtools = page.context.new_cdp_session(page)
    start = time.time() + DELIBERATE
    for number, (x, y) in enumerate(points):
        down = start + number * apart
        for kind, at, fingers in [("Start", down, [{"x": x, "y": y}]), ("End", down + PRESS, [])]:
            page.wait_for_timeout(1000 * max(0, at + (number and delay) - time.time()))
            event = {"type": f"touch{kind}", "touchPoints": fingers, "timestamp": at}
            devtools.send("Input.dispatchTouchEvent", event)
    page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
    devtools.detach()


def double_tap(control: Locator, *, apart: float = QUICK, delay: float = 0) -> None:
    """A finger never comes down twice on quite the same spot."""
    x, y = middle(control)
    touch(control.page, (x, y), (x + 4, y - 3), apart=apart, delay=delay)
