"""Picking a character on a snapshot."""

from dataclasses import replace
from typing import TYPE_CHECKING

from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap

if TYPE_CHECKING:
    from tableside.web.app.app import App


def seat(app: "App", page: AnyPage) -> Node:
    players = page.view.protagonists
    return [
        h.h2["Who do you play?"],
        h.ul(".grid.seating")[[h.li[h.button(".primary", _pick(c.id))[c.name]] for c in players]],
        not players and h.p["This snapshot has no player characters. Ask for a newer link."],
    ]


@tap
def _pick(app: "App", who: str) -> None:
    table = app.saved_table
    table.reshelve(replace(table.shelving, seat=who))
    app.browser.keep_storage()
    app.finish(table.url)
