"""Characters kept for reuse in other encounters."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from tableside.table.cast import Enlist
from tableside.table.store import Kind
from tableside.web.library import new_campaign
from tableside.web.page import AnyPage
from tableside.web.taps import tap
from tableside.web.widgets import next_step

if TYPE_CHECKING:
    from tableside.web.app import App


def kept(app: "App", page: AnyPage) -> Node:
    page.require_narrator()
    characters = [
        each for each in app.library.shelved(Kind.CHARACTER) if each.game == page.game.key
    ]
    return [
        h.h2["Kept characters"],
        h.p(".hint")["Tap Keep by anyone in a cast, and they can join your other encounters."],
        h.ul(".grid")[
            [
                h.li(".panel.line.spread")[
                    h.b[each.title],
                    h.button(_enlist(each.id), aria_label=f"Add {each.title}")["Add"],
                ]
                for each in characters
            ]
        ],
        next_step(page.link("Back to the cast", "cast", look="primary")),
    ]


@tap
async def keep(app: "App", who: str) -> None:
    """Keep a character as their sheet describes them, without this encounter's wounds."""
    game, character = app.open_table.game, app.open_table.view(app.actor)[who].afresh()
    alone = game.encounter_type(title=character.name, cast=(character,))
    table = await app.library.create(game, alone, new_campaign(Kind.CHARACTER))
    where = (
        "only until this tab closes: storage is full or blocked" if table.unsaved else "for reuse"
    )
    app.notice = f"{character.name} is kept {where}."


@tap
async def _enlist(app: "App", record_id: str) -> None:
    alone = (await app.library.load(record_id)).session.encounter
    app.send(Enlist(alone.cast))
    app.notice = f"{alone.title} joins the cast."
