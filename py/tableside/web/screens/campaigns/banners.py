"""What must be said above every screen: that it is not saved, or is the table's view."""

from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.campaigns import backup
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap


def not_saved(tab: LibraryTab) -> Node:
    """While `data-unsaved` is on the page, leaving it is queried and no update is offered."""
    return h.div(".banner.warning", role="alert", data_unsaved=True)[
        h.p[
            h.b["Not saved."],
            " This browser's storage is full or blocked. Play can go on while this tab is open.",
            tab.table_view and " Leave the table's view to make a backup.",
        ],
        backup.backup_button(tab, "primary"),
    ]


def table_view(tab: LibraryTab, narrator: str = "Narrator") -> Node:
    """Leaving takes two taps, so that nobody sees a secret by accident."""
    return (
        tab.table_view
        and h.details("#table-view.banner.fold")[
            h.summary["Table's view: no secrets are shown"],
            h.button(switch_view(False))[f"I am the {narrator}: show secrets"],
        ]
    )


@tap
def switch_view(tab: EncounterTab, to_table: bool) -> None:
    tab.show_table_view(to_table)
    if to_table and tab.url.split("/")[3:] not in ([], ["cast"], ["log"]):
        tab.go(tab.current.url)
