"""The library on screen: lists of records, and what can be done with one."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace

from tableside.games import GAMES
from tableside.table.model.refusals import Refused, require
from tableside.table.model.words import counted
from tableside.table.play.cast import next_label
from tableside.table.storage import campaigns
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Kind, Stage, Summary
from tableside.web.library import party
from tableside.web.library.library import new_campaign
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.campaigns import safekeeping
from tableside.web.screens.campaigns.backup import back_up, campaign_button
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import buttons, fold, tag

SHORT_LIST = 20


def in_use(tab: LibraryTab, summaries: Sequence[Summary]) -> Node:
    """Each campaign is one entry, in the place of its latest record."""
    groups = {} if tab.table_view else campaigns.grouped(summaries)
    shown, stands_for = [], {}
    for each in summaries:
        whole = groups.get(each.info.campaign) if each.info.kind in campaigns.PLAYED else None
        if each.info.deleted or _is_character(each):
            continue
        if whole is None or whole.is_lone or each.problem or each.info.aside:
            shown.append(each)
        elif each.info.campaign not in stands_for:
            stands_for[each.info.campaign] = each.id
            shown.append(each._replace(title=whole.title))

    def draw(tab: LibraryTab, each: Summary) -> Node:
        if stands_for.get(each.info.campaign) == each.id:
            return _campaign_entry(groups[each.info.campaign])
        return entry(tab, each)

    name = "Your encounters"
    return bool(shown) and h.section(".stack")[h.h2[name], long_list(tab, name, shown, draw)]


def long_list(
    tab: LibraryTab,
    name: str,
    summaries: Sequence[Summary],
    draw: Callable[[LibraryTab, Summary], Node],
) -> Node:
    """The first few, with a search and a way to the rest."""
    form, more = Form(tab.draft).within(name.split()[0].lower()), None
    if len(summaries) > SHORT_LIST:
        wanted = form.text("find", f"Search {name.lower()}", required=False).casefold()
        summaries = [each for each in summaries if wanted in each.title.casefold()]
    if len(summaries) > SHORT_LIST and not form.value("all"):
        more = h.button(".quiet", form.setting("all", "on"))[f"Show all {len(summaries)}"]
        summaries = summaries[:SHORT_LIST]
    entries = [draw(tab, each) for each in summaries]
    found = h.ul(".list", aria_label=name)[entries] if entries else h.p(".hint")["Nothing matches."]
    return [form.nodes, found, buttons(more)]


def put_aside(tab: LibraryTab, summaries: Sequence[Summary]) -> Node:
    groups = {
        "Kept characters": [s for s in summaries if _is_character(s) and not s.head.info.deleted],
        "Deleted": [s for s in summaries if s.head.info.deleted],
    }
    return [
        fold(name.split()[0].lower(), f"{name} ({len(held)})", long_list(tab, name, held, entry))
        for name, held in groups.items()
        if held
    ]


def manage(tab: LibraryTab, record_id: str = "") -> Node:
    require(not tab.table_view, "Leave the table's view first.")
    summary = next((s for s in tab.library.summaries() if s.id == record_id), None)
    if summary is None:
        raise Refused("This browser no longer holds that.")
    export: Node = h.button(back_up(record_id))["Save as a file"]
    if summary.info.kind is Kind.CAMPAIGN and not summary.problem:
        export = campaign_button(tab, summary.info.campaign)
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
            summary.info.kind is Kind.ENCOUNTER and sequel_offer(record_id),
            buttons(is_played and summary.info.kind is not Kind.CAMPAIGN and copy, export, delete),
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


def url_of(summary: Summary) -> str:
    return f"#/e/{summary.id}"


def entry(tab: LibraryTab, summary: Summary, *more: Node) -> Node:
    managing = f"#/manage/{summary.id}"
    playable = not (summary.problem or summary.head.info.deleted or _is_character(summary))
    return h.li(".panel.entry")[
        h.a(href=url_of(summary) if playable else managing)[
            h.b[summary.title],
            h.span(".hint")[summary.problem or byline(summary)],
            summary.head.info.kind is Kind.SNAPSHOT and tag("Snapshot"),
            summary.id in tab.library.unsaved and tag("Not saved", "bad"),
        ],
        more,
        playable
        and not tab.table_view
        and h.a(".button.quiet", href=managing, aria_label=f"Manage {summary.title}")["Manage"],
    ]


def _campaign_entry(whole: Campaign) -> Node:
    return h.li(".panel.entry")[
        h.a(href=f"{url_of(whole.holder)}/scenes")[
            h.b[whole.title],
            h.span(".hint")[f"{counted(len(whole.scenes), 'scene')} · {byline(whole.members[0])}"],
        ]
    ]


def byline(summary: Summary) -> str:
    game = next((game.title for game in GAMES if game.key == summary.game), summary.game)
    return f"{game} · {_when(summary)}"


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
    (await tab.library.load(record_id)).rename(title, tab.rng)
    tab.finish("#/")


@tap
async def _copy(tab: LibraryTab, record_id: str) -> None:
    saved = await tab.library.load(record_id)
    info = replace(saved.info, aside=False)
    if info.stage is not Stage.PREPARED:  # Two scenes of one campaign cannot both hold its party.
        info = replace(info, campaign=new_campaign().campaign, stage=Stage.PLAYING)
    await tab.library.add(saved.record.retitled(" (copy)", info))
    tab.finish("#/")


@tap
async def _sequel(tab: EncounterTab, record_id: str | None) -> None:
    saved = await party.holder(tab, await party.load(tab, record_id or tab.saved.record.id))
    before = saved.session.encounter
    saved.game.sequel(before, before.title)  # If it refuses, no empty scene is left behind.
    title = next_label(before.title, {before.title, *(s.title for s in tab.library.summaries())})
    scene = await party.prepare(tab, saved, party.blank(saved, title))
    await party.bring(tab, scene)
    safekeeping.mention(tab)
    tab.finish(f"{scene.url}/cast")


@tap
async def open_scene(tab: EncounterTab, record_id: str) -> None:
    scene = await party.load(tab, record_id)
    require(not scene.is_finished, "This scene is finished, and stays as it ended.")
    await party.bring(tab, scene)
    safekeeping.mention(tab)
    tab.finish(scene.url)


@tap
async def prepare_again(tab: EncounterTab) -> None:
    """A new scene with this one's notes, zones and checks, its clocks empty and its foes unhurt."""
    old = tab.saved.session.encounter
    foes = tuple(c.afresh() for c in old.cast if not c.is_protagonist)
    title = next_label(old.title, {each.title for each in tab.library.summaries()})
    staying = {foe.id for foe in foes}
    zones = (replace(z, occupants=tuple(w for w in z.occupants if w in staying)) for z in old.zones)
    scene = replace(party.blank(tab.saved, title), cast=foes, notes=old.notes, zones=tuple(zones))
    clocks = tuple(replace(clock, filled=0) for clock in old.clocks)
    scene = replace(scene, clocks=clocks, checks=old.checks)
    tab.finish(f"{(await party.prepare(tab, tab.saved, scene)).url}/cast")


