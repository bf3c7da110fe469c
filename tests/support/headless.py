"""The whole app on CPython, for tests that need thousands of taps. `e2e/` uses a real browser."""

import html
import json
import re
from collections.abc import Awaitable, Iterator, Mapping
from functools import lru_cache
from random import Random
from typing import Self, TypeVar, cast

from tableside.downloads import Download
from tableside.table.model.encounter import AnyEncounter
from tableside.table.play.game import AnyGame
from tableside.table.play.session import AnySession
from tableside.table.storage.store import Storage
from tableside.web.app import routes
from tableside.web.app.app import App
from tableside.web.bridge.browser import Browser
from tableside.web.ui import html as h
from tableside.web.ui.html import render

T = TypeVar("T")

_TAG = re.compile(r"<(a|button|input|select|option)\b([^>]*)>")
_TAPPABLE = re.compile(r"<(a|button)\b([^>]*)>(.*?)</\1>", re.DOTALL)
_DISABLED = ("disabled", "aria-disabled")
_ATTRIBUTE = re.compile(r'([\w-]+)(?:="([^"]*)")?')


def finish(waiting: Awaitable[T]) -> T:
    """Nothing here truly waits, and `asyncio.run` is refused once Playwright has its loop going."""
    try:
        next(waiting.__await__())
    except StopIteration as done:
        result: T = done.value
        return result
    raise AssertionError("The headless app waited for something.")


def _words(markup: str) -> str:
    return html.unescape(re.sub(r"<[^>]+>", "", markup))


@lru_cache(maxsize=4096)
def _attributes(markup: str) -> Mapping[str, str]:
    """Most controls are the same from one tap to the next."""
    return {name: html.unescape(text) for name, text in _ATTRIBUTE.findall(markup)}


class HeadlessPictures(dict[str, str]):
    def __init__(self, browser: "HeadlessBrowser") -> None:
        self.browser = browser

    def missing(self) -> str:
        shown = re.findall(r'<stored-picture name="([^"]+)"', self.browser.html)
        return ",".join(name for name in shown if name not in self)

    async def read(self, name: str) -> str:
        return self.get(name, "")

    async def keep(self, name: str, text: str) -> bool:
        self[name] = text
        return True


class HeadlessBrowser:
    """As much of `Browser` as most tests reach. One that goes live gives it a `wire`."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.pictures = HeadlessPictures(self)
        self.html = ""
        self.going_to: str | None = None
        self.downloads: list[tuple[str, str]] = []
        self.announced: list[str] = []

    def address(self) -> str:
        return "https://tableside.example/"

    def paint(self, html: str, title: str) -> None:
        self.html = html

    def announce(self, text: str) -> None:
        self.announced.append(text)

    def explain(self, terms: Mapping[str, str]) -> None:
        pass

    def redraw_soon(self) -> None:
        pass

    async def pause(self) -> None:
        pass

    def go(self, url: str) -> None:
        self.going_to = url

    leave_for = go

    def replace_url(self, url: str) -> None:
        pass

    async def fetch_game(self, package: str) -> None:
        pass

    def has(self, feature: Download) -> bool:
        return True

    async def fetch(self, feature: Download) -> None:
        pass

    def request(self, feature: Download) -> None:
        pass

    async def claim(self, record_id: str, *, steal: bool = False) -> bool:
        return True

    def release(self) -> None:
        pass

    def download(self, name: str, text: str) -> None:
        self.downloads.append((name, text))

    def keep_storage(self) -> None:
        pass

    def is_storage_kept(self) -> bool:
        return False

    def is_installed(self) -> bool:
        return False

    async def share_file(self, name: str, text: str) -> str:
        return ""

    def can_share(self) -> bool:
        return False

    async def copy(self, text: str) -> bool:
        return False


class Headless:
    def __init__(self, seed: int = 0, storage: Storage | None = None) -> None:
        self.browser = HeadlessBrowser({} if storage is None else storage)
        self.app = App(cast(Browser, self.browser), Random(seed))
        finish(self.app.start(""))

    @property
    def session(self) -> AnySession:
        return self.app.saved.session

    @property
    def text(self) -> str:
        return _words(self.browser.html)

    @property
    def is_at_table(self) -> bool:
        return self.app.url.rstrip("/") == self.app.current.url

    def begin(self, game: AnyGame, encounter: AnyEncounter | None = None) -> Self:
        table = finish(self.app.library.create(game, encounter or game.sample()))
        self.handle("arrive", table.url)
        return self

    def with_seated(self, *taken: str) -> Self:
        """Show the play screen, once, as if these characters' players were at a live table."""
        page = self.app.current.page(self.app.actor._replace(seated=frozenset(taken)), {})
        self.browser.html = render(h.div("#content")[routes.draw(self.app, page, "")])
        return self

    def open(self, *path: str) -> None:
        self.handle("arrive", "/".join([self.app.current.url, *path]))

    def handle(self, *event: str) -> None:
        if waiting := self.app.handle(*event):
            finish(waiting)
        if url := self.browser.going_to:
            self.browser.going_to = None
            self.handle("arrive", url)
        assert not self.app.trace, self.app.trace

    def tap(self, *starts: str, within: str | None = None) -> str:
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

    def pick(self, *names: str) -> None:
        """Tap tokens: a character, and then perhaps their target."""
        for name in names:
            tokens = {
                found["aria-label"].partition(", ")[0]: found.get("data-tap")
                for _, found in self.controls()
                if found.get("id", "").startswith("token-")
            }
            data = tokens.get(name)
            assert data, f"{name} cannot be tapped in: {self.text}"
            self.handle("tap", data)

    def next_step(self) -> str | None:
        """The name of the button that the bar suggests, if it does."""
        for _, attributes, inside in _TAPPABLE.findall(self._markup("next")):
            if "primary" in _attributes(attributes).get("class", "").split():
                return _words(inside)
        return None

    def follow(self) -> str:
        """Take the next step, and return its name."""
        name = self.next_step()
        assert name, f"Nothing is suggested in: {self.text}"
        self.handle(*self.offered("next")[name])
        return name

    def offered(self, within: str | None = None) -> dict[str, tuple[str, str]]:
        """The event that each enabled link and button sends, by its spoken name."""
        events: dict[str, tuple[str, str]] = {}
        for tag, attributes, inside in _TAPPABLE.findall(self._markup(within)):
            found = _attributes(attributes)
            if found.keys().isdisjoint(_DISABLED):
                event = ("arrive", found["href"]) if tag == "a" else ("tap", found["data-tap"])
                events.setdefault(found.get("aria-label") or _words(inside), event)
        return events

    def controls(self) -> Iterator[tuple[str, Mapping[str, str]]]:
        """The tag and attributes of each enabled control in the screen's content."""
        for tag, attributes in _TAG.findall(self._markup("content")):
            found = _attributes(attributes)
            if found.keys().isdisjoint(_DISABLED):
                yield tag, found

    def _markup(self, within: str | None) -> str:
        """The whole page, or what lies between the element of that id and the tabs."""
        page = self.browser.html
        return page.partition(f'id="{within}"')[2].partition('id="tabs"')[0] if within else page

    def commands(self) -> list[object]:
        """What the screen's buttons would send, as JSON."""
        taps = (
            json.loads(found["data-tap"]) for _, found in self.controls() if "data-tap" in found
        )
        return [arguments[0] for name, arguments, _ in taps if name == "ui.page._send"]
