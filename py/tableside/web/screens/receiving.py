"""Links and files coming in. Each makes a new record, or offers to update a snapshot."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import htpy as h
from htpy import Node

from tableside.table import files, formats, links
from tableside.table.cast import Said
from tableside.table.encounter import AnyEncounter
from tableside.table.formats import Document
from tableside.table.log import Entry
from tableside.table.refusals import Refused, require
from tableside.table.store import Kind, Shelving
from tableside.web.forms import Form
from tableside.web.saved_table import SavedTable
from tableside.web.screens import backup
from tableside.web.taps import tap
from tableside.web.widgets import buttons, file_picker

if TYPE_CHECKING:
    from tableside.web.app import App


class Offer(NamedTuple):
    """A players' link for a campaign of which this browser already has a snapshot."""

    mine: SavedTable
    theirs: AnyEncounter
    shelving: Shelving


def paste_box(app: "App") -> Node:
    form = Form(app.draft)
    pasted = form.long_text("link", "Paste a link")
    return h.section(".stack")[
        h.h2["Open a link or a file"],
        form.nodes,
        buttons(
            h.button(_open_pasted(), disabled=not pasted.strip())["Open the link"],
            file_picker("Open a file", open_file(), ".json,application/json"),
        ),
    ]


def update_offer(app: "App") -> Node:
    from tableside.table.changes import changes  # Seldom needed, so kept out of start-up.

    if app.offer is None:
        raise Refused("Open the link again to see what it changes.")
    mine = app.offer.mine
    before = mine.session.encounter
    changed = list(changes(before, mine.game.updated_snapshot(before, app.offer.theirs)))
    return [
        h.h1["Update your snapshot?"],
        h.p[f"This link is for the same campaign as your “{before.title}”. Updating changes:"],
        h.ul(".log", aria_label="Changes")[[h.li[line] for line in changed or ["Nothing."]]],
        h.p(".hint")["What you keep for yourself, such as Perk Cards and Luck, stays as it is."],
        buttons(
            h.button(".primary", _take_offer())["Update"],
            h.a(".button", href=mine.url)["Keep mine as it is"],
            h.button(".quiet", _open_separately())["Open it separately"],
        ),
    ]


async def open_link(app: "App", packed: str) -> None:
    # Leaving the link's address means that a reload cannot make a second record from it.
    app.finish(await _receive(app, links.unpack(packed)))


@tap
async def open_file(app: "App") -> None:
    document = formats.read(files.text_of(app.picked))
    if "encounter" in document:
        app.go(await _receive(app, document))
    else:
        await backup.restore(app, document)


@tap
def _open_pasted(app: "App") -> None:
    # Chat apps wrap long links, and people paste them with the message around them.
    _, mark, rest = "".join(Form(app.draft).value("link").split()).partition("#/")
    require(mark and rest.startswith(("link/", "join/")), "That is not a Tableside link.")
    app.draft.clear()
    app.go(mark + rest.rstrip(">)\"'."))


async def _receive(app: "App", document: Document) -> str:
    """Take in a shared encounter, and say where to go next."""
    game, _ = await app.library.game(document.get("game"))
    shelving = links.shelving_of(document)
    encounter = game.load(document, whole=shelving.kind is not Kind.SNAPSHOT)
    if shelving.kind is Kind.SNAPSHOT:
        same = [
            each
            for each in app.library.shelved(Kind.SNAPSHOT)
            if (each.game, each.head.shelving.campaign) == (game.key, shelving.campaign)
        ]
        for summary in same:
            if summary.head.shelving.link == shelving.link:
                return f"#/e/{summary.id}"
        for summary in same:
            with suppress(Refused):  # A damaged snapshot must not stop a fresh one.
                app.offer = Offer(await app.library.load(summary.id), encounter, shelving)
                return "#/update"
    return (await app.library.create(game, encounter, shelving)).url


@tap
def _take_offer(app: "App") -> None:
    if app.offer:
        (mine, theirs, shelving), app.offer = app.offer, None
        mine.follow()
        updated = mine.game.updated_snapshot(mine.session.encounter, theirs)
        mine.session.advance(updated, [Entry(Said.UPDATED.name, {})])
        mine.reshelve(replace(shelving, seat=mine.shelving.seat))
        app.library.put_away(mine)
        app.finish(mine.url)


@tap
async def _open_separately(app: "App") -> None:
    if app.offer:
        (mine, theirs, shelving), app.offer = app.offer, None
        app.finish((await app.library.create(mine.game, theirs, shelving)).url)
