"""What can be done with a campaign, a scene or any other record: renaming, copying, deleting."""

from collections.abc import Callable
from dataclasses import replace

from tableside.table.model.refusals import Refused, require
from tableside.table.storage.campaigns import Campaign, Stage
from tableside.table.storage.records import Kind, Summary
from tableside.web.library import deleting, party
from tableside.web.library.library import new_campaign
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.campaigns import backup, lists
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Attributes, Tab, tap
from tableside.web.ui.widgets import buttons, fold

_DELETED = "Deleted. You can bring it back from “Deleted”, at the foot of this screen."
_STILL_HERE = h.p["Deleted. It takes up space until you delete it for good."]


def manage_campaign(tab: LibraryTab, campaign_id: str) -> Node:
    require(not tab.table_view, "Leave the table's view first.")
    campaign = tab.library.campaign(campaign_id)
    title, problem = tab.library.title(campaign), tab.library.summary(campaign.party).problem
    export = backup.campaign_button(tab, campaign.id)
    if campaign.deleted:
        back = h.button(".primary", _set_campaign_deleted(campaign.id, deleted=False))
        choices: Node = [_STILL_HERE, buttons(back["Bring it back"], export)]
    elif problem:
        others = (tab.library.summary(each) for each in campaign.prepared + campaign.finished)
        sound = next((each for each in others if not each.problem), None)
        choices = [
            h.p[problem, " It is kept as it is. A backup of the campaign can take its place."],
            buttons(sound and h.a(".button", href=f"{url_of(sound.id)}/scenes")["Scenes"], export),
        ]
    else:
        delete = h.button(".quiet", _set_campaign_deleted(campaign.id, deleted=True))["Delete"]
        copy = campaign.is_one_off and h.button(_copy(campaign.party))["Make a copy"]
        choices = [
            _renaming(tab, title, lambda typed: _rename_campaign(campaign.id, typed)),
            buttons(copy, export, delete),
        ]
    return [h.h1[title], choices, _for_good(_erase_campaign(campaign.id))]


def manage(tab: LibraryTab, record_id: str = "") -> Node:
    require(not tab.table_view, "Leave the table's view first.")
    summary = tab.library.summary(record_id)
    require(tab.library.holds(record_id), "This browser no longer holds that.")
    campaign = tab.library.campaign_with(record_id)
    if campaign is None:
        return [h.h1[summary.title], _outside(tab, summary), _for_good(_erase(record_id))]
    if (campaign.is_one_off and record_id == campaign.party) or record_id == campaign.between:
        return manage_campaign(tab, campaign.id)
    return [
        h.h1[summary.title],
        _scene(tab, campaign, summary),
        record_id != campaign.party and _for_good(_erase_scenes(campaign.id, [record_id])),
        buttons(h.a(".button.quiet", href=_scenes_url(campaign))["Back to the scenes"]),
    ]


def deleted_scenes(tab: LibraryTab, campaign: Campaign) -> Node:
    stages = {s.record: "Played" if s.was_played else "Prepared" for s in campaign.deleted_scenes}
    ids = list(reversed(stages))

    def draw(record_id: str) -> Node:
        summary = tab.library.summary(record_id)
        hint = f"{stages[record_id]} · {lists.when(summary)}"
        return lists.entry(f"#/manage/{record_id}", summary.title, hint)

    return bool(ids) and fold(
        "deleted",
        f"Deleted ({len(ids)})",
        lists.long_list(tab, "Deleted scenes", ids, lambda i: tab.library.summary(i).title, draw),
        _for_good(_erase_scenes(campaign.id, ids), "Delete them all for good"),
    )


def _scene(tab: LibraryTab, campaign: Campaign, summary: Summary) -> Node:
    if summary.problem:
        return h.p[summary.problem, " It is kept as it is."]
    if campaign.stage_of(summary.id) is Stage.DELETED:
        back = h.button(".primary", _bring_back_scene(campaign.id, summary.id))["Bring it back"]
        return [_STILL_HERE, buttons(back)]
    is_prepared = campaign.stage_of(summary.id) is Stage.PREPARED
    return [
        _renaming(tab, summary.title, lambda typed: _rename(summary.id, typed)),
        buttons(
            h.button(_copy(summary.id))["Make a copy" if is_prepared else "Copy as a one-off"],
            h.button(".quiet", _delete_scene(campaign.id, summary.id))["Delete"],
        ),
    ]


def _outside(tab: LibraryTab, summary: Summary) -> Node:
    """A snapshot, a kept character, or what cannot be read at all."""
    export = h.button(backup.back_up(summary.id))["Save as a file"]
    if summary.problem:
        return [h.p[summary.problem, " It is kept as it is."], buttons(export)]
    if summary.info.deleted:
        back = h.button(".primary", _set_deleted(summary.id, deleted=False))["Bring it back"]
        return [_STILL_HERE, buttons(back, export)]
    is_snapshot = summary.info.kind is Kind.SNAPSHOT
    return [
        is_snapshot and _renaming(tab, summary.title, lambda typed: _rename(summary.id, typed)),
        buttons(
            is_snapshot and h.button(_copy(summary.id))["Make a copy"],
            export,
            h.button(".quiet", _set_deleted(summary.id, deleted=True))["Delete"],
        ),
    ]


