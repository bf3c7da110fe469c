"""Searching a whole campaign: its notes, and each scene's notes and log."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tableside.table.model.refusals import Refused, require
from tableside.table.model.words import folded
from tableside.table.play.commands import NARRATOR
from tableside.table.play.session import AnySession
from tableside.web.library.library import Library
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.campaigns.progress import Progress
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons

MOST_FOUND = 200


class Place(NamedTuple):
    title: str
    url: str
    texts: list[str]


class Found(NamedTuple):
    campaign: str
    query: str
    places: list[Place]


_found: WeakKeyDictionary[Library, Found] = WeakKeyDictionary()
"""Opening hundreds of scenes takes seconds, so it is done on a tap and not on every draw."""


def search(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    query = page.form.verbatim("words", "Search every log and note", kind="search").strip()
    page.form.add(buttons(h.button(".primary", _search(query), disabled=not query)["Search"]))
    found = _found.get(tab.library)
    is_current = found and found[:2] == (tab.saved.info.campaign, query)
    return [h.h2["Search the campaign"], page.form.nodes, found and is_current and _results(found)]


def _results(found: Found) -> Node:
    count = sum(len(place.texts) for place in found.places)
    words = "Only the latest are shown. Add a word to narrow it." if count >= MOST_FOUND else ""
    return [
        h.p(".hint", role="status")[words if count else "Nothing matches."],
        [
            h.section(".log")[
                h.h3[h.a(".plain", href=place.url)[place.title]],
                h.ol(aria_label=f"Found in {place.title}")[[h.li[text] for text in place.texts]],
            ]
            for place in found.places
        ],
    ]


def _texts(session: AnySession) -> Iterator[str]:
    scene = session.encounter
    yield from (note.text for note in scene.notes)
    yield from (f"{each.title} {each.text}".strip() for each in scene.handouts)
    for each in (*scene.cast, *scene.away, *scene.gone):
        yield from (f"{each.name}: {note.text}" for note in each.notes)
    yield from (line.text for line in session.lines(NARRATOR) if not line.undone)


@tap
async def _search(tab: EncounterTab, query: str) -> None:
    require(not tab.table_view, "Leave the table's view first.")
    campaign, saved = tab.library.campaign(tab.saved.info.campaign), tab.saved
    words, places, seen = folded(query).split(), list[Place](), set[str]()

    def look(title: str, url: str, texts: Iterator[str]) -> None:
        # A member's notes go from scene to scene with them, and are shown once.
        hits = [t for t in texts if t not in seen and all(word in folded(t) for word in words)]
        if hits := hits[: MOST_FOUND - sum(len(place.texts) for place in places)]:
            places.append(Place(title, url, hits))

    look("Campaign notes", f"{saved.url}/scenes", (note.text for note in campaign.notes))
    ids = [campaign.party, campaign.between, *campaign.prepared, *reversed(campaign.finished)]
    progress = Progress(tab, "Searching", len(ids))
    for record_id in filter(None, dict.fromkeys(ids)):
        with suppress(Refused):
            session = tab.library.read(record_id, saved.game).session
            title = "Between scenes" if record_id == campaign.between else session.encounter.title
            look(title, f"{url_of(record_id)}/log", _texts(session))
            seen |= {f"{c.name}: {n.text}" for c in session.encounter.members for n in c.notes}
        if sum(len(place.texts) for place in places) >= MOST_FOUND:
            break
        await progress.step()
    tab.notice = ""
    _found[tab.library] = Found(campaign.id, query, places)
