"""The buttons under an action: whatever can be chosen at the step that it has reached."""

from tableside.games.storyhammer.actions import Action, Step
from tableside.games.storyhammer.cards import Card
from tableside.games.storyhammer.closing import improvable_sides, perk_players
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
from tableside.games.storyhammer.perks import held_by
from tableside.games.storyhammer.plans import Half, Plan
from tableside.games.storyhammer.waiting import called_by
from tableside.table.words import listed, listed_briefly
from tableside.web.games.storyhammer.cards import face
from tableside.web.ui import html as h
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import buttons, fold

WAITING = h.p(".hint")["Waiting for the Narrator."]
_SHARE_STEP = 5


def choices(page: Page[Fight], action: Action) -> Node:
    seated = awaited(page, action)
    return [
        bool(seated) and h.p[f"Waiting for {page.view.names(seated)}."],
        _choices(page, action),
    ]


def awaited(page: Page[Fight], action: Action) -> list[str]:
    """The seated players to whom a Narrator would leave this step, though free to take it."""
    fight = page.view
    # Only the Narrator's phone shows a hidden action, or takes real cards.
    if not page.actor.seated or fight.is_hidden(action.plan) or _is_held_up(fight, action):
        return []
    if action.step in (Step.DRAW, Step.RESISTANCE) and fight.uses_real_cards(action.drawers):
        return []
    return list(filter(page.actor.seated.__contains__, called_by(fight, action)))


def _choices(page: Page[Fight], action: Action) -> Node:
    match action.step:
        case Step.DRAW | Step.RESISTANCE:
            return _drawing(page, action)
        case Step.PERKS | Step.RESISTANCE_PERKS:
            perks = [_perks(page, action, side) for side in improvable_sides(page.view, action)]
            return [perks, buttons(_overrule(page, action))]
        case Step.PARTIAL:
            return _partial(page, action)
        case Step.DONE:
            return _finished(page, action)


def shortcuts(page: Page[Fight], action: Action) -> list[Node]:
    """The likeliest of an unfinished action's `choices`, for the bar under the thumb."""
    if awaited(page, action):
        return []
    match action.step:
        case Step.DRAW | Step.RESISTANCE if _is_held_up(page.view, action):
            return corrections(page, action) if page.is_narrator else []
        case Step.DRAW | Step.RESISTANCE:
            names = listed_briefly([page.view[who].name for who in action.drawers], most=1)
            draw = f"Resist for {names}" if action.resistance else f"Draw for {names}"
            return _draw_buttons(page, action, draw, f"Cards of {names}")[:1]
        case Step.PERKS | Step.RESISTANCE_PERKS:
            sides = improvable_sides(page.view, action)
            return next(filter(any, (_perk_buttons(page, action, side) for side in sides)), [])
        case Step.PARTIAL:
            least = partial_shares(action)[0]
            return _partial_buttons(page, action, {_partial_words(action, least): least})
    return []


def corrections(page: Page[Fight], action: Action) -> list[Node]:
    """For an action that has not been drawn."""
    title = page.view.describe(action.plan)
    change, look = (
        ("Retarget", "primary") if page.view.lacks_target(action.plan) else ("Change", "")
    )
    return [
        not action.confirmed
        and page.button("Confirm", Confirm((action.id,)), look="primary", name=f"Confirm {title}"),
        page.may(Amend(action.id, action.plan))
        and page.link(change, "amend", action.id, look=look, name=f"{change} {title}"),
        page.button("Drop", Dismiss(action.id), look="quiet", name=f"Drop {title}"),
        *_giving_up(page, action),
    ]


def repeat_button(page: Page[Fight], plan: Plan, label: str) -> Node:
    """One tap for the same lone action again, with real cards if those were used."""
    fight = page.view
    if fight.obstacle(plan):
        return None
    name = f"{label} ({fight.describe(plan)})"
    led = [action for action in fight.lone_actions if action.plan.leader == plan.leader]
    if fight.uses_real_cards(plan.members) or (led and _was_real(led[-1])):
        return page.button(label, Act(plan, draw=False), "cards-of", plan.leader, name=name)
    return page.button(label, Act(plan), name=name)


def _was_real(action: Action) -> bool:
    return any(hand.real or hand.call for hand in action.hands)


def _is_held_up(fight: Fight, action: Action) -> bool:
    """Whether the Narrator must change or confirm it before it is drawn."""
    plan = fight.standing(action) or action.plan
    return not action.is_drawn and bool(fight.obstacle(plan) or not action.confirmed)


def _drawing(page: Page[Fight], action: Action) -> Node:
    if _is_held_up(page.view, action):
        return [not page.is_narrator and WAITING, buttons(*corrections(page, action))]
    label = "Draw Resistance" if action.resistance else "Draw"
    rare = [*([] if action.is_drawn else corrections(page, action)), _overrule(page, action)]
    return [
        buttons(*_draw_buttons(page, action, label, "Real cards")) or (action.is_drawn and WAITING),
        fold(f"more-{action.id}", "More", buttons(*rare)),
    ]


