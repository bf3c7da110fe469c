"""Where StoryHammer is played: lone actions on the felt, then the round or the cast."""

from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.rounds import StartRounds
from tableside.web.games.storyhammer.board import board
from tableside.web.games.storyhammer.card_table import on_the_felt
from tableside.web.games.storyhammer.roster import roster
from tableside.web.screens.cast import empty_cast
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons


def play(page: Page[Fight]) -> Node:
    fight = page.view
    if not fight.cast:
        return empty_cast(page)
    latest_first = reversed(fight.lone_actions)
    felt = [on_the_felt(page, action, lit=at == 0) for at, action in enumerate(latest_first)]
    if fight.round:
        return [bool(felt) and [h.h2["Outside the round"], felt], board(page, fight.round)]
    return h.div(".split")[
        h.section("#table.card-table.stack")[
            h.h2(".unseen")["Card table"],
            felt
            or h.p(".felt.empty")[
                "Tap ", h.b["Act"], " by a character to see what they need to draw."
            ],
        ],
        h.section(".stack.sideboard")[
            h.div(".line.spread")[
                h.h2["Who acts?"], buttons(page.button("Start a fight", StartRounds()))
            ],
            roster(page),
        ],
    ]
