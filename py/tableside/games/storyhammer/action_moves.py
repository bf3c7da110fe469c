"""The moves about one action, at whichever step it has reached."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tableside.games.storyhammer.actions import Action, Pace, Step
from tableside.games.storyhammer.declaring import Act, Adjust, Amend, DrawAgain, GiveUp
from tableside.games.storyhammer.defaults import repeated
from tableside.games.storyhammer.difficulties import hands_of, timing_terms
from tableside.games.storyhammer.drawing import (
    Draw,
    PlayPerks,
    SettlePartial,
    Stand,
    may_enter,
    partial_shares,
)
from tableside.games.storyhammer.fight import Fight, Phase
from tableside.games.storyhammer.forecasts import headline
from tableside.games.storyhammer.perks import held_by
from tableside.games.storyhammer.phrases import VERDICTS
from tableside.games.storyhammer.plans import Plan
from tableside.games.storyhammer.resolving import improvable_sides, perk_players
from tableside.table.commands import Actor
from tableside.table.ledger import Ledger, Term
from tableside.table.moves import Move, Rank
from tableside.table.words import listed, listed_briefly

_SHARE_STEP = 5
_BIDED_PACES = {Pace.PLANNED: "Perform", Pace.BIDE: "Keep biding"}


def action_moves(fight: Fight, actor: Actor, action: Action) -> Iterator[Move]:
    match action.step:
        case Step.DRAW:
            yield from _undrawn(fight, actor, action)
        case Step.RESISTANCE:
            yield from _draws(fight, actor, action, action.drawers)
        case Step.PERKS | Step.RESISTANCE_PERKS:
            for side in improvable_sides(fight, action):
                yield from _perks(fight, actor, action, side)
        case Step.PARTIAL:
            yield from _partials(fight, action)
        case Step.DONE if not action.in_round:
            yield from _once_more(fight, action)
    if action.plan.is_contest and (action.is_stalemate or not action.is_drawn):
        rank = Rank.OPEN if action.is_stalemate else Rank.RARE
        for at, team in enumerate(action.plan.sides):
            words, who = f"Give up: {fight.names(team.members)}", fight.players(team.members)
            yield Move(words, GiveUp(action.id, at), rank=rank, who=who)
    if actor.decides and action.is_drawn and not (action.in_round and action.landed):
        yield Move("Overrule", form=("overrule", action.id), rank=Rank.RARE)


def again(fight: Fight, old: Plan, words: str) -> Iterator[Move]:
    """One tap for the same lone action, with real cards if those were used."""
    if plan := repeated(fight, old, old.members):
        led = [action for action in fight.lone_actions if action.plan.leader == plan.leader]
        real = fight.uses_real_cards(plan.members) or bool(led and _was_real(led[-1]))
        opens = ("cards-of", plan.leader) if real else ()
        who, note = fight.players(plan.members), fight.describe(plan)
        yield Move(words, Act(plan, draw=not real), who=who, note=note, opens=opens)


def _undrawn(fight: Fight, actor: Actor, action: Action) -> Iterator[Move]:
    plan, is_due = fight.standing(action), fight.is_due(action)
    if plan is None:
        return
    form = ("amend", action.id)
    if not hands_of(fight, action):
        if actor.decides:
            aimed = repeated(fight, plan, plan.members) if fight.lacks_target(plan) else None
            words = "Retarget" if fight.lacks_target(plan) else "Change"
            rank = Rank.DUE if is_due or not action.confirmed else Rank.LIKELY
            yield Move(words, aimed and Amend(action.id, aimed), form, rank)
        return
    if is_due and action.confirmed:
        yield from _draws(fight, actor, action, plan.members)
    phase = fight.round.phase if fight.round and action.in_round else None
    if phase is Phase.ADJUST or (phase is Phase.DECLARE and action.bided):
        yield from _paces(fight, action)
    if actor.decides:
        yield Move("Change", form=form, rank=Rank.RARE if action.confirmed else Rank.OPEN)
        if is_due:
            yield Move("Waive the draw", form=("overrule", action.id), rank=Rank.RARE)


def _draws(fight: Fight, actor: Actor, action: Action, drawers: Iterable[str]) -> Iterator[Move]:
    """The usual way for these characters is the one that is due."""
    team = fight.characters(drawers)
    names = listed_briefly([member.name for member in team], most=1)
    hands = (action.resistance,) if action.resistance else hands_of(fight, action)
    who = fight.players(member.id for member in team)
    words = f"{'Resist' if action.resistance else 'Draw'} for {names}"
    dealt = Move(words, Draw(action.id), rank=Rank.DUE, who=who, note=headline(hands))
    entered = [member.id for member in team if may_enter(actor, member)]
    real = dealt._replace(words=f"Cards of {names}", form=("cards", action.id))
    usual, other = (real, dealt) if fight.uses_real_cards(entered) else (dealt, real)
    yield usual
    if entered:
        yield other._replace(rank=Rank.LIKELY)


def _paces(fight: Fight, action: Action) -> Iterator[Move]:
    words = _BIDED_PACES if action.bided else {pace: pace.capitalize() for pace in Pace}
    for side, hand in enumerate(hands_of(fight, action)):
        members = action.plan.sides[side].members
        whose = f": {fight.names(members)}" if action.plan.is_contest else ""
        untimed = hand.target - sum(term.amount for term in timing_terms(fight, action, side))
        for pace in (pace for pace in words if hand.difficulty and action.allows(pace, side)):
            paced = action.at_pace(pace, side)
            ledger = Ledger.of(Term("Target", untimed), *timing_terms(fight, paced, side))
            when = "Next round" if paced.is_biding else paced.stage.label
            note = f"{when} · {headline((replace(hand, difficulty=ledger),))}"
            adjust = Adjust(action.id, pace, side)
            yield Move(words[pace] + whose, adjust, who=fight.players(members), note=note)


def _perks(fight: Fight, actor: Actor, action: Action, side: int) -> Iterator[Move]:
    hand = action.live_hands[side]
    players = [who for who in perk_players(fight, action, side) if actor.plays(who)]
    # The Narrator's saving play spares the cards of a seated partner.
    ours = tuple([who for who in players if who not in actor.seated] or players)
    if saving := hand.saving_play(held_by(fight, ours)):
        words = f"Play {listed(card.label for card in saving)} to succeed"
        yield Move(words, PlayPerks(action.id, side, saving), rank=Rank.DUE, who=ours)
    if ours:
        yield Move("Keep the cards", Stand(action.id, side), rank=Rank.DUE, who=ours)
    for who in players:
        for card in dict.fromkeys(fight[who].perks):
            play, note = PlayPerks(action.id, side, (card,), who), hand.reading(card).grade
            yield Move(f"Play {card.label}", play, who=(who,), note=VERDICTS[note])


def _partials(fight: Fight, action: Action) -> Iterator[Move]:
    """A near miss that the attack lists is the player's to take. Any other is the Narrator's."""
    percent, players = action.listed_percent, fight.players(action.plan.members)
    who = players if percent and not fight[action.plan.leader].is_secret else ()
    note = "Taking a partial success earns no Perk Card." if players else ""
    fails = Move("No, it fails", SettlePartial(action.id), rank=Rank.DUE, who=who, note=note)
    if not percent:
        yield fails
    for at, share in enumerate(partial_shares(action)[::_SHARE_STEP]):
        words = f"Hit for {share}% of full" if action.attack else f"Partial: {share}%"
        yield fails._replace(
            words=f"Hit for {percent}%" if percent else words,
            command=SettlePartial(action.id, share),
            rank=Rank.OPEN if at else Rank.DUE,
        )
    if percent:
        yield fails


def _once_more(fight: Fight, action: Action) -> Iterator[Move]:
    if not action.may_be_drawn_again:
        yield from again(fight, action.plan, "Again")
        return
    words = "Draw again" if action.is_stalemate else "Stalemate: draw again"
    rank = Rank.DUE if action.is_stalemate and not action.deadlocked else Rank.OPEN
    draw = DrawAgain(action.id, draw=not _was_real(action))
    yield Move(words, draw, rank=rank, who=fight.players(action.plan.members))


def _was_real(action: Action) -> bool:
    return any(hand.real or hand.call for hand in action.hands)
