"""One action on the felt, from the cards face down to the trauma that it deals."""

import htpy as h
from htpy import Node

from tableside.games.storyhammer.actions import Action, Hand, Step
from tableside.games.storyhammer.blows import Blow
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.plans import Plan
from tableside.web.page import Page
from tableside.web.storyhammer import cards, steps
from tableside.web.storyhammer.prospects import DEADLOCK, hand_odds, headline, need, prospects
from tableside.web.widgets import ledger, spotlight, tag, verdict


def on_the_felt(page: Page[Fight], action: Action, *, lit: bool = False) -> Node:
    """`lit` marks the action that the screen should scroll to."""
    fight = page.view
    plan = fight.standing(action)
    title = fight.describe(plan or action.plan)
    if plan is None:
        return h.p(".hint", id=f"action-{action.id}")[h.s[title], " ", tag("Action lost", "bad")]
    attention = spotlight(f"{action.id} {action.step}") if lit else {}
    return h.article(".felt.stack", attention, id=f"action-{action.id}", aria_label=title)[
        h.h3[title, " ", fight.is_hidden(plan) and tag("Hidden")],
        _drawn(page, action) if action.is_drawn else _undrawn(page, action, plan),
        steps.choices(page, action),
    ]


def _undrawn(page: Page[Fight], action: Action, plan: Plan) -> Node:
    fight = page.view
    if obstacle := fight.obstacle(plan):
        return h.p(".error")[obstacle]
    hands = hands_of(fight, action)
    if not any(hand.difficulty for hand in hands):
        return None
    return [
        not plan.is_contest and cards.backs(_names(fight, plan.members), hands[0].sizes),
        h.p[h.b[headline(hands)]],
        prospects(page, plan, hands),
    ]


def _drawn(page: Page[Fight], action: Action) -> Node:
    fight, plan = page.view, action.plan
    return [
        [
            _hand(
                fight,
                f"{action.id}{at}",
                side.members,
                hand,
                fight.names(side.members) * plan.is_contest,
            )
            for at, (side, hand) in enumerate(zip(plan.sides, action.hands, strict=True))
        ],
        action.step is not Step.PERKS and _outcome(fight, action),
        action.resistance and _resistance(fight, action, action.resistance),
        action.blow and _blow(fight, action, action.blow),
        [
            h.p(".line")[
                cards.face(reward.card, look="small"),
                f"{fight[reward.who].name} earns a Perk Card.",
            ]
            for reward in action.rewards
            if reward.card
        ],
    ]


def _hand(fight: Fight, key: str, holders: tuple[str, ...], hand: Hand, title: str) -> Node:
    return h.div(".hand.stack.tight")[
        title and h.h4[title],
        cards.laid_out(key, _names(fight, holders), hand),
        cards.outcome(hand),
        hand.difficulty and ledger(hand.difficulty),
    ]


def _outcome(fight: Fight, action: Action) -> Node:
    plan = action.plan
    if action.partial is not None:
        return verdict(
            "A partial hit" if plan.attack else f"Partial success: {action.partial}%", "near"
        )
    if action.is_stalemate:
        carried = "Stalemate: it carries on next round" if action.in_round else "Stalemate"
        return [verdict(carried, "near"), action.deadlocked and h.p(".error")[DEADLOCK]]
    if plan.is_contest and action.winner is not None:
        winners = plan.sides[action.winner].members
        return verdict(f"{fight.names(winners)} {'wins' if len(winners) == 1 else 'win'}", "great")
    if plan.evasion and action.is_hit:
        return h.p[f"Attacks on {fight.names(plan.members)} get +1 in later stages of this round."]
    return None


def _resistance(fight: Fight, action: Action, hand: Hand) -> Node:
    title = f"{fight.names(action.holders(0))} resists"
    if action.step is not Step.RESISTANCE:
        return _hand(fight, f"{action.id}r", action.holders(0), hand, title)
    return h.div(".hand.stack.tight")[
        h.h4[title], hand.difficulty and [h.p[h.b[need(hand)]], hand_odds(hand)]
    ]


def _blow(fight: Fight, action: Action, blow: Blow) -> Node:
    target = fight.names(action.holders(0))
    when = "" if action.landed else ", when this stage ends"
    figures = blow.workings
    rows = []
    if figures:
        share = "" if figures.share == 100 else f" × {figures.share}%"
        rows = [
            _rounding(
                f"Base: Max Vim {figures.max_vim} × {figures.percent}%{share}",
                figures.max_vim * figures.percent * figures.share / 100**2,
            ),
            _rounding(
                f"Vulnerability: {figures.base} × {figures.vulnerability}%",
                figures.base * figures.vulnerability / 100,
            ),
            _rounding(
                f"Taken: {figures.modified} × {figures.taken}%",
                figures.modified * figures.taken / 100,
            ),
        ]
        if figures.suffered != blow.amount:
            rows.append(h.li["The Narrator rules ", h.b[blow.amount]])
    return [
        verdict(
            f"{blow.amount} trauma to {target}'s {blow.condition or 'Clot'}{when}",
            "bad" if blow.amount else "near",
        ),
        bool(rows) and h.ol(".workings", aria_label="Trauma ledger")[rows],
    ]


def _rounding(sum_: str, exact: float) -> Node:
    rounded = "" if exact.is_integer() else f"{exact:.10g}, down to "
    return h.li[f"{sum_} = {rounded}", h.b[int(exact)]]


def _names(fight: Fight, ids: tuple[str, ...]) -> list[str]:
    return [fight[who].name for who in ids]
