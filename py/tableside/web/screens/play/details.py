"""What is one tap away from the table: an action's working, a sheet, and the rarer moves."""

from collections.abc import Sequence

from tableside.table.play.moves import Move
from tableside.web.screens.cast.forecast import forecast_link
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.notes import notes_list
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, menu, next_step, tone_of


def action(page: AnyPage, action_id: str) -> Node:
    shown, table = page.view.action(action_id), page.table
    outcome = table.outcome(shown)
    return _screen(
        page,
        page.view.describe(shown.plan),
        h.section(".felt.stack", aria_label="Difficulty and odds")[
            outcome and h.p(class_=["outcome", tone_of(outcome)])[outcome.sentence],
            table.working(shown),
        ],
        _moves(page, page.moves.about(shown)),
    )


def more(page: AnyPage) -> Node:
    view = page.view
    held = {
        "Prepared checks": ("checks", view.checks),
        "Progress clocks": ("clocks", view.clocks),
        "Handouts": ("handouts", view.handouts),
        "Zones": ("zones", view.zones),
        "Effects": ("effects", ()),
        "Notes": ("notes", view.notes),
        "Campaign settings": ("settings", ()),
    }
    scene = [(page.link(words, path), str(len(each) or "")) for words, (path, each) in held.items()]
    tosses = [page.move(move) for move in page.moves.for_nobody()]
    return _screen(
        page,
        "More moves",
        _moves(page, page.moves.of_table()),
        bool(tosses) and h.div(".tosses", role="group", aria_label="For nobody")[tosses],
        menu("This scene", [*scene * page.is_narrator, (forecast_link(page), "")]),
        notes_list((*view.campaign_notes, *view.notes), page.ui.narrator),
    )


def _moves(page: AnyPage, moves: Sequence[Move], *others: Node) -> Node:
    return [menu("Moves", ((page.move(move), move.note) for move in moves)), buttons(*others)]


def _screen(page: AnyPage, title: Node, *content: Node) -> Node:
    return [
        h.div(".stack.prose")[h.h2(".line")[title], content],
        next_step(page.cancel(label="Back to play", look="primary")),
    ]
