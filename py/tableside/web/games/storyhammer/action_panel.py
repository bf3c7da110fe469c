"""One action, from the cards face down to the trauma that it deals."""

from tableside.games.storyhammer.actions import PARTIAL_SHARES, Action, Hand, Step
from tableside.games.storyhammer.blows import Blow, Workings
from tableside.games.storyhammer.declaring import Adjust
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.forecasts import headline, need
from tableside.games.storyhammer.hands import Grade
from tableside.games.storyhammer.plans import Plan
from tableside.games.storyhammer.wounds import trauma_dealt
from tableside.web.games.storyhammer import cards
from tableside.web.games.storyhammer.odds_panel import DEADLOCK, hand_odds, odds_panel
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import ledger, spotlight, tag, verdict


def action_panel(page: Page[Fight], action: Action, *, lit: bool = False) -> Node:
    """`lit` marks the action that the screen should scroll to."""
    fight = page.view
    plan = fight.standing(action)
    title = fight.describe(plan or action.plan)
    if plan is None:
        return h.p(".hint", id=f"action-{action.id}")[lost(title)]
    drawn = "".join(card for hand in action.hands for card in hand.drawn)
    attention = spotlight(f"{action.id} {action.step} {drawn}") if lit else {}
    return h.article(".felt.stack", attention, id=f"action-{action.id}", aria_label=title)[
        h.h3[title, " ", fight.is_hidden(plan) and tag("Hidden")],
        _drawn(page, action) if action.is_drawn else _undrawn(page, action, plan),
        choices(page, action),
    ]


def declared(page: Page[Fight], action: Action) -> Node:
    """An action whose round is not yet being resolved."""
    when, obstacle = action.stage.label, page.view.obstacle(action.plan)
    return [
        h.p[tag("Biding" if action.is_biding else when), " ", page.view.describe(action.plan)],
        obstacle and h.p(".error")[obstacle],
        choices(page, action),
    ]


def choices(page: Page[Fight], action: Action) -> Node:
    moves = page.moves.about(action)
    ruling = action.step is Step.PARTIAL and not action.listed_percent
    foes_hand = action.is_open and not page.view.players(action.drawers)
    waits = (ruling or foes_hand or not action.confirmed) and not page.actor.decides
    terms = not action.confirmed and page.moves.terms(action)
    return [
        terms and h.p(".hint")[terms],
        [h.p(".hint")[f"{m.words}: {m.note}"] for m in moves if isinstance(m.command, Adjust)],
        waits and h.p(".hint")["Waiting for the Narrator."],
        page.offer(moves, page.view.describe(action.plan)),
    ]


def lost(title: str) -> Node:
    return [h.s[title], " ", tag("Action lost", "bad")]


def _undrawn(page: Page[Fight], action: Action, plan: Plan) -> Node:
    fight = page.view
    if obstacle := fight.obstacle(plan):
        return h.p(".error")[obstacle]
    hands = hands_of(fight, action)
    if not any(hand.difficulty for hand in hands):
        return None
    if plan.is_contest:
        return odds_panel(page, plan, hands)
    return [
        cards.backs(_names(fight, plan.members), hands[0].sizes),
        h.p[h.b[headline(hands)]],
        odds_panel(page, plan, hands),
    ]


def _drawn(page: Page[Fight], action: Action) -> Node:
    fight, plan = page.view, action.plan
    outcome = action.step is not Step.PERKS and _outcome(fight, action)
    return [
        # Beneath two sides' hands, it would be off a phone's screen.
        plan.is_contest and outcome,
        [
            _hand(fight, f"{action.id}{at}", side.members, hand, titled=plan.is_contest)
            for at, (side, hand) in enumerate(zip(plan.sides, action.hands, strict=True))
        ],
        page.actor.calls_out and action.step is not Step.PERKS and _call_out(action),
        not plan.is_contest and outcome,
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


def _hand(fight: Fight, key: str, holders: tuple[str, ...], hand: Hand, *, titled: bool) -> Node:
    return h.div(".hand.stack.tight")[
        titled and h.h4[fight.names(holders)],
        cards.laid_out(key, _names(fight, holders), hand),
        cards.outcome(hand),
        hand.difficulty and ledger(hand.difficulty),
    ]


def _call_out(action: Action) -> Node:
    """What the Narrator needs from a player who draws on a snapshot."""
    hand = action.hands[0]
    if action.plan.is_contest or not hand.cards or hand.ruled:
        return None
    result = "Botch" if hand.grade is Grade.BOTCH else hand.reading().result or "Ace"
    natural = bool(action.plan.attack) and hand.has_natural_ten
    return h.p(".call-out")["Call out ", h.strong[result], natural and " with the 10♠"]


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
    if plan.attack and action.step is Step.DONE and action.hands[0].grade in PARTIAL_SHARES:
        return h.p["The attack misses."]
    if plan.evasion and action.is_hit:
        return h.p[f"Attacks on {fight.names(plan.members)} get +1 in later stages of this round."]
    return None


def _resistance(fight: Fight, action: Action, hand: Hand) -> Node:
    holders = action.holders(0)
    if action.step is Step.RESISTANCE:
        shown: Node = hand.difficulty and [h.p[h.b[need(hand)]], hand_odds(hand)]
    else:
        shown = _hand(fight, f"{action.id}r", holders, hand, titled=False)
    return h.div(".stack.tight")[h.h4[f"{fight.names(holders)} resists"], shown]


def _blow(fight: Fight, action: Action, blow: Blow) -> Node:
    target = fight.names(action.holders(0))
    when = "" if action.landed else ", when this stage ends"
    dealt = trauma_dealt(fight, action)
    return [
        verdict(
            f"{dealt} trauma to {target}'s {blow.condition or 'Clot'}{when}",
            "bad" if dealt else "near",
        ),
        _trauma_ledger(blow.workings, blow.amount) if blow.workings else None,
        dealt < blow.amount and h.p(".hint")["A condition leaves at least 1 Vim in Life Support."],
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


def _names(fight: Fight, ids: tuple[str, ...]) -> list[str]:
    return [fight[who].name for who in ids]
