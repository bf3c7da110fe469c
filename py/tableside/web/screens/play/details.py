"""What is one tap away from the table: an action's working, a sheet, and the rarer moves."""

from collections.abc import Sequence

from tableside.table.play.moves import Move
from tableside.web.screens.cast.forecast import forecast_link
from tableside.web.screens.journal.notes import scene_notes
from tableside.web.screens.play.middle import tone_of
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import AnyPage
from tableside.web.ui.widgets import buttons, next_step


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
    scene = [page.link("Zones", "zones"), page.link("Effects", "effects")] * page.is_narrator
    moves = _moves(page, page.moves.of_table(), *scene, forecast_link(page))
    return _screen(page, "More moves", moves, scene_notes(page))


def _moves(page: AnyPage, moves: Sequence[Move], *others: Node) -> Node:
    return [bool(moves) and h.ul(".list")[[_move(page, move) for move in moves]], buttons(*others)]


def _move(page: AnyPage, move: Move) -> Node:
    return h.li(".line")[page.move(move), h.span(".hint")[move.note]]


def _screen(page: AnyPage, title: Node, *content: Node) -> Node:
    return [
        h.div(".stack.prose")[h.h2(".line")[title], content],
        next_step(page.cancel(label="Back to play", look="primary")),
    ]
