"""One trick on the table: its odds before the roll, or its dice and outcome after it."""

from tableside.games.ghostburn.levels import DICE, FACES, Outcome, is_two_tens
from tableside.games.ghostburn.scene import Action, Luck, Scene
from tableside.table.words import numeral
from tableside.web.games.ghostburn.glossary import TERMS
from tableside.web.games.ghostburn.odds_panel import TONES, odds_panel, result
from tableside.web.ui import html as h
from tableside.web.ui.dice import die, tray
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import spotlight, tag, verdict


def action_card(page: Page[Scene], action: Action, *, lit: bool = False) -> Node:
    scene, stakes = page.view, action.stakes
    title = scene.describe(action.plan)
    attention = spotlight(f"{action.id} {action.confirmed} {action.outcome}") if lit else {}
    return h.article(".felt.stack.tight", attention, id=f"action-{action.id}", aria_label=title)[
        h.h3[title, " ", scene.is_hidden(action.plan) and tag("Hidden")],
        _rolled(page, action, action.outcome) if action.outcome else _unrolled(page, action),
        page.offer(page.moves.about(action), title),
        bool(action.dice) and stakes and result(stakes, action.dice, action.gm_dice),
    ]


def _unrolled(page: Page[Scene], action: Action) -> Node:
    if obstacle := page.view.obstacle(action.plan):
        return h.p(".error")[obstacle]
    stakes = page.view.stakes_of(action)
    waits = not (page.actor.decides or (stakes and action.confirmed))
    return [
        stakes and [tray([die(FACES)] * DICE), h.p[h.b[stakes.headline]], odds_panel(stakes)],
        waits and h.p(".hint")["Waiting for the GM."],
    ]


def _rolled(page: Page[Scene], action: Action, outcome: Outcome) -> Node:
    stakes = action.stakes
    total = f"{numeral(stakes.total(action.dice))}: " if stakes and action.dice else ""
    return [
        bool(action.dice) and _dice(action),
        h.div(class_=page.actor.calls_out and "to-call-out", role="status")[
            verdict(f"{total}{outcome}", TONES[outcome])
        ],
        h.p(".hint")[_reason(action), " ", TERMS[outcome]],
    ]


def _dice(action: Action) -> Node:
    tens = is_two_tens(action.dice)
    own = (die(FACES, value, "scores" if tens else "") for value in action.dice)
    return h.div(".line.spread")[
        tray(own, f"roll-{action.id}"),
        bool(action.gm_dice)
        and h.div(".line", role="group", aria_label="GM's dice")[
            "GM", tray((die(FACES, value) for value in action.gm_dice), f"gm-{action.id}")
        ],
    ]


def _reason(action: Action) -> str:
    """Why the outcome may not be the one on the ladder."""
    if action.ruled:
        return "The GM's ruling."
    if action.luck is Luck.FADE:
        return "Luck turned the Glitch into a Fade."
    return "Two 10s!" if is_two_tens(action.dice) else ""
