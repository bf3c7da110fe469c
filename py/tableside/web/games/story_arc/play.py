"""Where Story Arc is played: the actions on the table, then the cast."""

from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.scene import Scene
from tableside.web.games.story_arc.action_card import action_card
from tableside.web.games.story_arc.sheet_form import summary
from tableside.web.screens.cast import empty_cast, name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page

_EMPTY = h.p(".felt.empty")[
    "Tap ", h.b["Act"], " by a character to see their odds, or ", h.b["Contest"], " to face others."
]


def play(page: Page[Scene]) -> Node:
    scene = page.view
    if not scene.cast:
        return empty_cast(page)
    # At a live table, a phone's own actions stay on top however many others arrive.
    by_age = sorted(scene.actions, key=lambda a: any(map(page.actor.plays, a.plan.members)))
    pages, actions = page.leaf("actions", by_age[::-1])
    cards = [action_card(page, action, lit=at == 0) for at, action in enumerate(actions)]
    cast = sorted(scene.cast, key=lambda c: (not page.actor.plays(c.id), not c.is_protagonist))
    return [
        h.div(".split")[
            h.section("#table.stack")[h.h2(".unseen")["Dice table"], cards or _EMPTY, pages],
            h.section(".stack")[
                h.h2["Who acts?"],
                page.offer(page.moves.of_table(), "everyone"),
                page.roster(cast, lambda each: _row(page, each)),
            ],
        ],
        page.next_step(),
    ]


def _row(page: Page[Scene], character: Character) -> Node:
    who, name = character.id, character.name
    return h.li(class_=["panel stack tight", character.role], id=f"row-{who}", aria_label=name)[
        h.div(".line.spread")[
            h.span(".line")[name_line(character)], page.offer(page.moves.of(character), name)
        ],
        summary(character),
    ]
