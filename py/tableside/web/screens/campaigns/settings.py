"""A campaign's settings, which say how often play stops for the Narrator."""

from dataclasses import replace

from tableside.table.model.refusals import require
from tableside.table.model.settings import Grazing
from tableside.web.library.tabs import EncounterTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import next_step

_GRAZING = {Grazing.ASK: "Ask me", Grazing.ALWAYS: "Always grazes", Grazing.NEVER: "Never grazes"}


def settings(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    require(tab.saved.info.is_played, "Only a campaign has settings.")
    old, form = tab.library.campaign(tab.saved.info.campaign).details, page.form.until_left()
    confirms_all = form.toggle("confirm", "Confirm all that players do", old.confirms_all)
    form.hint(
        "At a live table. Otherwise, what comes straight from a player's sheet needs no Confirm,"
        " and you can still change it."
    )
    grazing = old.grazing
    if page.game.has_grazes:
        grazing = form.choice(
            "grazing", "A near miss that an attack does not list", _GRAZING, grazing
        )
        form.hint("A graze deals half the usual trauma if it is 1 short, and a quarter if 2 short.")
    return [
        h.h2["Campaign settings"],
        form.nodes,
        next_step(page.cancel(), form.submit("Save", _save(confirms_all, grazing), "primary")),
    ]


@tap
def _save(tab: EncounterTab, confirms_all: bool, grazing: str) -> None:
    whole = tab.library.campaign(tab.saved.info.campaign)
    details = replace(whole.details, confirms_all=confirms_all, grazing=Grazing(grazing))
    tab.library.commit(whole.with_details(details))
    tab.finish(tab.saved.url)
