"""The notes on the scene, or on one character. `campaign` has those on the campaign."""

from tableside.table.play.cast import Annotate
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.notes import notes_form, notes_list
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step


def notes(page: AnyPage, who: str = "") -> Node:
    page.require_narrator()
    was = (page.view[who] if who else page.view).notes
    written = notes_form(page.form, was, page.ui.narrator)
    back = ("sheet", who) if who else ("cast",)
    return [
        h.h2[f"Notes on {page.view[who].name if who else 'this scene'}"],
        page.form.nodes,
        next_step(page.cancel(*back), page.submit("Save", Annotate(written, who, was), *back)),
    ]


def scene_notes(page: AnyPage) -> Node:
    """For any screen to show."""
    written = page.view.notes
    label = "Edit the scene's notes" if written else "Write notes on the scene"
    return [
        notes_list((*page.view.campaign_notes, *written), page.ui.narrator),
        page.is_narrator and buttons(page.link(label, "notes", look="quiet")),
    ]
