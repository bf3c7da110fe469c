"""The frame around every screen, and the choice of what goes inside it."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from inspect import signature
from typing import TYPE_CHECKING

from tableside.table.commands import Actor
from tableside.table.refusals import Refused
from tableside.web import html as h
from tableside.web.forms import Draft, Form
from tableside.web.game_ui import Screen
from tableside.web.html import Node
from tableside.web.icons import icon
from tableside.web.page import AnyPage, Page
from tableside.web.saved_table import SavedTable
from tableside.web.screens import (
    banners,
    cast,
    home,
    kept,
    log,
    receiving,
    rules,
    seat,
    share,
    shelves,
)
from tableside.web.tables import Table
from tableside.web.taps import tap
from tableside.web.widgets import buttons

if TYPE_CHECKING:
    from tableside.web.app import App


def _on_demand(module: str, name: str) -> Screen:
    """A screen that is imported when first shown, so that start-up does not pay for it."""
    return lambda *given: getattr(import_module(f"tableside.web.{module}"), name)(*given)


SHARED: dict[str, Screen] = {
    "cast": cast.cast,
    "character": cast.character,
    "log": log.log,
    "spreadsheet": _on_demand("screens.spreadsheet", "spreadsheet"),
    "rules": rules.rules,
}
"""Screens that, like a game's own, are drawn from the `Page` alone."""
ABOUT_THIS_PHONE: dict[str, Screen] = {
    "share": share.share,
    "kept": kept.kept,
    "seat": seat.seat,
    "live": _on_demand("live.host_screen", "host_screen"),
    "seats": _on_demand("live.guest_screens", "seats"),
}
"""Screens that take the `App` too."""
OUTSIDE: dict[str, Screen] = {
    "": home.home,
    "manage": shelves.manage,
    "update": receiving.update_offer,
    "join": _on_demand("live.guest_screens", "invitation"),
    "t": _on_demand("live.guest_screens", "waiting"),
}
"""Screens for when no encounter is open."""
TABS = {"": "Play", "cast": "Cast", "log": "Log"}


def whole_page(app: "App") -> tuple[str, Node]:
    """The document's title, and its content."""
    if app.table is None:
        return "Tableside", [_notice(app), _outside(app)]
    table, page = app.table, _page(app.table, app.actor, app.draft)
    name, *arguments = app.url.split("/")[3:] or [""]
    saved = table if isinstance(table, SavedTable) else None
    if saved and saved.is_snapshot and not (name or page.actor.characters):
        name = "seat"
    if name in ABOUT_THIS_PHONE:
        screen: Screen | None = partial(ABOUT_THIS_PHONE[name], app, page)
    else:
        found = page.ui.screens.get(name) or SHARED.get(name)
        screen = found and partial(found, page)
    content = _drawn(screen, arguments, page.link("Back to play"))
    read_only = saved is not None and not saved.writable
    return f"{page.view.title} · Tableside", [
        _top(page, saved),
        _notice(app),
        h.main("#screen")[
            h.div("#banners")[
                app.live is not None and app.live.banner(page),
                saved is not None and banners.for_saved_table(app, saved, page, playing=not name),
            ],
            _content(content, disabled=read_only),
        ],
        _tabs(page, name),
    ]


def last_view(table: SavedTable) -> Node:
    """The play screen as the table sees it, with nothing that answers a tap."""
    page = _page(table, table.actor(table_view=True), {})
    content = _drawn(partial(page.ui.screens[""], page), [], None)
    return [_top(page, None), h.div("#screen")[_content(content, disabled=True)]]


def broken_page(app: "App") -> Node:
    """For when a screen cannot be drawn. It asks as little as it can of the encounter."""
    table = app.table
    can_undo = isinstance(table, SavedTable) and not app.table_view
    return [
        _notice(app),
        h.main("#screen.home")[
            h.h1["This screen could not be shown"],
            buttons(
                table is not None and h.a(".button", href=table.url)["Back to play"],
                can_undo and h.button(_undo())["Undo the last step"],
                _ALL_ENCOUNTERS,
            ),
        ],
    ]


def _content(content: Node, *, disabled: bool) -> Node:
    return h.fieldset("#content", disabled=disabled, role="none")[h.div(".content")[content]]


def _page(table: Table, actor: Actor, draft: Draft) -> AnyPage:
    return Page(
        game=table.game,
        ui=table.ui,
        view=table.view(actor),
        actor=actor,
        form=Form(draft),
        log=partial(table.lines, actor),
        base=table.url,
    )


_ALL_ENCOUNTERS = h.a(".button", href="#/")["All encounters"]


def _outside(app: "App") -> Node:
    name, *arguments = app.url.split("/")[1:] or [""]
    screen = OUTSIDE.get(name)
    return h.main("#screen.home")[
        bool(name) and h.nav[h.a(".button.quiet", href="#/")[icon("home"), "All encounters"]],
        bool(app.library.unsaved) and banners.not_saved(app),
        banners.table_view(app),
        _drawn(screen and partial(screen, app), arguments, None),
    ]


def _drawn(screen: Callable[..., Node] | None, arguments: list[str], way_out: Node) -> Node:
    try:
        if screen is None or not _takes(screen, arguments):
            raise Refused("There is no such screen.")
        return screen(*arguments)
    except Refused as refused:
        return h.div(".panel.stack")[h.p[str(refused)], buttons(way_out)]


def _takes(screen: Screen, arguments: list[str]) -> bool:
    try:
        signature(screen).bind(*arguments)
    except TypeError:
        return False
    return True


def _top(page: AnyPage, saved: SavedTable | None) -> Node:
    history = []
    if saved and (page.is_narrator or page.actor.alone):
        ways = (("Undo", _undo(), saved.session.past), ("Redo", _redo(), saved.session.future))
        history = [
            h.button(".quiet", go, aria_label=label, disabled=not (steps and saved.writable))[
                icon(label.lower())
            ]
            for label, go, steps in ways
        ]
    return h.header("#top.top")[
        h.a(".button.quiet", href="#/", aria_label="All encounters")[icon("home")],
        h.h1[page.view.title],
        history,
        h.a(".button.quiet", href=page.url("rules"), aria_label="Rules")[icon("rules")],
    ]


def _tabs(page: AnyPage, current: str) -> Node:
    last = {"seats": "Seat"} if page.actor.remote else {"share": "Share"}
    tabs = [
        h.a(href=page.url(name) if name else page.url(), aria_current=name == current and "page")[
            icon(label.lower()), label
        ]
        for name, label in (TABS | last).items()
    ]
    switch = h.button(banners.switch_view(True), aria_label="Table's view")[icon("eye"), "Table"]
    return h.nav("#tabs.tabs", aria_label="Encounter")[tabs, page.is_narrator and switch]


def _notice(app: "App") -> Node:
    # A traceback can quote values, so it stays out of the table's view.
    trace = app.trace and not app.table_view and h.details[h.summary["Details"], h.pre[app.trace]]
    return h.div("#notice", role="alert")[
        app.notice
        and h.div(".notice")[
            h.div[h.p[app.notice], trace], h.button(".quiet", _dismiss())["Dismiss"]
        ]
    ]


@tap
def _dismiss(app: "App") -> None:
    """Any tap clears the notice."""


@tap
def _undo(app: "App") -> None:
    app.saved_table.undo()


@tap
def _redo(app: "App") -> None:
    app.saved_table.redo()
