"""What a link offers to change here. It is drawn from the address, so that a reload keeps it."""

from dataclasses import replace

from tableside import games
from tableside.table.format import formats
from tableside.table.log.entries import Entry
from tableside.table.log.phrases import Said
from tableside.table.model.refusals import Refused, require
from tableside.table.play.arrival import without_party
from tableside.table.sharing import links
from tableside.table.sharing.snapshots import Question, Update
from tableside.table.storage.campaigns import Campaign
from tableside.web.library import new_scenes, party
from tableside.web.library.library import fetched
from tableside.web.library.saved_encounter import url_of
from tableside.web.library.tabs import EncounterTab, LibraryTab
from tableside.web.screens.campaigns import lists, receiving
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.taps import leave_for, tap
from tableside.web.ui.widgets import buttons

Taken = dict[str, list[str]]


def offer(tab: LibraryTab, packed: str) -> Node:
    document = links.unpack(packed)
    try:
        game, ui = fetched(games.find(document.get("game")))
    except ModuleNotFoundError:  # Something has caused a draw while the game downloads.
        return h.p["Opening the link…"]
    link = links.read(game, document)
    if campaign := receiving.campaign_for(tab.library, link):
        return _offer_scene(tab, link, campaign)
    mine = receiving.snapshot_for(tab.library, link)
    if mine is None:
        return [
            h.h1["There is no snapshot to update"],
            buttons(h.button(".primary", _open_separately())["Open the link"]),
        ]
    seat, older = mine.head.info.seat, link.info.edition < mine.head.info.edition
    update, form = Update(game, mine.session.encounter, link.encounter), Form(tab.draft)
    successor = _ask_successor(form, update, seat)
    update = update.naming(seat, successor)
    changed = list(update.changes())
    questions = list(update.questions())
    if changed or not questions:
        form.add(
            h.p[f"What the link changes in “{update.mine.title}”:"],
            h.ul(".log", aria_label="Changes")[[h.li[line] for line in changed or ["Nothing."]]],
        )
    if questions:
        form.add(h.h2[f"Where the {ui.narrator}'s phone differs"])
        form.hint("Choose what to take from it. The rest stays as it is on this phone.")
    taken = _ask_differences(form, questions, seat, older=older)
    form.attempt(lambda: update.result(taken))
    form.hint("Undo takes an update back.")
    label, look = ("Take the older one", "") if older else ("Update", "primary")
    take = h.button(_take(mine.id, successor, taken), class_=look)[label]
    keep = h.button(leave_for(url_of(mine.id)), class_=[older and "primary"])["Keep mine as it is"]
    choices = [take if form.is_valid else form.blocked(label, look), keep]
    return [
        h.h1["This link is older than your snapshot" if older else "Update your snapshot?"],
        form.nodes,
        buttons(
            choices[::-1] if older else choices,
            h.button(".quiet", _open_separately())["Open it separately"],
        ),
    ]


def _offer_scene(tab: LibraryTab, link: links.Link, campaign: Campaign) -> Node:
    require(not tab.table_view, "Leave the table's view to open another scene.")
    title = tab.library.title(campaign)
    return [
        h.h1[link.encounter.title],
        h.p[
            "This link is to a scene of ", h.b[title], ", which is here already and stays as it is."
        ],
        buttons(
            h.button(".primary", leave_for(lists.party_url(campaign)))["Continue"],
            h.button(_add_scene())["Add it as a prepared scene"],
            h.button(".quiet", _open_separately())["Open it separately"],
        ),
    ]


def _ask_successor(form: Form, update: Update, seat: str) -> str:
    if not (newcomers := update.candidates(seat)):
        return ""
    name = update.mine[seat].name
    options = {"": "Nobody"} | {character.id: character.name for character in newcomers}
    return form.choice("successor", f"{name} is not in this link. Who is {name} now?", options)


def _ask_differences(form: Form, questions: list[Question], seat: str, *, older: bool) -> Taken:
    def ask(question: Question) -> list[str]:
        options = {each.entry: each.words for each in question.differences}
        suggested = [each.entry for each in question.differences if each.suggested and not older]
        return form.choices(question.key, question.title, options, suggested)

    taken = {each.key: ask(each) for each in questions if not seat or each.who in (seat, "")}
    if others := [each for each in questions if each.key not in taken]:
        with form.fold("others", "Other players' characters"):
            taken |= {each.key: ask(each) for each in others}
    return taken


async def _link_in_address(tab: LibraryTab) -> links.Link:
    if not tab.url.startswith(receiving.LINK):
        raise Refused("Open the link again to see what it changes.")
    return await receiving.read(tab, links.unpack(tab.url.removeprefix(receiving.LINK)))


@tap
async def _take(tab: LibraryTab, record_id: str, successor: str, taken: Taken) -> None:
    link, mine = await _link_in_address(tab), await tab.library.load(record_id)
    seat = mine.info.seat
    update = Update(link.game, mine.session.encounter, link.encounter).naming(seat, successor)
    mine.session.advance(update.result(taken), [Entry(Said.UPDATED.name, {})])
    mine.set_info(replace(link.info, seat=update.successors.get(seat, "")))
    tab.finish(mine.url)


@tap
async def _add_scene(tab: EncounterTab) -> None:
    """Without the link's party, since the campaign has its own."""
    link = await _link_in_address(tab)
    campaign, scene = tab.library.campaign(link.info.campaign), link.encounter
    scene = scene if link.is_prepared else without_party(link.game, scene)
    scene = replace(scene, id=formats.unique_name(), campaign_notes=())
    record = new_scenes.new_record(campaign, link.game, scene)
    party.prepare(tab, campaign, record)
    tab.finish(url_of(record.id))


@tap
async def _open_separately(tab: LibraryTab) -> None:
    tab.finish(await receiving.keep(tab, await _link_in_address(tab)))
