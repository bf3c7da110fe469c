"""Starts the app in the real browser."""

import asyncio
from contextlib import suppress
from importlib import import_module
from random import SystemRandom

from pyodide.ffi import create_proxy
from pyscript.js_modules import page

from tableside.table.model.refusals import Refused
from tableside.web.app.app import HOME, App
from tableside.web.bridge import importer
from tableside.web.bridge.real_browser import RealBrowser
from tableside.web.screens.campaigns import home

_SCREENS = ("tableside/web/app/", "tableside/web/screens/")
_GLANCE_MS, _LULL_MS = 300, 2000
_running: set[asyncio.Future[None]] = set()


async def start() -> None:
    await page.storage.recovered()
    app = App(RealBrowser(), SystemRandom())
    page.listen(create_proxy(app.handle))
    await app.start(page.fragment())
    _running.add(asyncio.ensure_future(_warm_up(app)))


async def _warm_up(app: App) -> None:
    """While nobody is tapping, load what a tap may soon need, a little at a time."""
    if app.url == HOME:
        await page.quiet(_GLANCE_MS)
        with suppress(Refused):  # The tap that needs the game says why.
            await app.library.game(home.last_game(app.library).key)
    for path in [path for path in importer.modules if path.startswith(_SCREENS)]:
        await page.quiet(_LULL_MS)
        import_module(path.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
