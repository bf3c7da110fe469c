"""The Perk Deck. It is never stored: it is whatever nobody holds and nobody has discarded."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from tableside.games.storyhammer.model.cards import PERK_DECK, Card
from tableside.games.storyhammer.model.characters import Character
from tableside.games.storyhammer.model.fight import Fight
from tableside.table.model.refusals import require
from tableside.table.play.commands import Context


def held_by(fight: Fight, ids: Iterable[str]) -> tuple[Card, ...]:
    return tuple(card for who in ids for card in fight[who].perks)


def perk_deck(players: Sequence[Character]) -> list[Card]:
    """What is left of the 24 cards that each of `players` brings."""
    out = Counter(card for player in players for card in (*player.perks, *player.discards))
    return list((Counter(PERK_DECK * len(players)) - out).elements())


def sharing(fight: Fight) -> list[Character]:
    """Whose cards make up the deck. One who is away leaves theirs in it, and keeps their hand."""
    return [member for member in (*fight.protagonists, *fight.away) if member.is_lead]


def earn(fight: Fight, who: str, context: Context) -> tuple[Fight, Card | None]:
    """Give `who` a card, unless every one is held. On a snapshot, each has a deck of their own."""
    players = [fight[who]] if context.actor.calls_out else sharing(fight)
    if not perk_deck(players):
        players = [replace(player, discards=()) for player in players]
        for player in players:
            fight = fight.with_character(player)
        shuffled = {player.id: player for player in players}
        fight = replace(fight, away=tuple(shuffled.get(each.id, each) for each in fight.away))
    if not (deck := perk_deck(players)):
        return fight, None
    card = context.rng.choice(deck)
    return fight.with_character(replace(fight[who], perks=(*fight[who].perks, card))), card


def put_back(player: Character, card: Card) -> Character:
    require(card in player.perks, f"{player.name} does not hold {card.label}.")
    perks = list(player.perks)
    perks.remove(card)
    return replace(player, perks=tuple(perks))


def discard(player: Character, card: Card) -> Character:
    return replace(put_back(player, card), discards=(*player.discards, card))


def strays(fight: Fight) -> list[Character]:
    """Those who have Perk Cards and are not Leads."""
    return [c for c in fight.cast if (c.perks or c.discards) and not c.is_lead]