def _renaming(tab: Tab, title: str, renaming: Callable[[str], Attributes]) -> Node:
    form = Form(tab.draft)
    typed = form.text("title", "Title", title)
    form.add(buttons(form.submit("Rename", renaming(typed))))
    return form.nodes


def _for_good(erasing: Attributes, title: str = "Delete for good") -> Node:
    yes = h.button(erasing)["Yes, delete for good"]
    return fold("erase", title, h.p["This cannot be undone."], buttons(yes))


def _scenes_url(campaign: Campaign) -> str:
    return f"{url_of(campaign.party)}/scenes"


def _way_back(tab: LibraryTab, record_id: str) -> str:
    campaign = tab.library.campaign_with(record_id)
    return _scenes_url(campaign) if campaign and not campaign.is_one_off else "#/"


@tap
async def _rename(tab: LibraryTab, record_id: str, title: str) -> None:
    (await tab.library.load(record_id)).rename(title, tab.rng)
    tab.finish(_way_back(tab, record_id))


@tap
async def _rename_campaign(tab: LibraryTab, campaign_id: str, title: str) -> None:
    campaign = tab.library.campaign(campaign_id)
    if campaign.is_one_off:
        (await tab.library.load(campaign.party)).rename(title, tab.rng)
    else:
        tab.library.commit(campaign.with_details(replace(campaign.details, title=title)))
    tab.finish("#/")


@tap
async def _copy(tab: EncounterTab, record_id: str) -> None:
    saved = await tab.library.load(record_id)
    if (campaign := saved.campaign) and saved.stage is Stage.PREPARED:
        party.prepare(tab, campaign, saved.record.retitled(" (copy)"), after=record_id)
        tab.finish(_scenes_url(campaign))
        return
    # A played scene holds the party, of which a campaign has only one.
    info = replace(saved.info, campaign=new_campaign().campaign)
    copy = saved.record.retitled(" (copy)", info)
    if campaign:
        one_off = replace(Campaign.around(copy), details=campaign.details, notes=campaign.notes)
        tab.library.hold(one_off.known_as(""))
    await tab.library.add(copy)
    tab.finish("#/")


@tap
def _set_campaign_deleted(tab: LibraryTab, campaign_id: str, *, deleted: bool) -> None:
    campaign = tab.library.campaign(campaign_id)
    tab.library.commit(replace(campaign, deleted=deleted, displaced_from=""))
    _leave(tab, deleted=deleted)


@tap
def _set_deleted(tab: LibraryTab, record_id: str, *, deleted: bool) -> None:
    tab.library.amend(record_id, replace(tab.library.summary(record_id).info, deleted=deleted))
    _leave(tab, deleted=deleted)


def _leave(tab: LibraryTab, *, deleted: bool) -> None:
    if deleted:
        tab.library.remember("last-open", "")
        tab.notice = _DELETED
    tab.finish("#/")


@tap
async def _delete_scene(tab: EncounterTab, campaign_id: str, record_id: str) -> None:
    campaign = tab.library.campaign(campaign_id)
    require(campaign.stage_of(record_id) is not Stage.DELETED, "That scene is no longer here.")
    if record_id in campaign.played:
        await tab.library.game(campaign.game)
    if record_id == campaign.party:
        party.end_scene(tab, campaign, harm_lands=False)
        campaign = tab.library.campaign(campaign_id)
    deleting.delete_scene(tab.library, campaign, record_id)
    tab.notice = _DELETED
    tab.finish(_scenes_url(campaign))


@tap
async def _bring_back_scene(tab: LibraryTab, campaign_id: str, record_id: str) -> None:
    await tab.library.load(record_id)
    campaign = tab.library.campaign(campaign_id)
    scene = next((each for each in campaign.deleted_scenes if each.record == record_id), None)
    if scene is None:
        raise Refused("That scene is no longer under “Deleted”.")
    deleting.bring_back_scene(tab.library, campaign, scene)
    tab.finish(_scenes_url(campaign))


@tap
def _erase_scenes(tab: LibraryTab, campaign_id: str, ids: list[str]) -> None:
    campaign = tab.library.campaign(campaign_id)
    require(campaign.party not in ids, "The party is in that scene now.")
    deleting.erase_scenes(tab.library, campaign, ids)
    tab.finish(_scenes_url(campaign))


@tap
def _erase_campaign(tab: LibraryTab, campaign_id: str) -> None:
    deleting.erase_campaign(tab.library, tab.library.campaign(campaign_id))
    tab.finish("#/")


@tap
def _erase(tab: LibraryTab, record_id: str) -> None:
    tab.library.erase(record_id)
    tab.finish("#/")
