"""The ways into the live table. Its code is fetched on first use, so each way waits for it."""

from contextlib import suppress

from tableside.downloads import Download
from tableside.table.model.refusals import Refused
from tableside.web.library.saved_encounter import SavedEncounter, hosted_key
from tableside.web.library.tabs import EncounterTab, LiveTab
from tableside.web.screens.fetching import fetch
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Outcome, tap
from tableside.web.ui.widgets import buttons


def share_screen(tab: EncounterTab, page: AnyPage) -> Node:
    from tableside.web.screens.sharing.share import share

    label = "Show the live table" if _is_hosted(tab, tab.saved) else "Open a live table"
    offer = h.section(".panel.stack")[
        h.h3["Live table"],
        h.p["Everyone plays from their own phone, and sees the same table."],
        buttons(h.button(".primary", _open())[label]),
    ]
    return share(tab, page, offer)


def close_deleted(tab: LiveTab) -> None:
    """A table whose campaign is deleted is closed, or its players would wait for ever."""
    names = [key.partition("/")[2] for key in tab.browser.storage if "/live/host/" in key]
    if names and tab.browser.has(Download.LIVE):
        from tableside.web.live import closing

        closing.close_deleted(tab, names)
    elif names:
        with suppress(OSError):  # The tables stay in storage, so a later visit closes them.
            tab.browser.request(Download.LIVE)


async def fetch_if_hosted(tab: LiveTab, saved: SavedEncounter) -> None:
    """Before an encounter opens, so that no move is made in it without its table."""
    if _is_hosted(tab, saved):
        await fetch(tab, Download.LIVE)


def resume_hosting(tab: LiveTab) -> Outcome:
    """There is something to await only if another tab has opened the table."""
    if not (isinstance(tab.opened, SavedEncounter) and _is_hosted(tab, tab.opened)):
        return None
    if not tab.browser.has(Download.LIVE):
        return _fetch_and_resume(tab)
    from tableside.web.live import hosting

    hosting.resume(tab)
    return None


async def _fetch_and_resume(tab: LiveTab) -> None:
    await fetch(tab, Download.LIVE)
    resume_hosting(tab)


async def resume_outside(tab: LiveTab) -> None:
    """A page that starts on the first screen takes up the table of the scene that it last had."""
    _, is_scene, record_id = tab.library.recall("last-open").partition("#/e/")
    if tab.live or not is_scene:
        return
    if tab.library.recall(hosted_key(tab.library.store.summary(record_id).info)):
        with suppress(Refused):  # Opening the scene says why.
            await fetch(tab, Download.LIVE)
            saved = await tab.library.load(record_id)
            from tableside.web.live import hosting

            if tab.live is None and not (saved.is_snapshot or tab.url.startswith("#/t/")):
                hosting.take_up(tab, saved)


async def visit(tab: LiveTab, table_id: str) -> None:
    """A failed download keeps the table's address, where `waiting` offers another try."""
    try:
        await fetch(tab, Download.LIVE)
    except Refused as refused:
        tab.notice = str(refused)
        return
    if tab.live is None and tab.url.split("/")[1:3] == ["t", table_id]:
        from tableside.web.live import guest_screens

        guest_screens.visit(tab, table_id)


def waiting(tab: LiveTab, table_id: str, *rest: str) -> Node:
    if tab.live is None:
        return [h.h1["Live table"], buttons(h.button(".primary", _visit(table_id))["Try again"])]
    from tableside.web.live import guest_screens

    return guest_screens.waiting(tab, table_id, *rest)


def _is_hosted(tab: EncounterTab, saved: SavedEncounter) -> bool:
    return not saved.is_snapshot and bool(tab.library.recall(saved.hosted_key))


@tap
async def _visit(tab: LiveTab, table_id: str) -> None:
    await visit(tab, table_id)


@tap
async def _open(tab: LiveTab) -> None:
    opened = tab.opened
    await fetch(tab, Download.LIVE)
    if tab.opened is opened:
        from tableside.web.live.host_screen import open_table

        await open_table(tab)