@tap
async def _set_deleted(tab: EncounterTab, record_id: str, *, deleted: bool) -> None:
    saved = await tab.library.load(record_id)
    if deleted and saved.info.kind is Kind.ENCOUNTER:
        whole = tab.library.campaign_of(saved)
        if whole.holder.id == record_id and not (whole.is_lone or saved.info.aside):
            await party.bring(tab, await party.own_record(tab, saved))  # The party must stay.
    for each in _going_with(tab, record_id):
        tab.library.amend(each.id, replace(each.info, deleted=deleted))
    if deleted:
        tab.library.remember("last-open", "")
        tab.notice = "Deleted. You can bring it back from “Deleted”, at the foot of this screen."
    tab.finish("#/")


@tap
def _erase(tab: LibraryTab, record_id: str) -> None:
    for each in _going_with(tab, record_id):
        tab.library.erase(each.id)
    tab.finish("#/")


def _going_with(tab: LibraryTab, record_id: str) -> list[Summary]:
    """The record, and if it is a campaign's own, the scenes that share its fate."""
    summaries = tab.library.summaries()
    chosen = [each for each in summaries if each.id == record_id]
    others = (s for s in summaries if s.id != record_id and not (s.problem or s.info.deleted))
    going_on = {each.info.campaign for each in others if each.info.kind is Kind.CAMPAIGN}
    whole = {
        (each.info.campaign, each.info.deleted)
        for each in chosen
        if each.info.kind is Kind.CAMPAIGN and not (each.problem or each.info.campaign in going_on)
    }
    scenes = (each for each in summaries if each.info.kind is Kind.ENCOUNTER and not each.problem)
    return chosen + [each for each in scenes if (each.info.campaign, each.info.deleted) in whole]
