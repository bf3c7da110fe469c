"""The ways into the live table. Its code is imported on first use, to keep start-up short."""

from typing import TYPE_CHECKING

from tableside.web.library.saved_table import SavedTable
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons

if TYPE_CHECKING:
    from tableside.web.app.app import App


def offer(app: "App") -> Node:
    label = "Show the live table" if _is_hosted(app) else "Open a live table"
    return h.section(".panel.stack")[
        h.h3["Live table"],
        h.p["Everyone plays from their own phone, and sees the same table."],
        buttons(h.button(".primary", _open())[label]),
    ]


def resume_hosting(app: "App") -> None:
    if _is_hosted(app):
        from tableside.web.live.hosting import hosting_of

        hosting_of(app)


def visit(app: "App", table_id: str) -> None:
    from tableside.web.live import guest_screens

    app.live = guest_screens.visit(app, table_id)


def hosted_name(table: SavedTable) -> str:
    """Where a campaign's open table is stored. It is known here, so that asking imports nothing."""
    return f"live/host/{table.shelving.campaign}"


def _is_hosted(app: "App") -> bool:
    table = app.saved_table
    return not table.is_snapshot and bool(app.library.recall(hosted_name(table)))


@tap
async def _open(app: "App") -> None:
    from tableside.web.live.host_screen import open_table

    await open_table(app)
