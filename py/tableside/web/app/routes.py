"""Which screen an address names."""

from functools import cache
from importlib import import_module
from inspect import signature

from tableside.downloads import Download
from tableside.table.model.refusals import Refused
from tableside.web.app import going_live
from tableside.web.library.tabs import LiveTab
from tableside.web.screens import fetching
from tableside.web.screens.campaigns import home, starting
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


def _own_game(tab: LiveTab, *path: str) -> Node:
    try:
        making = import_module("tableside.web.games.own.making").making
    except ModuleNotFoundError:  # Something has caused a draw while the game downloads.
        return h.p(".hint")["Fetching your own game…"]
    return _draw(making, tab, *path)


SHARED: dict[str, Screen] = {
    "action": _on_demand("screens.play.details", "action"),
    "sheet": _on_demand("screens.play.sheet", "sheet"),
    "thing": _on_demand("screens.cast.gear", "thing"),
    "new-thing": _on_demand("screens.cast.gear", "new_thing"),
    "more": _on_demand("screens.play.details", "more"),
    "harm": _on_demand("screens.play.harm", "harm"),
    "clocks": _on_demand("screens.play.clocks", "clocks"),
    "checks": _on_demand("screens.play.ready_checks", "ready_checks"),
    "check": _on_demand("screens.play.ready_checks", "edit"),
    "cast": _on_demand("screens.cast.cast_list", "cast"),
    "log": _on_demand("screens.journal.log", "log"),
    "notes": _on_demand("screens.journal.notes", "notes"),
    "handout": _on_demand("screens.journal.handout_form", "handout"),
    "scene-picture": _on_demand("screens.journal.handout_form", "scene_picture"),
    "shown": _on_demand("screens.play.stage", "shown"),
    "spreadsheet": _on_demand("screens.cast.spreadsheet", "spreadsheet"),
    "rules": _on_demand("screens.journal.rules", "rules"),
    "effects": _on_demand("screens.play.effects", "effects"),
    "end-fight": _on_demand("screens.play.effects", "end_fight"),
    "zones": _on_demand("screens.play.zones", "zones"),
    "zone": _on_demand("screens.play.zones", "zone"),
    "remove-zone": _on_demand("screens.play.zones", "removing"),
}
"""Screens that, like a game's own, are drawn from the `Page` alone."""
ABOUT_THIS_PHONE: dict[str, Screen] = {
    "": _on_demand("screens.play.stage", "play"),
    "handouts": _on_demand("screens.journal.handouts", "handouts"),
    "own-notes": _on_demand("screens.journal.own_notes", "writing"),
    "share": going_live.share_screen,
    "scenes": _on_demand("screens.campaigns.campaign", "campaign"),
    "campaign-notes": _on_demand("screens.campaigns.campaign", "campaign_notes"),
    "search": _on_demand("screens.campaigns.search", "search"),
    "ending": _on_demand("screens.campaigns.going_on", "ending"),
    "character": _on_demand("screens.cast.cast_list", "character"),
    "foes": _on_demand("screens.cast.bestiary", "ready_made"),
    "settings": _on_demand("screens.campaigns.settings", "settings"),
    "kept": _on_demand("screens.cast.bestiary", "everyone"),
    "read-kept": _on_demand("screens.cast.bestiary", "one"),
    "edit-kept": _on_demand("screens.cast.bestiary", "edit"),
    "keep": _on_demand("screens.cast.bestiary", "keep_again"),
    "seat": _on_demand("screens.sharing.seat", "seat"),
    "held-back": _on_demand("screens.journal.held_back", "held_back"),
    "recap": _on_demand("screens.journal.recap", "recap"),
    "forecast": _on_demand("screens.cast.forecast", "forecast"),
    "live": _on_demand("live.host_screen", "host_screen"),
    "seats": _on_demand("live.guest_screens", "seats"),
}
"""Screens that take the tab too."""
OUTSIDE: dict[str, Screen] = {
    "": home.home,
    "new": starting.choose_a_game,
    "manage": _on_demand("screens.campaigns.managing", "manage"),
    "campaign": _on_demand("screens.campaigns.managing", "manage_campaign"),
    "two-copies": _on_demand("screens.campaigns.two_copies", "two_copies"),
    "link": _on_demand("screens.sharing.update", "offer"),
    "join": _on_demand("live.guest_screens", "invitation"),
    "own": _own_game,
    "t": going_live.waiting,
}
"""Screens for when no encounter is open."""
DOWNLOADS = dict.fromkeys(("manage", "campaign", "two-copies", "link"), Download.SCENES) | {
    "forecast": Download.FORECAST,
    "join": Download.LIVE,
    "live": Download.LIVE,
    "seats": Download.LIVE,
    "spreadsheet": Download.SPREADSHEETS,
}
"""The screens whose code is not in the first download."""


def draw(tab: LiveTab, page: AnyPage | None, name: str, *arguments: str) -> Node:
    """With no `page`, no encounter is open."""
    if name in DOWNLOADS and not tab.browser.has(DOWNLOADS[name]):
        return fetching.stand_in(tab, DOWNLOADS[name])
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
