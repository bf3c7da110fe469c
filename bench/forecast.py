"""How fast fights are forecast, and how long the page is held while they are."""

from collections.abc import Iterator
from inspect import getsource
from random import Random
from statistics import quantiles
from tempfile import TemporaryDirectory
from types import ModuleType

from playwright.sync_api import Page

from bench import forecast_race
from bench.fights import fight_of, plant, storage_with
from bench.memory import RUN_PYTHON
from bench.rig import SETTLE_MS, WHEN_READY, Rig
from bench.rows import Row
from bench.taps import one_round
from games.storyhammer.any_scene import any_scene
from support import policies, tactics
from tableside.games.storyhammer.model.fight import Fight

CASTS = (10, 100)
WATCHED_MS = 6000

# From one frame to the next is how long a tap could have had to wait. The first drawing is left
# out: it is the answer to the tap that opened the screen.
FRAMES = """(most) => new Promise((resolve) => {
  const gaps = [];
  let first, last;
  const frame = () => {
    const now = performance.now();
    const screen = document.getElementById("forecast");
    if (last) gaps.push(now - last);
    if (screen) [first, last] = [first ?? now, now];
    if (screen?.ariaBusy === "false" || now - first > most) resolve(gaps);
    else requestAnimationFrame(frame);
  };
  location.hash += "/forecast";
  frame();
})"""

UNTIL_A_VERDICT = """() => new Promise((resolve) => {
  const start = performance.now();
  const frame = () => {
    const verdict = document.querySelector(".verdict b")?.textContent;
    if (verdict && !verdict.startsWith("Playing")) resolve(performance.now() - start);
    else requestAnimationFrame(frame);
  };
  location.hash += "/forecast";
  frame();
})"""
EXTRAS = 18
"""On each side, which makes a cast of 40 or 41."""
PATIENCE_MS = 5000


def verdicts(rig: Rig) -> Iterator[Row]:
    """Each run has another scene, with zones, armor and effects, and no two characters alike."""
    waits = []
    with TemporaryDirectory(prefix="tableside-") as profile, rig.browser(profile) as page:
        for seed in range(rig.runs):
            _open(page, rig, any_scene(Random(seed), EXTRAS))
            waits.append(page.evaluate(UNTIL_A_VERDICT))
    yield Row("A verdict on forty unlike", "ms", waits, [PATIENCE_MS], 1)


def measure(rig: Rig) -> Iterator[Row]:
    seeds = range(rig.runs)
    ours, played = zip(*map(forecast_race.fights_a_second, seeds), strict=True)
    yield Row("Forecast: fights, at least", "/s", ours, played, 100)
    few, many = ([forecast_race.microseconds_a_fight(fight_of(n), s) for s in seeds] for n in CASTS)
    yield Row("A fight of 100, beside 10", "µs", many, few, 10)

    source = "".join(map(_as_module, (policies, tactics))) + getsource(forecast_race)
    races: list[list[float]] = []
    slices: dict[int, list[float]] = {size: [] for size in CASTS}
    taps: dict[int, list[float]] = {size: [] for size in CASTS}
    for seed in seeds:
        with TemporaryDirectory(prefix="tableside-") as profile, rig.browser(profile) as page:
            for size in CASTS:
                _open(page, rig, fight_of(size))
                taps[size].append(quantiles(one_round(page), n=20, method="inclusive")[-1])
                slices[size].append(max(page.evaluate(FRAMES, WATCHED_MS), default=0))
            page.go_back()  # The race must not share the page with a forecast that is sharpening.
            code = f"{source}\nimport js\njs.report(*fights_a_second({seed}))"
            races.append(page.evaluate(RUN_PYTHON, code))
    ours, played = zip(*races, strict=True)
    yield Row("In the page, at least", "/s", ours, played, 100)
    for size in CASTS:
        yield Row(f"Longest slice, cast of {size}", "ms", slices[size], taps[size], 1)


def _as_module(module: ModuleType) -> str:
    """Code that lets the page import one of the tests' modules, which the site does not hold."""
    return (
        "import sys, types\n"
        f"module = sys.modules[{module.__name__!r}] = types.ModuleType({module.__name__!r})\n"
        f"exec({getsource(module)!r}, vars(module))\n"
    )


def _open(page: Page, rig: Rig, fight: Fight) -> None:
    plant(page, rig.tableside_url, storage_with(fight, 0))
    page.goto(rig.tableside_url, wait_until="commit")
    page.evaluate(WHEN_READY)
    page.wait_for_timeout(SETTLE_MS)
