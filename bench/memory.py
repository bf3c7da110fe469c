"""What is still alive after a long evening of actions, beside a short one."""

from collections.abc import Iterator
from tempfile import TemporaryDirectory

from playwright.sync_api import Page

from bench.fights import plant, storage_with
from bench.rig import WHEN_READY, Rig
from bench.rows import Row
from support.steps import build_an_action, tap
from tableside.games.storyhammer.game import GAME

FEW, MANY = 200, 2000
KINDS = ("Python objects", "JavaScript proxies", "DOM nodes")

# Isa repeats her last action. Each hand is closed with whatever the page suggests.
ACT = """async (actions) => {
  const again = () =>
    [...document.querySelectorAll("#middle button")].find((each) => each.textContent === "Again");
  const primary = () => document.querySelector("#next .primary");
  for (let done = 0; done < actions; done++) {
    while (!again()) primary().click();
    again().click();
    await new Promise((resolve) => setTimeout(resolve));
  }
}"""

# PyScript runs a script that is added later in the interpreter that is already there.
RUN_PYTHON = """(code) => new Promise((resolve) => {
  const script = Object.assign(document.createElement("script"), { type: "py", text: code });
  window.report = (...counts) => { script.remove(); resolve(counts); };
  document.head.append(script);
})"""
TRACE_PROXIES = """
import js, pyodide_js
pyodide_js._module.enable_pyproxy_allocation_tracing()
js.report()
"""
COUNT = """
import gc, js, pyodide_js
gc.collect()
runtime = pyodide_js._module
proxies = runtime._hiwire_num_refs() + runtime.pyproxy_alloc_map.size
js.report(len(gc.get_objects()) + gc.get_freeze_count(), proxies)
"""


def measure(rig: Rig) -> Iterator[Row]:
    few, many = [], []
    for _ in range(rig.runs):
        with TemporaryDirectory(prefix="tableside-") as profile, rig.browser(profile) as page:
            plant(page, rig.tableside_url, storage_with(GAME.sample(), 0))
            page.goto(rig.tableside_url, wait_until="commit")
            page.evaluate(WHEN_READY)
            page.evaluate(RUN_PYTHON, TRACE_PROXIES)
            build_an_action(page, "Isa")
            tap(page, "Draw")
            page.locator("#table article").wait_for()
            few.append(_alive_after(page, FEW))
            many.append(_alive_after(page, MANY - FEW))
    for at, kind in enumerate(KINDS):
        yield Row(f"{kind} after {MANY:,}", "", [n[at] for n in many], [n[at] for n in few], 1.2)


def _alive_after(page: Page, actions: int) -> list[int]:
    page.evaluate(ACT, actions)
    page.wait_for_timeout(2000)
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    return [*page.evaluate(RUN_PYTHON, COUNT), devtools.send("Memory.getDOMCounters")["nodes"]]
