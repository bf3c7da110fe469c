import json
import random
from collections import Counter

import pytest

from tableside.games.storyhammer.model.cards import (
    ACE,
    NATURAL_TEN,
    PERK_DECK,
    PROBABILITY_DECK,
    Card,
    cards_of,
    deal,
)
from tableside.table.model.refusals import Refused


def suits_by_index(deck):
    return {card.index: {c.suit for c in deck if c.rank == card.rank} for card in deck}


def test_probability_deck_is_28_cards_that_thin_out_above_five():
    assert len(PROBABILITY_DECK) == 28
    assert suits_by_index(PROBABILITY_DECK) == {
        **{index: set("♠♦♣♥") for index in "A2345"},
        "6": set("♠♦♣"),
        "7": set("♠♦"),
        **{index: {"♠"} for index in ["8", "9", "10"]},
    }


def test_perk_deck_is_the_other_24_cards():
    assert len(PERK_DECK) == 24
    assert suits_by_index(PERK_DECK) == {
        **{index: set("♠♦♣♥") for index in "JQK"},
        **{index: set("♥♦♣") for index in ["8", "9", "10"]},
        "7": set("♥♣"),
        "6": {"♥"},
    }


def test_natural_ten_is_the_probability_decks_only_ten():
    assert [card for card in PROBABILITY_DECK if card.rank == 10] == [NATURAL_TEN]
    assert NATURAL_TEN.label == "10♠"


@pytest.mark.parametrize(
    ("text", "rank", "is_face", "is_red", "label", "spoken"),
    [
        ("AS", ACE, False, False, "A♠", "Ace of Spades"),
        ("7C", 7, False, False, "7♣", "7 of Clubs"),
        ("10H", 10, False, True, "10♥", "10 of Hearts"),
        ("JD", 11, True, True, "J♦", "Jack of Diamonds"),
        ("QC", 12, True, False, "Q♣", "Queen of Clubs"),
        ("KH", 13, True, True, "K♥", "King of Hearts"),
    ],
)
def test_card_describes_itself(text, rank, is_face, is_red, label, spoken):
    card = Card(text)
    assert (card.rank, card.is_face, card.is_red) == (rank, is_face, is_red)
    assert (card.label, card.spoken) == (label, spoken)


def test_every_card_is_saved_as_its_text_and_read_back():
    cards = [*PROBABILITY_DECK, *PERK_DECK]
    assert [Card(text) for text in json.loads(json.dumps(cards))] == cards


@pytest.mark.parametrize("text", ["", "S", "1S", "11H", "as", "AX", " AS", "J♦", 7, None, ["AS"]])
def test_anything_else_is_not_a_card(text):
    with pytest.raises(Refused, match="is not a card"):
        Card(text)


def test_every_deal_is_from_a_whole_deck():
    rng = random.Random(1)
    for _ in range(3):
        assert Counter(deal(28, rng)) == Counter(PROBABILITY_DECK)


def test_same_seed_deals_the_same_hand():
    assert deal(5, random.Random(7)) == deal(5, random.Random(7))


@pytest.mark.parametrize("count", [-1, 29])
def test_deck_cannot_deal_what_it_does_not_hold(count):
    with pytest.raises(Refused, match=f"cannot deal {count}"):
        deal(count, random.Random(1))


def test_tapped_ranks_become_different_cards_in_the_same_order():
    assert cards_of([4, 10, 4, ACE]) == ("4S", "10S", "4D", "AS")
    assert cards_of([card.rank for card in PROBABILITY_DECK]) == PROBABILITY_DECK


@pytest.mark.parametrize(
    ("ranks", "supply"),
    [
        ([9, 2, 9], "only one 9"),
        ([7, 7, 7], "only two 7s"),
        ([6, 6, 6, 6], "only three 6s"),
        ([ACE] * 5, "only four Aces"),
        ([11], "no Jack"),
        ([0], "no 0"),
    ],
)
def test_impossible_hand_is_refused_with_its_cause(ranks, supply):
    with pytest.raises(Refused) as refusal:
        cards_of(ranks)
    assert str(refusal.value) == f"A Probability Deck holds {supply}."
