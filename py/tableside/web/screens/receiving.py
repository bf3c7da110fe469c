"""Links and files coming in. Each makes a new record, or offers to update a snapshot."""

from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from tableside.table import files, formats, links
from tableside.table.cast import Said
from tableside.table.encounter import AnyEncounter
from tableside.table.formats import Document
from tableside.table.log import Audience, Entry
from tableside.table.refusals import Refused
from tableside.table.store import Kind, Shelving, Summary
from tableside.web import html as h
from tableside.web.forms import Form
from tableside.web.html import Node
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

    def updated(self) -> AnyEncounter:
        """Loaded afresh, since two valid encounters could merge into one that is not."""
        game = self.mine.game
        merged = game.updated_snapshot(self.mine.session.encounter, self.theirs)
        updated: AnyEncounter = game.load(game.save(merged))
        return updated

    @property
    def is_older(self) -> bool:
        """Only within one encounter: the next may well have been prepared before this one."""
        same = self.theirs.title == self.mine.session.encounter.title
        return same and 0 < self.shelving.made < self.mine.shelving.made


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


def update_offer(app: "App") -> Node:
    from tableside.table.changes import changes  # Seldom needed, so kept out of start-up.

    if app.offer is None:
        raise Refused("Open the link again to see what it changes.")
    mine, older = app.offer.mine, app.offer.is_older
    before = mine.session.encounter
    changed = list(changes(before, app.offer.updated()))
    take = h.button(_take_offer(), class_=[not older and "primary"])[
        "Take the older one" if older else "Update"
    ]
    keep = h.button(_decline_offer(), class_=[older and "primary"])["Keep mine as it is"]
    return [
        h.h1["This link is older than your snapshot" if older else "Update your snapshot?"],
        h.p[f"What the link changes in “{before.title}”:"],
        h.ul(".log", aria_label="Changes")[[h.li[line] for line in changed or ["Nothing."]]],
        h.p(".hint")["What you track on this phone alone is kept, and Undo takes an update back."],
        buttons(
            [keep, take] if older else [take, keep],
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
    from tableside.table.live import invites  # Seldom needed, so kept out of start-up.

    route, readings = links.readings(Form(app.draft).value("link"))
    unpack = links.unpack if route == "link" else invites.unpack
    for packed in readings:
        try:
            unpack(packed)
        except Refused as refused:
            if str(refused) != links.BROKEN:
                raise
        else:
            app.draft.clear()
            app.go(f"#/{route}/{packed}")
            return
    raise Refused(links.BROKEN)


async def _receive(app: "App", document: Document) -> str:
    """Take in a shared encounter, and say where to go next."""
    game, _ = await app.library.game(document.get("game"))
    shelving = links.shelving_of(document)
    encounter = game.load(document, whole=shelving.is_whole)
    for summary in _snapshots_like(app, game.key, shelving):
        with suppress(Refused):  # A damaged snapshot must not stop a fresh one.
            offer = Offer(await app.library.load(summary.id), encounter, shelving)
            if _has_taken(offer.mine, shelving):
                return offer.mine.url
            offer.updated()
            app.offer = offer
            return "#/update"
    app.browser.keep_storage()
    return (await app.library.create(game, encounter, shelving)).url


def _snapshots_like(app: "App", game: str, shelving: Shelving) -> list[Summary]:
    """Those that a link could update: first any that was made from it, and then the latest."""
    same = [
        each
        for each in app.library.shelved(Kind.SNAPSHOT)
        if (each.game, each.head.shelving.campaign) == (game, shelving.campaign)
        and shelving.kind is Kind.SNAPSHOT
    ]
    return sorted(same, key=lambda each: each.head.shelving.link != shelving.link)


def _has_taken(mine: SavedTable, link: Shelving) -> bool:
    entries = mine.session.log.newest_first(Audience.TABLE)
    undone = (entry.undone for entry in entries if entry.phrase == Said.UPDATED.name)
    return mine.shelving.link == link.link and not next(undone, False)


@tap
def _take_offer(app: "App") -> None:
    if offer := app.offer:
        mine, app.offer = offer.mine, None
        mine.follow()
        mine.session.advance(offer.updated(), [Entry(Said.UPDATED.name, {})])
        mine.reshelve(replace(offer.shelving, seat=mine.shelving.seat))
        app.library.put_away(mine)
        app.finish(mine.url)


@tap
def _decline_offer(app: "App") -> None:
    if offer := app.offer:
        app.offer = None
        app.finish(offer.mine.url)


@tap
async def _open_separately(app: "App") -> None:
    if app.offer:
        (mine, theirs, shelving), app.offer = app.offer, None
        app.finish((await app.library.create(mine.game, theirs, shelving)).url)
