"""What must be said above every screen: not saved, read-only, a snapshot, the table's view."""

from typing import TYPE_CHECKING

from tableside.web.library.saved_table import SavedTable
from tableside.web.screens import backup
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap

if TYPE_CHECKING:
    from tableside.web.app.app import App


def for_saved_table(app: "App", table: SavedTable, page: AnyPage, *, playing: bool) -> Node:
    narrator = table.ui.narrator
    elsewhere = any(other.unsaved for other in app.library.unsaved.values())
    return [
        not table.writable
        and h.div(".banner")[
            h.p["Another tab is playing this encounter. This one only watches."],
            h.button(".primary", _play_here())["Play here"],
        ],
        table.left_behind
        and h.div(".banner.warning", role="alert")[
            h.p[table.left_behind, " A move made here will go into a copy."]
        ],
        table.shelving.deleted
        and h.div(".banner")[h.p["This encounter has been deleted. A move brings it back."]],
        not_saved(app) if table.unsaved else elsewhere and h.span(data_unsaved=True, hidden=True),
        table.is_snapshot and _snapshot(page, playing=playing),
        not table.is_snapshot and table_view(app, narrator),
        not playing and backup.reminder(app, [table.record.head]),
    ]


def _snapshot(page: AnyPage, *, playing: bool) -> Node:
    apart = f"It does not follow the {page.ui.narrator}'s phone"
    if not playing:
        return h.p(".hint.banner")[f"A snapshot. {apart}."]
    return h.div(".banner")[
        h.p[h.b["A snapshot."], f" {apart}: call out results."],
        [
            page.link(f"Not {page.view[who].name}?", "seat", look="quiet")
            for who in page.actor.characters or ()
        ],
    ]


def not_saved(app: "App") -> Node:
    """While `data-unsaved` is on the page, leaving it is queried and no update is offered."""
    return h.div(".banner.warning", role="alert", data_unsaved=True)[
        h.p[
            h.b["Not saved."],
            " This browser's storage is full or blocked. Play can go on while this tab is open.",
            app.table_view and " Leave the table's view to make a backup.",
        ],
        backup.backup_button(app, "primary"),
    ]


def table_view(app: "App", narrator: str = "Narrator") -> Node:
    """Leaving takes two taps, so that nobody sees a secret by accident."""
    return (
        app.table_view
        and h.details("#table-view.banner.fold")[
            h.summary["Table's view: no secrets are shown"],
            h.button(switch_view(False))[f"I am the {narrator}: show secrets"],
        ]
    )


@tap
def switch_view(app: "App", to_table: bool) -> None:
    app.show_table_view(to_table)
    if to_table and app.url.split("/")[3:] not in ([], ["cast"], ["log"]):
        app.go(app.open_table.url)


@tap
async def _play_here(app: "App") -> None:
    if await app.browser.claim(app.saved_table.record.id, steal=True):
        app.lock_changed("won")
