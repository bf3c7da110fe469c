"""Lone actions: difficulties, Perk Cards, partial successes, groups and contests."""

from dataclasses import replace

import pytest

from games.storyhammer.playing import CLUB, HIT, MISS, Play, attack, cards, foe, lead, plan, side
from tableside.games.storyhammer.model.actions import Call, Step
from tableside.games.storyhammer.model.cards import PERK_DECK
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.perks import perk_deck
from tableside.games.storyhammer.model.plans import Plan, Setting, Surrounding
from tableside.games.storyhammer.model.sheets import Deck, Sheet, Stage
from tableside.games.storyhammer.rules.declaring import Act, DrawAgain, GiveUp
from tableside.games.storyhammer.rules.drawing import (
    Draw,
    Overrule,
    PlayPerks,
    SettlePartial,
    Stand,
    Typed,
)
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit, Remove
from tableside.table.play.life_cycle import Drop


def test_size_adds_two_for_a_target_two_classes_larger():
    play = Play(lead("Ann", Focal=1), foe("Ox", size=2))
    play.propose(plan("ann", target="ox", difficulty=9))
    assert play.ledgers("ann") == ["Target 9, Focal −1, two sizes larger +2 = 10"]
    assert play.propose(plan("ox", target="ann")).ledgers("ox") == [
        "Target 7, two sizes smaller −2 = 5"
    ]


def test_bridge_needs_two_sixes_from_three_and_five_cards():
    play = Play(lead("Ann", Surge=3, Focal=1), lead("Bo", Surge=5, Focal=2))
    bridge = plan("ann bo", ability="Surge", difficulty=9)
    play.act(bridge, [(10, 2, 2), (3, 3, 2, 2, 1)])
    (hand,) = play.action("ann").hands
    assert (hand.target, hand.sizes, hand.grade) == (6, (3, 5), Grade.MISS)
    play.act(bridge, [(2, 2, 2), (6, 6, 2, 2, 1)])
    assert play.action("ann").is_hit


def test_arm_wrestling_is_six_against_six():
    play = Play(lead("Ann", Labor=4, Focal=1), foe("Bo", Labor=2, Focal=2))
    play.act(plan("ann", "bo"), (5, 4, 3, 2), (6, 2))
    assert play.ledgers("ann") == [
        "Contests start at 3, against Bo +4, Focal −1 = 6",
        "Contests start at 3, against Ann +5, Focal −2 = 6",
    ]
    assert play.action("ann").winner == 1


def test_teleporter_pair_needs_two_eights_and_the_one_needs_a_nine():
    play = Play(lead("Ann", Labor=4, Focal=1), lead("Bo", Focal=2), foe("Cy", Labor=5, Focal=3))
    play.act(plan("ann bo", "cy"), [(8, 2, 2, 2), (8, 2)], (8, 7, 7, 6, 6))
    contest = play.action("ann")
    assert [(hand.target, hand.sizes) for hand in contest.hands] == [(8, (4, 2)), (9, (5,))]
    assert contest.winner == 0


@pytest.mark.parametrize("perk", ["JS", "7H"])
def test_fence_is_saved_by_a_jack_or_a_seven(perk):
    play, fence = Play(lead("Ann", Labor=4, perks="JS 7H")), plan("ann", difficulty=5)
    assert play.act(fence, (7, 4, 3, 2)).action("ann").step is Step.DONE
    assert not play.act(fence, (4, 4, 3, 2)).action("ann").is_hit
    play.do(PlayPerks(play.id("ann"), 0, cards(perk)))
    assert play.action("ann").is_hit
    assert (len(play["ann"].perks), play["ann"].discards) == (1, cards(perk))


@pytest.mark.parametrize(
    ("setting", "difficulty"),
    {
        Setting.DARK: 16,
        Setting.BRIGHT: 10,
        Setting.CONCEALABILITY: 10,
        Setting.QUIET_STEALTH: 10,
        Setting.QUIET_FOCUS: 6,
        Setting.LOUD_STEALTH: 4,
        Setting.LOUD_FOCUS: 8,
        Setting.GRADE: 10,
        Setting.CLUTTER: 8,
        Setting.TRACTION: 6,
        Setting.TREACHEROUS: 10,
    }.items(),
)
def test_surroundings_at_level_three_on_a_target_of_seven(setting, difficulty):
    surrounded = Plan((side("ann", surroundings=(Surrounding(setting, 3),)),))
    assert Play(lead("Ann")).propose(surrounded).needs("ann") == difficulty


