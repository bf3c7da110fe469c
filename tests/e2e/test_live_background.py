"""The Narrator's tab in the background, in a Chromium that throttles it as anyone's does."""

import subprocess

import pytest
from playwright.sync_api import expect

from support import chromium
from support.live_tables import banner, join, open_table
from support.steps import play_the_sample, tap
from tableside.table.sharing.live.guest import AWAY_AFTER, BEAT_IS_LATE

# Chromium waits a minute or more before it throttles hard. This shortens only that wait.
SOONER = "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1"
COUNT_TIMERS = "window.timers = 0; setInterval(() => timers++, 50)"
NOTE_WARNINGS = """() => {
  window.warnings = [];
  const shown = () => [...document.querySelectorAll(".warning")];
  const note = () => warnings.push(...shown().map((each) => each.innerText));
  new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.fixture
def ordinary_browser(playwright, tmp_path):
    """One that Playwright launches is never throttled, and has no tab that is ever hidden."""
    command = [chromium.find(playwright), "--headless", "--no-sandbox", "--no-first-run", SOONER]
    command += ["--disable-background-networking", "--disable-component-update"]
    command += ["--remote-debugging-port=0", f"--user-data-dir={tmp_path}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(line for line in process.stderr if "DevTools listening" in line)
            browser = playwright.chromium.connect_over_cdp(address.split()[-1], no_defaults=True)
            yield browser
            browser.close()
        finally:
            process.terminate()


def test_nobody_is_told_that_the_narrator_is_away(ordinary_browser, site_url):
    # Playwright keeps the tabs of its own contexts in the foreground, such as the player's.
    (narrator,) = ordinary_browser.contexts[0].pages
    narrator.goto(site_url)
    play_the_sample(narrator, "Story Arc")
    kit = join(ordinary_browser.new_page(), open_table(narrator), "Kit")
    expect(banner(narrator, "Kit joined")).to_be_visible()
    kit.evaluate(NOTE_WARNINGS)
    narrator.evaluate(COUNT_TIMERS)
    narrator.context.new_page().bring_to_front()

    # Until the tab's own timers have stood still for longer than a player's phone would wait.
    still_for, timers = 0, -1
    for _ in range(90):
        kit.wait_for_timeout(1000)
        timers, before = narrator.evaluate("timers"), timers
        still_for = still_for + 1 if timers == before else 0
        if still_for > BEAT_IS_LATE + AWAY_AFTER + 3:
            break
    else:
        pytest.fail("Chromium did not throttle the tab, so this proves nothing.")

    tap(kit, "Seat", "Mabel")
    expect(kit.get_by_role("heading", name="Who do you play?")).to_be_hidden()
    assert kit.evaluate("warnings") == []
    assert narrator.evaluate("document.hidden")
