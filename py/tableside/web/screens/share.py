"""Links, QR codes and files that carry the encounter to another browser."""

import re
from dataclasses import replace

from tableside.table import formats, links
from tableside.table.files import file_name
from tableside.table.formats import Document
from tableside.web.library.library import Library
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, fold

LONGEST_QR = 1600
"""A code holds up to 2,953 bytes, but one that dense will not scan from a phone's screen."""
LONGEST_MESSAGE = 2000
"""Where Discord cuts a message."""
_LOOPBACK = r"https?://(localhost|127\.[0-9.]+|\[::1\])[:/]"


def share(tab: EncounterTab, page: AnyPage, live_offer: Node) -> Node:
    for_players = h.section(".panel.stack.tall", aria_label="Players' link")[
        h.h3["Players' link"],
        h.p(".hint")["A snapshot with no secrets, for each player's own phone."],
        _carrier(tab, "players' link", secrets=False),
    ]
    privacy = h.p(".hint")["The encounter travels inside the link, so no server ever sees it."]
    if not page.is_narrator:
        return h.div(".stack.prose")[h.h2["Share"], for_players, privacy]
    name = f"{page.ui.narrator}'s link"
    for_narrator = fold(
        "narrator-link",
        f"{name}, with secrets",
        h.p["The whole encounter as it stands, to carry on with in another browser."],
        _carrier(tab, name, secrets=True),
    )
    return [
        h.h2["Share"],
        h.div(".split")[live_offer, for_players, h.div(".stack")[for_narrator, privacy]],
    ]


def link_offer(tab: LibraryTab, name: str, url: str, *more: Node) -> Node:
    """A link as a QR code, as text, and with the buttons that send it."""
    return [
        len(url) <= LONGEST_QR
        and h.qr_code(text=url, role="img", aria_label=f"QR code of the {name}"),
        h.input(type="text", readonly=True, value=url, aria_label=f"Address of the {name}"),
        buttons(
            tab.browser.can_share() and h.button(".primary", _share(url))[f"Share the {name}"],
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


def _carrier(tab: EncounterTab, name: str, *, secrets: bool) -> Node:
    url = f"{tab.browser.address()}#/link/{links.pack(_document(tab, secrets))}"
    too_big = "a QR code or a chat message" if len(url) > LONGEST_MESSAGE else "a QR code"
    look = "primary" if len(url) > LONGEST_QR else "quiet"
    return [
        len(url) > LONGEST_QR
        and h.p[
            h.b[f"This is too big for {too_big}."], " Send a file, to open from the first screen."
        ],
        link_offer(tab, name, url, h.button(_save(secrets), class_=look)["Save as a file"]),
    ]


def _document(tab: EncounterTab, secrets: bool) -> Document:
    saved = tab.saved
    view, info = saved.view(tab.actor), saved.info
    players = links.for_players(saved.game, view, info.campaign, info.edition)
    if saved.is_snapshot:
        # A snapshot that is passed on is no newer than the link that it came from.
        return players | {"made": info.made}
    edition = _edition(tab.library, saved, links.checksum(players))
    if secrets:
        return links.for_narrator(saved.game, view, info.campaign, edition)
    return players | {"edition": edition}


def _edition(library: Library, saved: SavedEncounter, checksum: int) -> int:
    """The place of this players' link among its campaign's, noted if it is a new one.

    It goes up only when a different link is shown. A count of moves would tell of secret ones.
    Records carry it into backups, and a note of the latest outlives a record that is erased.
    """
    info, note = saved.info, f"edition/{saved.info.campaign}"
    noted = int(text) if (text := library.recall(note)).isdecimal() else 0
    # Only the encounter opened last catches up, or two tabs would outbid each other for ever.
    overtaken = info.edition < noted and library.recall("last-open") == saved.url
    if info.link == checksum and noted and not overtaken:
        return info.edition
    held = (each.head.info for each in library.summaries())
    edition = 1 + max([noted, *(s.edition for s in held if s.campaign == info.campaign)])
    if saved.writable:
        saved.set_info(replace(info, link=checksum, edition=edition))
        library.remember(note, str(edition))
    return edition


@tap
def _save(tab: EncounterTab, secrets: bool) -> None:
    title = tab.saved.session.encounter.title
    name = file_name(f"{title} {'with secrets' if secrets else 'for players'}", ".json")
    tab.browser.download(name, formats.write(_document(tab, secrets)))


@tap
async def _share(tab: EncounterTab, url: str) -> None:
    await tab.browser.share(tab.current.view(tab.actor).title, url)


@tap
async def _copy(tab: LibraryTab, url: str) -> None:
    copied = await tab.browser.copy(url)
    tab.notice = (
        "Link copied." if copied else "Copying is blocked here. Select the link to copy it."
    )
