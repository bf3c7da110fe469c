"""Joins the app to the real browser, through `static/js/page.js`."""

import asyncio
import json
from collections.abc import Iterator, Mapping, MutableMapping
from random import SystemRandom

from pyodide.ffi import JsException, create_proxy
from pyscript.js_modules import page

from tableside.table.store import Storage
from tableside.web.app.app import App
from tableside.web.bridge import bundles
from tableside.web.bridge.wire import Wire


class LocalStorage(MutableMapping[str, str]):
    """Storage that is blocked reads as empty, and fails on writing as full storage does."""

    def __getitem__(self, key: str) -> str:
        text: str | None = page.storage.get(key)
        if text is None:
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        try:
            page.storage.set(key, text)
        except JsException as error:
            raise OSError(error.message) from error

    def __delitem__(self, key: str) -> None:
        page.storage.remove(key)

    def __iter__(self) -> Iterator[str]:
        keys: list[str] = page.storage.keys().to_py()
        return iter(keys)

    def __len__(self) -> int:
        return len(page.storage.keys())


class RealBrowser:
    def __init__(self) -> None:
        self.storage: Storage = LocalStorage()
        self.wire: Wire = page.wire

    def address(self) -> str:
        return str(page.address())

    def paint(self, html: str, title: str) -> None:
        page.paint(html, title)

    def announce(self, text: str) -> None:
        page.announce(text)

    def explain(self, terms: Mapping[str, str]) -> None:
        page.setTerms(json.dumps(terms))

    def idle_soon(self) -> None:
        page.idleSoon()

    def redraw_soon(self) -> None:
        page.redrawSoon()

    async def pause(self) -> None:
        await asyncio.sleep(0.01)

    def go(self, url: str) -> None:
        page.go(url)

    def leave_for(self, url: str) -> None:
        page.leaveFor(url)

    def replace_url(self, url: str) -> None:
        page.replaceUrl(url)

    async def fetch_game(self, package: str) -> None:
        await bundles.fetch_game(package)

    async def claim(self, record_id: str, *, steal: bool = False) -> bool:
        return bool(await page.claim(record_id, steal))

    def release(self) -> None:
        page.release()

    def download(self, name: str, text: str) -> None:
        page.download(name, text)

    def keep_storage(self) -> None:
        page.storage.persist()

    def can_share(self) -> bool:
        return bool(page.canShare())

    async def share(self, title: str, url: str) -> None:
        await page.share(title, url)

    async def copy(self, text: str) -> bool:
        return bool(await page.copy(text))


async def start() -> None:
    await page.storage.recovered()
    app = App(RealBrowser(), SystemRandom())
    page.listen(create_proxy(app.handle))
    await app.start(page.fragment())
