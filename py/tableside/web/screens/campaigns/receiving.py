"""Links and files coming in. A link never changes what is here without asking."""

from contextlib import suppress
from dataclasses import replace

from tableside import games
from tableside.downloads import Download
from tableside.table.format import files, formats
from tableside.table.format.formats import Document
from tableside.table.log.phrases import Said
from tableside.table.model.refusals import Refused, require
from tableside.table.play.session import Session
from tableside.table.sharing import links
from tableside.table.sharing.links import Link
from tableside.table.storage.campaigns import Campaign
from tableside.table.storage.records import Head, Kind, Record, RecordInfo
from tableside.web.library import new_scenes
from tableside.web.library.library import Library
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import LibraryTab
from tableside.web.screens.fetching import fetch
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import Tab, tap
from tableside.web.ui.widgets import buttons, file_picker, fold

LINK = "#/link/"


def paste_box(tab: Tab) -> Node:
    form = Form(tab.draft)
    pasted = form.long_text("link", "Paste a link")
    opener = h.button(_open_pasted(), disabled=not pasted.strip())["Open the link"]
    openers = buttons(opener, json_picker("Open a file"))
    return fold("opening", "Open a link or a file", form.nodes, openers)


def json_picker(label: str) -> Node:
    """It opens a shared scene and a backup alike, whichever the label speaks of."""
    return file_picker(label, open_file(), ".json,application/json")


async def open_link(tab: LibraryTab, packed: str) -> None:
    """A link stays in the address only while on offer, so no reload makes a record twice."""
    if url := await _receive(tab, links.unpack(packed)):
        tab.finish(url)


@tap
async def open_file(tab: LibraryTab) -> None:
    document = formats.read(files.text_of(tab.picked))
    if "encounter" in document or "rules" in document:
        tab.go(await _receive(tab, document) or LINK + links.pack(document))
    else:
        await fetch(tab, Download.SCENES)
        from tableside.web.screens.campaigns import restoring

        await restoring.restore(tab, document)


@tap
async def _open_pasted(tab: LibraryTab) -> None:
    await fetch(tab, Download.SCENES)
    from tableside.table.sharing.live import invites

    route, readings = links.readings(Form(tab.draft).value("link"))
    unpack = links.unpack if route == "link" else invites.unpack
    for packed in readings:
        with suppress(links.Broken):
            unpack(packed)
            tab.draft.clear()
            tab.go(f"#/{route}/{packed}")
            return
    raise links.Broken


async def read(tab: LibraryTab, document: Document) -> Link:
    game, _ = await tab.library.game(document.get("game"))
    return links.read(game, document)


async def keep(tab: LibraryTab, link: Link) -> str:
    """Make a snapshot or a new campaign from a link, and give its address."""
    tab.browser.keep_storage()
    if link.info.kind is Kind.SNAPSHOT:
        return (await tab.library.create(link.game, link.encounter, link.info)).url
    is_taken = tab.library.shelf.get(link.info.campaign) is not None
    info = RecordInfo(formats.unique_name() if is_taken else link.info.campaign)
    scene = Record(Session(link.game, replace(link.encounter, campaign_notes=())), Head(info))
    campaign, records = Campaign.around(scene), [scene]
    if link.is_prepared:
        title = link.encounter.title
        blank = new_scenes.blank(link.game, title, link.encounter)
        waiting = new_scenes.new_record(campaign, link.game, blank, Kind.BETWEEN)
        campaign = replace(Campaign.around(waiting, title), prepared=(scene.id,))
        records.append(waiting)
    campaign = replace(campaign, edition=max(link.info.edition, 0))
    tab.library.hold(campaign.with_notes(link.encounter.campaign_notes), *records)
    tab.library.unsaved[scene.id].save()
    return url_of(scene.id)


def campaign_for(library: Library, link: Link) -> Campaign | None:
    """The one here that a Narrator's link comes from."""
    campaign = library.shelf.get(link.info.campaign) if link.info.is_played else None
    return (
        campaign if campaign and campaign.game == link.game.key and not campaign.deleted else None
    )


def snapshot_for(library: Library, link: Link) -> Record | None:
    """The one that a link could update: any that was made from it, or else the latest."""
    same = [
        each
        for each in library.of_kind(Kind.SNAPSHOT)
        if (each.game, each.head.info.campaign) == (link.game.key, link.info.campaign)
        and link.info.kind is Kind.SNAPSHOT
    ]
    for each in sorted(same, key=lambda each: each.head.info.link != link.info.link):
        with suppress(Refused):  # A damaged snapshot must not stop a fresh one.
            return library.read(each.id, link.game)
    return None


async def _receive(tab: LibraryTab, document: Document) -> str | None:
    """Take in a shared scene and say where it is, unless its reader must be asked first."""
    if "rules" in document and (setup := games.find(document.get("game")).setup):
        return f"{setup}/{links.pack(document)}"
    link = await read(tab, document)
    require(
        link.info.kind is Kind.SNAPSHOT or not tab.table_view,
        "Leave the table's view to open another scene.",
    )
    if campaign := campaign_for(tab.library, link):
        return _already_in(tab.library, campaign, link)
    record = snapshot_for(tab.library, link)
    if record is None:
        return await keep(tab, link)
    if not _has_taken(record, link):
        return None
    mine = await tab.library.load(record.id)
    if link.info.edition > mine.info.edition:
        # The Narrator has come back to this state, so the links in between are older.
        mine.set_info(replace(link.info, seat=mine.info.seat))
    return mine.url


def _already_in(library: Library, campaign: Campaign, link: Link) -> str | None:
    scene = replace(link.encounter, campaign_notes=())
    for record_id in (campaign.party, *campaign.prepared):
        with suppress(Refused):
            is_namesake = library.summary(record_id).title == scene.title
            if is_namesake and library.read(record_id, link.game).unsealed == scene:
                return url_of(record_id)
    return None


def _has_taken(mine: Record, link: Link) -> bool:
    undone = [entry.undone for entry in mine.session.log if entry.phrase == Said.UPDATED.name]
    return mine.head.info.link == link.info.link and not any(undone[-1:])
