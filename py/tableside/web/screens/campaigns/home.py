"""The first screen: go on with tonight's game, or start something new."""

from collections.abc import Sequence

from tableside.games import GAMES, Listing
from tableside.table.storage import campaigns
from tableside.table.storage.records import Kind, Summary
from tableside.web.library.library import new_campaign
from tableside.web.library.tabs import LibraryTab
from tableside.web.screens.campaigns import backup, receiving, records, safekeeping
from tableside.web.screens.journal import rules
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
        _continuing(tab, summaries) if summaries else safekeeping.welcome(tab),
        safekeeping.warning(tab),
        backup.reminder(tab, (summary.head for summary in summaries)),
        (joined := tab.library.recall("last-table"))
        and buttons(h.a(".button", href=joined)["Back to the live table"]),
        h.section(".stack")[h.h2["Start an encounter"], h.div(".grid.games")[map(_game, GAMES)]],
        h.section(".stack")[h.h2["New here?"], rules.guides()],
        records.in_use(tab, summaries),
        h.div(".split")[receiving.paste_box(tab), _safekeeping(tab, summaries)],
        h.footer(".hint")["Tableside is unofficial, and carries none of the games' text or art."],
    ]


def _continuing(tab: LibraryTab, summaries: Sequence[Summary]) -> Node:
    """Where the party is, in the campaign that was open last."""
    held = [
        s for s in summaries if not (s.problem or s.info.deleted or s.info.kind is Kind.CHARACTER)
    ]
    if not held:
        return None
    last = tab.library.recall("last-open")
    latest = next((each for each in held if records.url_of(each) == last), held[0])
    if latest.info.kind in campaigns.PLAYED:
        latest = campaigns.grouped(held)[latest.info.campaign].holder
    url = records.url_of(latest) + ("/scenes" if latest.info.kind is Kind.CAMPAIGN else "")
    return h.section(".panel.line.spread", aria_label="Last played")[
        h.p[h.b[latest.title], h.br, h.span(".hint")[records.byline(latest)]],
        h.a(".button.primary", href=url)["Continue"],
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
        bool(summaries) and safekeeping.gauge(tab),
        safekeeping.installing(tab),
        records.put_aside(tab, summaries),
    ]


def _game(game: Listing) -> Node:
    return h.section(".panel.footed", aria_label=game.title)[
        h.h3[game.title],
        h.p(".hint")[game.blurb],
        h.div(".buttons.even")[
            h.button(".primary", _start(game.key, sample=True))["Play the sample"],
            h.button(_start(game.key, sample=False))["New encounter"],
            h.button(_start_campaign(game.key))["New campaign"],
        ],
    ]


@tap
async def _start_campaign(tab: LibraryTab, key: str) -> None:
    game, _ = await tab.library.game(key)
    tab.browser.keep_storage()
    empty = game.encounter_type(title="New campaign")
    tab.go(f"{(await tab.library.create(game, empty, new_campaign(Kind.CAMPAIGN))).url}/scenes")


@tap
async def _start(tab: LibraryTab, key: str, *, sample: bool) -> None:
    game, _ = await tab.library.game(key)
    encounter = game.sample() if sample else game.encounter_type(title="New encounter")
    tab.browser.keep_storage()
    tab.go((await tab.library.create(game, encounter)).url)
