"""The whole app on CPython, for tests that need thousands of taps. `e2e/` uses a real browser."""

import html
import json
import re
from random import Random

from tableside.web.app import App

_TAG = re.compile(r"<(a|button|input|select|option)\b([^>]*)>")
_TAPPABLE = re.compile(r"<(a|button)\b([^>]*)>(.*?)</\1>", re.DOTALL)
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')


def finish(coroutine):
    """Nothing here truly waits, and `asyncio.run` is refused once Playwright has its loop going."""
    try:
        coroutine.send(None)
    except StopIteration as done:
        return done.value
    raise AssertionError("The headless app waited for something.")


def _words(markup):
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


def _attributes(markup):
    return {name: html.unescape(text) for name, text in _ATTRIBUTE.findall(markup)}


class HeadlessBrowser:
    def __init__(self, storage):
        self.storage = storage
        self.html = ""
        self.going_to = None
        self.downloads = []
        self.announced = []

    def address(self):
        return "https://tableside.example/"

    def paint(self, html, title):
        self.html = html

    def announce(self, text):
        self.announced.append(text)

    def explain(self, terms):
        pass

    def idle_soon(self):
        pass

    def redraw_soon(self):
        pass

    def go(self, url):
        self.going_to = url

    leave_for = go

    def replace_url(self, url):
        pass

    async def fetch_game(self, package):
        pass

    async def claim(self, record_id, *, steal=False):
        return True

    def release(self):
        pass

    def download(self, name, text):
        self.downloads.append((name, text))

    def keep_storage(self):
        pass

    def can_share(self):
        return False


class Headless:
    def __init__(self, seed=0, storage=None):
        self.browser = HeadlessBrowser({} if storage is None else storage)
        self.app = App(self.browser, Random(seed))
        finish(self.app.start(""))

    @property
    def session(self):
        return self.app.open_table.session

    @property
    def text(self):
        return _words(self.browser.html)

    def begin(self, game, encounter=None):
        table = finish(self.app.library.create(game, encounter or game.sample()))
        self.handle("arrive", table.url)
        return self

    def open(self, *path):
        self.handle("arrive", "/".join([self.app.open_table.url, *path]))

    def handle(self, *event):
        if waiting := self.app.handle(*event):
            finish(waiting)
        if url := self.browser.going_to:
            self.browser.going_to = None
            self.handle("arrive", url)
        assert not self.app.trace, self.app.trace

    def tap(self, *starts, within=None):
        """Tap the first link or button whose name starts so, and return that name.

        Later `starts` are for when the earlier are not offered.
        """
        offered = self.offered(within)
        for start in starts:
            for name, event in offered.items():
                if name.startswith(start):
                    self.handle(*event)
                    return name
        raise AssertionError(f"None of {starts} is among {list(offered)} in: {self.text}")

    def offered(self, within=None):
        """The event that each enabled link and button sends, by its spoken name."""
        events = {}
        for tag, attributes, inside in _TAPPABLE.findall(self._markup(within)):
            found = _attributes(attributes)
            if "disabled" not in found:
                event = ("arrive", found["href"]) if tag == "a" else ("tap", found["data-tap"])
                events.setdefault(found.get("aria-label") or _words(inside), event)
        return events

    def controls(self):
        """The tag and attributes of each enabled control in the screen's content."""
        for tag, attributes in _TAG.findall(self._markup("content")):
            found = _attributes(attributes)
            if "disabled" not in found:
                yield tag, found

    def _markup(self, within):
        """The whole page, or what lies between the element of that id and the tabs."""
        page = self.browser.html
        return page.partition(f'id="{within}"')[2].partition('id="tabs"')[0] if within else page

    def commands(self):
        """What the screen's buttons would send, as JSON."""
        taps = (
            json.loads(found["data-tap"]) for _, found in self.controls() if "data-tap" in found
        )
        return [arguments[0] for name, arguments, _ in taps if name == "page._send"]
