"""Moving a campaign's party from scene to scene. Each move is one commit of the campaign's head."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from tableside.table.model.labels import next_label
from tableside.table.model.refusals import Refusal, Refused, require
from tableside.table.play.arrival import arrive, without_party
from tableside.table.play.commands import NARRATOR
from tableside.table.storage import scenes
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Kind, Record
from tableside.web.library.library import NO_ROOM
from tableside.web.library.new_scenes import blank, new_record
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab


def holder(tab: EncounterTab, campaign: Campaign) -> SavedEncounter:
    """Where the party is. It is the very object that is on screen, if that is its record."""
    require(not tab.table_view, "Leave the table's view first.")
    if isinstance(tab.opened, SavedEncounter) and tab.opened.record.id == campaign.party:
        return tab.opened
    return tab.library.playable(campaign.party)


def unused_title(tab: EncounterTab, campaign: Campaign, like: str = "") -> str:
    titles = {tab.library.summary(each).title for each in campaign.played + campaign.prepared}
    return next_label(like or "Scene", {*titles, like or f"Scene {len(titles)}"})


def prepare(tab: EncounterTab, campaign: Campaign, scene: Record, after: str = "") -> None:
    order = list(campaign.prepared)
    order.insert(order.index(after) + 1 if after in order else len(order), scene.id)
    tab.library.commit(replace(_titled(tab, campaign), prepared=tuple(order)), scene)


def open_scene(tab: EncounterTab, campaign: Campaign, record_id: str, *, harm_lands: bool) -> str:
    """The party enters a prepared scene, or with no id an empty one. Returns its record's id."""
    require(record_id in ("", *campaign.prepared), "That scene is no longer waiting.")
    with _leaving(tab, campaign, harm_lands=harm_lands) as (source, ending):
        game, title = source.game, unused_title(tab, campaign)
        waiting = new_record(campaign, game, blank(game, title))
        if record_id:
            waiting = tab.library.read(record_id, game)
        record = waiting.successor(
            arrive(game, waiting.session.encounter, source.session.encounter)
        )
        record.session.handled += source.session.handled
        after = _titled(tab, campaign).without([record_id])
        tab.library.commit(
            after.with_party_in(record.id, source.record.head.history, ending), record
        )
    return record.id


def end_scene(tab: EncounterTab, campaign: Campaign, *, harm_lands: bool) -> str:
    """Returns the id of the record where the party then waits."""
    require(not campaign.is_between_scenes, "The party is between scenes already.")
    with _leaving(tab, campaign, harm_lands=harm_lands) as (source, ending):
        game, after = source.game, _titled(tab, campaign)
        waiting = _between(tab, campaign)
        scene = blank(game, after.details.title, waiting.session.encounter if waiting else None)
        scene = scenes.vacated(scene, waiting.session.encounter) if waiting else scene
        scene = arrive(game, scene, source.session.encounter, between=True)
        record = waiting.record if waiting else new_record(campaign, game, scene, Kind.BETWEEN)
        record.session.advance(scene, [])
        record.session.past.clear()
        record.session.handled += source.session.handled
        if waiting:
            # Its log can be years long, so it is not copied. Until the commit, nothing reads it.
            waiting.save()
            if waiting.unsaved and not tab.library.is_only_held(campaign):
                del tab.library.unsaved[record.id]
                raise Refused(NO_ROOM)
        after = after.with_party_in(record.id, source.record.head.history, ending)
        tab.library.commit(replace(after, between=record.id), *([] if waiting else [record]))
    return record.id


def can_go_back(tab: EncounterTab, campaign: Campaign) -> bool:
    """Whether nothing has happened since the last scene ended, so that reopening loses nothing."""
    if (
        not campaign.finished
        or tab.library.summary(campaign.finished[-1]).info.kind is Kind.BETWEEN
    ):
        return False
    with suppress(Refused):
        here = holder(tab, campaign)
        game, scene = here.game, here.session.encounter
        last = tab.library.read(campaign.finished[-1], game).session.encounter
        start = blank(game, scene.title)
        is_begun = here.session.past or scene.actions or scene.round_name != start.round_name
        arrived = arrive(game, start, last, between=campaign.is_between_scenes)
        is_as_left = (arrived.members, arrived.party_gear) == (scene.members, scene.party_gear)
        is_as_left &= game.carry_over(scene, arrived) == arrived
        if not campaign.is_between_scenes:
            return is_as_left and not is_begun
        # A scene that goes back among the prepared keeps these, and the time between does not.
        shared = (each for each in game.tracked if each.common)
        return is_as_left and all(each.entries(arrived) == each.entries(scene) for each in shared)
    return False


def go_back(tab: EncounterTab, campaign: Campaign) -> str:
    """Reopen the last scene. One that was opened by mistake waits among the prepared again."""
    require(can_go_back(tab, campaign), "The party has changed since that scene ended.")
    source = _settled(tab, campaign)
    last = tab.library.read(campaign.finished[-1], source.game)
    record, waiting = last.successor(), []
    record.session.handled += source.session.handled
    if campaign.ending == last.session.revision and record.session.past:
        record.session.undo()
        record.session.future.clear()
    if not campaign.is_between_scenes:
        waiting = [source.record.successor(without_party(source.game, source.session.encounter))]
    after = replace(
        campaign.with_party_in(record.id, source.record.head.history),
        finished=campaign.finished[:-1],
        prepared=(*(each.id for each in waiting), *campaign.prepared),
    )
    tab.library.commit(after, record, *waiting)
    return record.id


def _titled(tab: EncounterTab, campaign: Campaign) -> Campaign:
    """A one-off that grows takes its first scene's title."""
    return campaign.known_as(tab.library.title(campaign))


def _between(tab: EncounterTab, campaign: Campaign) -> SavedEncounter | None:
    """One that is damaged is replaced, or no scene could ever end."""
    with suppress(Refused):
        return tab.library.playable(campaign.between) if campaign.between else None
    return None


def _settled(tab: EncounterTab, campaign: Campaign) -> SavedEncounter:
    """Where the party is, with every move saved, since a head must never run ahead of a scene."""
    source = holder(tab, campaign)
    source.require_writable()
    source.follow()
    if source.unsaved:
        source.save()
    require(source.record.id == campaign.party, "Another tab has changed this scene. Look again.")
    require(not source.unsaved or tab.library.is_only_held(campaign), NO_ROOM)
    return source


@contextmanager
def _leaving(
    tab: EncounterTab, campaign: Campaign, *, harm_lands: bool
) -> Iterator[tuple[SavedEncounter, int]]:
    """Wind up the scene in play, in its own log, and take that back if the party cannot go on.

    It gives the revision that this made, or 0 if there was nothing to wind up.
    """
    source = _settled(tab, campaign)
    scene, ending = source.session.encounter, source.game.ending(harm_lands)
    outcome = source.game.apply(scene, ending, NARRATOR, tab.rng)
    if isinstance(outcome, Refusal):
        raise Refused(outcome.reason)
    is_a_step = bool(outcome.entries) or outcome.encounter != scene
    if is_a_step:
        source.play(ending, NARRATOR, tab.rng)
    try:
        yield _settled(tab, campaign), source.session.revision * is_a_step
    except Refused:
        if is_a_step:
            source.step(back=True)
        raise
