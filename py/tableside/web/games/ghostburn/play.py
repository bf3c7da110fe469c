"""Where Ghostburn is played: rolls on the felt, whose turn it is, and the cast."""

from tableside.games.ghostburn.declaring import ForgetTrick
from tableside.games.ghostburn.luck import RestoreLuck
from tableside.games.ghostburn.scene import GM, Scene, Turns
from tableside.games.ghostburn.tricks import Trick
from tableside.games.ghostburn.turns import EndTurn, SitEarlier, StartTurns, StopTurns
from tableside.web.games.ghostburn.felt import felt
from tableside.web.games.ghostburn.roster import roster
from tableside.web.screens.cast import empty_cast
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, fold, next_step, spotlight


def play(page: Page[Scene]) -> Node:
    scene, turns = page.view, page.view.turns
    if not scene.cast:
        return empty_cast(page)
    return [
        h.div(".split")[
            h.section("#table.stack")[h.h2(".unseen")["Dice table"], felt(page)],
            h.section(".stack")[
                _order(scene, turns)
                if turns
                else h.div(".line.spread")[
                    h.h2["Who acts?"], buttons(page.button("Take turns", StartTurns()))
                ],
                roster(page),
                h.div[_saved_tricks(page), _upkeep(page)],
            ],
        ],
        turns
        and next_step(page.button(f"End {scene.seat_name(turns.who)}'s turn", EndTurn(turns.who))),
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


def _saved_tricks(page: Page[Scene]) -> Node:
    rows = [
        h.li(".line.spread")[
            h.p[h.b[trick.name], " ", h.span(".hint")[_gist(trick)]],
            page.button(
                "Forget", ForgetTrick(trick.name), look="quiet", name=f"Forget {trick.name}"
            ),
        ]
        for trick in page.view.tricks
    ]
    return bool(rows) and fold("tricks", "Saved tricks", h.ul(".list")[rows])


def _gist(trick: Trick) -> str:
    against = trick.level.label if trick.level else trick.trait or trick.basis.lower()
    return f"{trick.skill or trick.ability}, {against}"


def _upkeep(page: Page[Scene]) -> Node:
    scene = page.view
    return fold(
        "upkeep",
        "Luck and turns",
        buttons(
            page.button("Restore everyone's Luck", RestoreLuck()),
            scene.turns and page.button("Stop taking turns", StopTurns()),
        ),
        buttons(
            *(
                page.button(f"Seat {c.name} earlier", SitEarlier(c.id))
                for c in scene.protagonists[1:]
            )
        ),
    )
