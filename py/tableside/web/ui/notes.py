"""Reading and writing notes, whether they are on a campaign, a scene or a character."""

import re
from collections.abc import Sequence

from tableside.table.model.notes import LONGEST_TEXT, MOST_NOTES, Note
from tableside.web.ui import html as h
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import tag

_MARKUP = re.compile(r"[*_`~\[]|https?://|^ *(?:[-+>#]|\d+[.)] )", re.MULTILINE)


def written(text: str) -> Node:
    """Someone's own words, as simple Markdown. Only those that have any wait for its library."""
    plain = h.div(".written")[text]
    return h.mark_down(text=text)[plain] if _MARKUP.search(text) else plain


def notes_form(
    form: Form, existing: Sequence[Note], narrator: str = "Narrator", *, ready: bool = True
) -> tuple[Note, ...]:
    """A new note is secret, and an empty one is dropped. If `ready`, there is a box to start in."""
    notes = []
    for row, old in form.rows("notes", existing, "note", MOST_NOTES, blank=ready):
        text = row.prose("text", "Note", old.text if old else "", LONGEST_TEXT)
        secret = row.toggle("secret", f"For the {narrator} alone", old.secret if old else True)
        if text:
            notes.append(Note(text, secret))
    return tuple(notes)


def notes_list(notes: Sequence[Note], narrator: str = "Narrator") -> Node:
    """It shows all that it is given, so the table's must come from a view or `for_table`."""
    items = [
        h.li(class_=note.secret and "secret")[
            note.secret and [tag(f"{narrator} alone"), " "], written(note.text)
        ]
        for note in notes
    ]
    return bool(items) and h.ul(".notes", aria_label="Notes")[items]
