"""The frame around every screen: the title's bar, the notice, the banners and the tabs."""

from typing import TYPE_CHECKING

from tableside.web.library.saved_table import SavedTable
from tableside.web.screens import banners, routes
from tableside.web.ui import html as h
from tableside.web.ui.drafts import RESUMED
from tableside.web.ui.html import Node
from tableside.web.ui.icons import icon
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons

if TYPE_CHECKING:
    from tableside.web.app.app import App

TABS = {"": "Play", "cast": "Cast", "log": "Log"}
_PARENTS = {"seat": "", "character": "cast", "kept": "cast", "spreadsheet": "cast", "live": "share"}
"""The tab that stays lit on a screen that has none of its own."""
_NOT_FORMS = {*TABS, "rules", "share", "live", "kept"}


def whole_page(app: "App") -> tuple[str, Node]:
    """The document's title, and its content."""
    if app.table is None:
        return "Tableside", [_notice(app), _outside(app)]
    page = app.table.page(app.actor, app.draft)
    name, *arguments = app.url.split("/")[3:] or [""]
    saved = app.table if isinstance(app.table, SavedTable) else None
    if saved and saved.is_snapshot and not (name or page.actor.characters):
        name = "seat"
    content = routes.inside(app, page, name, *arguments)
    return f"{page.view.title} · Tableside", [
        _top(page, saved),
        _notice(app),
        h.main("#screen")[
            h.div("#banners")[
                app.live is not None and app.live.banner(page),
                saved is not None and banners.for_saved_table(app, saved, page, playing=not name),
                name not in _NOT_FORMS and _resumed(page),
            ],
            _content(content, disabled=saved is not None and not saved.writable),
        ],
        _tabs(page, name),
    ]


def last_view(table: SavedTable) -> Node:
    """The play screen as the table sees it, with nothing that answers a tap."""
    page = table.page(table.actor(table_view=True), {})
    return [_top(page, None), h.div("#screen")[_content(page.ui.screens[""](page), disabled=True)]]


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
                h.a(".button", href="#/")["All encounters"],
            ),
        ],
    ]


def _content(content: Node, *, disabled: bool) -> Node:
    return h.fieldset("#content", disabled=disabled, role="none")[h.div(".content")[content]]


def _resumed(page: AnyPage) -> Node:
    """So that what was left unfinished is not taken for what is saved."""
    if not page.form.touched:
        page.form.draft.pop(RESUMED, None)
    return (
        RESUMED in page.form.draft
        and h.div(".banner")[
            h.p["This form is as you left it."], h.button(_start_afresh())["Start afresh"]
        ]
    )


def _outside(app: "App") -> Node:
    name, *arguments = app.url.split("/")[1:] or [""]
    return h.main("#screen.home")[
        bool(name) and h.nav[h.a(".button.quiet", href="#/")[icon("home"), "All encounters"]],
        bool(app.library.unsaved) and banners.not_saved(app),
        banners.table_view(app),
        routes.outside(app, name, *arguments),
    ]


def _top(page: AnyPage, saved: SavedTable | None) -> Node:
    history = []
    if saved and (page.actor.decides):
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


def _tabs(page: AnyPage, screen: str) -> Node:
    last = {"seats": "Seat"} if page.actor.proposes else {"share": "Share"}
    parent = "" if screen in page.ui.screens else _PARENTS.get(screen)
    current = {parent: "true", screen: "page"}
    tabs = [
        h.a(href=page.url(name) if name else page.url(), aria_current=current.get(name))[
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
def _start_afresh(app: "App") -> None:
    app.discard_draft(app.url)


@tap
def _undo(app: "App") -> None:
    app.saved_table.undo()


@tap
def _redo(app: "App") -> None:
    app.saved_table.redo()
