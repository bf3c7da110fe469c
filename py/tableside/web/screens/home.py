"""The first screen: start an encounter, or go back to one."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from tableside.games import GAMES, Listing
from tableside.table.store import Summary
from tableside.web.taps import tap
from tableside.web.widgets import buttons, tag

if TYPE_CHECKING:
    from tableside.web.app import App


def screen(app: "App", *_path: str) -> Node:
    unsaved = [
        Summary(record_id, table.session.encounter.title, table.session.game.key, table.record.head)
        for record_id, table in app.unsaved.items()
    ]
    saved = [summary for summary in app.store.summaries() if summary.id not in app.unsaved]
    return [
        h.header(".masthead")[
            h.h1["Tableside"],
            h.p["What do I need to draw? Build the action, see its exact odds, and draw."],
        ],
        bool(unsaved or saved)
        and h.section(".stack")[
            h.h2["Your encounters"],
            h.ul(".list")[
                [_encounter(each, saved=False) for each in unsaved],
                [_encounter(each, saved=True) for each in saved],
            ],
        ],
        h.section(".stack")[h.h2["Start an encounter"], h.div(".grid")[map(_game, GAMES)]],
        h.footer(".hint")["Unofficial. No account: encounters are kept in this browser."],
    ]


def _game(game: Listing) -> Node:
    return h.section(".panel.stack", aria_label=game.title)[
        h.h3[game.title],
        h.p(".hint")[game.blurb],
        buttons(
            h.button(".primary", _start(game.key, sample=True), data_once=True)["Play the sample"],
            h.button(_start(game.key, sample=False), data_once=True)["New encounter"],
        ),
    ]


def _encounter(summary: Summary, *, saved: bool) -> Node:
    if summary.problem:
        return h.li(".panel")[h.b[summary.title], h.p(".hint")[summary.problem]]
    game = next((game.title for game in GAMES if game.key == summary.game), summary.game)
    return h.li[
        h.a(".panel.entry", href=f"#/e/{summary.id}")[
            h.b[summary.title],
            h.span(".hint")[game],
            summary.head.snapshot and tag("Snapshot"),
            not saved and tag("Not saved", "bad"),
        ]
    ]


@tap
async def _start(app: "App", key: str, *, sample: bool) -> None:
    game, _ = await app.load_game(key)
    encounter = game.sample() if sample else game.encounter_type(title="New encounter")
    table = await app.begin(key, encounter)
    app.go(table.url)
