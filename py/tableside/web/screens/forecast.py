"""The way into a game's forecast, whose code is a download of its own."""

from importlib import import_module

from tableside.table.refusals import require
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import buttons


def forecast(tab: LibraryTab, page: AnyPage) -> Node:
    page.require_narrator()
    require(page.ui.forecast, "This game has no forecast.")
    try:
        is_here = tab.browser.has_forecast()
    except OSError as error:
        return _waiting(
            h.p(".error", role="alert")[f"{error} Check the connection, and try again."],
            buttons(h.button(_try_again())["Try again"]),
        )
    if not is_here:
        return _waiting(h.p(".hint")["Fetching the forecast…"])
    screen: Node = import_module(page.ui.forecast).screen(tab, page)
    return screen


def forecast_link(page: AnyPage, look: str = "") -> Node:
    is_offered = page.is_narrator and bool(page.ui.forecast)
    return is_offered and page.link("Forecast", "forecast", look=look)


def _waiting(*nodes: Node) -> Node:
    return [h.h2["Forecast"], h.div(".stack")[nodes]]


@tap
def _try_again(tab: Tab) -> None:
    """Drawing the screen again is what asks for the download."""
