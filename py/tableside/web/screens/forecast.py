"""The way into a game's forecast, whose code is a download of its own."""

from importlib import import_module

from tableside.table.refusals import require
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage


def forecast(tab: LibraryTab, page: AnyPage) -> Node:
    page.require_narrator()
    require(page.ui.forecast, "This game has no forecast.")
    screen: Node = import_module(page.ui.forecast).screen(tab, page)
    return screen


def forecast_link(page: AnyPage, look: str = "") -> Node:
    is_offered = page.is_narrator and bool(page.ui.forecast)
    return is_offered and page.link("Forecast", "forecast", look=look)
