"""Links, QR codes and files that carry the scene to another browser."""

import re

from tableside.table.format import formats
from tableside.table.format.files import file_name
from tableside.table.format.formats import Document
from tableside.table.play.commands import Actor
from tableside.table.sharing import links
from tableside.table.storage.campaigns import Stage
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.campaigns import backup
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
        h.p["Open the scene first: players never see preparation."]
        if page.is_prepared
        else _carrier(tab, "players' link", secrets=False),
    ]
    privacy = h.p(".hint")["The scene travels inside the link, so no server ever sees it."]
    if not page.is_narrator:
        return h.div(".stack.prose")[h.h2["Share"], for_players, privacy]
    name = f"{page.ui.narrator}'s link"
    for_narrator = fold(
        "narrator-link",
        f"{name}, with secrets",
        h.p["The whole scene as it stands, to carry on with in another browser."],
        _carrier(tab, name, secrets=True),
    )
    return [
        h.h2["Share"],
        h.div(".split")[
            live_offer, for_players, h.div(".stack")[for_narrator, privacy, _carrying_across(tab)]
        ],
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
            " and open the address that it prints. Each address has a library of its own, so "
            "carry the campaign there in a file.",
        ],
    ]


def _carrying_across(tab: EncounterTab) -> Node:
    """For a page on an address that no phone can reach."""
    return (
        bool(re.match(_LOOPBACK, tab.browser.address()))
        and h.section(".panel.stack")[
            h.h3["Going to another address?"],
            h.p["Save the campaign here, and choose Open a file on the first screen there."],
            buttons(backup.campaign_button(tab, tab.saved.info.campaign)),
        ]
    )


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
        return players
    edition = tab.library.edition(saved, links.checksum(players))
    if secrets:
        whole = links.for_narrator(saved.game, view, info.campaign, edition)
        return whole | {"prepared": True} if saved.stage is Stage.PREPARED else whole
    return players | {"edition": edition}


def _public_title(tab: EncounterTab) -> str:
    """A title can name someone hidden, and it goes wherever the link does."""
    return tab.current.view(Actor(frozenset()) if tab.actor.is_narrator else tab.actor).title


@tap
def _save(tab: EncounterTab, secrets: bool) -> None:
    title = tab.saved.view(tab.actor).title if secrets else _public_title(tab)
    name = file_name(f"{title} {'with secrets' if secrets else 'for players'}", ".json")
    tab.browser.download(name, formats.write(_document(tab, secrets)))


@tap
async def _share(tab: EncounterTab, url: str) -> None:
    await tab.browser.share(_public_title(tab), url)


@tap
async def _copy(tab: LibraryTab, url: str) -> None:
    copied = await tab.browser.copy(url)
    tab.notice = (
        "Link copied." if copied else "Copying is blocked here. Select the link to copy it."
    )
