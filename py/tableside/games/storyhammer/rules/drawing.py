"""Commands that draw an action's cards and close its hands."""

from dataclasses import dataclass, replace
from itertools import compress

from tableside.games.storyhammer.model import perks
from tableside.games.storyhammer.model.actions import (
    PARTIAL_SHARES,
    Action,
    Call,
    Hand,
    Reward,
    Step,
)
from tableside.games.storyhammer.model.blows import UNLISTED_SHARES
from tableside.games.storyhammer.model.cards import Card, cards_of, deal
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.sheets import Deck
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules import resolving
from tableside.games.storyhammer.rules.phrases import VERDICTS, Said
from tableside.games.storyhammer.rules.wounds import take_back
from tableside.table.model.facts import Word
from tableside.table.model.refusals import Refused, require, require_in
from tableside.table.model.words import counted
from tableside.table.play.commands import Actor, Context, telling
from tableside.table.play.life_cycle import OnAction, OnActions, log_plan, require_confirmed

TRAUMAS = range(10_000)
_MOVED_ON = "That hand has already moved on."


@dataclass(frozen=True)
class Typed:
    """How one side's hand comes from the real table. With neither field, the app deals it."""

    ranks: tuple[tuple[int, ...], ...] = ()
    """For each participant. Those with none are dealt their cards."""
    call: Call | None = None


@dataclass(frozen=True)
class Draw(OnAction[Fight]):
    """Draw the action's hands, or its Resistance hand if that is what it waits for."""

    typed: tuple[Typed, ...] = ()

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        return not characters.isdisjoint(view.action(self.action).drawers)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.action(self.action)
        require(action.step in (Step.DRAW, Step.RESISTANCE), "Those cards are already drawn.")
        if action.step is Step.DRAW:
            action = _begin(fight, action, context)
        hands = action.live_hands
        require(len(self.typed) in (0, len(hands)), "Enter one hand for each side.")
        for side, typed in enumerate(self.typed or [Typed()] * len(hands)):
            action = action.with_hand(side, _fill(fight, action, side, typed, context))
        return resolving.reveal(fight, action, context)


@dataclass(frozen=True)
class DrawAll(OnActions[Fight]):
    """Deal for several actions at once. It confirms none, as it shows no difficulties."""

    def run(self, fight: Fight, context: Context) -> Fight:
        require(self.actions, "Nobody is waiting to be dealt their cards.")
        for action in self.actions:
            require(fight.undrawn(action).confirmed, "That action has yet to be confirmed.")
            fight = Draw(action).run(fight, context)
        return fight


@dataclass(frozen=True)
class PlayPerks(OnAction[Fight]):
    side: int
    cards: tuple[Card, ...]
    who: str | None = None
    """Whose cards they are. Left out, they come from whoever on the side holds them."""

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        holders = _holders(view.action(self.action), self.side)
        return any(who in characters and self.who in (None, who) for who in holders)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = _at_perks(fight, self.action, self.side)
        require(self.cards, "Choose a Perk Card to play.")
        hand = action.live_hands[self.side]
        players = [
            who for who in _played_by(fight, action, self.side, context) if self.who in (None, who)
        ]
        for card in self.cards:
            holders = [who for who in players if card in fight[who].perks]
            require(holders, f"Nobody in this hand holds {card.label}.")
            fight = fight.with_character(perks.discard(fight[holders[0]], card))
            hand = replace(hand, perks=(*hand.perks, card)).graded()
            context.log(
                Said.PLAYED,
                fight.characters(action.plan.involved),
                who=fight[holders[0]],
                card=card.label,
                verdict=Word(VERDICTS[hand.reading().grade]),
            )
        return resolving.offer_perks(fight, action.with_hand(self.side, hand), context)


