"""The 52 cards, and the two decks that StoryHammer splits them into."""

import random
from collections.abc import Sequence
from typing import Self

from tableside.table.model.refusals import Refused

ACE = 1

_INDEXES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
_RANK_NAMES = {ACE: "Ace", 11: "Jack", 12: "Queen", 13: "King"}
_SUIT_SYMBOLS = {"S": "♠", "D": "♦", "C": "♣", "H": "♥"}
_SUIT_NAMES = {"S": "Spades", "D": "Diamonds", "C": "Clubs", "H": "Hearts"}
_RANK_OF = {
    index + suit: rank for rank, index in enumerate(_INDEXES, ACE) for suit in _SUIT_SYMBOLS
}


class Card(str):
    """A playing card, which is also its own saved form: "AS", "10H", "JD", "7C"."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if not isinstance(text, str) or text not in _RANK_OF:
            raise Refused(f"{text!r} is not a card. Give a rank and a suit, such as 7C or JD.")
        return super().__new__(cls, text)

    @property
    def rank(self) -> int:
        """1 for an Ace, 2 to 10 as printed, then 11, 12 and 13 for J, Q and K."""
        return _RANK_OF[self]

    @property
    def is_face(self) -> bool:
        return self.rank > 10

    # "Index" is the card maker's word. Nobody searches inside a card, so str.index can go.
    @property
    def index(self) -> str:  # type: ignore[override]
        """The rank as printed in the corner: "A", "7", "J"."""
        return self[:-1]

    @property
    def suit(self) -> str:
        return _SUIT_SYMBOLS[self[-1]]

    @property
    def is_red(self) -> bool:
        return self[-1] in "DH"

    @property
    def spoken_rank(self) -> str:
        return _rank_name(self.rank)

    @property
    def spoken(self) -> str:
        """For a screen reader: "Jack of Diamonds", "7 of Clubs"."""
        return f"{self.spoken_rank} of {_SUIT_NAMES[self[-1]]}"

    @property
    def label(self) -> str:
        """For running text: "J♦"."""
        return self.index + self.suit


PROBABILITY_DECK: tuple[Card, ...] = (
    *(Card(index + suit) for index in ("A", "2", "3", "4", "5") for suit in _SUIT_SYMBOLS),
    *map(Card, ("6S", "6D", "6C", "7S", "7D", "8S", "9S", "10S")),
)
PERK_DECK: tuple[Card, ...] = tuple(Card(text) for text in _RANK_OF if text not in PROBABILITY_DECK)
NATURAL_TEN = Card("10S")


def deal(count: int, rng: random.Random) -> tuple[Card, ...]:
    """Draw `count` cards from a whole, freshly shuffled Probability Deck."""
    if not 0 <= count <= len(PROBABILITY_DECK):
        raise Refused(f"A deck of {len(PROBABILITY_DECK)} cards cannot deal {count}.")
    return tuple(rng.sample(PROBABILITY_DECK, count))


def cards_of(ranks: Sequence[int]) -> tuple[Card, ...]:
    """One character's hand, from the ranks that they drew from a real Probability Deck.

    The order is kept. Suits never change an outcome, so each rank takes the next one free.
    """
    hand: list[Card] = []
    for rank in ranks:
        copies = [card for card in PROBABILITY_DECK if card.rank == rank]
        free = [card for card in copies if card not in hand]
        if not free:
            raise Refused(f"A Probability Deck holds {_supply(rank, len(copies))}.")
        hand.append(free[0])
    return tuple(hand)


def _rank_name(rank: int) -> str:
    return _RANK_NAMES.get(rank, str(rank))


def _supply(rank: int, copies: int) -> str:
    amount = ("no", "only one", "only two", "only three", "only four")[copies]
    return f"{amount} {_rank_name(rank)}{'s' if copies > 1 else ''}"
