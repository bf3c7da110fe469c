"""The library on screen: lists of records, and what can be done with one."""

import time
from collections.abc import Sequence
from dataclasses import replace

from tableside.games import GAMES
from tableside.table.cast import Retitle, next_label
from tableside.table.commands import NARRATOR
from tableside.table.refusals import Refused, require
from tableside.table.store import Kind, RecordInfo, Summary
from tableside.web.library.library import new_campaign
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.backup import back_up
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import buttons, fold, tag


def in_use(tab: LibraryTab, summaries: Sequence[Summary]) -> Node:
    shown = [s for s in summaries if not s.head.info.deleted and not _is_character(s)]
    if not shown:
        return None
    return h.section(".stack")[h.h2["Your encounters"], _list(tab, shown, "Your encounters")]


def put_aside(tab: LibraryTab, summaries: Sequence[Summary]) -> Node:
    groups = {
        "Kept characters": [s for s in summaries if _is_character(s) and not s.head.info.deleted],
        "Deleted": [s for s in summaries if s.head.info.deleted],
    }
    return [
        fold(name.split()[0].lower(), f"{name} ({len(held)})", _list(tab, held, name))
        for name, held in groups.items()
        if held
    ]


def manage(tab: LibraryTab, record_id: str = "") -> Node:
    require(not tab.table_view, "Leave the table's view first.")
    summary = next((s for s in tab.library.summaries() if s.id == record_id), None)
    if summary is None:
        raise Refused("This browser no longer holds that.")
    export = h.button(back_up(record_id))["Save as a file"]
    erase = fold(
        "erase",
        "Delete for good",
        h.p["This cannot be undone."],
        buttons(h.button(_erase(record_id))["Yes, delete for good"]),
    )
    if summary.problem:
        choices: Node = [h.p[summary.problem, " It is kept as it is."], buttons(export), erase]
    elif summary.head.info.deleted:
        restore = h.button(".primary", _set_deleted(record_id, deleted=False))["Bring it back"]
        state = h.p["Deleted. It takes up space until you delete it for good."]
        choices = [state, buttons(restore, export), erase]
    else:
        delete = h.button(".quiet", _set_deleted(record_id, deleted=True))["Delete"]
        copy = h.button(_copy(record_id))["Make a copy"]
        is_played = not _is_character(summary)
        choices = [
            is_played and _renaming(tab, summary),
            summary.head.info.kind is Kind.ENCOUNTER and sequel_offer(record_id),
            buttons(is_played and copy, export, delete),
        ]
    return [h.h1[summary.title], choices]


def _renaming(tab: Tab, summary: Summary) -> Node:
    form = Form(tab.draft)
    title = form.text("title", "Title", summary.title)
    rename = h.button(_rename(summary.id, title))["Rename"]
    form.add(buttons(rename if form.is_valid else form.blocked("Rename", "")))
    return form.nodes


def sequel_offer(record_id: str | None = None) -> Node:
    """For that record, or else for the encounter that is open."""
    return h.div(".panel.stack")[
        h.p["The party can go on to a new encounter, with their wounds and all that they hold."],
        buttons(h.button(_sequel(record_id))["Next encounter"]),
    ]


def _list(tab: LibraryTab, summaries: Sequence[Summary], name: str) -> Node:
    return h.ul(".list", aria_label=name)[[_entry(tab, summary) for summary in summaries]]


def _entry(tab: LibraryTab, summary: Summary) -> Node:
    managing = f"#/manage/{summary.id}"
    playable = not (summary.problem or summary.head.info.deleted or _is_character(summary))
    game = next((game.title for game in GAMES if game.key == summary.game), summary.game)
    return h.li(".panel.entry")[
        h.a(href=f"#/e/{summary.id}" if playable else managing)[
            h.b[summary.title],
            h.span(".hint")[summary.problem or f"{game} · {_when(summary)}"],
            summary.head.info.kind is Kind.SNAPSHOT and tag("Snapshot"),
            summary.id in tab.library.unsaved and tag("Not saved", "bad"),
        ],
        playable
        and not tab.table_view
        and h.a(".button.quiet", href=managing, aria_label=f"Manage {summary.title}")["Manage"],
    ]


def _when(summary: Summary) -> str:
    """Enough to tell two records of one title apart."""
    # Clamped, since a restored record's head may say anything.
    moment = min(max(summary.head.saved_at / 1000, 0), time.time())
    then = time.localtime(moment or None)
    year = "" if then.tm_year == time.localtime().tm_year else " %Y"
    return time.strftime(f"%d %b{year}, %H:%M", then).lstrip("0")


def _is_character(summary: Summary) -> bool:
    return summary.head.info.kind is Kind.CHARACTER


@tap
async def _rename(tab: LibraryTab, record_id: str, title: str) -> None:
    saved = await tab.library.load(record_id)
    saved.send(Retitle(title), NARRATOR, tab.rng)
    tab.finish("#/")


@tap
async def _copy(tab: LibraryTab, record_id: str) -> None:
    saved = await tab.library.load(record_id)
    info = replace(saved.info, campaign=new_campaign().campaign)
    await tab.library.add(saved.record.retitled(" (copy)", info))
    tab.finish("#/")


@tap
async def _sequel(tab: EncounterTab, record_id: str | None) -> None:
    saved = await tab.library.load(record_id) if record_id else tab.saved
    before, info = saved.session.encounter, RecordInfo(saved.info.campaign)
    title = next_label(before.title, {before.title, *(s.title for s in tab.library.summaries())})
    sequel = await tab.library.create(saved.game, saved.game.sequel(before, title), info)
    tab.finish(f"{sequel.url}/cast")


@tap
async def _set_deleted(tab: LibraryTab, record_id: str, *, deleted: bool) -> None:
    saved = await tab.library.load(record_id)
    saved.set_info(replace(saved.info, deleted=deleted))
    if deleted:
        tab.library.remember("last-open", "")
        tab.notice = "Deleted. You can bring it back from “Deleted”, at the foot of this screen."
    tab.finish("#/")


@tap
def _erase(tab: LibraryTab, record_id: str) -> None:
    tab.library.erase(record_id)
    tab.finish("#/")
