"""The first screen: start an encounter, or go back to one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tableside.games import GAMES, Listing
from tableside.table.store import Summary
from tableside.web.screens import backup, receiving, shelves
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons

if TYPE_CHECKING:
    from tableside.web.app.app import App

_MASTHEAD = h.header(".masthead")[
    h.h1["Tableside"],
    h.p["What do I need to draw or roll? Build the action, and see its exact odds."],
]


def home(app: "App") -> Node:
    summaries = app.library.summaries()
    if app.table_view:
        # Even the title of an encounter that is yet to be played can be a secret.
        return [_MASTHEAD, shelves.in_use(app, [s for s in summaries if app.library.on_show(s)])]
    return [
        _MASTHEAD,
        backup.reminder(app, (summary.head for summary in summaries)),
        (joined := app.library.recall("last-table"))
        and buttons(h.a(".button", href=joined)["Back to the live table"]),
        shelves.in_use(app, summaries),
        h.section(".stack")[h.h2["Start an encounter"], h.div(".grid.games")[map(_game, GAMES)]],
        h.div(".split")[receiving.paste_box(app), _safekeeping(app, summaries)],
        h.footer(".hint")["Tableside is unofficial, and carries none of the games' text or art."],
    ]


def _safekeeping(app: "App", summaries: Sequence[Summary]) -> Node:
    return h.section(".stack")[
        h.h2["Keep it safe"],
        h.p(".hint")["There is no account: everything is kept in this browser alone."],
        h.p(".hint.once-offline")["Tableside is stored here too, and works with no signal."],
        buttons(
            bool(summaries) and backup.backup_button(app),
            receiving.json_picker("Restore a backup"),
        ),
        shelves.put_aside(app, summaries),
    ]


def _game(game: Listing) -> Node:
    return h.section(".panel.footed", aria_label=game.title)[
        h.h3[game.title],
        h.p(".hint")[game.blurb],
        h.div(".buttons.even")[
            h.button(".primary", _start(game.key, sample=True))["Play the sample"],
            h.button(_start(game.key, sample=False))["New encounter"],
        ],
    ]


@tap
async def _start(app: "App", key: str, *, sample: bool) -> None:
    game, _ = await app.library.game(key)
    encounter = game.sample() if sample else game.encounter_type(title="New encounter")
    app.browser.keep_storage()
    app.go((await app.library.create(game, encounter)).url)
