"""Where StoryHammer is played: lone actions, then the round or the cast."""

from tableside.games.storyhammer.fight import Fight
from tableside.web.games.storyhammer.action_panel import action_panel
from tableside.web.games.storyhammer.board import board
from tableside.web.games.storyhammer.roster import roster
from tableside.web.screens.cast import empty_cast
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page


def play(page: Page[Fight]) -> Node:
    fight = page.view
    if not fight.cast:
        return empty_cast(page)
    latest_first = reversed(fight.lone_actions)
    lone = [action_panel(page, action, lit=at == 0) for at, action in enumerate(latest_first)]
    moves = page.offer(page.moves.of_table(), fight.title)
    if fight.round:
        outside = bool(lone) and [h.h2["Outside the round"], lone]
        return [outside, board(page, fight.round), moves, page.next_step()]
    hint = h.p(".felt.empty")["Tap ", h.b["Act"], " by a character to see what they need to draw."]
    return [
        h.div(".split")[
            h.section("#table.card-table.stack")[h.h2(".unseen")["Actions"], lone or hint],
            h.section(".stack.sideboard")[h.h2["Who acts?"], roster(page), moves],
        ],
        page.next_step(),
    ]
