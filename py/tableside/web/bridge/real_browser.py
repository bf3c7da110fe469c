"""The real `Browser`, which is `static/js/page.js` under Python's names."""

import asyncio
import json
from collections.abc import Awaitable, Iterator, Mapping, MutableMapping
from typing import Any

from pyodide.ffi import JsException
from pyscript.js_modules import boot, page

from tableside.table.store import Storage
from tableside.web.bridge import importer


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
    storage: Storage = LocalStorage()
    wire = page.wire
    address = page.address
    paint = page.paint
    announce = page.announce
    idle_soon = page.idleSoon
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
    _forecast: asyncio.Future[None] | None = None

    def explain(self, terms: Mapping[str, str]) -> None:
        page.setTerms(json.dumps(terms))

    async def pause(self) -> None:
        await asyncio.sleep(0.01)

    async def claim(self, record_id: str, *, steal: bool = False) -> bool:
        return bool(await page.claim(record_id, steal))

    async def fetch_game(self, package: str) -> None:
        """Each game's code is a download of its own. After a failure, a later call tries again."""
        if f"tableside/games/{package}/__init__.py" not in importer.modules:
            await _install(boot.gameBundle(package), f"The game {package!r}")

    async def fetch_workbook_reader(self) -> None:
        if "tableside/table/spreadsheets/xlsx.py" not in importer.modules:
            await _install(boot.workbooksBundle(), "The workbook reader")

    def has_forecast(self) -> bool:
        if self._forecast is None:
            self._forecast = asyncio.ensure_future(_install(boot.forecastBundle(), "The forecast"))
            self._forecast.add_done_callback(lambda _: page.redrawSoon())
        if self._forecast.done() and (error := self._forecast.exception()):
            self._forecast = None
            raise error
        return self._forecast.done()


async def _install(download: Awaitable[Any], name: str) -> None:
    try:
        bundle = await download
    except JsException as error:
        raise OSError(f"{name} did not download: {error.message}.") from error
    importer.install(bundle.to_bytes())
