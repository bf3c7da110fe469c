"""A player's way in: the invitation, the wait for the Narrator, and the choice of seat."""

from tableside.table.live import invites
from tableside.table.refusals import Refused, require
from tableside.web.library.tabs import LibraryTab, LiveTab
from tableside.web.live import settings
from tableside.web.live.settings import Joined
from tableside.web.live.visiting import Visiting
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import next_step, tag


def invitation(tab: LibraryTab, *packed: str) -> Node:
    """Nothing connects until the reader has seen where to."""
    text = "/".join(packed)
    broker = invites.unpack(text).broker.hostname(tab.browser.address())
    return [
        h.h1["Join a live table"],
        h.p["This phone will connect to ", h.b[broker], "."],
        h.p(".hint")["That server passes messages between the phones, and cannot read them."],
        h.div(".buttons.even")[h.button(".primary", _join(text))["Join"]],
    ]


def visit(tab: LiveTab, table_id: str) -> None:
    joined = settings.load(tab.library, settings.joined_name(table_id), Joined)
    if joined is None:
        raise Refused("This phone has not joined that table. Scan its code again.")
    require(not joined.closed, "That table is closed. Ask for a new link.")
    tab.live = Visiting(tab, joined)
    for name in ("last-open", "last-table"):
        tab.library.remember(name, f"#/t/{table_id}")


def waiting(tab: LiveTab, *_path: str) -> Node:
    visiting = _visiting(tab)
    headline, explanation = visiting.trouble or ("Joining…", "")
    if visiting.guest.latest is None and visiting.guest.other_protocol is None:
        headline = "Joining…"
        if visiting.status == "connected":
            explanation = (
                "Waiting for the Narrator's phone, which must be awake and showing the encounter. "
                "If the table has been closed, ask for a new link."
            )
    return [h.h1[headline], h.div(".stack", role="status")[visiting.status_line(explanation)]]


def seats(tab: LiveTab, page: AnyPage) -> Node:
    visiting, players = _visiting(tab), page.view.protagonists
    is_seated = bool(visiting.mine)

    def seat(who: str, name: str) -> Node:
        if who in visiting.mine:
            leave = h.button(".quiet", _leave(who), aria_label=f"Leave {name}")["Leave"]
            return h.li(".panel")[h.span[h.b[name], " ", tag("Yours", "good")], leave]
        if who in visiting.taken:
            return h.li(".panel")[h.span[h.b[name], " ", tag("Taken")]]
        return h.li[h.button(_take(who), class_=[not is_seated and "primary"])[name]]

    return [
        h.h2["Who do you play?"],
        h.ul(".grid.seating")[[seat(each.id, each.name) for each in players]],
        not players and h.p[f"The {page.ui.narrator} has added no player characters yet."],
        next_step(
            page.link("Back to play", look="primary") if is_seated else page.link("Just watch")
        ),
    ]


def _visiting(tab: LiveTab) -> Visiting:
    if not isinstance(tab.live, Visiting):
        raise Refused("This phone is not at a live table.")
    return tab.live


@tap
def _join(tab: LibraryTab, packed: str) -> None:
    invite = invites.unpack(packed)
    name = settings.joined_name(invite.id)
    known = settings.load(tab.library, name, Joined)
    # Scanning the code again must not cost a phone its seat.
    if known is None or known.invite != invite:
        settings.save(tab.library, name, Joined(invite, settings.random_hex(32)))
    tab.finish(f"#/t/{invite.id}/seats")


@tap
def _take(tab: LiveTab, who: str) -> None:
    visiting = _visiting(tab)
    visiting.submit(visiting.url, take=who)


@tap
def _leave(tab: LiveTab, who: str) -> None:
    _visiting(tab).submit(None, leave=who)
