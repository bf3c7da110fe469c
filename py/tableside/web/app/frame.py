"""The notice that is above every screen, and the frame of those outside a scene."""

from tableside.web.app import routes
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab, LibraryTab, LiveTab
from tableside.web.screens.campaigns import banners
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.icons import icon
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import buttons


def outside(tab: LiveTab, trace: str) -> tuple[str, Node]:
    """The document's title and its content, while no scene is open."""
    name, *arguments = tab.url.split("/")[1:] or [""]
    screen = h.main("#screen.home")[
        bool(name) and h.nav[h.a(".button.quiet", href="#/")[icon("home"), "All campaigns"]],
        bool(tab.library.unsaved) and banners.not_saved(tab),
        banners.table_view(tab),
        tab.live is not None and tab.live.banner(None),
        routes.draw(tab, None, name, *arguments),
    ]
    return "Tableside", [notice(tab, trace), screen]


def moment(words: str, number: int) -> Node:
    """It shows for a few seconds from when its id is new. A screen reader hears it as news."""
    return words and h.p(".moment", id=f"moment-{number}", aria_hidden="true")[words]


def broken_page(tab: EncounterTab, trace: str = "") -> Node:
    """For when a screen cannot be drawn. It asks as little as it can of the encounter."""
    opened = tab.opened
    can_undo = isinstance(opened, SavedEncounter) and not tab.table_view
    return [
        notice(tab, trace),
        h.main("#screen.home")[
            h.h1["This screen could not be shown"],
            buttons(
                opened is not None and h.a(".button", href=opened.url)["Back to play"],
                can_undo and h.button(step(back=True))["Undo the last step"],
                h.a(".button", href="#/")["All campaigns"],
            ),
        ],
    ]


def notice(tab: LibraryTab, trace: str) -> Node:
    # A traceback can quote values, so it stays out of the table's view.
    details = trace and not tab.table_view and h.details[h.summary["Details"], h.pre[trace]]
    return h.div("#notice", role="alert")[
        tab.notice
        and h.div(".notice")[
            h.div[h.p[tab.notice], details], h.button(".quiet", _dismiss())["Dismiss"]
        ]
    ]


@tap
def _dismiss(tab: Tab) -> None:
    """Any tap clears the notice."""


@tap
def step(tab: EncounterTab, *, back: bool) -> None:
    tab.saved.step(back=back)
