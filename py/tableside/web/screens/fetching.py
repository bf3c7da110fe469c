"""Waiting for a feature's code, in a tap or in place of a screen."""

from contextlib import suppress

from tableside.downloads import Download
from tableside.table.model.refusals import Refused
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons

_ADVICE = "Check the connection, and try again."


async def fetch(tab: LibraryTab, feature: Download) -> None:
    try:
        await tab.browser.fetch(feature)
    except OSError as error:
        raise Refused(f"{error} {_ADVICE}") from error


def stand_in(tab: LibraryTab, feature: Download) -> Node:
    """What shows until the feature is here. The address stays, so its screen follows by itself."""
    try:
        tab.browser.request(feature)
    except OSError as error:
        return h.div(".stack")[
            h.p(".error", role="alert")[f"{error} {_ADVICE}"],
            buttons(h.button(_try_again(feature.name))["Try again"]),
        ]
    return h.p(".hint")[f"Fetching {feature.value.lower()}…"]


@tap
async def _try_again(tab: LibraryTab, name: str) -> None:
    with suppress(OSError):  # The screen says why.
        await tab.browser.fetch(Download[name])
