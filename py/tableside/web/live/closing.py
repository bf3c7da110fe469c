"""Closing a live table for good, from wherever the Narrator is."""

from tableside.table.sharing.live import messages
from tableside.table.sharing.live.messages import TableState
from tableside.web.library.tabs import LibraryTab
from tableside.web.live import settings
from tableside.web.live.settings import Hosted


def say_farewell(tab: LibraryTab, hosted: Hosted, *outside: str) -> None:
    if phones := sorted({*hosted.company.members, *outside}):
        table = settings.connection(hosted.invite, hosted.private_key, hosting=True, phones=phones)
        tab.browser.wire.farewell(table, messages.last_word(TableState.CLOSED))


def close_deleted(tab: LibraryTab, names: list[str]) -> None:
    """Of the tables kept under these `names`, close those whose campaign has been deleted."""
    kept = {each.id for each in tab.library.shelf.all() if not each.deleted}
    for name in names:
        hosted = settings.load(tab.library, name, Hosted)
        if hosted and name.rpartition("/")[2] not in kept:
            say_farewell(tab, hosted)
            settings.save(tab.library, name, None)
