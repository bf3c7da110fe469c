"""How campaigns, scenes and parties are listed."""

import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from tableside.games import GAMES
from tableside.table.play.commands import NARRATOR
from tableside.table.storage.campaigns import Campaign, Stage
from tableside.table.storage.records import Kind, Summary
from tableside.web.library.library import Library
from tableside.web.library.saved_encounter import SavedEncounter, url_of
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import buttons, tag

T = TypeVar("T")
SHORT_LIST = 20
NOUNS = {Kind.SNAPSHOT: "snapshot", Kind.CHARACTER: "kept character", Kind.GAME: "kept game"}


def long_list(
    tab: LibraryTab,
    name: str,
    items: Sequence[T],
    title: Callable[[T], str],
    draw: Callable[[T], Node],
) -> Node:
    """The first few, with a search and a way to the rest."""
    form, more = Form(tab.draft).within(name.split()[0].lower()), None
    if len(items) > SHORT_LIST:
        wanted = form.text("find", f"Search {name.lower()}", required=False).casefold()
        items = [each for each in items if not wanted or wanted in title(each).casefold()]
    if len(items) > SHORT_LIST and not form.value("all"):
        more = h.button(".quiet", form.setting("all", "on"))[f"Show all {len(items)}"]
        items = items[:SHORT_LIST]
    entries = list(map(draw, items))
    found = h.ul(".list", aria_label=name)[entries] if entries else h.p(".hint")["Nothing matches."]
    return [form.nodes, found, buttons(more)]


def entry(url: str, title: str, hint: Node, *more: Node) -> Node:
    return h.li(".panel.entry")[h.a(href=url)[h.b[title], h.span(".hint")[hint]], more]


def manage_link(url: str, title: str) -> Node:
    return h.a(".button.quiet", href=url, aria_label=f"Manage {title}")["Manage"]


def record_entry(tab: LibraryTab, summary: Summary, hint: str = "", *more: Node) -> Node:
    """A scene or a snapshot. What cannot be played leads to what can be done with it."""
    managing = f"#/manage/{summary.id}"
    if summary.problem or summary.info.deleted or summary.info.kind.is_kept:
        kind = summary.info.deleted and f"{NOUNS.get(summary.info.kind, 'scene').capitalize()} · "
        return entry(managing, summary.title, summary.problem or [kind, byline(summary)])
    tags = [
        summary.info.kind is Kind.SNAPSHOT and [" ", tag("Snapshot")],
        summary.id in tab.library.unsaved and [" ", tag("Not saved", "bad")],
    ]
    more = more or (not tab.table_view and manage_link(managing, summary.title),)
    return entry(url_of(summary.id), summary.title, [hint or byline(summary), tags], *more)


def beside_a_prepared_scene(tab: LibraryTab, saved: SavedEncounter, screen: str) -> Node:
    """For a wide screen. Each link stays on the same tab, so that scenes can be compared."""
    campaign = saved.campaign
    if not campaign or saved.stage is not Stage.PREPARED or screen == "scenes" or tab.table_view:
        return None
    same = f"/{screen}" if screen in ("cast", "log") else ""

    def link(record_id: str) -> Node:
        is_here = "page" if record_id == saved.record.id else None
        title = tab.library.summary(record_id).title
        return h.li[h.a(".plain", href=url_of(record_id) + same, aria_current=is_here)[title]]

    scenes = h.ol[list(map(link, campaign.prepared))]
    return h.nav(".scene-list", aria_label="Scenes to come")[h.h2["Prepared scenes"], scenes]


def party_url(campaign: Campaign) -> str:
    """Where Continue goes."""
    return url_of(campaign.party) + "/scenes" * campaign.is_between_scenes


def whereabouts(campaign: Campaign, scene: str) -> str:
    """Such as "scene 4, The Wake"."""
    if campaign.is_between_scenes:
        return "between scenes" if campaign.finished else "not begun"
    return "" if campaign.is_one_off else f"scene {len(campaign.played)}, {scene}"


def campaign_line(library: Library, campaign: Campaign) -> Node:
    party = library.summary(campaign.party)
    parts = (game_title(campaign.game), whereabouts(campaign, party.title), when(party))
    is_unsaved = not campaign.records.isdisjoint(library.unsaved)
    return party.problem or [
        " · ".join(filter(None, parts)),
        is_unsaved and [" ", tag("Not saved", "bad")],
    ]


def faces(saved: SavedEncounter) -> Node:
    """The party at a glance, and how each of them stands."""
    page = saved.page(NARRATOR, {})
    members = [
        *((each, page.table.token(each), "") for each in page.view.protagonists),
        *((each, None, "away") for each in page.view.away),
    ]
    items = [
        h.li(class_=absence or None)[
            disc(each, token and token.health, down=bool(token and token.down)),
            h.b[each.name],
            h.small[(token.down or token.state) if token else absence],
        ]
        for each, token, absence in members
    ]
    return bool(items) and h.ul(".faces", aria_label="The party")[items]


def game_title(key: str) -> str:
    return next((game.title for game in GAMES if game.key == key), key)


def byline(summary: Summary) -> str:
    return f"{game_title(summary.game)} · {when(summary)}"


def when(summary: Summary) -> str:
    """Enough to tell two records of one title apart."""
    # Clamped, since a restored record's head may say anything.
    moment = min(max(summary.head.saved_at / 1000, 0), time.time())
    then = time.localtime(moment or None)
    year = "" if then.tm_year == time.localtime().tm_year else " %Y"
    date = time.strftime(f"%d %b{year}, %H:%M", then).lstrip("0")
    return date.replace(" ", "\N{NO-BREAK SPACE}")
