"""Deleting, bringing back and erasing. Each does what it says, or refuses and changes nothing."""

from collections.abc import Collection
from dataclasses import replace

from tableside import games
from tableside.table.model.refusals import Refused, require
from tableside.table.storage import history
from tableside.table.storage.campaigns import Campaign, DeletedScene, Stage
from tableside.table.storage.earlier import Earlier
from tableside.web.library.library import NO_ROOM, Library, fetched


def delete_scene(library: Library, campaign: Campaign, record_id: str) -> None:
    """It waits under Deleted here, and goes from every other copy that this one meets."""
    deleted = DeletedScene(record_id, campaign.stage_of(record_id) is not Stage.PREPARED)
    after = _forgetting(library, _with_keepsakes(library, campaign, [record_id]), [record_id])
    library.commit(replace(after, deleted_scenes=(*after.deleted_scenes, deleted)))


def bring_back_scene(library: Library, campaign: Campaign, scene: DeletedScene) -> None:
    """As a later state than the one that was deleted, so that it comes back everywhere."""
    deleted, after = library.playable(scene.record).record, campaign.without([scene.record])
    record, played_at = deleted.successor(), deleted.head.saved_at
    record.catch_up()
    record.head = replace(record.head, saved_at=played_at)
    if scene.was_played:
        order = list(after.finished)
        order.insert(sum(library.summary(s).head.saved_at < played_at for s in order), record.id)
        library.commit(replace(after, finished=tuple(order)), record)
    else:
        library.commit(replace(after, prepared=(*after.prepared, record.id)), record)


def erase_scenes(library: Library, campaign: Campaign, ids: Collection[str]) -> None:
    """With no room even to note the deletion, it is still done."""
    if not library.try_commit(_forgetting(library, campaign, ids)):
        move_out(library, campaign, ids)
    library.save_again()


def move_out(library: Library, campaign: Campaign, ids: Collection[str]) -> None:
    """Erase scenes here, so that a file can bring them back."""
    after = _with_keepsakes(library, campaign, ids).without(ids)
    if library.try_commit(after):
        return
    if not library.try_commit(campaign.without(ids)):
        require(not library.shelf.is_stored(campaign.id), NO_ROOM)
        library.shelf.let_go(campaign, ids)
    library.try_commit(after)  # The scenes have left room for their handouts.


def erase_campaign(library: Library, campaign: Campaign) -> None:
    for record_id in campaign.records:
        library.unsaved.pop(record_id, None)
    library.shelf.erase(campaign)
    for setting in ("saved", "asking"):
        library.remember(f"{setting}/{campaign.id}", "")
    library.save_again()


def _with_keepsakes(library: Library, campaign: Campaign, ids: Collection[str]) -> Campaign:
    """Players can still read what they were given in a scene that goes."""
    try:
        game, _ = fetched(games.find(campaign.game))
    except (ModuleNotFoundError, Refused):
        return campaign
    unsaved = {key: each.session for key, each in library.unsaved.items()}
    going = (each for each in campaign.finished if each in ids)
    return campaign.with_keepsakes(Earlier(library.store, game, unsaved).keepsakes(going))


def _forgetting(library: Library, campaign: Campaign, ids: Collection[str]) -> Campaign:
    # What is under Deleted has been noted already, or is an earlier state of a scene that lives.
    living = (each for each in ids if campaign.stage_of(each) is not Stage.DELETED)
    histories = (library.summary(each).head.history for each in living)
    return replace(campaign.without(ids), erased=history.joined(campaign.erased, *histories))
