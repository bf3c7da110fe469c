"""Where Ghostburn is played: the tricks on the table, whose turn it is, and the cast."""

from tableside.games.ghostburn.characters import Character
from tableside.games.ghostburn.scene import GM, Scene, Turns
from tableside.games.ghostburn.tricks import ACTION_POINTS
from tableside.web.games.ghostburn.action_card import action_card
from tableside.web.games.ghostburn.hit_points import hit_point_bar, mark_tag
from tableside.web.screens.cast import empty_cast, name_line
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import fold, spotlight, tag


def play(page: Page[Scene]) -> Node:
    scene = page.view
    if not scene.cast:
        return empty_cast(page)

    def place(character: Character) -> tuple[bool, ...]:
        waiting = scene.action_points(character.id) is None or not character.can_roll
        return not page.actor.plays(character.id), waiting, not character.is_protagonist

    return [
        h.div(".split")[
            h.section("#table.stack")[h.h2(".unseen")["Dice table"], _actions(page)],
            h.section(".stack")[
                _order(scene, scene.turns) if scene.turns else h.h2["Who acts?"],
                page.offer(page.moves.of_table(), "everyone"),
                page.roster(sorted(scene.cast, key=place), lambda each: _row(page, each)),
            ],
        ],
        page.next_step(),
    ]


def _actions(page: Page[Scene]) -> Node:
    # On a player's own phone, their roll stays on top while others roll, in case they want Luck.
    actions = sorted(page.view.actions, key=lambda action: page.actor.plays(action.plan.who))[::-1]
    if not actions:
        return h.p(".felt.empty")["Tap ", h.b["Trick"], " by a character to see their odds."]
    first, *rest = actions
    return [
        action_card(page, first, lit=True),
        [action_card(page, action) for action in rest if not action.is_over],
        fold("earlier", "Earlier rolls", *(action_card(page, a) for a in rest if a.is_over)),
    ]


def _order(scene: Scene, turns: Turns) -> Node:
    return h.div("#turn.stack.tight")[
        h.h2(spotlight(f"turn {turns.round} {turns.who}"))[
            f"Round {turns.round}: {scene.seat_name(turns.who)}'s turn"
        ],
        h.ol(".seats", aria_label="Order of turns")[
            [
                h.li(aria_current=seat == turns.who and "step")[
                    "GM" if seat == GM else scene[seat].name
                ]
                for seat in scene.seats
            ]
        ],
    ]


def _row(page: Page[Scene], character: Character) -> Node:
    who, name = character.id, character.name
    points = page.view.action_points(who) if character.can_roll else None
    return h.li(class_=["panel stack tight", character.role], id=f"row-{who}", aria_label=name)[
        h.div(".line")[
            name_line(character),
            character.is_device and tag("Device"),
            mark_tag(character),
            character.is_protagonist and _pips("Luck", character.luck, character.scores.luck),
            points is not None and _pips("Action points", points, ACTION_POINTS),
        ],
        hit_point_bar(character),
        page.offer(page.moves.of(character), name),
    ]


def _pips(label: str, left: int, most: int) -> Node:
    return h.span(".pips", role="img", aria_label=f"{label}: {left} of {most}")[
        label, [h.i(class_=at >= left and "spent") for at in range(most)]
    ]
