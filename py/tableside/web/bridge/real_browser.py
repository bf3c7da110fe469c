"""The real `Browser`, which is `static/js/page.js` under Python's names."""

import asyncio
import json
from collections.abc import Iterator, Mapping, MutableMapping

from js import queueMicrotask
from pyodide.ffi import JsException, create_proxy
from pyscript.js_modules import boot, page

from tableside.downloads import Download
from tableside.table.storage.store import Storage
from tableside.web.bridge import importer


class LocalStorage(MutableMapping[str, str]):
    """Storage that is blocked reads as empty, and fails on writing as full storage does."""

    def __init__(self) -> None:
        self._known: dict[str, str | None] = {}
        self._forget = create_proxy(self._known.clear)

    def __getitem__(self, key: str) -> str:
        """A tap reads a few keys many times. No other tab's change shows until this script ends."""
        if key not in self._known:
            self._keep(key, page.storage.get(key))
        if (text := self._known[key]) is None:
            raise KeyError(key)
        return text

    def __setitem__(self, key: str, text: str) -> None:
        try:
            page.storage.set(key, text)
        except JsException as error:
            raise OSError(error.message) from error
        self._keep(key, text)

    def __delitem__(self, key: str) -> None:
        page.storage.remove(key)
        self._keep(key, None)

    def _keep(self, key: str, text: str | None) -> None:
        if not self._known:
            queueMicrotask(self._forget)
        self._known[key] = text

    def __iter__(self) -> Iterator[str]:
        keys: list[str] = page.storage.keys().to_py()
        return iter(keys)

    def __len__(self) -> int:
        return len(page.storage.keys())


class RealBrowser:
    storage: Storage = LocalStorage()
    pictures = page.pictures
    wire = page.wire
    address = page.address
    paint = page.paint
    announce = page.announce
    redraw_soon = page.redrawSoon
    go = page.go
    leave_for = page.leaveFor
    replace_url = page.replaceUrl
    release = page.release
    download = page.download
    keep_storage = page.storage.persist
    is_storage_kept = page.storage.isKept
    is_installed = page.storage.isInstalled
    share_file = page.shareFile
    can_share = page.canShare
    share = page.share
    copy = page.copy

    def __init__(self) -> None:
        self._installed: set[str] = set()
        self._requests: dict[Download, asyncio.Future[None]] = {}

    def explain(self, terms: Mapping[str, str]) -> None:
        page.setTerms(json.dumps(terms))

    async def pause(self) -> None:
        await asyncio.sleep(0.01)

    async def claim(self, record_id: str, *, steal: bool = False) -> bool:
        return bool(await page.claim(record_id, steal))

    async def fetch_game(self, package: str) -> None:
        await self._install(package, "The game")

    def has(self, feature: Download) -> bool:
        return feature.bundle in self._installed

    async def fetch(self, feature: Download) -> None:
        await self._install(feature.bundle, feature.value)

    def request(self, feature: Download) -> None:
        if feature not in self._requests:
            self._requests[feature] = asyncio.ensure_future(self.fetch(feature))
            self._requests[feature].add_done_callback(lambda _: page.redrawSoon())
        elif self._requests[feature].done() and not self.has(feature):
            self._requests[feature].result()

    async def _install(self, bundle: str, title: str) -> None:
        if bundle in self._installed:
            return
        names = {Download.SCENES.bundle, bundle} - self._installed
        try:
            downloads = await asyncio.gather(*map(boot.bundle, names))
        except JsException as error:
            raise OSError(f"{title} did not download: {error.message}.") from error
        for download in downloads:
            importer.install(download.to_bytes())
        self._installed |= names
