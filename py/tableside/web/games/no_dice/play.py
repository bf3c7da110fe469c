"""Where No Dice is played: the period's actions, and everyone's pools."""

from tableside.games.no_dice.characters import Character
from tableside.games.no_dice.scene import Scene
from tableside.web.games.no_dice.action_card import action_card
from tableside.web.games.no_dice.pools import action_points, all_pools, health
from tableside.web.screens.cast import empty_cast, name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import fold

RECENT = 2


def play(page: Page[Scene]) -> Node:
    scene, period = page.view, f"Period {page.view.period}"
    if not scene.cast:
        return empty_cast(page)
    cast = sorted(scene.cast, key=lambda c: (not page.actor.plays(c.id), not c.is_protagonist))
    waiting = [action_card(page, action) for action in scene.actions if not action.is_over]
    resolved = [action_card(page, action) for action in reversed(scene.actions) if action.is_over]
    earlier = fold("earlier", "Earlier this period", *resolved[RECENT:])
    moves = page.offer(page.moves.of_table(), period)
    return [
        h.div(".split")[
            h.section("#table.stack")[h.h2[period], moves, waiting, resolved[:RECENT], earlier],
            h.section(".stack")[h.h2["Who acts?"], page.roster(cast, lambda c: _row(page, c))],
        ],
        page.next_step(),
    ]


def _row(page: Page[Scene], character: Character) -> Node:
    look, name = ["panel stack tight", character.role], character.name
    return h.li(class_=look, id=f"row-{character.id}", aria_label=name)[
        h.div(".line.spread")[h.span(".line")[name_line(character)], health(character)],
        page.offer(page.moves.of(character), name),
        character.sheet is not None and [action_points(character), all_pools(character)],
    ]
