"""Links, QR codes and files that carry the encounter to another browser."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from tableside.table import formats, links
from tableside.table.files import file_name
from tableside.table.formats import Document
from tableside.web.library.library import Library
from tableside.web.library.saved_table import SavedTable
from tableside.web.screens import going_live
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, fold

if TYPE_CHECKING:
    from tableside.web.app.app import App

LONGEST_QR = 1600
"""A code holds up to 2,953 bytes, but one that dense will not scan from a phone's screen."""
LONGEST_MESSAGE = 2000
"""Where Discord cuts a message."""
_LOOPBACK = r"https?://(localhost|127\.[0-9.]+|\[::1\])[:/]"


def share(app: "App", page: AnyPage) -> Node:
    for_players = h.section(".panel.stack.tall", aria_label="Players' link")[
        h.h3["Players' link"],
        h.p(".hint")["A snapshot with no secrets, for each player's own phone."],
        _carrier(app, "players' link", secrets=False),
    ]
    privacy = h.p(".hint")["The encounter travels inside the link, so no server ever sees it."]
    if not page.is_narrator:
        return h.div(".stack.prose")[h.h2["Share"], for_players, privacy]
    name = f"{page.ui.narrator}'s link"
    for_narrator = fold(
        "narrator-link",
        f"{name}, with secrets",
        h.p["The whole encounter as it stands, to carry on with in another browser."],
        _carrier(app, name, secrets=True),
    )
    return [
        h.h2["Share"],
        h.div(".split")[going_live.offer(app), for_players, h.div(".stack")[for_narrator, privacy]],
    ]


def link_offer(app: "App", name: str, url: str, *more: Node) -> Node:
    """A link as a QR code, as text, and with the buttons that send it."""
    return [
        len(url) <= LONGEST_QR
        and h.qr_code(text=url, role="img", aria_label=f"QR code of the {name}"),
        h.input(type="text", readonly=True, value=url, aria_label=f"Address of the {name}"),
        buttons(
            app.browser.can_share() and h.button(".primary", _share(url))[f"Share the {name}"],
            h.button(_copy(url))[f"Copy the {name}"],
            *more,
        ),
        bool(re.match(_LOOPBACK, url))
        and h.p(".hint")[
            "This address reaches only this computer. For phones, run ",
            h.code["tableside serve --host 0.0.0.0"],
            " and open the address that it prints.",
        ],
    ]


def _carrier(app: "App", name: str, *, secrets: bool) -> Node:
    url = f"{app.browser.address()}#/link/{links.pack(_document(app, secrets))}"
    too_big = "a QR code or a chat message" if len(url) > LONGEST_MESSAGE else "a QR code"
    look = "primary" if len(url) > LONGEST_QR else "quiet"
    return [
        len(url) > LONGEST_QR
        and h.p[
            h.b[f"This is too big for {too_big}."], " Send a file, to open from the first screen."
        ],
        link_offer(app, name, url, h.button(_save(secrets), class_=look)["Save as a file"]),
    ]


def _document(app: "App", secrets: bool) -> Document:
    table = app.saved_table
    view, shelving = table.view(app.actor), table.shelving
    players = links.for_players(table.game, view, shelving.campaign, shelving.edition)
    if table.is_snapshot:
        # A snapshot that is passed on is no newer than the link that it came from.
        return players | {"made": shelving.made}
    edition = _edition(app.library, table, links.checksum(players))
    if secrets:
        return links.for_narrator(table.game, view, shelving.campaign, edition)
    return players | {"edition": edition}


def _edition(library: Library, table: SavedTable, checksum: int) -> int:
    """The place of this players' link among its campaign's, noted if it is a new one.

    It goes up only when a different link is shown. A count of moves would tell of secret ones.
    Records carry it into backups, and a note of the latest outlives a record that is erased.
    """
    shelving, note = table.shelving, f"edition/{table.shelving.campaign}"
    noted = int(text) if (text := library.recall(note)).isdecimal() else 0
    # Only the encounter opened last catches up, or two tabs would outbid each other for ever.
    overtaken = shelving.edition < noted and library.recall("last-open") == table.url
    if shelving.link == checksum and noted and not overtaken:
        return shelving.edition
    held = (each.head.shelving for each in library.summaries())
    edition = 1 + max([noted, *(s.edition for s in held if s.campaign == shelving.campaign)])
    if table.writable:
        table.reshelve(replace(shelving, link=checksum, edition=edition))
        library.remember(note, str(edition))
    return edition


@tap
def _save(app: "App", secrets: bool) -> None:
    title = app.saved_table.session.encounter.title
    name = file_name(f"{title} {'with secrets' if secrets else 'for players'}", ".json")
    app.browser.download(name, formats.write(_document(app, secrets)))


@tap
async def _share(app: "App", url: str) -> None:
    await app.browser.share(app.open_table.view(app.actor).title, url)


@tap
async def _copy(app: "App", url: str) -> None:
    copied = await app.browser.copy(url)
    app.notice = (
        "Link copied." if copied else "Copying is blocked here. Select the link to copy it."
    )
