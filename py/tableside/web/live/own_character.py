"""A player's form for their own character, which goes to the Narrator to accept."""

from tableside.table.format import formats
from tableside.table.model.refusals import require
from tableside.table.sharing.live import wishes
from tableside.table.sharing.live.messages import Wish
from tableside.web.library.tabs import LiveTab
from tableside.web.live.visiting import visiting_of
from tableside.web.screens.cast.character_form import described
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import next_step


def own_character(tab: LiveTab, page: AnyPage, who: str = "") -> Node:
    require(not who or who in visiting_of(tab).mine, "That character is not yours to change.")
    if request := unanswered(tab, page):
        return [h.h2["One request at a time"], request, next_step(page.link("Back", "seats"))]
    form, before = page.form, page.view[who] if who else None
    wanted, label = form.attempt(lambda: described(page, before)), f"Send to the {page.ui.narrator}"
    send = form.submit(
        label, _send(who, wishes.written(wanted, before)) if wanted else None, "primary"
    )
    return [
        h.h2[f"Change {before.name}" if before else "Your character"],
        form.nodes,
        next_step(page.cancel("seats"), send),
    ]


def unanswered(tab: LiveTab, page: AnyPage) -> Node:
    """Nothing, unless the Narrator has a request of this phone's to answer."""
    return (
        bool(visiting_of(tab).joined.wish)
        and h.div(".banner", role="status")[
            h.p[f"Waiting for the {page.ui.narrator} to accept."],
            h.button(_take_back())["Take it back"],
        ]
    )


@tap
def _take_back(tab: LiveTab) -> None:
    visiting_of(tab).take_back_wish()


@tap
def _send(tab: LiveTab, who: str, character: str) -> None:
    """The form is kept until it is accepted, so that a refusal costs the player no typing."""
    visiting = visiting_of(tab)
    visiting.ask_for(Wish(formats.unique_name(), who, character))
    tab.go(f"{visiting.url}/seats")
