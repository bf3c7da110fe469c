import doctest
import random
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement, product
from math import prod, sqrt

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.games.storyhammer.model.cards import (
    NATURAL_TEN,
    PERK_DECK,
    PROBABILITY_DECK,
    Card,
    deal,
)
from tableside.games.storyhammer.model.hands import Grade, read
from tableside.games.storyhammer.odds import draws
from tableside.games.storyhammer.odds.draws import (
    chance,
    chance_with_perks,
    contest_chances,
    grade_chances,
    natural_ten_chances,
)

DIFFICULTIES = range(13)
SOLOS = [(size,) for size in range(1, 11)]
PAIRS = list(combinations_with_replacement(range(1, 11), 2))
TRIOS = [*combinations_with_replacement(range(1, 6), 3), (1, 6, 10), (7, 8, 9), (10, 10, 10)]
SIDES = [(2,), (5,), (2, 4), (1, 1, 1), (2, 3, 5)]

# Written out again, with an Ace as 0, so that icepool's answers owe nothing to our code.
DECK = icepool.Deck({0: 4, 2: 4, 3: 4, 4: 4, 5: 4, 6: 3, 7: 2, 8: 1, 9: 1, 10: 1})


def cards(indexes):
    return [Card(index + "H") for index in indexes.split()]


@cache
def best_cards(hands, keep):
    """A die whose faces are the best `keep` cards of the combined hand, in rising order."""
    if len(hands) == 1:
        return DECK.deal(hands[0]).highest(min(keep, hands[0])).expand()
    return icepool.map(
        lambda ours, theirs: tuple(sorted(ours + theirs)[-keep:]),
        best_cards(hands[:-1], keep),
        best_cards(hands[-1:], keep),
        star=False,
    )


@cache
def icepool_grades(hands, difficulty):
    def grade(best):
        if not any(best):
            return "botch"
        if best[0] == 0 or best[0] < difficulty - 2:
            return "miss"
        return ["success", "one_short", "two_short"][max(0, difficulty - best[0])]

    return best_cards(hands, len(hands)).map(grade, star=False)


@pytest.mark.parametrize("hands", SOLOS + PAIRS + TRIOS, ids=str)
def test_every_grade_equals_icepool(hands):
    for difficulty in DIFFICULTIES:
        die = icepool_grades(hands, difficulty)
        assert grade_chances(hands, difficulty) == {g: die.probability(g.value) for g in Grade}
        assert chance(hands, difficulty) == die.probability("success")


@pytest.mark.parametrize("ours", SIDES, ids=str)
@pytest.mark.parametrize("theirs", SIDES, ids=str)
def test_contest_equals_icepool(ours, theirs):
    for our_target, their_target in product([2, 6, 8, 9, 11], repeat=2):
        lead = icepool.map(
            lambda us, them: (us == "success") - (them == "success"),
            icepool_grades(ours, our_target),
            icepool_grades(theirs, their_target),
        )
        found = contest_chances(chance(ours, our_target), chance(theirs, their_target))
        assert found == (lead.probability(1), lead.probability(0), lead.probability(-1))


def test_library_examples_hold():
    failed, attempted = doctest.testmod(draws)
    assert attempted and not failed


def test_fence_is_missed_by_1820_of_20475_hands():
    assert chance([4], 5) == 1 - Fraction(1820, 20475)


def test_one_card_at_difficulty_three_counts_no_ace_as_two_short():
    in_28ths = [p * 28 for p in grade_chances([1], 3).values()]
    assert in_28ths == [20, 4, 0, 0, 4]


def test_five_cards_cannot_botch():
    assert grade_chances([4], 7)[Grade.BOTCH] == Fraction(1, 20475)
    assert grade_chances([1, 5], 7)[Grade.BOTCH] == 0


def test_contest_that_neither_side_can_win_is_a_certain_stalemate():
    assert contest_chances(chance([5], 11), chance([5], 12)) == (0, 1, 0)


@pytest.mark.parametrize("hands", [[], [0], [11], [3, -1], [2.5], ["2"]], ids=str)
def test_draw_needs_hands_of_one_to_ten_cards(hands):
    for odds_of in (chance, grade_chances, natural_ten_chances):
        with pytest.raises(ValueError, match="hand"):
            odds_of(hands, 7)
    with pytest.raises(ValueError, match="hand"):
        chance_with_perks(hands, 7, [])