@dataclass(frozen=True)
class Stand(OnAction[Fight]):
    """Play no more Perk Cards on a hand. Partners on other phones still may."""

    side: int = 0

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        return not characters.isdisjoint(_holders(view.action(self.action), self.side))

    def run(self, fight: Fight, context: Context) -> Fight:
        action = _at_perks(fight, self.action, self.side)
        hand = action.live_hands[self.side]
        players = _played_by(fight, action, self.side, context)
        ours = [who for who in players if who not in context.actor.seated] or players
        hand = replace(hand, standing=(*hand.standing, *ours))
        return resolving.offer_perks(fight, action.with_hand(self.side, hand), context)


@dataclass(frozen=True)
class SettlePartial(OnAction[Fight]):
    percent: int | None = None
    """None lets the near miss fail."""
    relayed = True

    def is_open_to(self, characters: frozenset[str], view: Fight) -> bool:
        """A near miss that the attack lists is the player's to take, or to leave for a card."""
        action = view.action(self.action)
        listed = action.is_drawn and action.listed_percent
        return bool(listed) and not characters.isdisjoint(action.plan.members)

    def run(self, fight: Fight, context: Context) -> Fight:
        action = fight.action(self.action)
        require(action.step is Step.PARTIAL, _MOVED_ON)
        if self.percent is not None:
            require_in(self.percent, partial_shares(action), "A partial success")
        return resolving.conclude(fight, replace(action, partial=self.percent), context)


@dataclass(frozen=True)
class Overrule(OnAction[Fight]):
    """The Narrator's last word on a hand. Given before the draw, it waives the draw."""

    grades: tuple[Grade, ...]
    """One for each side."""
    resistance: bool = False
    relayed = True

    def run(self, fight: Fight, context: Context) -> Fight:
        fight, action = take_back(fight, fight.action(self.action), context)
        if self.resistance:
            require(action.resistance, "This action has no Resistance draw.")
        elif action.is_drawn:
            fight, action = _reopen(fight, action, context)
        else:
            action = _begin(fight, action, context)
        require(len(self.grades) == len(action.live_hands), "Rule on each side.")
        involved = fight.characters(action.plan.involved)
        for side, grade in enumerate(self.grades):
            hand, holders = action.live_hands[side], action.holders(side)
            ruled = hand.ruled or grade is not hand.grade
            action = action.with_hand(
                side, replace(hand, grade=grade, ruled=ruled, standing=holders)
            )
            if grade is not hand.grade:
                # How near a foe came would give away their difficulty.
                team = fight.characters(holders)
                near = grade in PARTIAL_SHARES and not any(c.is_protagonist for c in team)
                facts = {"who": team, "verdict": Word(VERDICTS[grade])}
                context.tell(telling(Said.OVERRULED, involved, team if near else (), **facts))
        return resolving.offer_perks(fight, action, context)


@dataclass(frozen=True)
class OverruleTrauma(OnAction[Fight]):
    amount: int

    def run(self, fight: Fight, context: Context) -> Fight:
        fight, action = take_back(fight, fight.action(self.action), context)
        if not (action.blow and action.plan.target):
            raise Refused("This action deals no trauma.")
        require_in(self.amount, TRAUMAS, "Trauma")
        target = fight[action.plan.target]
        involved = fight.characters(action.plan.involved)
        context.tell(telling(Said.TRAUMA_RULED, involved, [target], who=target, amount=self.amount))
        return fight.with_action(replace(action, blow=replace(action.blow, amount=self.amount)))


def dealable(fight: Fight, actor: Actor) -> list[Action]:
    """This stage's actions whose cards the app can deal without asking anyone, the foes' first."""
    return [
        action
        for action in fight.foes_first(fight.unfinished)
        if action.confirmed
        and not action.is_drawn
        and (actor.seated.isdisjoint(action.plan.members) or fight.is_hidden(action.plan))
        and not fight.uses_real_cards(action.plan.members)
        and hands_of(fight, action)
    ]


