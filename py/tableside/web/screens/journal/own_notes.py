"""A player's own notes. They stay on the phone, and are never sent to the Narrator's."""

from tableside.table.format.files import file_name
from tableside.table.model.encounter import Character
from tableside.table.model.refusals import require
from tableside.web.library.library import OWN_NOTES
from tableside.web.library.tabs import EncounterTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.notes import written
from tableside.web.ui.page import AnyPage
from tableside.web.ui.taps import tap
from tableside.web.ui.widgets import buttons, next_step

LONGEST = 20_000


def own_notes(tab: EncounterTab, page: AnyPage) -> Node:
    """Folded where the players share a phone, so that each reads only their own."""
    writers = [c for c in page.view.protagonists if c.id in (page.actor.characters or ())]

    def of(writer: Character) -> Node:
        text = tab.library.recall(_name(page, writer))
        words = f"{'Edit' if text else 'Write'} {writer.name}'s notes"
        link = page.link(words, "own-notes", writer.id, look="quiet")
        if not text:
            return link
        return h.details(".fold", id=f"notes-{writer.id}")[
            h.summary[f"{writer.name}'s notes"], written(text), buttons(link)
        ]

    return bool(writers) and h.div(".own-notes")[map(of, writers)]


def writing(tab: EncounterTab, page: AnyPage, who: str) -> Node:
    require(who in (page.actor.characters or ()), "Only their own player keeps these notes.")
    writer, form = page.view[who], page.form
    name = _name(page, writer)
    old = tab.library.recall(name)  # Two copies that a backup has joined can be longer.
    text = form.prose("text", "Notes", old, max(LONGEST, len(old)), rows=12)
    form.hint("They stay on this phone from scene to scene, and are in its backups.")
    form.add(buttons(text and h.button(".quiet", _download(writer.name, text))["Save as a file"]))
    return [
        h.h2[f"{writer.name}'s notes"],
        form.nodes,
        next_step(
            page.cancel("handouts"),
            form.submit("Save", _keep(name, text, page.url("handouts")), "primary"),
        ),
    ]


def _name(page: AnyPage, writer: Character) -> str:
    """By character, since a player comes to one campaign through many tables and links."""
    return f"{OWN_NOTES}{page.game.key}/{writer.id}"


@tap
def _keep(tab: EncounterTab, name: str, text: str, then: str) -> None:
    tab.library.remember(name, text)
    require(not tab.library.is_unstored(name), "Storage is full or blocked. Save them as a file.")
    tab.finish(then)


@tap
def _download(tab: EncounterTab, writer: str, text: str) -> None:
    tab.browser.download(file_name(f"{writer} notes", ".md"), text + "\n")
