"""A resolved action: the two numbers face up, and the Outcome."""

from tableside.games.no_dice.actions import Action, Method, verdict
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.phrases import shows_degrees
from tableside.games.no_dice.scene import Scene
from tableside.table.words import listed, numeral, signed
from tableside.web.ui import html as h
from tableside.web.ui import widgets
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page


def result(page: Page[Scene], action: Action, outcome: int) -> Node:
    ruling, is_contest = action.ruling, action.method is Method.CONTEST
    degrees = shows_degrees(action, page.view[action.plan.who].sheet is None)
    faces = [_face(side, bid) for side in Side if (bid := action.bid(side))]
    modifiers = listed(f"{term.label} {signed(term.amount)}" for term in ruling.modifiers)
    meaning = ruling.meaning or (outcome == 0 and "The GM says what a tie means.")
    # A player who defends would take a bare "Success" for their own.
    defender = page.view.player_of(action.plan, Side.DIFFICULTY)
    said = outcome_verdict(outcome, degrees, page.view[action.plan.who].name if defender else "")
    return [
        bool(faces) and h.div(".sides")[faces],
        is_contest and bool(action.plan.pools) and h.p[f"{listed(action.plan.pools)} applied."],
        modifiers and h.p[f"Outcome Modifiers: {modifiers}."],
        bool(faces) and ruling.outcome is not None and h.p["The GM set this Outcome."],
        h.div(class_=page.actor.calls_out and "to-call-out")[said],
        meaning and h.p[meaning],
    ]


def outcome_verdict(outcome: int, degrees: bool = True, whose: str = "") -> Node:
    tone: widgets.Tone = "near" if outcome == 0 else "good" if outcome > 0 else "bad"
    words = verdict(outcome, degrees=degrees)
    return widgets.verdict(f"{whose}: {words}" if whose else words, tone)


def _face(side: Side, bid: Bid) -> Node:
    return h.div(".side", role="group", aria_label=side.capitalize())[
        h.span(".hint")[side.capitalize()],
        h.strong(".slip")[numeral(bid.value)],
        not bid.is_bare and h.ul(".hint")[[h.li[" ".join(line)] for line in bid.ledger.lines]],
    ]
