"""The first screen: start an encounter, or go back to one."""

from collections.abc import Sequence

from tableside.games import GAMES, Listing
from tableside.table.store import Summary
from tableside.web.library.tabs import LibraryTab
from tableside.web.screens import backup, receiving, records
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons

_MASTHEAD = h.header(".masthead")[
    h.h1["Tableside"],
    h.p["What do I need to draw or roll? Build the action, and see its exact odds."],
]


def home(tab: LibraryTab) -> Node:
    summaries = tab.library.summaries()
    if tab.table_view:
        # Even the title of an encounter that is yet to be played can be a secret.
        return [_MASTHEAD, records.in_use(tab, [s for s in summaries if tab.library.on_show(s)])]
    return [
        _MASTHEAD,
        backup.reminder(tab, (summary.head for summary in summaries)),
        (joined := tab.library.recall("last-table"))
        and buttons(h.a(".button", href=joined)["Back to the live table"]),
        records.in_use(tab, summaries),
        h.section(".stack")[h.h2["Start an encounter"], h.div(".grid.games")[map(_game, GAMES)]],
        h.div(".split")[receiving.paste_box(tab), _safekeeping(tab, summaries)],
        h.footer(".hint")["Tableside is unofficial, and carries none of the games' text or art."],
    ]


def _safekeeping(tab: LibraryTab, summaries: Sequence[Summary]) -> Node:
    return h.section(".stack")[
        h.h2["Keep it safe"],
        h.p(".hint")["There is no account: everything is kept in this browser alone."],
        h.p(".hint.once-offline")["Tableside is stored here too, and works with no signal."],
        buttons(
            bool(summaries) and backup.backup_button(tab),
            receiving.json_picker("Restore a backup"),
        ),
        records.put_aside(tab, summaries),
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
async def _start(tab: LibraryTab, key: str, *, sample: bool) -> None:
    game, _ = await tab.library.game(key)
    encounter = game.sample() if sample else game.encounter_type(title="New encounter")
    tab.browser.keep_storage()
    tab.go((await tab.library.create(game, encounter)).url)
