"""The ways into the live table. Its code is imported on first use, to keep start-up short."""

from dataclasses import replace

from tableside.table.store import Stage
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab, LiveTab
from tableside.web.screens.share import share
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons


def share_screen(tab: EncounterTab, page: AnyPage) -> Node:
    label = "Show the live table" if _is_hosted(tab) else "Open a live table"
    offer = h.section(".panel.stack")[
        h.h3["Live table"],
        h.p["Everyone plays from their own phone, and sees the same table."],
        buttons(h.button(".primary", _open())[label]),
    ]
    return share(tab, page, offer)


def close_deleted(tab: LiveTab) -> None:
    """A table whose encounter is deleted is closed, or its players would wait for ever."""
    if names := [key.partition("/")[2] for key in tab.browser.storage if "/live/host/" in key]:
        from tableside.web.live import closing

        closing.close_deleted(tab, names)


def resume_hosting(tab: LiveTab) -> None:
    if _is_hosted(tab):
        from tableside.web.live.hosting import hosting_of

        hosting_of(tab)


def follow_party(tab: LiveTab) -> None:
    """Bring the campaign's live table here, if the party has come here from where it was."""
    saved = tab.opened
    if not isinstance(saved, SavedEncounter) or saved.info.stage is not Stage.PLAYING:
        return
    from tableside.web.live.hosting import hosting_of

    hosting = hosting_of(tab)
    if not (hosting.hosted and saved.writable) or hosting.hosted.record == saved.record.id:
        return
    if tab.library.store.summary(hosting.hosted.record).info.stage is not Stage.PLAYING:
        hosting.claim()
        hosting.keep(replace(hosting.hosted, record=saved.record.id))


def _is_hosted(tab: EncounterTab) -> bool:
    saved = tab.saved
    return not saved.is_snapshot and bool(tab.library.recall(saved.hosted_key))


@tap
async def _open(tab: LiveTab) -> None:
    from tableside.web.live.host_screen import open_table

    await open_table(tab)