@pytest.mark.parametrize(("hands", "difficulty"), [([1], 5), ([4], 8), ([3, 5], 6), ([1, 1, 2], 4)])
def test_dealt_hands_follow_the_odds(hands, difficulty):
    rng, trials = random.Random(28), 10_000
    dealt = ([card for size in hands for card in deal(size, rng)] for _ in range(trials))
    seen = Counter(read(drawn, (), len(hands), difficulty).grade for drawn in dealt)
    for grade, p in grade_chances(hands, difficulty).items():
        assert abs(seen[grade] - trials * p) <= 4 * sqrt(trials * p * (1 - p))


@cache
def every_draw(hands):
    """Every combined hand with its chance, taking each rank in spades to keep the list short."""
    spades = [Card(card.index + "S") for card in PROBABILITY_DECK]
    each = [Counter(combinations(spades, size)).items() for size in hands]
    ways = Counter()
    for draw in product(*each):
        drawn = tuple(sorted(card for hand, _ in draw for card in hand))
        ways[drawn] += prod(count for _, count in draw)
    return [(drawn, Fraction(count, ways.total())) for drawn, count in ways.items()]


@pytest.mark.parametrize("hands", [(1,), (3,), (1, 2), (1, 1, 1)], ids=str)
def test_natural_ten_odds_equal_a_count_of_every_draw(hands):
    for difficulty in range(14):
        expected = dict.fromkeys(product(Grade, (False, True)), 0)
        for drawn, p in every_draw(hands):
            expected[read(drawn, (), len(hands), difficulty).grade, NATURAL_TEN in drawn] += p
        assert natural_ten_chances(hands, difficulty) == expected


def test_three_cards_hold_the_natural_ten_3_times_in_28():
    assert natural_ten_chances([3], 7)[Grade.SUCCESS, True] == Fraction(3, 28)


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(
    st.sampled_from([(1,), (4,), (1, 1), (2, 2), (1, 3), (1, 1, 1), (1, 1, 2), (1, 1, 1, 1)]),
    st.integers(1, 14),
    st.lists(st.sampled_from(PERK_DECK), max_size=3),
    st.integers(0, 9),
)
def test_perk_odds_equal_a_count_of_every_draw(hands, difficulty, perks, more_faces):
    perks = perks + cards("J") * more_faces
    assert chance_with_perks(hands, difficulty, perks) == sum(
        p
        for drawn, p in every_draw(hands)
        if read(drawn, perks, len(hands), difficulty).grade is Grade.SUCCESS
    )


@pytest.mark.parametrize("hands", [(10,), (6, 10), (3, 4, 5), (7, 8, 9)], ids=str)
def test_perk_odds_for_large_hands_equal_icepool(hands):
    best = best_cards(hands, len(hands))
    for difficulty, faces in product(range(2, 14), [1, 2, 5, 11]):
        saved = sum(
            ways
            for values, ways in best.items()
            if all(values) and sum(max(0, difficulty - value) for value in values) <= faces
        )
        found = chance_with_perks(hands, difficulty, cards("J") * faces)
        assert found == Fraction(saved, best.denominator())


def test_no_perk_cards_change_nothing():
    assert chance_with_perks([3, 5], 6, []) == chance([3, 5], 6)


def test_each_face_card_takes_one_off_a_lone_characters_difficulty():
    assert chance_with_perks([3], 12, cards("J Q K")) == chance([3], 9)


def test_face_cards_never_save_a_botch():
    assert chance_with_perks([1], 3, cards("J Q K")) == Fraction(24, 28)


def test_numbered_perk_card_at_the_difficulty_makes_success_certain():
    assert chance_with_perks([1], 8, cards("8")) == 1


def test_one_face_card_lifts_only_one_of_a_pairs_cards():
    # Two 10s, or a 10 and a 9 either way round, but not two 9s.
    assert chance_with_perks([1, 1], 10, cards("J")) == Fraction(3, 784)


def test_fifty_participants_get_exact_perk_odds():
    hands = [2, 3, 4, 5, 6] * 10
    assert chance(hands, 8) < chance_with_perks(hands, 8, PERK_DECK) < 1
