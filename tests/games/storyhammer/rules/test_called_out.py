"""A result that is called out for someone whose Perk Cards the app keeps."""

import pytest

from games.storyhammer.playing import Play, cards, lead, plan
from tableside.games.storyhammer.model.actions import Call, Step
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.rules.drawing import Draw, PlayPerks, Typed


def called(result, *cast, difficulty=7):
    play = Play(*cast).propose(plan(" ".join(c.id for c in cast), difficulty=difficulty))
    return play.do(Draw(play.id("ann"), (Typed(call=Call(result)),)))


def test_a_failure_earns_a_perk_card():
    assert len(called(2, lead("Ann"))["ann"].perks) == 1


@pytest.mark.parametrize(
    ("result", "difficulty", "card", "after"),
    [(6, 7, "JD", 7), (1, 7, "9H", 9), (11, 12, "JD", 12)],
)
def test_a_perk_card_is_offered_and_saves_the_hand(result, difficulty, card, after):
    play = called(result, lead("Ann", perks=card), difficulty=difficulty)
    assert play.action("ann").step is Step.PERKS
    assert play.action("ann").hands[0].saving_play(cards(card)) == cards(card)
    hand = play.do(PlayPerks(play.id("ann"), 0, cards(card))).action("ann").hands[0]
    assert (hand.grade, hand.result, play["ann"].perks) == (Grade.SUCCESS, after, ())


def test_a_groups_other_cards_are_taken_to_be_no_better_than_its_call():
    hand = called(6, lead("Ann", perks="JD QD"), lead("Bob")).action("ann").hands[0]
    assert (hand.grade, hand.saving_play(cards("JD"))) == (Grade.ONE_SHORT, None)
    assert hand.saving_play(cards("JD QD")) == cards("JD QD")


def test_a_group_that_calls_an_ace_has_missed_and_not_botched():
    assert called(1, lead("Ann"), lead("Bob")).action("ann").hands[0].grade is Grade.MISS
