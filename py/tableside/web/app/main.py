"""Starts the app in the real browser."""

from random import SystemRandom

from pyodide.ffi import create_proxy
from pyscript.js_modules import page

from tableside.web.app.app import App
from tableside.web.bridge.real_browser import RealBrowser


async def start() -> None:
    await page.storage.recovered()
    app = App(RealBrowser(), SystemRandom())
    page.listen(create_proxy(app.handle))
    await app.start(page.fragment())
