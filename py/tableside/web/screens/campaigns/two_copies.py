"""The one question that two copies of a campaign can raise: which party is the group's?"""

from contextlib import suppress

from tableside.table.model.refusals import Refused, require
from tableside.table.model.words import counted
from tableside.table.storage.records import Kind, Summary
from tableside.web.library import arrivals
from tableside.web.library.library import NO_ROOM
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import LibraryTab
from tableside.web.screens.campaigns import lists, receiving
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Attributes, tap
from tableside.web.ui.widgets import buttons

_KEPT = "The other copy is kept as a campaign of its own."


def two_copies(tab: LibraryTab, campaign_id: str) -> Node:
    require(not tab.table_view, "Leave the table's view first.")
    library, campaign = tab.library, tab.library.campaign(campaign_id)
    require(library.is_in_question(campaign), "There is nothing to choose now.")
    heading = h.h1[f"Two copies of {library.title(campaign)}"]
    if arrival := library.undecided.get(campaign_id):
        theirs = library.wrap(arrival.records[arrival.campaign.party])
        panels = [
            _here(tab, campaign.party, "On this phone", _meet(campaign_id, keep_mine=True)),
            _panel(
                "In the file",
                theirs.summary,
                lists.faces(theirs),
                _meet(campaign_id, keep_mine=False),
            ),
        ]
    elif campaign.rivals:
        claims = enumerate((campaign.party, *campaign.rivals), 1)
        panels = [_here(tab, r, f"Copy {n}", _choose(campaign_id, r)) for n, r in claims]
    else:
        return [
            heading,
            h.p["A file holds other play, which is not on this phone. Open it again to choose."],
            buttons(
                receiving.json_picker("Open the file"),
                h.button(".quiet", _drop(campaign_id))["Go on without it"],
            ),
        ]
    return [
        heading,
        h.p["Both have been played. Which goes on? The other is kept as a campaign of its own."],
        h.div(".grid")[panels],
    ]


def _here(tab: LibraryTab, record_id: str, name: str, choosing: Attributes) -> Node:
    faces: Node = None
    with suppress(Refused):  # A damaged one can still be chosen against.
        faces = lists.faces(tab.library.playable(record_id))
    return _panel(name, tab.library.summary(record_id), faces, choosing)


def _panel(name: str, scene: Summary, faces: Node, choosing: Attributes) -> Node:
    where = "Between scenes" if scene.info.kind is Kind.BETWEEN else scene.title
    return h.section(".panel.footed", aria_label=name)[
        h.h2[name],
        h.p[h.b[where], h.br, h.span(".hint")[f"Last played {lists.when(scene)}"]],
        faces,
        buttons(
            h.button(choosing, aria_label=f"Go on with this one: {name}")["Go on with this one"]
        ),
    ]


@tap
def _meet(tab: LibraryTab, campaign_id: str, *, keep_mine: bool) -> None:
    require(campaign_id in tab.library.undecided, "That has been settled already.")
    change = arrivals.planned(tab.library, tab.library.undecided[campaign_id], keep_mine=keep_mine)
    arrivals.carry_out(tab.library, [change])
    require(change.outcome is not arrivals.Reception.NO_ROOM, NO_ROOM)
    tab.library.ask_about(campaign_id, None)
    _go_on(tab, campaign_id, _KEPT if change.beside else "")
    if change.beside and change.beside.left_out:
        tab.notice += " Room is short, so it starts where the two parted."
    if change.left_out:
        tab.notice += f" Keep the file: {counted(change.left_out, 'older scene')} did not fit."


@tap
def _drop(tab: LibraryTab, campaign_id: str) -> None:
    tab.library.ask_about(campaign_id, None)
    _go_on(tab, campaign_id, "")


@tap
def _choose(tab: LibraryTab, campaign_id: str, record_id: str) -> None:
    arrivals.choose_party(tab.library, tab.library.campaign(campaign_id), record_id)
    _go_on(tab, campaign_id, _KEPT)


def _go_on(tab: LibraryTab, campaign_id: str, notice: str) -> None:
    """Continue must lead to the one that was chosen, though the other was played later."""
    tab.library.remember("last-open", url_of(tab.library.campaign(campaign_id).party))
    tab.notice = notice
    tab.finish("#/")
