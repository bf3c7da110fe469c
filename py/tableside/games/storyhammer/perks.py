"""The Perk Deck. It is never stored: it is whatever nobody holds and nobody has discarded."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tableside.games.storyhammer.cards import PERK_DECK, Card
from tableside.games.storyhammer.characters import Character
from tableside.games.storyhammer.fight import Fight
from tableside.table.commands import Turn
from tableside.table.refusals import require


def held_by(fight: Fight, ids: Iterable[str]) -> tuple[Card, ...]:
    return tuple(card for who in ids for card in fight[who].perks)


def perk_deck(fight: Fight, players: Sequence[Character]) -> list[Card]:
    """What is left of the 24 cards that each of `players` brings."""
    return list((_not_held(players) - Counter(fight.discards)).elements())


def earn(fight: Fight, who: str, turn: Turn) -> tuple[Fight, Card | None]:
    """Give `who` a card, unless every one is in somebody's hand."""
    players = [fight[who]] if turn.actor.alone else fight.protagonists
    if not perk_deck(fight, players):
        fight = replace(fight, discards=())
    if not (deck := perk_deck(fight, players)):
        return fight, None
    card = turn.rng.choice(deck)
    return fight.with_character(replace(fight[who], perks=(*fight[who].perks, card))), card


def put_back(fight: Fight, who: str, card: Card) -> Fight:
    perks = list(fight[who].perks)
    require(card in perks, f"{fight[who].name} does not hold {card.label}.")
    perks.remove(card)
    return fight.with_character(replace(fight[who], perks=tuple(perks)))


def discard(fight: Fight, who: str, card: Card) -> Fight:
    return replace(put_back(fight, who, card), discards=(*fight.discards, card))


def recount(fight: Fight) -> Fight:
    """A character who stops being a Protagonist takes their hand and 24 cards out of the deck."""
    cast = (c if c.is_protagonist or not c.perks else replace(c, perks=()) for c in fight.cast)
    fight = replace(fight, cast=tuple(cast))
    discards = Counter(fight.discards) & _not_held(fight.protagonists)
    return replace(fight, discards=tuple(discards.elements()))


def _not_held(players: Sequence[Character]) -> Counter[Card]:
    held = Counter(card for player in players for card in player.perks)
    return Counter(PERK_DECK * len(players)) - held
