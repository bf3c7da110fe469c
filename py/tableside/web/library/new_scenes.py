"""New scenes for a campaign, and keeping those that wait in step with what it shares."""

from contextlib import suppress

from tableside.table.format import formats
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused
from tableside.table.play.game import AnyGame
from tableside.table.play.session import Session
from tableside.table.storage.campaigns import Campaign, Stage
from tableside.table.storage.records import Head, Kind, Record, RecordInfo
from tableside.web.library.library import Library
from tableside.web.library.saved_encounter import SavedEncounter


def blank(game: AnyGame, title: str, beside: AnyEncounter | None = None) -> AnyEncounter:
    """With whatever its campaign shares, as the scene `beside` it has that."""
    scene: AnyEncounter = game.encounter_type(title=title, id=formats.unique_name())
    return game.carry_over(beside, scene) if beside else scene


def new_record(
    campaign: Campaign, game: AnyGame, scene: AnyEncounter, kind: Kind = Kind.ENCOUNTER
) -> Record:
    return Record(Session(game, scene), Head(RecordInfo(campaign.id, kind)))


def catch_up(library: Library, opened: SavedEncounter) -> None:
    """A prepared scene that holds its own rules takes up any change to them, with no undo."""
    campaign, session = opened.campaign, opened.session
    if campaign and opened.ui.for_scene and opened.writable and opened.stage is Stage.PREPARED:
        with suppress(Refused):  # The party's scene is damaged, and this one is not.
            source = library.read(campaign.party, opened.game).session.encounter
            if (scene := opened.game.carry_over(source, session.encounter)) != session.encounter:
                session.advance(scene, [])
                session.past.clear()
                opened.record.overlook()
                opened.save()
