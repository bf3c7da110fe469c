"""One table of results, for a check that several of the party make at once."""

from tableside.table.model.actions import Action
from tableside.web.screens.play.attention import Attention
from tableside.web.screens.play.props import clues
from tableside.web.ui import html as h
from tableside.web.ui.emblems import disc
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import tone_of


def results(attention: Attention, title: str) -> Node:
    rows = [_row(attention, action) for action in attention.together]
    return h.section("#middle.middle.results", aria_label=title)[
        h.h3[title],
        h.ol(aria_label="Results", tabindex=0)[rows],
        clues(attention, attention.together),
    ]


def _row(attention: Attention, action: Action) -> Node:
    page, outcome = attention.page, attention.outcome(action)
    character = attention.view[action.plan.leader]
    gist = outcome.gist if outcome else page.moves.odds(action)
    name = f"{character.name}, {gist}"
    return h.li(class_=outcome and tone_of(outcome))[
        not page.is_watching and h.button(attention.showing(action), aria_label=name),
        disc(character, None),
        h.span(".who")[attention.table.briefly(character.name)],
        h.div(".hand")[attention.table.hand(action)],
        h.b[gist],
    ]
