"""Moving a campaign's party from one of its records to another."""

from dataclasses import replace

from tableside.table.format import formats
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import require
from tableside.table.model.validation import with_suffix
from tableside.table.play.zone_rules import following_cast
from tableside.table.storage import campaigns
from tableside.table.storage.records import Kind, RecordInfo, Stage
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab


async def load(tab: EncounterTab, record_id: str) -> SavedEncounter:
    """The very object that is on screen, if it is that record's."""
    require(not tab.table_view, "Leave the table's view first.")
    if isinstance(tab.opened, SavedEncounter) and tab.opened.record.id == record_id:
        tab.opened.require_writable()
        return tab.opened
    return await tab.library.load(record_id)


async def own_record(tab: EncounterTab, member: SavedEncounter) -> SavedEncounter:
    """The campaign's own record. A lone encounter gets one when it first needs it."""
    campaign = tab.library.campaign_of(member)
    if campaign.own:
        return await load(tab, campaign.own.id)
    title = with_suffix(campaign.title, " (campaign)")
    info = RecordInfo(member.info.campaign, Kind.CAMPAIGN, stage=Stage.PREPARED)
    return await tab.library.create(member.game, blank(member, title), info)


async def prepare(tab: EncounterTab, member: SavedEncounter, scene: AnyEncounter) -> SavedEncounter:
    await own_record(tab, member)
    info = RecordInfo(member.info.campaign, stage=Stage.PREPARED)
    return await tab.library.create(member.game, scene, info)


def blank(member: SavedEncounter, title: str) -> AnyEncounter:
    scene: AnyEncounter = member.game.encounter_type(title=title, id=formats.unique_name())
    return scene


async def holder(tab: EncounterTab, member: SavedEncounter) -> SavedEncounter:
    return await load(tab, tab.library.campaign_of(member).holder.id)


async def bring(tab: EncounterTab, target: SavedEncounter) -> None:
    """Put `target` in play with the party as they are now, and finish what was in play."""
    source = await holder(tab, target)
    scene = target.session.encounter
    if source.record.id != target.record.id:
        scene = campaigns.with_party(target.game, scene, source.session.encounter)
    if target.info.kind is Kind.ENCOUNTER and (own := tab.library.campaign_of(target).own):
        scene = campaigns.with_open_notes(scene, (await load(tab, own.id)).session.encounter)
    await put_in_play(tab, target, scene)


async def go_back(tab: EncounterTab, target: SavedEncounter) -> None:
    """Reopen `target`, and put the unplayed scene that followed it back among the prepared."""
    opened = await holder(tab, target)
    await put_in_play(tab, target, target.session.encounter)
    opened.follow()
    scene = opened.session.encounter
    others = tuple(each for each in scene.cast if not each.is_protagonist)
    opened.begin_again(following_cast(scene, replace(scene, cast=others)))
    opened.set_info(replace(opened.info, stage=Stage.PREPARED))


async def put_in_play(tab: EncounterTab, target: SavedEncounter, scene: AnyEncounter) -> None:
    """The target is saved first, so that no fault can leave the party nowhere."""
    campaign, source = tab.library.campaign_of(target), await holder(tab, target)
    target.begin_again(scene)
    # A phone that never heard its answer will ask again, and must not be obeyed twice.
    target.session.handled += list(source.session.handled)
    target.set_info(replace(target.info, stage=Stage.PLAYING, edition=campaign.edition, link=0))
    for each in campaign.members:
        if each.info.stage is not Stage.PLAYING or each.id == target.record.id:
            continue
        if each.info.kind is Kind.CAMPAIGN and each is not campaign.own:
            # A restore has left two. The older keeps its party and its date, to be looked up.
            tab.library.amend(each.id, replace(each.info, stage=Stage.PREPARED))
        else:
            await _leave(tab, each.id, each.info, is_safe=not target.unsaved)
    tab.library.store.last_opened = target.record.id
    tab.library.store.tidy(sparing=target.record.id)


async def _leave(tab: EncounterTab, record_id: str, info: RecordInfo, *, is_safe: bool) -> None:
    if info.kind is Kind.CAMPAIGN:
        between = await load(tab, record_id)
        if is_safe or between.unsaved:
            between.begin_again(campaigns.without_party(between.game, between.session.encounter))
            between.set_info(replace(info, stage=Stage.PREPARED))
    else:
        tab.library.amend(record_id, replace(info, stage=Stage.FINISHED, aside=False))