def partial_shares(action: Action) -> range:
    """The percentages that the Narrator may give for this action's near miss."""
    grade = action.hands[0].grade
    if grade is None or grade not in PARTIAL_SHARES:
        return range(0)
    if action.plan.attack:
        return range(UNLISTED_SHARES[grade], UNLISTED_SHARES[grade] + 1)
    return PARTIAL_SHARES[grade]


def may_enter(actor: Actor, character: Character) -> bool:
    """Out of the Narrator's sight, real cards are only for one's own real deck."""
    return not actor.proposes or (actor.plays(character.id) and character.deck is not Deck.DEALT)


def _fill(fight: Fight, action: Action, side: int, typed: Typed, context: Context) -> Hand:
    hand, team = action.live_hands[side], fight.characters(action.holders(side))
    for member in team if typed.call else compress(team, typed.ranks):
        require(may_enter(context.actor, member), f"The Narrator enters {member.name}'s cards.")
    if typed.call:
        return replace(hand, call=typed.call.made_by(len(hand.sizes))).graded()
    if not any(typed.ranks):
        return resolving.dealt(hand, context)
    require(len(typed.ranks) == len(hand.sizes), "Enter cards for each participant.")
    for who, ranks, size in zip(action.holders(side), typed.ranks, hand.sizes, strict=True):
        require(
            len(ranks) in (0, size),
            f"{fight[who].name} draws {counted(size, 'card')}, not {len(ranks)}.",
        )
    cards = (
        cards_of(ranks) or deal(size, context.rng)
        for ranks, size in zip(typed.ranks, hand.sizes, strict=True)
    )
    return replace(hand, cards=tuple(cards), real=True).graded()


def _begin(fight: Fight, action: Action, context: Context) -> Action:
    """Fix the participants, the difficulties and the attack as they stand now."""
    require_confirmed(action, context.actor)
    require(fight.is_ready(action), "It is not yet time for that draw.")
    plan = fight.standing(action)
    if plan is None:
        raise Refused("Nobody is left to carry out that action.")
    hands = hands_of(fight, replace(action, hands=()))
    obstacle = fight.obstacle(plan) if context.actor.is_narrator else None
    require(hands, obstacle or "The Narrator must change this action before it can be drawn.")
    log_plan(Said.BEGUN, fight, plan, context)
    return replace(
        action.replanned(plan),
        confirmed=True,
        not_before=action.stage,
        hands=hands,
        attack=fight[plan.leader].scores.attack(plan.attack),
    )


def _reopen(fight: Fight, action: Action, context: Context) -> tuple[Fight, Action]:
    """Take back what followed from the old outcome."""
    kept = []
    for reward in action.rewards:
        if reward.card and reward.card in fight[reward.who].perks:
            fight = fight.with_character(perks.put_back(fight[reward.who], reward.card))
            holder = fight[reward.who]
            context.log(Said.UNEARNED, [holder], who=holder, card=reward.card.label)
        else:
            kept.append(Reward(reward.who))
    return fight, replace(action, rewards=tuple(kept), partial=None, resistance=None, blow=None)


def _holders(action: Action, side: int) -> tuple[str, ...]:
    require(side in range(len(action.live_hands)), _MOVED_ON)
    return action.holders(side)


def _played_by(fight: Fight, action: Action, side: int, context: Context) -> list[str]:
    """Whose Perk Cards the command's giver can still play on this hand, seated players last."""
    players = list(filter(context.actor.plays, resolving.perk_players(fight, action, side)))
    require(players, "You have no Perk Cards to play on this hand.")
    return sorted(players, key=context.actor.seated.__contains__)


def _at_perks(fight: Fight, action_id: str, side: int) -> Action:
    action = fight.action(action_id)
    require(action.step in (Step.PERKS, Step.RESISTANCE_PERKS), _MOVED_ON)
    require(side in resolving.improvable_sides(fight, action), _MOVED_ON)
    return action
