"""The frame around every screen, and the choice of what goes inside it."""

from functools import partial
from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from tableside.table.refusals import Refused
from tableside.web.forms import Form
from tableside.web.game_ui import Screen
from tableside.web.icons import icon
from tableside.web.page import AnyPage, Page
from tableside.web.screens import cast, home, log, share
from tableside.web.tables import Table
from tableside.web.taps import tap
from tableside.web.widgets import buttons

if TYPE_CHECKING:
    from tableside.web.app import App

SHARED: dict[str, Screen] = {
    "cast": cast.cast,
    "character": cast.character,
    "log": log.log,
    "share": share.share,
}
TABS = {"": "Play", "cast": "Cast", "log": "Log", "share": "Share"}


def title(app: "App") -> str:
    return f"{app.table.session.encounter.title} · Tableside" if app.table else "Tableside"


def whole_page(app: "App") -> Node:
    if app.table is None:
        return [h.main("#screen.home")[home.screen(app, *app.url.split("/")[1:])], _notice(app)]
    table = app.table
    page = page_of(app)
    name, *arguments = app.url.split("/")[3:] or [""]
    content = _screen(page, name, arguments)
    return [
        _top(app, table),
        h.main("#screen")[
            _banners(app, table),
            h.fieldset("#content.content", disabled=not table.writable, role="none")[content],
        ],
        _tabs(page, name),
        _notice(app),
    ]


def broken_page(app: "App") -> Node:
    """For when a screen cannot be drawn. It asks as little as it can of the encounter."""
    table = app.table
    return [
        h.main("#screen.home")[
            h.h1["This screen could not be shown"],
            buttons(
                table is not None and h.a(".button", href=table.url)["Back to play"],
                table is not None and _may_undo(app) and h.button(_undo())["Undo the last step"],
                h.a(".button", href="#/")["All encounters"],
            ),
        ],
        _notice(app),
    ]


def page_of(app: "App") -> AnyPage:
    table, actor = app.open_table, app.actor
    return Page(
        game=table.session.game,
        ui=table.ui,
        view=table.session.view(actor),
        actor=actor,
        form=Form(app.draft),
        log=partial(table.session.lines, actor),
        base=table.url,
        address=app.browser.address(),
    )


def _screen(page: AnyPage, name: str, arguments: list[str]) -> Node:
    screen = page.ui.screens.get(name) or SHARED.get(name)
    try:
        if screen is None:
            raise Refused("There is no such screen.")
        return screen(page, *arguments)
    except Refused as refused:
        return h.div(".panel.stack")[h.p[str(refused)], buttons(page.link("Back to play"))]


def _top(app: "App", table: Table) -> Node:
    session, usable = table.session, table.writable
    history = _may_undo(app) and [
        h.button(".quiet", _undo(), aria_label="Undo", disabled=not (session.past and usable))[
            icon("undo")
        ],
        h.button(".quiet", _redo(), aria_label="Redo", disabled=not (session.future and usable))[
            icon("redo")
        ],
    ]
    return h.header("#top.top")[
        h.a(".button.quiet", href="#/", aria_label="All encounters")[icon("home")],
        h.h1[session.encounter.title],
        history,
    ]


def _may_undo(app: "App") -> bool:
    return app.actor.is_narrator or app.actor.alone


def _tabs(page: AnyPage, current: str) -> Node:
    return h.nav("#tabs.tabs", aria_label="Encounter")[
        [
            h.a(
                href=page.url(name) if name else page.url(), aria_current=name == current and "page"
            )[icon(label.lower()), label]
            for name, label in TABS.items()
        ],
        page.is_narrator
        and h.button(_switch_view(True), aria_label="Table's view")[icon("eye"), "Table"],
    ]


def _banners(app: "App", table: Table) -> Node:
    narrator = table.ui.narrator
    snapshot = table.record.head.snapshot
    return h.div("#banners.banners")[
        not table.writable
        and h.div(".banner")[
            h.p["Another tab is playing this encounter. This one only watches."],
            h.button(".primary", _play_here())["Play here"],
        ],
        table.unsaved
        and h.div(".banner.warning", role="alert")[
            h.p[
                h.b["Not saved."],
                " This browser's storage is full or blocked. You can play on, but keep this tab "
                "open, or keep a link from Share.",
            ]
        ],
        snapshot
        and h.div(".banner")[
            h.p[f"This is a snapshot. It does not follow the {narrator}'s phone: call out results."]
        ],
        app.table_view
        and not snapshot
        and h.details("#table-view.banner.fold")[
            h.summary["Table's view: no secrets are shown"],
            h.button(_switch_view(False))[f"I am the {narrator}: show secrets"],
        ],
    ]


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
    app.open_table.undo()


@tap
def _redo(app: "App") -> None:
    app.open_table.redo()


@tap
def _switch_view(app: "App", to_table: bool) -> None:
    app.show_table_view(to_table)
    if to_table and app.url.split("/")[3:] not in ([], ["cast"], ["log"]):
        app.go(app.open_table.url)


@tap
async def _play_here(app: "App") -> None:
    if await app.browser.claim(app.open_table.record.id, steal=True):
        app.lock_changed("won")
