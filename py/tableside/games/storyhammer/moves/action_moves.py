"""The moves about one action, at whichever step it has reached."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tableside.games.storyhammer.model.actions import Action, Pace, Step
from tableside.games.storyhammer.model.cards import Card
from tableside.games.storyhammer.model.fight import Fight, Phase
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.perks import held_by
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.terrain import needs_no_draw
from tableside.games.storyhammer.moves.defaults import repeated
from tableside.games.storyhammer.odds.action_odds import in_short
from tableside.games.storyhammer.odds.difficulties import hands_of, timing_terms
from tableside.games.storyhammer.rules.declaring import Act, Adjust, Amend, DrawAgain, GiveUp
from tableside.games.storyhammer.rules.drawing import (
    Draw,
    PlayPerks,
    SettlePartial,
    Stand,
    may_enter,
    partial_shares,
)
from tableside.games.storyhammer.rules.phrases import VERDICTS
from tableside.games.storyhammer.rules.resolving import improvable_sides, perk_players
from tableside.games.storyhammer.rules.wounds import at_stake
from tableside.table.model.ledger import Ledger, Term
from tableside.table.model.words import listed, listed_briefly
from tableside.table.play.commands import Actor
from tableside.table.play.moves import Move, Rank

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
    is_final = action.landed and (action.in_round or action.plan.destination)
    if actor.decides and action.is_drawn and not is_final:
        yield Move("Overrule", form=("overrule", action.id), rank=Rank.RARE)


def again(fight: Fight, old: Plan, words: str) -> Iterator[Move]:
    """The same lone action, with real cards if those were used.

    Once its hand has been cleared, nothing says which were, so it waits to be drawn either way.
    """
    if plan := repeated(fight, old, old.members):
        led = [action for action in fight.lone_actions if action.plan.leader == plan.leader]
        real = fight.uses_real_cards(plan.members) or bool(led and _was_real(led[-1]))
        opens = ("cards-of", plan.leader) if real else ()
        who, note = fight.players(plan.members), fight.describe(plan)
        yield Move(words, Act(plan, draw=bool(led) and not real), who=who, note=note, opens=opens)


def _undrawn(fight: Fight, actor: Actor, action: Action) -> Iterator[Move]:
    plan, is_due = fight.standing(action), fight.is_due(action)
    if plan is None:
        return
    form = ("amend", action.id)
    if needs_no_draw(fight, plan) and not fight.obstacle(plan):
        yield from [Move("Change", form=form, rank=Rank.LIKELY)] * actor.decides
        return
    if not hands_of(fight, action):
        if actor.decides:
            is_lost = fight.lacks_target(plan) or fight.out_of_range(plan)
            aimed = repeated(fight, plan, plan.members) if is_lost else None
            rank = Rank.DUE if is_due or not action.confirmed else Rank.LIKELY
            if aimed and aimed.target:
                draws = is_due and actor.seated.isdisjoint(plan.members)
                amend = Amend(action.id, aimed, draws and not fight.uses_real_cards(plan.members))
                yield Move(f"Retarget to {fight[aimed.target].name}", amend, rank=rank)
            yield Move("Change", form=form, rank=rank)
            if fight.out_of_range(plan) and not fight.obstacle(
                far := replace(plan, any_range=True)
            ):
                yield Move("Allow it anyway", Amend(action.id, far), rank=Rank.LIKELY)
        return
    if is_due and action.confirmed:
        yield from _draws(fight, actor, action, plan.members)
    phase = fight.round.phase if fight.round and action.in_round else None
    if phase in (Phase.DECLARE, Phase.ADJUST):
        yield from _paces(fight, action)
    if actor.decides:
        yield Move(
            "Change", form=form, rank=Rank.RARE if action.confirmed and is_due else Rank.LIKELY
        )
        if is_due:
            yield Move("Waive the draw", form=("overrule", action.id), rank=Rank.RARE)


def _draws(fight: Fight, actor: Actor, action: Action, drawers: Iterable[str]) -> Iterator[Move]:
    """The usual way for these characters is the one that is due."""
    team = fight.characters(drawers)
    names = listed_briefly([member.name for member in team], most=1)
    hands = (action.resistance,) if action.resistance else hands_of(fight, action)
    who = fight.players(member.id for member in team)
    words = f"{'Resist' if action.resistance else 'Draw'} for {names}"
    note = "" if hands[1:] else in_short(hands[0])
    dealt = Move(words, Draw(action.id), rank=Rank.DUE, who=who, note=note)
    entered = [member.id for member in team if may_enter(actor, member)]
    real = dealt._replace(words=f"Cards of {names}", form=("cards", action.id), note="real ones")
    usual, other = (real, dealt) if fight.uses_real_cards(entered) else (dealt, real)
    yield usual
    if entered:
        yield other._replace(rank=Rank.LIKELY)


def _paces(fight: Fight, action: Action) -> Iterator[Move]:
    words = _BIDED_PACES if action.bided else {pace: pace.capitalize() for pace in Pace}
    hands = hands_of(fight, action)
    for side, hand in enumerate(hands):
        members = action.plan.sides[side].members
        whose = f": {fight.names(members)}" if action.plan.is_contest else ""
        untimed = hand.target - sum(term.amount for term in timing_terms(fight, action, side))
        for pace in (pace for pace in words if hand.difficulty and action.allows(pace, side)):
            paced = action.at_pace(pace, side)
            ledger = Ledger.of(Term("Target", untimed), *timing_terms(fight, paced, side))
            odds = in_short(replace(hand, difficulty=ledger), *hands[:side], *hands[side + 1 :])
            when = "Next round" if paced.is_biding else paced.stage.label
            yield Move(
                words[pace] + whose,
                Adjust(action.id, pace, side),
                who=fight.players(members),
                note=f"{when}\n{odds}",
                chosen=pace is action.pace(side),
            )


def _perks(fight: Fight, actor: Actor, action: Action, side: int) -> Iterator[Move]:
    hand = action.live_hands[side]
    players = [who for who in perk_players(fight, action, side) if actor.plays(who)]
    # The Narrator's saving play spares the cards of a seated partner.
    ours = tuple([who for who in players if who not in actor.seated] or players)
    held, trauma = held_by(fight, ours), at_stake(fight, action)

    def playing(cards: tuple[Card, ...], rank: Rank, who: tuple[str, ...]) -> Move:
        now, then = hand.grade or Grade.MISS, hand.reading(*cards).grade
        note = f"{VERDICTS[now]} → {VERDICTS[then]}"
        if trauma:
            note = f"{trauma[now]} trauma → {trauma[then]}"
        play = PlayPerks(action.id, side, cards, None if who[1:] else who[0])
        words = f"Play {listed(card.label for card in cards)}"
        return Move(words, play, rank=rank, who=who, note=note)

    best = hand.saving_play(held) or hand.best_play(held)
    if best:
        yield playing(best, Rank.DUE, ours)
    if ours:
        yield Move("Keep the cards", Stand(action.id, side), rank=Rank.DUE, who=ours)
    for who in players:
        others = (card for card in dict.fromkeys(fight[who].perks) if (card,) != best)
        yield from (playing((card,), Rank.OPEN, (who,)) for card in others)


def _partials(fight: Fight, action: Action) -> Iterator[Move]:
    """A near miss that the attack lists is the player's to take. Any other is the Narrator's."""
    percent, players = action.listed_percent, fight.players(action.plan.members)
    who = players if percent and not fight[action.plan.leader].is_secret else ()
    words, note = "It misses" if action.attack else "It fails", "earns a Perk Card" * bool(players)
    fails = Move(words, SettlePartial(action.id), rank=Rank.DUE, who=who, note=note)
    if not percent:
        yield fails
    for at, share in enumerate(partial_shares(action)[::_SHARE_STEP]):
        words, note = f"It is {share}% done", ""
        if action.attack:
            part = round(100 * percent / (action.attack.percent or percent)) if percent else share
            words, note = "It grazes", f"{part}% of the usual trauma"
        rank = Rank.OPEN if at else Rank.DUE
        yield Move(words, SettlePartial(action.id, share), rank=rank, who=who, note=note)
    if percent:
        yield fails


def _once_more(fight: Fight, action: Action) -> Iterator[Move]:
    if not action.may_be_drawn_again:
        yield from (m._replace(rank=Rank.LIKELY) for m in again(fight, action.plan, "Again"))
        return
    words = "Draw again" if action.is_stalemate else "Stalemate: draw again"
    rank = Rank.DUE if action.is_stalemate and not action.deadlocked else Rank.OPEN
    draw = DrawAgain(action.id, draw=not _was_real(action))
    yield Move(words, draw, rank=rank, who=fight.players(action.plan.members))


def _was_real(action: Action) -> bool:
    return any(hand.real or hand.call for hand in action.hands)
