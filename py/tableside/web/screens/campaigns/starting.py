"""Starting something new: a campaign, a one-off or a game's sample."""

from contextlib import suppress
from dataclasses import replace

from tableside.games import GAMES, Listing
from tableside.table.format.formats import unique_name
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused, require
from tableside.table.play.game import AnyGame
from tableside.table.storage.records import Kind
from tableside.web.library import new_scenes
from tableside.web.library.library import new_campaign
from tableside.web.library.tabs import LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.emblems import picture
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap


def choose_a_game(tab: LibraryTab) -> Node:
    require(not tab.table_view, "Leave the table's view first.")
    form = Form(tab.draft)
    title = form.text("title", "Title of the campaign", required=False)
    games = [
        h.section(".panel.footed", aria_label=game.title)[
            h.div(".billing")[picture(game.emblem), h.h3[game.title], h.p(".hint")[game.blurb]],
            h.div(".buttons.even")[
                h.a(".button", href=game.setup)["Describe it"], sample_button(game, "quiet")
            ]
            if game.setup
            else h.div(".buttons.even")[
                form.submit("Start", _start_campaign(game.key, title)),
                sample_button(game, "quiet"),
                h.button(".quiet", _one_off(game.key))["One-off"],
            ],
        ]
        for game in GAMES
    ]
    return [
        h.h1["New campaign"],
        form.nodes,
        h.section(".stack")[h.h2["Which game?"], h.div(".grid.games")[games]],
    ]


def sample_button(game: Listing, look: str = "") -> Node:
    return h.button(_sample(game.key), class_=look)["Play the sample"]


def one_off_button(game: Listing) -> Node:
    if game.setup:
        return h.a(".button", href=game.setup)[game.title]
    return h.button(_one_off(game.key))[f"One-off of {game.title}"]


async def start(tab: LibraryTab, game: AnyGame, scene: AnyEncounter, title: str = "") -> None:
    """A campaign of one scene, which is in play."""
    tab.browser.keep_storage()
    _enter(tab, (await tab.library.create(game, scene, title=title)).url)


def _enter(tab: LibraryTab, url: str) -> None:
    """Back returns to the first screen, and never to the choice of a game."""
    (tab.go if tab.url == "#/" else tab.finish)(url)


@tap
async def _start_campaign(tab: LibraryTab, key: str, title: str) -> None:
    game, _ = await tab.library.game(key)
    tab.browser.keep_storage()
    title, info = title or "New campaign", new_campaign(Kind.BETWEEN)
    saved = await tab.library.create(game, new_scenes.blank(game, title), info, title)
    _enter(tab, f"{saved.url}/scenes")


@tap
async def _sample(tab: LibraryTab, key: str) -> None:
    game, _ = await tab.library.game(key)
    tab.browser.keep_storage()
    saved = await tab.library.create(game, game.sample())
    if (scenes := game.prepared_samples()) and (campaign := saved.campaign):
        records = [
            new_scenes.new_record(campaign, game, replace(s, id=unique_name())) for s in scenes
        ]
        # The sample can be played though storage has no room for more of it.
        with suppress(Refused):
            tab.library.commit(replace(campaign, prepared=tuple(r.id for r in records)), *records)
    _enter(tab, saved.url)


@tap
async def _one_off(tab: LibraryTab, key: str) -> None:
    game, _ = await tab.library.game(key)
    await start(tab, game, new_scenes.blank(game, "New scene"))
