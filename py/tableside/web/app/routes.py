"""Which screen an address names."""

from importlib import import_module
from inspect import signature

from tableside.table.refusals import Refused
from tableside.web.app import going_live
from tableside.web.library.tabs import LiveTab
from tableside.web.screens import cast, home, kept, log, records, rules, seat
from tableside.web.ui import html as h
from tableside.web.ui.game_ui import Screen
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons


def _on_demand(module: str, name: str) -> Screen:
    """A screen that is imported when first shown, so that start-up does not pay for it."""
    return lambda *given: _draw(getattr(import_module(f"tableside.web.{module}"), name), *given)


SHARED: dict[str, Screen] = {
    "cast": cast.cast,
    "character": cast.character,
    "log": log.log,
    "spreadsheet": _on_demand("screens.spreadsheet", "spreadsheet"),
    "rules": rules.rules,
}
"""Screens that, like a game's own, are drawn from the `Page` alone."""
ABOUT_THIS_PHONE: dict[str, Screen] = {
    "share": going_live.share_screen,
    "kept": kept.kept,
    "seat": seat.seat,
    "live": _on_demand("live.host_screen", "host_screen"),
    "seats": _on_demand("live.guest_screens", "seats"),
}
"""Screens that take the tab too."""
OUTSIDE: dict[str, Screen] = {
    "": home.home,
    "manage": records.manage,
    "link": _on_demand("screens.update", "offer"),
    "join": _on_demand("live.guest_screens", "invitation"),
    "t": _on_demand("live.guest_screens", "waiting"),
}
"""Screens for when no encounter is open."""


def inside(tab: LiveTab, page: AnyPage, name: str, *arguments: str) -> Node:
    try:
        if name in ABOUT_THIS_PHONE:
            return _draw(ABOUT_THIS_PHONE[name], tab, page, *arguments)
        return _draw(page.ui.screens.get(name) or SHARED.get(name), page, *arguments)
    except Refused as refused:
        return _dead_end(refused, page.link("Back to play"))


def outside(tab: LiveTab, name: str, *arguments: str) -> Node:
    try:
        return _draw(OUTSIDE.get(name), tab, *arguments)
    except Refused as refused:
        return _dead_end(refused, None)


def _draw(screen: Screen | None, *given: object) -> Node:
    if screen is None or not _takes(screen, given):
        raise Refused("There is no such screen.")
    return screen(*given)


def _takes(screen: Screen, given: tuple[object, ...]) -> bool:
    try:
        signature(screen).bind(*given)
    except TypeError:
        return False
    return True


def _dead_end(refused: Refused, way_out: Node) -> Node:
    return h.div(".panel.stack.prose")[h.p[str(refused)], buttons(way_out)]