def test_difficulty_is_never_clamped():
    assert Play(lead("Ann", Focal=10)).propose(plan("ann")).needs("ann") == -3


@pytest.mark.parametrize("scores", [{"Labor": 0}, {"Labor": 11}, {"Focal": -1}, {"Focal": 11}])
def test_scores_out_of_range_are_refused(scores):
    with pytest.raises(Refused, match="is not a number from"):
        lead("Ann", **scores)


def test_missing_ability_cannot_be_attempted():
    assert Play(lead("Ann")).refusal(Act(plan("ann", ability="Surge"))) == "Ann lacks Surge."


def test_max_vim_is_move_think_will_and_labor_unless_it_is_set():
    scores = Scores(Move=1, Think=2, Will=3, Labor=4, Sense=5)
    assert (Sheet(scores).max_vim, Sheet(scores, set_max_vim=32).max_vim) == (10, 32)


def test_size_compares_the_largest_of_each_side_and_can_be_switched_off():
    play = Play(lead("Ann"), lead("Bo", size=1), foe("Ox", size=3), foe("Rat", size=-2))
    sized = play.propose(plan("ann bo", "ox rat")).ledgers("ann")
    assert [ledger.split(", ")[-1] for ledger in sized] == [
        "two sizes larger +2 = 9",
        "two sizes smaller −2 = 5",
    ]
    assert (
        play.do(Drop(play.id("ann")))
        .propose(plan("ann bo", "ox rat", size_counts=False))
        .needs("ann")
        == 7
    )


@pytest.mark.parametrize("hand", [MISS, (1, 1)])
def test_failure_or_botch_earns_a_protagonist_a_card_that_cannot_save_that_hand(hand):
    play = Play(lead("Ann"), foe("Ox")).act(plan("ox"), hand).act(plan("ann"), hand)
    assert (len(play["ann"].perks), play["ox"].perks) == (1, ())
    assert "moved on" in play.refusal(PlayPerks(play.id("ann"), 0, play["ann"].perks))


@pytest.mark.parametrize(("result", "least", "most"), [(6, 50, 75), (5, 25, 50)])
def test_partial_success_is_within_its_range_and_earns_no_card(result, least, most):
    play = Play(lead("Ann")).act(plan("ann"), (result, 2))
    for share in (least - 1, most + 1):
        assert f"from {least} to {most}" in play.refusal(SettlePartial(play.id("ann"), share))
    play.do(SettlePartial(play.id("ann"), most))
    assert (play.action("ann").partial, play["ann"].perks) == (most, ())


def test_near_miss_earns_a_card_if_it_is_not_offered_or_is_pass_fail():
    play = Play(lead("Ann"), lead("Bo")).act(plan("ann"), (6, 2))
    play.do(SettlePartial(play.id("ann"))).act(plan("bo", pass_fail=True), (6, 2))
    assert [len(player.perks) for player in play.fight.cast] == [1, 1]


def test_perk_cards_that_can_change_nothing_take_no_tap():
    play = Play(lead("Ann", perks="JS")).act(plan("ann"), MISS)
    assert play.action("ann").step is Step.DONE


def test_any_member_plays_on_the_groups_hand():
    play = Play(lead("Ann"), lead("Bo", perks="8H")).act(plan("ann bo"), [HIT, MISS])
    assert play.do(PlayPerks(play.id("ann"), 0, cards("8H"))).action("ann").is_hit


def test_perk_deck_is_24_cards_for_each_protagonist_now_in_the_cast():
    play = Play(lead("Ann", perks="JS"), lead("Bo", perks="JS 8H"), lead("Cy"), foe("Ox"))
    assert len(perk_deck(play.fight.protagonists)) == 69
    play.do(Remove("cy"), Edit(replace(play["bo"], role=Role.NEUTRAL)))
    assert (len(perk_deck(play.fight.protagonists)), play["bo"].perks) == (23, ())


def test_discards_go_back_when_the_perk_deck_is_empty():
    ann = replace(lead("Ann"), perks=PERK_DECK[1:], discards=PERK_DECK[:1])
    play = Play(ann).act(plan("ann", difficulty=30), MISS)
    assert (sorted(play["ann"].perks), play["ann"].discards) == (sorted(PERK_DECK), ())
    play.act(plan("ann", difficulty=30), MISS)
    assert len(play["ann"].perks) == 24
    assert play.said()[-1] == "Ann earns no Perk Card: every one is already in somebody's hand."


