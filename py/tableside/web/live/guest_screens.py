"""A player's way in: the invitation, the wait for the Narrator, and the choice of seat."""

from dataclasses import replace

from tableside.table.format import formats
from tableside.table.model.refusals import Refused, require
from tableside.table.sharing.live import invites
from tableside.table.sharing.live.messages import Wish
from tableside.web.library.tabs import LibraryTab, LiveTab
from tableside.web.live import settings
from tableside.web.live.own_character import own_character, unanswered
from tableside.web.live.settings import Joined
from tableside.web.live.visiting import Visiting, visiting_of
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, next_step, tag


def invitation(tab: LibraryTab, *packed: str) -> Node:
    """Nothing connects until the reader has seen where to."""
    text = "/".join(packed)
    broker, *spare = (each.hostname(tab.browser.address()) for each in invites.unpack(text).brokers)
    return [
        h.h1["Join a live table"],
        h.p[
            "This phone will connect to ",
            h.b[broker],
            [[", and as a spare to ", h.b[s]] for s in spare],
            ".",
        ],
        h.p(".hint")["That server passes messages between the phones, and cannot read them."],
        h.div(".buttons.even")[h.button(".primary", _join(text))["Join"]],
    ]


def visit(tab: LiveTab, table_id: str) -> None:
    joined = settings.load(tab.library, settings.joined_name(table_id), Joined)
    if joined is None:
        raise Refused("This phone has not joined that table. Scan its code again.")
    require(not joined.removed, "This phone was removed from that table.")
    require(not joined.closed, "That table is closed. Ask for a new link.")
    tab.live = Visiting(tab, joined)
    for name in ("last-open", "last-table"):
        tab.library.remember(name, f"#/t/{table_id}")


def waiting(tab: LiveTab, *_path: str) -> Node:
    visiting = visiting_of(tab)
    headline, explanation = visiting.trouble or ("Joining…", "")
    if headline == "Disconnected." and visiting.guest.latest is None:
        headline = "Joining…"
    return [h.h1[headline], h.div(".stack", role="status")[visiting.status_line(explanation)]]


def seats(tab: LiveTab, page: AnyPage, step: str = "", who: str = "") -> Node:
    if step == "character":
        return own_character(tab, page, who)
    visiting, players = visiting_of(tab), page.view.protagonists
    is_seated = bool(visiting.mine)
    number = visiting.guest.latest.number if visiting.guest.latest else 0

    def seat(who: str, name: str, face: Node) -> Node:
        if who in visiting.mine:
            leave = h.button(".quiet", _leave(who), aria_label=f"Leave {name}")["Leave"]
            change = page.link(
                "Change", "seats", "character", who, look="quiet", name=f"Change {name}"
            )
            return h.li(".panel")[
                face, h.span[h.b[name], " ", tag("Yours", "good")], h.span[change, leave]
            ]
        if who in visiting.taken:
            ask = h.button(".quiet", _ask_for(who), aria_label=f"Ask for it: {name}")["Ask for it"]
            return h.li(".panel")[face, h.span[h.b[name], " ", tag("Taken")], ask]
        return h.li(".panel")[face, h.button(".free", _take(who))[name]]

    return [
        h.h2["Who do you play?"],
        unanswered(tab, page),
        h.ul(".grid.seating")[[seat(c.id, c.name, disc(c, None)) for c in players]],
        not players and h.p[f"The {page.ui.narrator} has added no player characters yet."],
        buttons(page.link("Make a character", "seats", "character")),
        bool(number) and h.p(".hint")[f"The {page.ui.narrator} knows this as phone {number}."],
        next_step(
            page.link("Back to play", look="primary") if is_seated else page.link("Just watch")
        ),
    ]


@tap
def _join(tab: LibraryTab, packed: str) -> None:
    invite = invites.unpack(packed)
    name = settings.joined_name(invite.id)
    known = settings.load(tab.library, name, Joined)
    # Scanning the code again must not cost a phone its seat, or the spare that it has learnt.
    if known and not known.removed and replace(known.invite, spare=invite.spare) == invite:
        if invite.spare and invite.spare not in known.old_spares:
            settings.save(tab.library, name, replace(known, invite=invite))
    else:
        settings.save(tab.library, name, Joined(invite, settings.random_hex(32)))
    tab.finish(f"#/t/{invite.id}/seats")


@tap
def _take(tab: LiveTab, who: str) -> None:
    visiting = visiting_of(tab)
    visiting.submit(visiting.url, take=who)


@tap
def _leave(tab: LiveTab, who: str) -> None:
    visiting_of(tab).submit(None, leave=who)


@tap
def _ask_for(tab: LiveTab, who: str) -> None:
    visiting_of(tab).ask_for(Wish(formats.unique_name(), who))
