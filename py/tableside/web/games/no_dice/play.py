"""Where No Dice is played: the period's actions on the felt, and everyone's pools."""

from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.declaring import repeat
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.scene import Scene
from tableside.games.no_dice.wounds import Hurt
from tableside.web.games.no_dice.action_card import action_card
from tableside.web.games.no_dice.tokens import action_points, all_pools, health
from tableside.web.screens.cast import empty_cast, name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, fold

RECENT = 2


def play(page: Page[Scene]) -> Node:
    scene = page.view
    if not scene.cast:
        return empty_cast(page)
    cast = sorted(scene.cast, key=lambda c: (not page.actor.plays(c.id), not c.is_protagonist))
    return h.div(".split")[
        h.section("#table.stack")[
            h.div(".line.spread")[
                h.h2[f"Period {scene.period}"], buttons(page.button("New period", NewPeriod()))
            ],
            _felt(page),
        ],
        h.section(".stack")[
            h.div(".line.spread")[
                h.h2["Who acts?"],
                page.is_narrator and page.link("Difficulty scale", "scale", look="quiet"),
            ],
            page.roster(cast, lambda each: _row(page, each)),
        ],
    ]


def _felt(page: Page[Scene]) -> Node:
    actions = page.view.actions
    if not actions:
        return h.p(".felt.empty")["Tap ", h.b["Act"], " by a character to declare what they do."]
    waiting = [action for action in actions if not action.is_over]
    resolved = [action for action in reversed(actions) if action.is_over]
    return [
        [action_card(page, a, lit=a is actions[-1]) for a in waiting + resolved[:RECENT]],
        fold("earlier", "Earlier this period", *(action_card(page, a) for a in resolved[RECENT:])),
    ]


def _row(page: Page[Scene], character: Character) -> Node:
    return h.li(
        class_=["panel stack tight", character.role],
        id=f"row-{character.id}",
        aria_label=character.name,
    )[
        h.div(".line.spread")[h.span(".line")[name_line(character)], health(character)],
        character.sheet is not None
        and [_moves(page, character), action_points(character), all_pools(character)],
    ]


def _moves(page: Page[Scene], character: Character) -> Node:
    who, name = character.id, character.name
    if not page.actor.plays(who):
        return None
    if owed := character.to_divide:
        label, screen = f"Divide {owed} damage", "divide"
    else:
        label, screen = "Act", "act"
    return buttons(
        not character.is_unconscious
        and page.link(label, screen, who, look="primary", name=f"{label}: {name}"),
        not owed and _repeat(page, who),
        page.may(Hurt(who, 1))
        and page.link("Damage and Fate", "condition", who, name=f"Damage and Fate: {name}"),
    )


def _repeat(page: Page[Scene], who: str) -> Node:
    again = repeat(page.view, who)
    if again is None:
        return None
    return page.button("Repeat", again, name=f"Repeat ({page.view.describe(again.plan)})")
