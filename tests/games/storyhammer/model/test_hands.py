from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tableside.games.storyhammer.model.cards import ACE, PERK_DECK, PROBABILITY_DECK, Card
from tableside.games.storyhammer.model.hands import Grade, Reading, cheapest_play, grade_of, read

repeatable = settings(max_examples=400, derandomize=True, database=None, deadline=None)
draws = st.lists(st.sampled_from(PROBABILITY_DECK), min_size=4, max_size=6)
perk_cards = st.sampled_from(PERK_DECK)


def cards(indexes):
    return tuple(Card(index + "S") for index in indexes.split())


def judge(drawn, perks="", *, needed=1, difficulty):
    return read(cards(drawn), cards(perks), needed, difficulty)


def suggest(drawn, held, *, played="", needed=1, difficulty):
    play = cheapest_play(cards(drawn), cards(played), cards(held), needed, difficulty)
    return None if play is None else " ".join(card.index for card in play)


def test_fence_is_cleared_by_a_seven():
    assert judge("7 4 3 2", difficulty=5) == Reading(Grade.SUCCESS, 7, {0}, (0, 0, 0, 0))


def test_fence_is_missed_by_fours_and_saved_by_a_jack_or_a_seven():
    assert judge("4 4 3 2", difficulty=5).grade is Grade.ONE_SHORT
    assert judge("4 4 3 2", "J", difficulty=5) == Reading(Grade.SUCCESS, 5, {0}, (1, 0, 0, 0, 0))
    assert judge("4 4 3 2", "7", difficulty=5) == Reading(Grade.SUCCESS, 7, {4}, (0, 0, 0, 0, 0))


@pytest.mark.parametrize(
    ("result", "grade"),
    [
        (11, Grade.SUCCESS),
        (7, Grade.SUCCESS),
        (6, Grade.ONE_SHORT),
        (5, Grade.TWO_SHORT),
        (4, Grade.MISS),
        (None, Grade.MISS),
    ],
)
def test_called_out_result_against_difficulty_seven(result, grade):
    assert grade_of(result, 7) is grade


@pytest.mark.parametrize("difficulty", [-1, 0, 1, 2, 3])
def test_ace_is_never_a_success_or_a_near_miss(difficulty):
    assert judge("A", difficulty=difficulty).grade is Grade.BOTCH
    assert judge("9 A", needed=2, difficulty=difficulty) == Reading(Grade.MISS, None, {0}, (0, 0))
    assert grade_of(ACE, difficulty) is Grade.MISS


@pytest.mark.parametrize("difficulty", [-1, 0, 1, 2])
def test_any_other_card_succeeds_at_two_or_less(difficulty):
    assert judge("A 2", difficulty=difficulty).grade is Grade.SUCCESS


def test_face_cards_cannot_raise_an_ace():
    assert judge("A A", "J Q", difficulty=2) == Reading(Grade.BOTCH, None, set(), (0, 0, 0, 0))
    assert judge("9 A", "J Q", needed=2, difficulty=2).grade is Grade.MISS


def test_group_botches_only_when_every_card_is_an_ace():
    assert judge("A A A", needed=2, difficulty=7).grade is Grade.BOTCH
    assert judge("A A 2", needed=2, difficulty=7).grade is Grade.MISS


def test_numbered_perk_card_lifts_a_botch_even_when_it_falls_short():
    assert judge("A", "6", difficulty=6).grade is Grade.SUCCESS
    assert judge("A", "6", difficulty=10).grade is Grade.MISS


def test_face_cards_stack_and_pass_ten():
    assert judge("9", "J Q K", difficulty=12) == Reading(Grade.SUCCESS, 12, {0}, (3, 0, 0, 0))


def test_face_card_raises_a_numbered_perk_card():
    assert judge("3", "K 8", difficulty=9) == Reading(Grade.SUCCESS, 9, {2}, (0, 0, 1))


def test_pair_is_judged_by_its_second_best_card():
    assert judge("10 3 5", needed=2, difficulty=6) == Reading(Grade.ONE_SHORT, 5, {0, 2}, (0, 0, 0))


def test_face_cards_are_shared_among_the_cards_that_count():
    assert judge("6 5 2", "J Q K", needed=2, difficulty=7).raised == (1, 2, 0, 0, 0, 0)


def best_result_of_every_placing(drawn, perks, needed):
    values = [card.rank for card in drawn + perks if ACE < card.rank <= 10]
    if len(values) < needed:
        return None
    faces = sum(card.is_face for card in perks)
    return max(
        sorted(value + placing.count(at) for at, value in enumerate(values))[-needed]
        for placing in combinations_with_replacement(range(len(values)), faces)
    )


@repeatable
@given(draws, st.lists(perk_cards, max_size=5), st.integers(1, 4))
def test_no_placing_of_face_cards_beats_the_reading(drawn, perks, needed):
    reading = read(drawn, perks, needed, 7)
    assert reading.result == best_result_of_every_placing(drawn, perks, needed)
    if reading.result is not None:
        shown = [(drawn + perks)[at].rank + reading.raised[at] for at in reading.counting]
        assert (len(shown), min(shown)) == (needed, reading.result)
        assert sum(reading.raised) == sum(card.is_face for card in perks)


def test_success_needs_no_play():
    assert suggest("7 4", "J 9", difficulty=5) == ""


def test_no_play_is_suggested_when_none_succeeds():
    assert suggest("4 2", "J 6", difficulty=8) is None
    assert suggest("A", "J Q K", difficulty=2) is None


def test_fence_spends_the_jack_and_keeps_the_seven():
    assert suggest("4 4 3 2", "7 J", difficulty=5) == "J"


def test_one_numbered_card_is_cheaper_than_two_face_cards():
    assert suggest("5", "J Q 10", difficulty=7) == "10"


def test_lowest_number_that_succeeds_is_spent():
    assert suggest("2", "10 6 8 9", difficulty=7) == "8"


def test_cards_already_played_count_toward_the_play():
    assert suggest("2", "Q K 10", played="8 J", difficulty=10) == "Q"


def test_twenty_participants_holding_120_cards_get_a_suggestion():
    drawn, held = cards("2 " * 20), PERK_DECK * 5
    play = cheapest_play(drawn, (), held, 20, 10)
    assert Counter(card.index for card in play) == {"10": 15, "9": 5, "J": 5}


def cost(play):
    numbers = sorted((card.rank for card in play if not card.is_face), reverse=True)
    return len(play), len(numbers), numbers


@repeatable
@given(
    draws,
    st.lists(perk_cards, max_size=2),
    st.lists(perk_cards, min_size=4, max_size=7),
    st.integers(1, 4),
    st.integers(5, 12),
)
def test_no_other_play_is_cheaper(drawn, played, held, needed, difficulty):
    winning = [
        play
        for count in range(len(held) + 1)
        for play in combinations(held, count)
        if read(drawn, [*played, *play], needed, difficulty).grade is Grade.SUCCESS
    ]
    play = cheapest_play(drawn, played, held, needed, difficulty)
    if winning:
        assert Counter(play) in map(Counter, winning)
        assert cost(play) == min(map(cost, winning))
    else:
        assert play is None
