"""The first screen: go on with the group's campaign, or start something new."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tableside.games import GAMES, Listing
from tableside.table.model.refusals import Refused
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Kind, Summary
from tableside.web.library.library import Library
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import LibraryTab
from tableside.web.screens.campaigns import backup, lists, receiving, safekeeping, starting
from tableside.web.screens.journal import rules
from tableside.web.ui import html as h
from tableside.web.ui.emblems import picture
from tableside.web.ui.html import Node
from tableside.web.ui.pictures import stored
from tableside.web.ui.widgets import buttons, fold

_TOKENS = {
    "swordswoman": "protagonist.ring-9",
    "hood": "protagonist.teal.ring-12",
    "witch": "protagonist.violet.ring-5",
    "skeleton": "antagonist.ring-12",
}
_MASTHEAD = h.header(".masthead")[
    h.span(".fan", aria_hidden="true")[
        h.span(".card.red")[h.b["7"], h.i["♥"]], h.span(".card")[h.b["10"], h.i["♠"]]
    ],
    h.h1["Tableside"],
    h.p["The odds, the cards and the whole campaign."],
]
_GLIMPSE = h.div(".felt.glimpse", aria_hidden="true")[
    [h.span(f".disc.{look}")[h.b[picture(emblem)]] for emblem, look in _TOKENS.items()],
    h.em["71%"],
]
_Listed = Campaign | Summary
"""A campaign, or a record that is in none."""


def home(tab: LibraryTab) -> Node:
    library = tab.library
    if tab.table_view:
        # Even the title of a scene that is yet to be played can be a secret.
        shown = [s for s in library.summaries() if library.on_show(s) and not s.info.deleted]
        entries = [lists.record_entry(tab, s) for s in shown if not s.info.kind.is_kept]
        return [_MASTHEAD, h.ul(".list", aria_label="Your campaigns")[entries]]
    everything = _everything(library)
    in_use = _in_use(library, everything)
    listing = lists.long_list(
        tab, "Your campaigns", in_use, partial(_title, library), partial(_entry, tab, in_use)
    )
    return [
        _MASTHEAD,
        _questions(tab, in_use),
        safekeeping.warning(tab),
        backup.reminder(tab, (summary.head for summary in library.summaries())),
        (joined := library.recall("last-table"))
        and buttons(h.a(".button", href=joined)["Back to the live table"]),
        h.section(".stack.tight")[h.h2(".unseen")["Your campaigns"], listing]
        if in_use
        else [safekeeping.welcome(tab), _welcome()],
        h.div(".starts")[
            h.a(".button", href="#/new")["New campaign"],
            bool(in_use) and starting.sample_button(GAMES[0]),
            starting.one_off_button(last_game(library)),
            bool(everything or library.own_notes()) and backup.backup_button(tab),
        ],
        h.div(".stack.tight")[
            receiving.paste_box(tab),
            _safekeeping(tab, everything),
            rules.guides(),
        ],
        h.footer(".hint.stack.tight")[
            h.p(".once-offline")["Tableside is stored here too, and works with no signal."],
            h.p["Tableside is unofficial, and carries none of the games' text or art."],
        ],
    ]


async def fetch_game(tab: LibraryTab) -> None:
    """That of the campaign on top, whose party is shown as it stands."""
    for each in _in_use(tab.library, _everything(tab.library))[:1]:
        with suppress(Refused):  # Continue says why.
            await tab.library.game(each.game)


def _everything(library: Library) -> list[_Listed]:
    """The latest first."""
    campaigns = library.shelf.all()

    def date(each: _Listed) -> int:
        return (library.summary(each.party) if isinstance(each, Campaign) else each).head.saved_at

    return sorted([*campaigns, *library.outside(campaigns)], key=date, reverse=True)


def _in_use(library: Library, everything: Sequence[_Listed]) -> list[_Listed]:
    """The one that was open last comes first."""
    last = library.recall("last-open").removeprefix(url_of(""))
    in_use = (each for each in everything if not (_is_deleted(each) or _is_kept(each)))
    return sorted(in_use, key=lambda each: last not in _records(each))


def _records(each: _Listed) -> set[str]:
    return each.records if isinstance(each, Campaign) else {each.id}


def _is_deleted(each: _Listed) -> bool:
    return each.deleted if isinstance(each, Campaign) else each.info.deleted


def _is_kept(each: _Listed) -> bool:
    return isinstance(each, Summary) and each.info.kind.is_kept


def _title(library: Library, each: _Listed) -> str:
    return library.title(each) if isinstance(each, Campaign) else each.title


def _entry(tab: LibraryTab, in_use: Sequence[_Listed], each: _Listed) -> Node:
    library, is_on_top = tab.library, each is next(iter(in_use), None)
    if isinstance(each, Summary):
        if is_on_top and not each.problem:
            about = f"A player's snapshot · {lists.byline(each)}"
            return _card(
                each.title, about, each.id, url_of(each.id), f"#/manage/{each.id}", library
            )
        return lists.record_entry(tab, each)
    title, line = library.title(each), lists.campaign_line(library, each)
    managing = f"#/campaign/{each.id}"
    if each.deleted or library.summary(each.party).problem:
        return lists.entry(managing, title, line)
    if is_on_top:
        return _card(title, line, each.party, lists.party_url(each), managing, library)
    return lists.entry(lists.party_url(each), title, line, lists.manage_link(managing, title))


def _card(title: str, line: Node, party: str, url: str, managing: str, library: Library) -> Node:
    picture: Node = None
    faces: Node = None
    with suppress(Refused):  # It is damaged, or its game has not been fetched.
        saved = library.playable(party)
        picture, faces = stored(saved.session.with_borrowed.picture), lists.faces(saved)
    return h.li(".panel.tonight", aria_label="Last played")[
        picture,
        h.div(".entry")[
            h.a(href=url)[h.b[title], h.span(".hint")[line]], lists.manage_link(managing, title)
        ],
        faces,
        h.a(".button.primary", href=url)["Continue"],
    ]


def _welcome() -> Node:
    return h.section(".panel.tonight", aria_label="New here?")[
        _GLIMPSE,
        h.h2["Your game, on one table"],
        h.p[
            "Tableside deals the cards or rolls the dice, shows the exact odds first, and keeps "
            "the party from scene to scene. Play on one phone, or on everyone's."
        ],
        h.p(".hint")["There is no account, and nothing to install."],
        starting.sample_button(GAMES[0], "primary"),
    ]


def _questions(tab: LibraryTab, in_use: Sequence[_Listed]) -> Node:
    return [
        h.div(".banner.warning", role="status")[
            h.p["There are two copies of ", h.b[tab.library.title(each)], "."],
            h.a(".button", href=f"#/two-copies/{each.id}")["Choose one"],
        ]
        for each in in_use
        if isinstance(each, Campaign) and tab.library.is_in_question(each)
    ]


def last_game(library: Library) -> Listing:
    return next((game for game in GAMES if game.package == library.recall("last-game")), GAMES[0])


def _safekeeping(tab: LibraryTab, everything: Sequence[_Listed]) -> Node:
    kept = (each for each in everything if isinstance(each, Summary) and not each.info.deleted)
    groups: dict[str, Sequence[_Listed]] = {
        "Kept characters": [each for each in kept if each.info.kind is Kind.CHARACTER],
        "Deleted": list(filter(_is_deleted, everything)),
    }
    title, draw = partial(_title, tab.library), partial(_entry, tab, ())
    return [
        fold(
            "safekeeping",
            "Keep it safe",
            h.p["There is no account: everything is kept in this browser alone."],
            bool(everything) and safekeeping.gauge(tab),
            safekeeping.installing(tab),
        ),
        [
            fold(
                name.split()[0].lower(),
                f"{name} ({len(held)})",
                lists.long_list(tab, name, held, title, draw),
            )
            for name, held in groups.items()
            if held
        ],
    ]
