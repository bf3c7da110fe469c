"""Links and files coming in. Each makes a new record, or offers to update a snapshot."""

from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from tableside.games import Listing
from tableside.table import files, formats, links
from tableside.table.cast import Said
from tableside.table.formats import Document
from tableside.table.game import AnyGame
from tableside.table.links import Link
from tableside.table.refusals import Refused, require
from tableside.table.store import Kind, Record
from tableside.web.library.library import Library
from tableside.web.screens import backup
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.game_ui import AnyGameUI
from tableside.web.ui.html import Node
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, file_picker

if TYPE_CHECKING:
    from tableside.web.app.app import App

LINK = "#/link/"


def paste_box(app: "App") -> Node:
    form = Form(app.draft)
    pasted = form.long_text("link", "Paste a link")
    return h.section(".stack")[
        h.h2["Open a link or a file"],
        form.nodes,
        buttons(
            h.button(_open_pasted(), disabled=not pasted.strip())["Open the link"],
            json_picker("Open a file"),
        ),
    ]


def json_picker(label: str) -> Node:
    """It opens a shared encounter and a backup alike, whichever the label speaks of."""
    return file_picker(label, open_file(), ".json,application/json")


async def open_link(app: "App", packed: str) -> None:
    """A link stays in the address only while on offer, so no reload makes a record twice."""
    if url := await _receive(app, links.unpack(packed)):
        app.finish(url)


@tap
async def open_file(app: "App") -> None:
    document = formats.read(files.text_of(app.picked))
    if "encounter" in document:
        app.go(await _receive(app, document) or LINK + links.pack(document))
    else:
        await backup.restore(app, document)


@tap
def _open_pasted(app: "App") -> None:
    from tableside.table.live import invites  # Seldom needed, so kept out of start-up.

    route, readings = links.readings(Form(app.draft).value("link"))
    unpack = links.unpack if route == "link" else invites.unpack
    for packed in readings:
        with suppress(links.Broken):
            unpack(packed)
            app.draft.clear()
            app.go(f"#/{route}/{packed}")
            return
    raise links.Broken


async def read(app: "App", document: Document) -> Link:
    game, _ = await app.library.game(document.get("game"))
    return links.read(game, document)


def fetched(listing: Listing) -> tuple[AnyGame, AnyGameUI]:
    """Raises `ModuleNotFoundError` until `read` has fetched the game."""
    return listing.rules(), import_module(f"tableside.web.games.{listing.package}").UI


async def keep(app: "App", link: Link) -> str:
    """Make a new record from a link, and give its address."""
    require(
        link.shelving.kind is Kind.SNAPSHOT or not app.table_view,
        "Leave the table's view to open another encounter.",
    )
    app.browser.keep_storage()
    return (await app.library.create(link.game, link.encounter, link.shelving)).url


def snapshot_for(library: Library, link: Link) -> Record | None:
    """The one that a link could update: any that was made from it, or else the latest."""
    same = [
        each
        for each in library.shelved(Kind.SNAPSHOT)
        if (each.game, each.head.shelving.campaign) == (link.game.key, link.shelving.campaign)
        and link.shelving.kind is Kind.SNAPSHOT
    ]
    for each in sorted(same, key=lambda each: each.head.shelving.link != link.shelving.link):
        if each.id in library.unsaved:
            return library.unsaved[each.id].record
        with suppress(Refused):  # A damaged snapshot must not stop a fresh one.
            return library.store.load(each.id, link.game)
    return None


async def _receive(app: "App", document: Document) -> str | None:
    """Take in a shared encounter and say where it is, unless the player must be asked first."""
    link = await read(app, document)
    record = snapshot_for(app.library, link)
    if record is None:
        return await keep(app, link)
    if not _has_taken(record, link):
        return None
    mine = await app.library.load(record.id)
    if link.shelving.edition > mine.shelving.edition:
        # The Narrator has come back to this state, so the links in between are older.
        mine.reshelve(replace(link.shelving, seat=mine.shelving.seat))
        app.library.put_away(mine)
    return mine.url


def _has_taken(mine: Record, link: Link) -> bool:
    undone = [entry.undone for entry in mine.session.log if entry.phrase == Said.UPDATED.name]
    return mine.head.shelving.link == link.shelving.link and not any(undone[-1:])
