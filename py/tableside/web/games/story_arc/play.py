"""Where Story Arc is played: the actions on the felt, then the cast."""

from tableside.games.story_arc.characters import Character
from tableside.games.story_arc.scene import Scene
from tableside.games.story_arc.staging import SetChart
from tableside.web.games.story_arc.felt import on_the_felt, repeat_button
from tableside.web.games.story_arc.sheet_form import summary
from tableside.web.screens.cast import empty_cast, name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons

_EMPTY = h.p(".felt.empty")[
    "Tap ", h.b["Act"], " by a character to see their odds, or ", h.b["Contest"], " to face others."
]


def play(page: Page[Scene]) -> Node:
    scene = page.view
    if not scene.cast:
        return empty_cast(page)
    # At a live table, a phone's own actions stay on top however many others arrive.
    actions = sorted(scene.actions, key=lambda a: any(map(page.actor.plays, a.plan.members)))[::-1]
    felt = [on_the_felt(page, action, lit=at == 0) for at, action in enumerate(actions)]
    chart = page.may(SetChart(())) and page.link("Success chart", "chart", look="quiet")
    cast = sorted(scene.cast, key=lambda c: (not page.actor.plays(c.id), not c.is_protagonist))
    return h.div(".split")[
        h.section("#table.stack")[h.h2(".unseen")["Dice table"], felt or _EMPTY],
        h.section(".stack")[
            h.div(".line.spread")[h.h2["Who acts?"], chart],
            page.roster(cast, lambda each: _row(page, each)),
        ],
    ]


def _row(page: Page[Scene], character: Character) -> Node:
    who, name = character.id, character.name
    return h.li(class_=["panel stack tight", character.role], id=f"row-{who}", aria_label=name)[
        h.div(".line.spread")[
            h.span(".line")[name_line(character)], page.actor.plays(who) and _moves(page, character)
        ],
        summary(character),
    ]


def _moves(page: Page[Scene], character: Character) -> Node:
    who, name = character.id, character.name
    last = page.view.last_plan(who)
    return buttons(
        last is not None and repeat_button(page, last, "Repeat"),
        len(page.view.cast) > 1 and page.link("Contest", "contest", who, name=f"Contest: {name}"),
        page.link("Act", "act", who, look="primary", name=f"Act: {name}"),
    )
