"""A campaign on one screen: what is in play, the party, and the scenes to come and gone by."""

from contextlib import suppress
from dataclasses import replace

from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused, require
from tableside.table.play.cast import Annotate, Retitle, next_label
from tableside.table.play.game import write_command
from tableside.table.storage.campaigns import Campaign, with_open_notes
from tableside.table.storage.records import Kind, Stage, Summary
from tableside.web.library import party
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.campaigns import backup, records, safekeeping
from tableside.web.screens.cast.party import name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.notes import notes_form, notes_list
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, next_step


def campaign(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    require(tab.saved.info.kind is not Kind.CHARACTER, "A kept character has no scenes.")
    whole = tab.library.campaign_of(tab.saved)
    at_party = replace(page, base=records.url_of(whole.holder))
    holder = _encounter(tab, whole.holder)
    is_between = whole.holder is whole.own
    is_new = is_between and not (whole.earlier or (holder and holder.protagonists))
    now = _between(tab, at_party, whole) if is_between else _in_play(tab, whole)
    return [
        h.h2["Scenes"],
        safekeeping.warning(tab),
        [_naming(tab, page), _party(at_party, holder)] if is_new else now,
        _prepared(tab, page, whole),
        not is_new and _party(at_party, holder),
        _notes(tab, whole),
        bool(whole.earlier)
        and h.section(".stack")[
            h.h3["Finished scenes"],
            records.long_list(tab, "Finished scenes", whole.earlier, records.entry),
        ],
        buttons(
            backup.campaign_button(tab, tab.saved.info.campaign),
            not whole.is_lone and h.button(_manage())["Manage the campaign"],
        ),
        _saving_next(tab, whole),
    ]


def campaign_notes(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    require(tab.saved.info.kind is Kind.CAMPAIGN, "These notes are written under Scenes.")
    writing = Annotate(notes_form(page.form, page.view.notes, page.ui.narrator))
    saving = page.form.submit("Save", _save_notes(write_command(writing)), "primary")
    return [
        h.h2["Campaign notes"],
        page.form.nodes,
        next_step(
            page.cancel("scenes"),
            saving,
        ),
    ]


def _naming(tab: EncounterTab, page: AnyPage) -> Node:
    if tab.saved.info.kind is not Kind.CAMPAIGN:
        return None
    page = replace(page, form=page.form.within("campaign").aside())
    title = page.form.text("title", "Title of the campaign", page.view.title)
    is_changed = title != page.view.title
    return [
        page.form.nodes,
        is_changed and buttons(page.submit("Rename", Retitle(title), "scenes")),
    ]


def _in_play(tab: EncounterTab, whole: Campaign) -> Node:
    scene, last = whole.holder, next(iter(whole.earlier), None)
    return h.section(".panel.stack", aria_label="In play")[
        h.p["The party is in ", h.b[scene.title], "."],
        buttons(
            h.a(".button.primary", href=records.url_of(scene))["Continue"],
            h.button(_end())["End the scene"],
            last
            and _can_go_back(tab, whole, last)
            and h.button(".quiet", _go_back(last.id))[f"Go back to {last.title}"],
        ),
    ]


def _between(tab: EncounterTab, page: AnyPage, whole: Campaign) -> Node:
    last = next(iter(whole.earlier), None)
    return h.section(".panel.stack", aria_label="Between scenes")[
        h.p[[h.b[last.title], " has ended. "] if last else None, "The party is between scenes."],
        buttons(
            last and h.a(".button", href=f"{records.url_of(last)}/recap")["Recap"],
            "time" in page.ui.screens and page.link("Let time pass", "time", "scenes"),
            "award" in page.ui.screens and page.link("Award points", "award", "scenes"),
            last
            and _is_unchanged(tab, whole, last)
            and h.button(".quiet", _reopen(last.id))["Reopen the scene"],
        ),
    ]


def _saving_next(tab: EncounterTab, whole: Campaign) -> Node:
    key = tab.saved.info.campaign
    if not whole.earlier or tab.browser.is_storage_kept() or tab.library.handed_over:
        return None
    if backup.saved_at(tab, key) >= whole.earlier[0].head.saved_at:
        return None
    note = "This browser has not promised to keep the campaign."
    return next_step(backup.campaign_button(tab, key, "primary"), note=note)


def _prepared(tab: EncounterTab, page: AnyPage, whole: Campaign) -> Node:
    title = page.form.text("scene", "Title of a new scene", required=False)
    add = page.form.submit("Prepare a scene", _prepare(title))
    entries = [records.entry(tab, each, _opener(each)) for each in whole.prepared]
    return h.section(".stack")[
        h.h3["Prepared scenes"],
        h.ul(".list", aria_label="Prepared scenes")[entries]
        if entries
        else h.p(".hint")["Set out foes and notes ahead. The party joins when you open the scene."],
        page.form.nodes,
        buttons(add),
    ]


def _opener(scene: Summary) -> Node:
    return h.button(records.open_scene(scene.id), aria_label=f"Open {scene.title}")["Open"]


def _party(page: AnyPage, holder: AnyEncounter | None) -> Node:
    members = [
        h.li(".panel.stack.tight", aria_label=each.name)[
            h.div(".line")[name_line(each)], page.ui.summary(each)
        ]
        for each in (holder.protagonists if holder else ())
    ]
    return h.section(".stack")[
        h.h3["The party"],
        h.ul(".grid", aria_label="The party")[members]
        if members
        else h.p(".hint")["Nobody yet. At a live table, players can also make their own."],
        buttons(
            page.link("Edit the party", "cast")
            if members
            else page.link("Add character", "character"),
            page.link("Spreadsheet", "spreadsheet", "protagonist"),
        ),
    ]


def _notes(tab: EncounterTab, whole: Campaign) -> Node:
    own = whole.own and _encounter(tab, whole.own)
    return h.section(".stack")[
        h.h3["Campaign notes"],
        notes_list(own.notes if own else (), tab.saved.ui.narrator),
        buttons(h.button(_write_notes())["Write campaign notes"]),
    ]


def _encounter(tab: EncounterTab, summary: Summary) -> AnyEncounter | None:
    """None if it is damaged, which must not keep the Narrator from the other scenes."""
    encounter: AnyEncounter | None = None
    with suppress(Refused):
        is_open = summary.id == tab.saved.record.id
        record = tab.saved.record if is_open else tab.library.read(summary.id, tab.saved.game)
        encounter = record.session.encounter
    return encounter


def _is_unchanged(tab: EncounterTab, whole: Campaign, last: Summary) -> bool:
    """Whether the party is as it left `last`, so that going back there loses nothing."""
    scene, between = _encounter(tab, last), _encounter(tab, whole.holder)
    with suppress(Refused):
        if scene and between:
            return bool(tab.saved.game.sequel(scene, scene.title).cast == between.protagonists)
    return False


def _can_go_back(tab: EncounterTab, whole: Campaign, last: Summary) -> bool:
    """A scene may have been opened by mistake, if nothing has happened in it."""
    if last.info.kind is not Kind.ENCOUNTER or last.info.stage is not Stage.FINISHED:
        return False
    scene = None if whole.holder.head.past else _encounter(tab, whole.holder)
    at_first = party.blank(tab.saved, last.title).round_name
    is_unplayed = scene is not None and not scene.actions and scene.round_name == at_first
    return is_unplayed and _is_unchanged(tab, whole, last)


@tap
async def _go_back(tab: EncounterTab, record_id: str) -> None:
    scene = await party.load(tab, record_id)
    await party.go_back(tab, scene)
    tab.finish(scene.url)


@tap
async def _end(tab: EncounterTab) -> None:
    own = await party.own_record(tab, tab.saved)
    await party.bring(tab, own)
    tab.finish(f"{own.url}/scenes")


@tap
async def _reopen(tab: EncounterTab, record_id: str) -> None:
    scene = await party.load(tab, record_id)
    await party.put_in_play(tab, scene, scene.session.encounter)
    tab.finish(scene.url)


@tap
async def _prepare(tab: EncounterTab, title: str) -> None:
    titles = {each.title for each in tab.library.campaign_of(tab.saved).scenes}
    title = title or next_label("Scene", {*titles, f"Scene {len(titles)}"})
    scene = await party.prepare(tab, tab.saved, party.blank(tab.saved, title))
    tab.finish(f"{scene.url}/cast")


@tap
async def _manage(tab: EncounterTab) -> None:
    tab.go(f"#/manage/{(await party.own_record(tab, tab.saved)).record.id}")


@tap
async def _write_notes(tab: EncounterTab) -> None:
    tab.go(f"{(await party.own_record(tab, tab.saved)).url}/campaign-notes")


@tap
async def _save_notes(tab: EncounterTab, command: object) -> None:
    """The scene in play follows, or the table would go on reading what has been made secret."""
    own = tab.saved
    tab.give(command, f"{own.url}/scenes")
    scene = await party.holder(tab, own)
    if scene.info.kind is Kind.ENCOUNTER:
        before = scene.session.encounter
        if (noted := with_open_notes(before, own.session.encounter)) != before:
            scene.session.advance(noted, [])
            scene.save()
