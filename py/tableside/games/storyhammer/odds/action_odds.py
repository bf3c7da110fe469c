"""What to expect of an action before it is drawn."""

from fractions import Fraction
from typing import NamedTuple

from tableside.games.storyhammer.model.actions import Hand
from tableside.games.storyhammer.model.cards import PROBABILITY_DECK, Card
from tableside.games.storyhammer.model.fight import Fight
from tableside.games.storyhammer.model.hands import Grade, read
from tableside.games.storyhammer.model.perks import held_by
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.vim import FELLED_AT
from tableside.games.storyhammer.odds import draws
from tableside.games.storyhammer.odds.ways import as_played, attack_ways
from tableside.table.model.words import counted, numeral, percent, rough

_BEST_FIRST = sorted(PROBABILITY_DECK, key=lambda card: -card.rank)


class Expectation(NamedTuple):
    trauma: Fraction
    felling: Fraction


def headline(hands: tuple[Hand, ...]) -> str:
    """The one line that answers "what do I need to draw?"."""
    if not (hands and hands[0].difficulty):
        return ""
    if (chance := deciding_chance(*hands)) is None:
        return f"{need(hands[0])} · {percent(hand_chance(hands[0]))} to reach it"
    return f"{need(hands[0])} · {percent(chance)}" + " to win" * (len(hands) > 1)


def in_short(hand: Hand, opposing: Hand | None = None) -> str:
    """Such as "7+ · 33%"."""
    if not hand.difficulty:
        return ""
    chance = deciding_chance(hand, opposing)
    return f"{numeral(hand.target)}+" + ("" if chance is None else f" · {rough(chance)}")


def deciding_chance(hand: Hand, opposing: Hand | None = None) -> Fraction | None:
    """To succeed, or in a contest to win. None if that turns on a secret difficulty."""
    if not hand.difficulty or (opposing and not opposing.difficulty):
        return None
    chance = hand_chance(hand)
    return draws.contest_chances(chance, hand_chance(opposing)).win if opposing else chance


def need(hand: Hand) -> str:
    wanted = len(hand.sizes)
    many = f"{wanted} cards of " if wanted > 1 else ""
    return f"Needs {many}{numeral(hand.target)}+ from {counted(sum(hand.sizes), 'card')}"


def hand_chance(hand: Hand) -> Fraction:
    return draws.chance(hand.sizes, hand.target)


def best_chance(fight: Fight, plan: Plan, side: int, hand: Hand) -> Fraction:
    """A side's chance of success if it plays its Perk Cards as well as it can."""
    return draws.chance_with_perks(
        hand.sizes, hand.target, held_by(fight, plan.sides[side].members)
    )


def is_deadlocked(fight: Fight, plan: Plan, hands: tuple[Hand, ...]) -> bool:
    """Whether neither side of a contest can reach its target."""
    return not any(
        _can_succeed(hand, held_by(fight, side.members))
        for side, hand in zip(plan.sides, hands, strict=True)
    )


def expectation(fight: Fight, plan: Plan, hand: Hand) -> Expectation | None:
    """An attack's expected trauma, and its chance of felling the target.

    Nobody's choices are guessed at: it counts no Perk Cards, and no graze that is up to them.
    """
    sheet = fight[plan.leader].sheet
    attack = sheet.attack(plan.attack) if sheet else None
    if not (attack and plan.target and fight[plan.target].sheet):
        return None
    target = fight[plan.target]
    ways = attack_ways(as_played(attack, fight.always_grazes), hand, plan.allows_partial, target)
    trauma, whole = sum(amount * count for amount, count in ways.items()), sum(ways.values())
    felling = sum(n for amount, n in ways.items() if target.life_support - amount <= FELLED_AT)
    return Expectation(Fraction(trauma, whole), Fraction(felling, whole))


def _can_succeed(hand: Hand, perks: tuple[Card, ...]) -> bool:
    best = [card for size in hand.sizes for card in _BEST_FIRST[:size]]
    return read(best, perks, len(hand.sizes), hand.target).grade is Grade.SUCCESS
