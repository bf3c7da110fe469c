"""Links that carry the encounter to another browser."""

from typing import TYPE_CHECKING

import htpy as h
from htpy import Node

from tableside.table import links
from tableside.table.formats import Document
from tableside.web.page import AnyPage
from tableside.web.taps import tap
from tableside.web.widgets import buttons, fold

if TYPE_CHECKING:
    from tableside.web.app import App


def share(page: AnyPage) -> Node:
    game, narrator = page.game, page.ui.narrator
    for_players = game.save(game.snapshot(page.view)) | {"snapshot": True}
    return [
        h.h2["Share"],
        h.p(".hint")["The encounter travels inside the link, so no server ever sees it."],
        h.section(".panel.stack")[
            h.h3["For players"],
            h.p["A snapshot of what the table may see, for each to play from on their own phone."],
            _link(page, "Players' link", for_players),
        ],
        page.is_narrator
        and fold(
            "narrator-link",
            f"For the {narrator}, with secrets",
            h.p["The whole encounter as it stands, to carry on with in another browser."],
            _link(page, f"{narrator}'s link", game.save(page.view)),
        ),
    ]


def _link(page: AnyPage, label: str, document: Document) -> Node:
    url = f"{page.address}#/link/{links.pack(document)}"
    return [
        h.input(type="text", readonly=True, value=url, aria_label=label),
        buttons(h.button(".primary", _copy(url))[f"Copy the {label}"]),
    ]


@tap
async def _copy(app: "App", url: str) -> None:
    copied = await app.browser.copy(url)
    app.notice = (
        "Link copied." if copied else "Copying is blocked here. Select the link to copy it."
    )
