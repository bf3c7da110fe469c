"""The Narrator's tab in the background, in a Chromium that throttles it as anyone's does.

Playwright turns throttling off, and no tab is ever hidden while it is attached. So it only sets the
table up, and the rest is watched through the DevTools protocol.
"""

import json
import subprocess
import time

import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from support import chromium
from support.live_tables import banner, join, open_table
from support.steps import play_the_sample, tap
from tableside.table.sharing.live.guest import AWAY_AFTER, BEAT_IS_LATE

# Throttling starts after a minute. This shortens that, for a tab hidden before its first paint.
SOONER = "--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1"
NEVER_PAINT = """
const sheet = new CSSStyleSheet();
sheet.replaceSync("html { display: none }");
document.adoptedStyleSheets = [sheet];
"""
COUNT_TIMERS = "window.timers = 0; setInterval(() => timers++, 50)"
NOTE_WARNINGS = """
window.warned = false;
const note = () => (warned ||= Boolean(document.querySelector(".warning")));
new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
"""
TAKE_A_SEAT = "[...document.querySelectorAll('button')].find((b) => b.innerText == 'Mabel').click()"


@pytest.fixture
def devtools(playwright, tmp_path):
    """The address of a browser that Playwright has not launched."""
    command = [chromium.find(playwright), "--headless", "--no-sandbox", "--no-first-run", SOONER]
    command += ["--disable-background-networking", "--disable-component-update"]
    command += ["--remote-debugging-port=0", f"--user-data-dir={tmp_path}", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            yield next(line for line in process.stderr if "DevTools listening" in line).split()[-1]
        finally:
            process.terminate()


class RemoteTab:
    def __init__(self, address):
        self.socket = connect(address, proxy=None)

    def value_of(self, script):
        call = {"id": 1, "method": "Runtime.evaluate", "params": {"expression": script}}
        self.socket.send(json.dumps(call))
        answer = next(each for each in map(json.loads, self.socket) if "id" in each)
        return answer["result"]["result"].get("value")


def until(condition, otherwise):
    for _ in range(120):
        if condition():
            return
        time.sleep(1)
    pytest.fail(otherwise)


def test_nobody_is_told_that_the_narrator_is_away(devtools, playwright, site_url, request):
    browser = playwright.chromium.connect_over_cdp(devtools)
    narrator, kit = browser.contexts[0].new_page(), browser.contexts[0].new_page()
    narrator.goto(site_url)
    play_the_sample(narrator, "Story Arc")
    # Under another name, the site has another phone's storage.
    join(kit, open_table(narrator).replace("127.0.0.1", "localhost"), "Kit")
    tap(kit, "Seat")
    narrator.add_init_script(NEVER_PAINT)
    narrator.reload()
    expect(banner(narrator, "1 phone here")).to_be_attached()
    expect(kit.locator(".warning")).to_have_count(0)
    kit.bring_to_front()
    sessions = [tab.context.new_cdp_session(tab) for tab in (narrator, kit)]
    ids = [each.send("Target.getTargetInfo")["targetInfo"]["targetId"] for each in sessions]
    browser.close()

    narrator, kit = (RemoteTab(f"{devtools.partition('/browser/')[0]}/page/{id}") for id in ids)
    for tab in (narrator, kit):
        request.addfinalizer(tab.socket.close)
    kit.value_of(NOTE_WARNINGS)
    narrator.value_of(COUNT_TIMERS)
    counts = []

    def timers_have_stood_still():
        counts.append(narrator.value_of("timers"))
        return counts.count(counts[-1]) > 3

    until(timers_have_stood_still, "Chromium did not throttle the tab, so this proves nothing.")
    # A message would wake the tab, and it must speak up without one.
    kit.value_of("window.send = WebSocket.prototype.send; WebSocket.prototype.send = () => {}")
    time.sleep(BEAT_IS_LATE + AWAY_AFTER + 2)
    kit.value_of("WebSocket.prototype.send = send")
    assert (kit.value_of("document.hidden"), kit.value_of("warned")) == (False, False)
    kit.value_of(TAKE_A_SEAT)
    until(lambda: not kit.value_of("location.hash").endswith("/seats"), "Kit had no answer.")
