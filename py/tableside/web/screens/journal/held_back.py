"""What the gate is keeping from the table, which the Narrator can show anyway."""

from tableside.table.log.gate import STAND_IN
from tableside.table.model.words import counted
from tableside.table.play.secret_rules import GiveUpSecret, ShowAnyway
from tableside.web.library.saved_encounter import SavedEncounter
from tableside.web.library.tabs import EncounterTab
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import next_step


def banner(saved: SavedEncounter, page: AnyPage) -> Node:
    held = page.is_narrator and saved.session.held_back()
    return (
        held
        and h.div(".banner")[
            h.p[f"Held back from the table: {counted(len(held), 'text')} with a hidden name."],
            page.link("See what", "held-back"),
        ]
    )


def held_back(tab: EncounterTab, page: AnyPage) -> Node:
    page.require_narrator()
    held, names = tab.saved.session.held_back(), page.view.unrevealed
    pages, texts = page.paged("texts", held)
    return [
        h.h2["Held back"],
        h.p(".hint")[
            "Each of these names someone hidden, so it waits until they are revealed. "
            f"Where play needs a name, the table reads “{STAND_IN}”."
            if held
            else "Nothing is being held back from the table."
        ],
        pages,
        _rows(
            "Held back", [(text, page.button("Show anyway", ShowAnyway(text))) for text in texts]
        ),
        bool(names) and [h.h3["Never revealed"], h.p(".hint")["Their names are still secrets."]],
        _rows("Never revealed", [(n, page.button("No secret", GiveUpSecret(n))) for n in names]),
        next_step(page.link("Back to play", look="primary")),
    ]


def _rows(name: str, rows: list[tuple[str, Node]]) -> Node:
    items = [h.li(".panel.stack")[h.p(".written")[text], button] for text, button in rows]
    return bool(items) and h.ul(".stack", aria_label=name)[items]
