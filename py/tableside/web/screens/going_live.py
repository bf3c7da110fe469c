"""The ways into the live table. Its code is imported on first use, to keep start-up short."""

from typing import TYPE_CHECKING

from tableside.web import html as h
from tableside.web.html import Node
from tableside.web.taps import tap
from tableside.web.widgets import buttons

if TYPE_CHECKING:
    from tableside.web.app import App


def offer(app: "App") -> Node:
    hosting = app.live is not None and app.library.recall(hosted_name(app))
    return h.section(".panel.stack")[
        h.h3["Live table"],
        h.p["Everyone plays from their own phone, and sees the same cards land."],
        buttons(
            h.button(".primary", _open())["Show the live table" if hosting else "Open a live table"]
        ),
    ]


def resume_hosting(app: "App") -> None:
    if app.library.recall(hosted_name(app)) and not app.saved_table.is_snapshot:
        from tableside.web.live.hosting import hosting_of

        hosting_of(app)


def visit(app: "App", table_id: str) -> None:
    from tableside.web.live import guest_screens

    app.live = guest_screens.visit(app, table_id)


def hosted_name(app: "App") -> str:
    return f"live/host/{app.saved_table.shelving.campaign}"


@tap
async def _open(app: "App") -> None:
    from tableside.web.live.host_screen import open_table

    await open_table(app)