def _draw_buttons(page: Page[Fight], action: Action, dealt: str, real: str) -> list[Node]:
    """The usual way for these characters comes first."""
    draw = Draw(action.id)
    if not (page.may(draw) and (action.resistance or hands_of(page.view, action))):
        return []
    if page.actor.proposes:
        return [page.button(dealt, draw, look="primary")]
    if page.view.uses_real_cards(action.drawers):
        return [page.link(real, "cards", action.id, look="primary"), page.button(dealt, draw)]
    return [page.button(dealt, draw, look=_look(page, action)), page.link(real, "cards", action.id)]


def _look(page: Page[Fight], action: Action) -> str:
    """How the likeliest choice looks."""
    return "" if awaited(page, action) else "primary"


def _saving_play(page: Page[Fight], action: Action, side: int) -> tuple[Card, ...]:
    """The cheapest of this viewer's cards that make the hand a success, if any do."""
    hand = action.live_hands[side]
    players, seated = perk_players(page.view, action, side), awaited(page, action)
    held = held_by(
        page.view, (who for who in players if page.actor.plays(who) and who not in seated)
    )
    return hand.saving_play(held) or ()


def _perks(page: Page[Fight], action: Action, side: int) -> Node:
    fight, saving = page.view, _saving_play(page, action, side)
    players = perk_players(fight, action, side)
    cards = [
        page.button(
            [h.span(".unseen")["Play "], face(card, look="counts" if card in saving else "")],
            PlayPerks(action.id, side, (card,), who),
            look="bare",
        )
        for who in players
        for card in fight[who].perks
    ]
    return h.div(".stack", role="group", aria_label=f"Perk Cards of {fight.names(players)}")[
        h.p[f"{fight.names(players)} may play Perk Cards: a face adds 1, a number joins the hand."],
        any(cards) and h.div(".cards")[cards],
        buttons(*_perk_buttons(page, action, side)),
    ]


def _perk_buttons(page: Page[Fight], action: Action, side: int) -> list[Node]:
    if not any(map(page.actor.plays, perk_players(page.view, action, side))):
        return []
    saving = _saving_play(page, action, side)
    play = f"Play {listed(card.label for card in saving)} to succeed"
    return [
        bool(saving) and page.button(play, PlayPerks(action.id, side, saving), look="primary"),
        page.button("Keep the cards", Stand(action.id, side)),
    ]


def _partial(page: Page[Fight], action: Action) -> Node:
    if not page.may(SettlePartial(action.id)):
        players = [who for who in called_by(page.view, action) if page.view[who].is_protagonist]
        return h.p(".hint")[f"Waiting for {page.view.names(players)}."] if players else WAITING
    if action.listed_percent:
        question = "Take a partial hit?"
    elif page.actor.calls_out:
        question = "Does the Narrator offer a partial success?"
    else:
        question = "Narrator: offer a partial success?"
    earns = any(page.view[who].is_protagonist for who in action.plan.members)
    shares = partial_shares(action)[::_SHARE_STEP]
    offers = {_partial_words(action, n) if action.attack else f"{n}%": n for n in shares}
    return [
        h.p[question, earns and " Taking one earns no Perk Card."],
        buttons(*_partial_buttons(page, action, offers), _overrule(page, action)),
    ]


def _partial_words(action: Action, share: int) -> str:
    if not action.attack:
        return f"Partial: {share}%"
    percent = action.listed_percent
    return f"Hit for {percent}%" if percent else f"Hit for {share}% of full"


def _partial_buttons(page: Page[Fight], action: Action, offers: dict[str, int]) -> list[Node]:
    usual = _look(page, action)
    taking, leaving = (usual, "") if action.listed_percent else ("", usual)
    return [
        *(page.button(w, SettlePartial(action.id, n), look=taking) for w, n in offers.items()),
        page.button("No, it fails", SettlePartial(action.id), look=leaving),
    ]


def _finished(page: Page[Fight], action: Action) -> Node:
    again = DrawAgain(action.id, draw=not _was_real(action))
    if action.is_stalemate:
        carry_on = not action.in_round and page.button("Draw again", again, look="primary")
        return [buttons(carry_on), buttons(*_giving_up(page, action), _overrule(page, action))]
    offers: list[Node] = []
    if action.plan.half is Half.CONTEST:
        offers = [page.button("Stalemate: draw again", again), _clear(page, action)]
    elif not action.in_round:
        offers = [_clear(page, action), repeat_button(page, action.plan, "Again")]
    return buttons(*offers, _overrule(page, action))


def _clear(page: Page[Fight], action: Action) -> Node:
    return page.button("Clear", Dismiss(action.id))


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
