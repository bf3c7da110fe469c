"""Saying how far a long job has got, and letting the page answer meanwhile."""

import time

from tableside.web.library.tabs import LibraryTab

_EVERY = 0.3
"""Seconds."""


class Progress:
    def __init__(self, tab: LibraryTab, doing: str, total: int) -> None:
        self.tab, self.doing, self.total = tab, doing, total
        self.done, self.shown_at = 0, time.monotonic()

    async def step(self) -> None:
        self.done += 1
        if time.monotonic() - self.shown_at > _EVERY:
            self.tab.notice = f"{self.doing}: {self.done} of {self.total}…"
            self.tab.draw()
            await self.tab.browser.pause()
            self.shown_at = time.monotonic()
