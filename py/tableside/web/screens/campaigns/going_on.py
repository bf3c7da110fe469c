"""The taps that move the party, and the one question that ending a scene can raise."""

from tableside.table.model.refusals import require
from tableside.table.storage import scenes
from tableside.web.library import new_scenes, party
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import EncounterTab
from tableside.web.screens.campaigns import safekeeping
from tableside.web.ui import html as h
from tableside.web.ui.effects import ask_about_harm
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import next_step

NEXT, BETWEEN = "next", "between"
"""Where the party can go, other than to a prepared scene."""


def ending(tab: EncounterTab, page: AnyPage, to: str) -> Node:
    page.require_narrator()
    lands = ask_about_harm(page.form, page.game, page.view, page.table.effect_words)
    going = go_on(tab.saved.record.id, to, harm_lands=lands)
    return [
        h.h2["End the scene"],
        page.form.nodes,
        next_step(page.cancel("scenes"), page.form.submit("End the scene", going, "primary")),
    ]


@tap
def go_on(tab: EncounterTab, leaving: str, to: str, *, harm_lands: bool | None = None) -> None:
    """`leaving` is where the party was when the button was drawn."""
    campaign = tab.library.campaign(tab.saved.info.campaign)
    require(campaign.party == leaving, "The party has moved since. Look again.")
    source = party.holder(tab, campaign)
    if harm_lands is None and source.game.ending().harm_to_come(source.session.encounter):
        tab.go(f"{source.url}/ending/{to}")
        return
    if to == BETWEEN:
        url = url_of(party.end_scene(tab, campaign, harm_lands=bool(harm_lands))) + "/scenes"
    else:
        waiting = "" if to == NEXT else to
        opened = party.open_scene(tab, campaign, waiting, harm_lands=bool(harm_lands))
        url = url_of(opened) + "/cast" * (to == NEXT)
        safekeeping.mention(tab)
    tab.saved.follow()
    tab.finish(url)


@tap
def go_back(tab: EncounterTab, leaving: str) -> None:
    campaign = tab.library.campaign(tab.saved.info.campaign)
    require(campaign.party == leaving, "The party has moved since. Look again.")
    tab.finish(url_of(party.go_back(tab, campaign)))


@tap
def prepare_again(tab: EncounterTab) -> None:
    saved, campaign = tab.saved, tab.library.campaign(tab.saved.info.campaign)
    played = saved.session.encounter
    blank = new_scenes.blank(saved.game, party.unused_title(tab, campaign, played.title), played)
    scene = scenes.prepared_again(blank, played, saved.record.head.concealed)
    record = new_scenes.new_record(campaign, saved.game, scene)
    party.prepare(tab, campaign, record)
    tab.finish(f"{url_of(record.id)}/cast")
