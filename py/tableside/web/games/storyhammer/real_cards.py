"""Entering a draw that was made with real cards: the ranks, or just the result called out."""

from tableside.games.storyhammer.model.actions import RESULTS, Action, Call, Hand, Step
from tableside.games.storyhammer.model.cards import ACE, NATURAL_TEN, cards_of
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.sheets import Deck
from tableside.games.storyhammer.odds.action_odds import need
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules.drawing import Draw, Typed, may_enter
from tableside.table.model.refusals import Refused, require
from tableside.table.model.words import counted, listed
from tableside.table.play.commands import Actor
from tableside.web.games.storyhammer.cards import face
from tableside.web.ui import html as h
from tableside.web.ui import keypad
from tableside.web.ui.forms import Form
from tableside.web.ui.html import Node
from tableside.web.ui.page import Page
from tableside.web.ui.widgets import next_step

SOURCES = {Deck.REAL: "Tap in the cards", Deck.OWN: "Result called out", Deck.DEALT: "Deal for me"}


def real_cards_of(page: Page[Fight], who: str = "") -> Node:
    """For a lone action that was just put on the table, whose id the form could not know."""
    led = [action for action in page.view.lone_actions if action.plan.leader == who]
    require(led, "No action is waiting for its cards.")
    return real_cards(page, led[-1].id)


def real_cards(page: Page[Fight], action_id: str = "") -> Node:
    fight = page.view
    action = fight.action(action_id)
    require(action.step in (Step.DRAW, Step.RESISTANCE), "Those cards are already drawn.")
    plan = fight.standing(action) or action.plan
    hands = (action.resistance,) if action.resistance else hands_of(fight, action)
    require(hands, "This action cannot be drawn as it stands.")
    teams = [action.holders(0)] if action.resistance else [side.members for side in plan.sides]
    form = page.form.about(action.id, action.step, teams, [hand.sizes for hand in hands])
    form.add(h.p[fight.describe(plan), action.resistance and " · Resistance"])
    typed = tuple(
        _side(form.within(side), page.actor, action, hand, fight.characters(team))
        for side, (hand, team) in enumerate(zip(hands, teams, strict=True))
    )
    return [
        h.h2["Real cards"],
        page.form.nodes,
        next_step(page.cancel(), page.submit("Reveal", Draw(action.id, typed))),
    ]


def _side(form: Form, actor: Actor, action: Action, hand: Hand, team: list[Character]) -> Typed:
    ours = [member for member in team if may_enter(actor, member)]
    if not (hand.sizes and ours):
        return Typed()
    with form.section(listed(member.name for member in team)):
        if hand.difficulty:
            form.hint(need(hand))
        usual = Deck.OWN if any(member.deck is Deck.OWN for member in team) else Deck.REAL
        sources = {k: v for k, v in SOURCES.items() if k is not Deck.OWN or ours == team}
        source = form.choice("source", "Their draw", sources, usual, compact=True)
        if source is Deck.OWN:
            attacking = bool(action.plan.attack) and not action.resistance
            return Typed(call=_call(form, hand, natural=attacking))
        if source is Deck.DEALT:
            return Typed()
        if len(team) > 1:
            form.hint("Anyone left with no cards is dealt theirs.")
        ranks = tuple(
            _keypad(form, member, size, named=len(team) > 1) if member in ours else ()
            for member, size in zip(team, hand.sizes, strict=True)
        )
        if not any(ranks) and form.is_valid:
            form.incomplete("Tap in the cards that were drawn.")
        return Typed(ranks)


def _call(form: Form, hand: Hand, *, natural: bool) -> Call:
    if form.toggle("botch", "A botch: nothing but Aces"):
        return Call(ACE, botch=True)
    result = form.number("result", "Result", RESULTS, min(max(hand.target, 2), RESULTS[-1]))
    weakest = "The weakest of the cards that count" if len(hand.sizes) > 1 else "Their best card"
    form.hint(f"{weakest}, after any Perk Cards that the app does not keep. An Ace is 1.")
    possible = natural and (result >= NATURAL_TEN.rank or len(hand.sizes) > 1)
    return Call(result, natural_ten=possible and form.toggle("natural", "They drew the 10♠"))


def _keypad(form: Form, member: Character, size: int, *, named: bool) -> tuple[int, ...]:
    def shown(rank: int | None) -> Node:
        return face(cards_of([rank])[0], suited=False) if rank else h.span(".card.slot")

    if named:
        form.hint(f"{member.name} draws {counted(size, 'card')}.")
    keys = {rank: "A" if rank == ACE else str(rank) for rank in range(ACE, 11)}
    ranks = keypad.faces(form, member.id, f"{member.name}'s cards", size, keys, shown)
    try:
        cards_of(ranks)
    except Refused as impossible:
        form.reject(str(impossible))
    if 0 < len(ranks) < size:
        form.incomplete(f"{member.name} has {counted(size - len(ranks), 'more card')} to tap in.")
    return ranks
