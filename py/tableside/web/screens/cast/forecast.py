"""The way into a game's forecast, whose code is a download of its own."""

from dataclasses import replace
from functools import lru_cache
from importlib import import_module

from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused, require
from tableside.table.play.arrival import arrive
from tableside.table.play.game import Game
from tableside.web.library.library import Library
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage


def forecast(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    require(page.ui.forecast, "This game has no forecast.")
    if page.is_prepared:
        saved = tab.saved
        holder = tab.library.summary(tab.library.campaign(saved.info.campaign).party)
        states = (saved.session.revision, holder.head.revision, holder.head.saved_at)
        grazes = page.view.always_grazes
        page = replace(page, view=_as_opened(tab.library, saved, holder.id, grazes, states))
    screen: Node = import_module(page.ui.forecast).screen(tab, page)
    return screen


# A forecast is drawn many times a second while it runs.
@lru_cache(maxsize=1)
def _as_opened(
    library: Library, saved: SavedEncounter, holder: str, always_grazes: bool, _states: object
) -> AnyEncounter:
    """A prepared scene, with the party that would join it now."""
    game: Game[AnyEncounter] = saved.game
    scene, previous = saved.session.encounter, library.read(holder, game).session.encounter
    opened: AnyEncounter
    try:
        opened = arrive(game, scene, previous)
    except Refused:  # They could not leave in the middle of a hand.
        opened = arrive(game, scene, replace(previous, actions=()))
    return replace(opened, always_grazes=always_grazes)


def forecast_link(page: AnyPage, look: str = "") -> Node:
    is_offered = page.is_narrator and bool(page.ui.forecast)
    return is_offered and page.link("Forecast", "forecast", look=look)
