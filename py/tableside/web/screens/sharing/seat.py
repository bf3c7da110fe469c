"""Picking a character on a snapshot."""

from dataclasses import replace

from tableside.web.library.tabs import EncounterTab
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import Tab, tap


def seat(tab: Tab, page: AnyPage) -> Node:
    players = page.view.protagonists
    seats = [h.li(".panel")[disc(c, None), h.button(".free", _pick(c.id))[c.name]] for c in players]
    return [
        h.h2["Who do you play?"],
        h.ul(".grid.seating")[seats],
        not players and h.p["This snapshot has no player characters. Ask for a newer link."],
    ]


@tap
def _pick(tab: EncounterTab, who: str) -> None:
    saved = tab.saved
    saved.set_info(replace(saved.info, seat=who))
    tab.browser.keep_storage()
    tab.finish(saved.url)
