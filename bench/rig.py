"""The servers and the browser that every benchmark uses."""

import multiprocessing
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass
from socket import socket

from playwright.sync_api import Page, Playwright

from support import chromium
from tableside.host import server
from tableside.host.site import Site

PHONE_CPU_SLOWDOWN = 4
PHONE_NETWORK = {
    "offline": False,
    "latency": 60,
    "downloadThroughput": 9_000_000 / 8,
    "uploadThroughput": 9_000_000 / 8,
}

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

# A browser that has just started is busy with itself for a moment.
SETTLE_MS = 1500


@dataclass(frozen=True)
class Rig:
    playwright: Playwright
    tableside_url: str
    stock_url: str
    runs: int
    phone: bool

    @contextmanager
    def browser(self, profile: str) -> Iterator[Page]:
        """Start Chromium with its caches and storage in the folder `profile`, and give its tab."""
        with self.playwright.chromium.launch_persistent_context(
            profile,
            viewport={"width": 360, "height": 740},
            has_touch=True,
            **chromium.launch_options(self.playwright),
        ) as context:
            page = context.pages[0]
            page.set_default_timeout(120_000)
            page.wait_for_timeout(SETTLE_MS)
            if self.phone:
                devtools = context.new_cdp_session(page)
                devtools.send("Emulation.setCPUThrottlingRate", {"rate": PHONE_CPU_SLOWDOWN})
                devtools.send("Network.enable")
                devtools.send("Network.emulateNetworkConditions", PHONE_NETWORK)
            yield page


@contextmanager
def hosted(site: Site) -> Iterator[str]:
    """Serve `site` as `tableside serve` would, from another process, and give its URL."""
    with server.listen("127.0.0.1", 0) as listener:
        process = multiprocessing.Process(target=_serve_quietly, args=(site, listener))
        process.start()
        try:
            yield server.url_of(listener)
        finally:
            process.terminate()
            process.join()


def _serve_quietly(site: Site, listener: socket) -> None:
    with redirect_stdout(None):
        server.serve(site, listener)
