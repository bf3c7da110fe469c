"""An action in full: its ledgers and odds, and how its trauma was worked out."""

from tableside.games.storyhammer.model.actions import Action, Hand
from tableside.games.storyhammer.model.blows import Blow, Workings
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.odds.action_odds import headline
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules.phrases import cards_in_words, verdict_on
from tableside.games.storyhammer.rules.wounds import trauma_dealt
from tableside.table.model.words import numeral
from tableside.table.play.commands import Actor
from tableside.web.games.storyhammer.odds_panel import hand_odds, odds_panel
from tableside.web.ui import html as h
from tableside.web.ui.html import Node


def working(fight: Fight, actor: Actor, action: Action) -> Node:
    plan = fight.standing(action) or action.plan
    if not action.is_drawn:
        hands = hands_of(fight, action)
        if not any(hand.difficulty for hand in hands):
            return h.p[fight.obstacle(plan) or "Only the Narrator knows this difficulty."]
        return [h.p[h.b[headline(hands)]], odds_panel(fight, actor, plan, hands)]
    sides = zip(plan.sides, action.hands, strict=True)
    return [
        [_hand(fight.names(side.members), hand) for side, hand in sides],
        action.resistance
        and _hand(f"{fight.names(action.drawers)}'s Resistance", action.resistance),
        action.blow and _blow(fight, action, action.blow),
    ]


def _hand(title: str, hand: Hand) -> Node:
    drew = bool(hand.cards or hand.call) and h.p[f"Drew {cards_in_words(hand)}."]
    played = " ".join(card.label for card in hand.perks)
    return h.div(".stack.tight")[
        h.h3[title],
        drew,
        played and h.p[f"Played {played}."],
        _verdict(hand),
        bool(hand.difficulty and hand.sizes) and hand_odds(hand),
    ]


def _verdict(hand: Hand) -> Node:
    """In words, with the numbers behind it."""
    if hand.grade is None:
        return None
    words, result = verdict_on(hand).text, hand.result
    if hand.ruled:
        words += ", by the Narrator's ruling"
    elif hand.grade is Grade.BOTCH:
        words += ": nothing but Aces"
    elif result and result > 1 and hand.difficulty:
        words += f": {result} against {numeral(hand.target)}"
    return h.p[h.b[words]]


def _blow(fight: Fight, action: Action, blow: Blow) -> Node:
    dealt, when = trauma_dealt(fight, action), "" if action.landed else ", when this stage ends"
    return h.div(".stack.tight")[
        h.h3[f"{fight.names(action.drawers)} takes {dealt} trauma{when}"],
        _trauma_ledger(blow.workings, blow.amount) if blow.workings else None,
        blow.condition
        and h.p(".hint")[
            f"It goes to {blow.condition}, and leaves at least 1 Vim in Life Support."
        ],
    ]


def _trauma_ledger(figures: Workings, amount: int) -> Node:
    vim, percent, share = figures.max_vim, figures.percent, figures.share
    allowed = "" if share == 100 else f" × {share}%"
    return h.ol(".workings", aria_label="Trauma ledger")[
        _rounding(f"Base: {vim} Vim × {percent}%{allowed}", vim * percent * share / 100**2),
        figures.vulnerability != 100
        and _rounding(
            f"Vulnerability: {figures.base} × {figures.vulnerability}%",
            figures.base * figures.vulnerability / 100,
        ),
        _rounding(
            f"Taken: {figures.modified} × {figures.taken}%", figures.modified * figures.taken / 100
        ),
        figures.suffered != amount and h.li["The Narrator rules ", h.b[amount]],
    ]


def _rounding(sum_: str, exact: float) -> Node:
    rounded = "" if exact.is_integer() else f"{exact:.10g}, down to "
    return h.li[f"{sum_} = {rounded}", h.b[int(exact)]]
