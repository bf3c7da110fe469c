"""Which screen an address names."""

from functools import cache
from importlib import import_module
from inspect import signature

from tableside.table.features import Feature
from tableside.table.refusals import Refused
from tableside.web.app import going_live
from tableside.web.library.tabs import LiveTab
from tableside.web.screens import (
    cast,
    clocks,
    fetching,
    forecast,
    harm,
    home,
    log,
    records,
    rules,
    seat,
)
from tableside.web.screens.card_table import details, play
from tableside.web.ui import html as h
from tableside.web.ui.game_ui import Screen
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons

_NO_SCREEN = "There is no such screen."
_signature = cache(signature)


def _on_demand(module: str, name: str) -> Screen:
    """A screen that is imported when first shown, so that start-up does not pay for it."""
    return lambda *given: _draw(getattr(import_module(f"tableside.web.{module}"), name), *given)


SHARED: dict[str, Screen] = {
    "": play.play,
    "action": details.action,
    "sheet": details.sheet,
    "more": details.more,
    "harm": harm.harm,
    "clocks": clocks.clocks,
    "checks": _on_demand("screens.ready_checks", "ready_checks"),
    "cast": cast.cast,
    "character": cast.character,
    "log": log.log,
    "notes": _on_demand("screens.notes", "notes"),
    "spreadsheet": _on_demand("screens.spreadsheet", "spreadsheet"),
    "rules": rules.rules,
    "effects": _on_demand("screens.effects", "effects"),
    "zones": _on_demand("screens.zones", "zones"),
    "zone": _on_demand("screens.zones", "zone"),
    "remove-zone": _on_demand("screens.zones", "removing"),
}
"""Screens that, like a game's own, are drawn from the `Page` alone."""
ABOUT_THIS_PHONE: dict[str, Screen] = {
    "share": going_live.share_screen,
    "scenes": _on_demand("screens.campaign", "campaign"),
    "campaign-notes": _on_demand("screens.campaign", "campaign_notes"),
    "kept": _on_demand("screens.bestiary", "everyone"),
    "read-kept": _on_demand("screens.bestiary", "one"),
    "edit-kept": _on_demand("screens.bestiary", "edit"),
    "keep": _on_demand("screens.bestiary", "keep_again"),
    "seat": seat.seat,
    "recap": _on_demand("screens.recap", "recap"),
    "forecast": forecast.forecast,
    "live": _on_demand("live.host_screen", "host_screen"),
    "seats": _on_demand("live.guest_screens", "seats"),
}
"""Screens that take the tab too."""
OUTSIDE: dict[str, Screen] = {
    "": home.home,
    "manage": records.manage,
    "link": _on_demand("screens.update", "offer"),
    "join": _on_demand("live.guest_screens", "invitation"),
    "t": going_live.waiting,
}
"""Screens for when no encounter is open."""
FEATURES = {
    "forecast": Feature.FORECAST,
    "join": Feature.LIVE,
    "live": Feature.LIVE,
    "seats": Feature.LIVE,
    "spreadsheet": Feature.SPREADSHEETS,
}
"""The screens whose code is not in the first download."""


def draw(tab: LiveTab, page: AnyPage | None, name: str, *arguments: str) -> Node:
    """With no `page`, no encounter is open."""
    if name in FEATURES and not tab.browser.has(FEATURES[name]):
        return fetching.stand_in(tab, FEATURES[name])
    try:
        if page is None:
            return _draw(OUTSIDE.get(name), tab, *arguments)
        if name in ABOUT_THIS_PHONE:
            return _draw(ABOUT_THIS_PHONE[name], tab, page, *arguments)
        return _draw(page.ui.screens.get(name) or SHARED.get(name), page, *arguments)
    except Refused as refused:
        way_out = page is not None and page.link("Back to play")
        return h.div(".panel.stack.prose")[h.p[str(refused)], buttons(way_out)]


def _draw(screen: Screen | None, *given: object) -> Node:
    if screen is None:
        raise Refused(_NO_SCREEN)
    try:
        _signature(screen).bind(*given)
    except TypeError as error:
        raise Refused(_NO_SCREEN) from error
    return screen(*given)
