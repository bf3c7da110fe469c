"""The buttons under an action: whatever can be chosen at the step that it has reached."""

import htpy as h
from htpy import Node

from tableside.games.storyhammer.actions import Action, Step
from tableside.games.storyhammer.blows import listed_percent
from tableside.games.storyhammer.closing import can_improve
from tableside.games.storyhammer.declaring import Act, Amend, Confirm, Dismiss, DrawAgain, GiveUp
from tableside.games.storyhammer.difficulties import hands_of
from tableside.games.storyhammer.drawing import (
    Draw,
    Overrule,
    PlayPerks,
    SettlePartial,
    Stand,
    partial_shares,
)
from tableside.games.storyhammer.fight import Fight
from tableside.games.storyhammer.hands import cheapest_play
from tableside.games.storyhammer.perks import held_by
from tableside.games.storyhammer.plans import Plan
from tableside.table.words import listed
from tableside.web.page import Page
from tableside.web.storyhammer.action_form import uses_real_cards
from tableside.web.storyhammer.cards import face
from tableside.web.widgets import buttons, fold

_WAITING = h.p(".hint")["Waiting for the Narrator."]


def choices(page: Page[Fight], action: Action) -> Node:
    match action.step:
        case Step.DRAW | Step.RESISTANCE:
            return _drawing(page, action)
        case Step.PERKS | Step.RESISTANCE_PERKS:
            sides = range(len(action.live_hands))
            perks = [_perks(page, action, s) for s in sides if can_improve(page.view, action, s)]
            return [perks, buttons(_overrule(page, action))]
        case Step.PARTIAL:
            return _partial(page, action) if page.may(SettlePartial(action.id)) else _WAITING
        case Step.DONE:
            return _finished(page, action)


def corrections(page: Page[Fight], action: Action) -> list[Node]:
    """For an action that has not been drawn."""
    title = page.view.describe(action.plan)
    retarget = action.plan.attack and page.view.obstacle(action.plan)
    change = "Retarget" if retarget else "Change"
    return [
        not action.confirmed
        and page.button("Confirm", Confirm((action.id,)), name=f"Confirm {title}"),
        page.may(Amend(action.id, action.plan))
        and page.link(change, "amend", action.id, name=f"{change} {title}"),
        page.button("Drop", Dismiss(action.id), look="quiet", name=f"Drop {title}"),
        *_giving_up(page, action),
    ]


def _drawing(page: Page[Fight], action: Action) -> Node:
    fight = page.view
    if fight.obstacle(fight.standing(action) or action.plan) and not action.is_drawn:
        return buttons(*corrections(page, action))
    if not (action.confirmed or page.is_narrator):
        return [_WAITING, buttons(*corrections(page, action))]
    drawers = action.holders(0) if action.resistance else action.plan.members
    real = uses_real_cards(fight, drawers) and not page.actor.remote
    draw = Draw(action.id)
    drawable = page.may(draw) and bool(action.resistance or hands_of(fight, action))
    label = "Draw Resistance" if action.resistance else "Draw"
    return [
        drawable
        and buttons(
            page.button(label, draw, look="" if real else "primary"),
            not page.actor.remote
            and page.link("Real cards", "cards", action.id, look="primary" if real else ""),
        ),
        fold(
            f"more-{action.id}",
            "More",
            buttons(
                *([] if action.is_drawn else corrections(page, action)), _overrule(page, action)
            ),
        ),
    ]


def _perks(page: Page[Fight], action: Action, side: int) -> Node:
    fight, hand = page.view, action.live_hands[side]
    holders = action.holders(side)
    held = held_by(fight, holders)
    saving = cheapest_play(hand.drawn, hand.perks, held, len(hand.cards), hand.target)
    suggestion = saving and page.button(
        f"Play {listed(card.label for card in saving)} to succeed",
        PlayPerks(action.id, side, saving),
        look="primary",
    )
    return h.div(".stack", role="group", aria_label=f"Perk Cards of {fight.names(holders)}")[
        h.p[f"{fight.names(holders)} may play Perk Cards: a face adds 1, a number joins the hand."],
        h.div(".cards")[
            [
                page.button(
                    face(card, look="counts" if saving and card in saving else ""),
                    PlayPerks(action.id, side, (card,), who),
                    look="bare",
                    name=f"Play {card.spoken}",
                )
                for who in holders
                for card in fight[who].perks
            ]
        ],
        buttons(suggestion or None, page.button("Keep the cards", Stand(action.id, side))),
    ]


def _partial(page: Page[Fight], action: Action) -> Node:
    shares = partial_shares(action)
    grade = action.hands[0].grade
    if action.attack and grade:
        listed_figure = listed_percent(action.attack, grade)
        figure = f"{listed_figure}% trauma" if listed_figure else f"{shares[0]}% of the full figure"
        offers = {f"Partial hit: {figure}": shares[0]}
    else:
        offers = {f"{share}%": share for share in shares[::5]}
    earns = any(page.view[who].is_protagonist for who in action.plan.members)
    return [
        h.p["Narrator: offer a partial success?", earns and " Taking one earns no Perk Card."],
        buttons(*(page.button(label, SettlePartial(action.id, n)) for label, n in offers.items())),
        buttons(
            page.button("No, it fails", SettlePartial(action.id), look="primary"),
            _overrule(page, action),
        ),
    ]


def _finished(page: Page[Fight], action: Action) -> Node:
    if action.in_round:
        return buttons(
            *(_giving_up(page, action) if action.is_stalemate else ()), _overrule(page, action)
        )
    if action.is_stalemate:
        real = any(hand.real or hand.call for hand in action.hands)
        again = DrawAgain(action.id, draw=not real)
        return buttons(
            page.button("Draw again", again, look="primary"),
            *_giving_up(page, action),
            _overrule(page, action),
        )
    return buttons(
        page.button("Clear", Dismiss(action.id)),
        repeat_button(page, action.plan, "Again"),
        _overrule(page, action),
    )


def _giving_up(page: Page[Fight], action: Action) -> list[Node]:
    sides = action.plan.sides if action.plan.is_contest else ()
    return [
        page.button(
            f"Give up: {page.view.names(side.members)}", GiveUp(action.id, at), look="quiet"
        )
        for at, side in enumerate(sides)
    ]


def _overrule(page: Page[Fight], action: Action) -> Node:
    label = "Overrule" if action.is_drawn else "Waive the draw"
    return page.may(Overrule(action.id, ())) and page.link(
        label, "overrule", action.id, look="quiet"
    )


def repeat_button(page: Page[Fight], plan: Plan, label: str) -> Node:
    """One tap for the same lone action again."""
    if page.view.obstacle(plan):
        return None
    command = Act(plan, draw=not uses_real_cards(page.view, plan.members))
    return page.button(label, command, name=f"{label} ({page.view.describe(plan)})")
