"""Before the draw: what is needed, why, and the odds."""

from tableside.games.storyhammer.model.actions import Hand
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.perks import held_by
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.odds.action_odds import (
    best_chance,
    expectation,
    hand_chance,
    headline,
    is_deadlocked,
)
from tableside.games.storyhammer.odds.draws import contest_chances, grade_chances
from tableside.games.storyhammer.rules.phrases import VERDICTS
from tableside.table.model.words import percent
from tableside.table.play.commands import Actor
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.widgets import Share, Tone, ledger, odds

TONES: dict[Grade, Tone] = {
    Grade.SUCCESS: "good",
    Grade.ONE_SHORT: "near",
    Grade.TWO_SHORT: "far",
    Grade.MISS: "bad",
    Grade.BOTCH: "dire",
}
DEADLOCK = "Neither side can reach its target. One must give up, or something must change."


def odds_panel(fight: Fight, actor: Actor, plan: Plan, hands: tuple[Hand, ...]) -> Node:
    if plan.is_contest:
        known = [(side, hand) for side, hand in enumerate(hands) if hand.difficulty]
        return [
            len(known) == 2 and _contest(fight, plan, hands),
            [_contestant(fight, plan, side, hand) for side, hand in known],
        ]
    # A foe's hand has no difficulty in the table's view.
    return hands[0].difficulty and [
        h.div(".stack.tight")[hand_odds(hands[0]), _with_perks(fight, plan, 0, hands[0])],
        actor.is_narrator and _expectation(fight, plan, hands[0]),
    ]


def hand_odds(hand: Hand) -> Node:
    chances = grade_chances(hand.sizes, hand.target)
    shares = [Share(VERDICTS[grade], chance, TONES[grade]) for grade, chance in chances.items()]
    return [hand.difficulty and ledger(hand.difficulty), odds(shares)]


def _contest(fight: Fight, plan: Plan, hands: tuple[Hand, ...]) -> Node:
    win, stalemate, lose = contest_chances(*map(hand_chance, hands))
    shares = [
        Share("Win", win, "good"),
        Share("Stalemate", stalemate, "near"),
        Share("Lose", lose, "bad"),
    ]
    return h.div(".stack.tight")[
        h.p[h.b[f"For {fight.names(plan.sides[0].members)}"]],
        odds(shares, "Contest odds"),
        is_deadlocked(fight, plan, hands) and h.p(".error")[DEADLOCK],
    ]


def _contestant(fight: Fight, plan: Plan, side: int, hand: Hand) -> Node:
    """A contest has no partial success, so near misses get no odds."""
    return h.div(".stack.tight")[
        h.p[h.b[fight.names(plan.sides[side].members)], f": {headline((hand,))}"],
        hand.difficulty and ledger(hand.difficulty),
        _with_perks(fight, plan, side, hand),
    ]


def _with_perks(fight: Fight, plan: Plan, side: int, hand: Hand) -> Node:
    if not held_by(fight, plan.sides[side].members):
        return None
    best = percent(best_chance(fight, plan, side, hand))
    return h.p(".hint")["Success with the Perk Cards in hand: ", h.b[best]]


def _expectation(fight: Fight, plan: Plan, hand: Hand) -> Node:
    expected = expectation(fight, plan, hand) if plan.attack else None
    if expected is None or not plan.target:
        return None
    return h.p(".hint", title=f"Exactly {expected.trauma} trauma, before any Perk Cards")[
        "Expected trauma ",
        h.b[f"{float(expected.trauma):.2f}"],
        f" · fells {fight[plan.target].name} ",
        h.b[percent(expected.felling)],
    ]