@pytest.mark.parametrize("hands", [(HIT, HIT), (MISS, MISS)])
def test_both_succeeding_or_both_failing_is_a_stalemate(hands):
    assert Play(lead("Ann"), foe("Ox")).act(plan("ann", "ox"), *hands).action("ann").is_stalemate


def test_contest_earns_one_card_in_all_and_has_no_partial_success():
    play = Play(lead("Ann"), foe("Ox")).act(plan("ann", "ox", size_counts=False), (4, 2), MISS)
    assert (play.action("ann").step, len(play["ann"].perks)) == (Step.DONE, 1)
    play.do(DrawAgain(play.id("ann"), draw=False)).draw("ann", (1, 1), HIT)
    if play.action("ann").is_open:
        play.do(Stand(play.id("ann")))
    assert (play.action("ann").winner, len(play["ann"].perks)) == (1, 1)


def test_stalemate_stays_on_the_table_while_others_act():
    play = Play(lead("Ann"), lead("Bo"), foe("Ox")).act(plan("ann", "ox"), HIT, HIT)
    play.act(plan("bo"), HIT).do(GiveUp(play.id("ann"), 1))
    assert play.said()[-2:] == ["Given up by Ox.", "The contest goes to Ann."]


@pytest.mark.parametrize(("labor", "deadlocked"), [(7, False), (8, True)])
def test_both_sides_are_told_when_neither_can_reach_its_target(labor, deadlocked):
    play = Play(foe("Ox", Labor=labor), foe("Yak", Labor=labor))
    low = (1, 1, 1, 2, 2, 2, 3, 3)[:labor]
    assert play.act(plan("ox", "yak"), low, low).seen.actions[0].deadlocked is deadlocked


def test_impossible_real_hand_is_refused():
    play = Play(lead("Ann")).propose(plan("ann"))
    assert "only one 10" in play.refusal(Draw(play.id("ann"), (Typed(((10, 10),)),)))
    assert play.refusal(Draw(play.id("ann"), (Typed(((9,),)),))) == "Ann draws 2 cards, not 1."


def test_called_ace_is_a_botch_and_the_card_comes_from_the_players_own_deck():
    play = Play(lead("Ann", deck=Deck.OWN)).propose(plan("ann"))
    assert "at least 10" in play.refusal(
        Draw(play.id("ann"), (Typed(call=Call(9, natural_ten=True)),))
    )
    play.do(Draw(play.id("ann"), (Typed(call=Call(1)),)))
    assert (play.action("ann").hands[0].grade, play["ann"].perks) == (Grade.BOTCH, ())
    assert play.said()[-1] == "Ann earns a Perk Card from their own deck."


def test_ruling_a_failure_a_success_takes_its_card_back():
    play = Play(lead("Ann")).act(plan("ann"), MISS)
    play.do(Overrule(play.id("ann"), (Grade.SUCCESS,)))
    assert (play.action("ann").is_hit, play["ann"].perks) == (True, ())
    assert play.said()[-1] == "The Narrator rules for Ann: Success."


def test_narrator_can_waive_the_draw():
    play = Play(lead("Ann")).propose(plan("ann"))
    (hand,) = play.do(Overrule(play.id("ann"), (Grade.SUCCESS,))).action("ann").hands
    assert (hand.cards, hand.succeeded) == ((), True)


def test_editing_a_sheet_leaves_a_drawn_hand_and_its_attack_alone():
    play = Play(lead("Ann"), foe("Ox")).act(attack("ann", "ox"), HIT)
    play.edit("ann", abilities=Scores(Will=9), lobes=Scores(Focal=5), attacks=())
    play.draw("ann", MISS)
    assert (play.needs("ann"), play["ox"].vim.clot) == (7, 4)


def test_repeating_an_attack_follows_its_edits_but_keeps_what_was_set_by_hand():
    play = Play(lead("Ann"), foe("Ox"))
    play.act(replace(Plan.of_attack("ann", CLUB, "ox"), difficulty=9), MISS)
    play.edit("ann", attacks=(replace(CLUB, ability="Move", speed=Stage.SLOW, difficulty=3),))
    again = play.fight.last_plan("ann")
    assert (again.lead.ability, again.lead.speed, again.difficulty) == ("Move", Stage.SLOW, 9)
