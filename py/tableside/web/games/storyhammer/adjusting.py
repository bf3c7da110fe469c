"""Faster, as planned, slower and bide, side by side with their odds."""

from tableside.games.storyhammer.actions import Action, Hand, Pace
from tableside.games.storyhammer.declaring import Adjust
from tableside.games.storyhammer.difficulties import hands_of, timing_terms
from tableside.games.storyhammer.fight import Fight, Round
from tableside.games.storyhammer.odds import chance
from tableside.table.words import numeral, percent
from tableside.web.games.storyhammer import steps
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, fold, tag

PACES = {
    Pace.FASTER: "Faster",
    Pace.PLANNED: "Planned",
    Pace.SLOWER: "Slower",
    Pace.BIDE: "Bide",
}
BIDED_PACES = {Pace.PLANNED: "Perform", Pace.BIDE: "Keep biding"}


def adjusting(page: Page[Fight], round_: Round) -> Node:
    """Whoever declared last adjusts first."""
    fight = page.view
    actions = sorted(
        fight.round_actions, key=lambda a: fight[a.plan.leader].is_protagonist == round_.leads_first
    )
    pages, shown = page.leaf("actions", actions)
    return [pages, h.ul(".grid")[[_action(page, action) for action in shown]]]


def _action(page: Page[Fight], action: Action) -> Node:
    fight = page.view
    title = fight.describe(action.plan)
    obstacle = fight.obstacle(action.plan)
    return h.li(".panel.stack.tight", id=f"adjust-{action.id}", aria_label=title)[
        h.p[tag("Biding" if action.is_biding else action.stage.label), " ", h.b[title]],
        obstacle and h.p(".error")[obstacle],
        [_paces(page, action, side, hand) for side, hand in enumerate(hands_of(fight, action))],
        fold(f"more-{action.id}", "More", buttons(*steps.corrections(page, action))),
    ]


def _paces(page: Page[Fight], action: Action, side: int, hand: Hand) -> Node:
    if not (hand.difficulty and page.may(Adjust(action.id, Pace.PLANNED, side))):
        return None
    fight = page.view
    names = fight.names(action.plan.sides[side].members)
    untimed = hand.target - _timing(fight, action, side)

    def tile(pace: Pace, label: str) -> Node:
        if not action.allows(pace, side):
            return h.button(disabled=True)[h.b[label], h.span["Not possible"]]
        paced = action.at_pace(pace, side)
        difficulty = untimed + _timing(fight, paced, side)
        pressed = str(pace is action.pace(side)).lower()
        return h.button(page.sending(Adjust(action.id, pace, side)), aria_pressed=pressed)[
            h.b[label],
            h.span["Next round" if paced.is_biding else paced.stage.label],
            h.span[f"Needs {numeral(difficulty)}"],
            h.strong[percent(chance(hand.sizes, difficulty))],
        ]

    tiles = (BIDED_PACES if action.bided else PACES).items()
    return [
        action.plan.is_contest and h.p(".hint")[names],
        h.div(".tiles", role="group", aria_label=f"Pace of {names}")[
            [tile(*each) for each in tiles]
        ],
    ]


def _timing(fight: Fight, action: Action, side: int) -> int:
    return sum(term.amount for term in timing_terms(fight, action, side))
