"""Story Arc through its commands: rules, rulings, permissions, secrets and bad input."""

from dataclasses import replace

import pytest

from games.story_arc.playing import (
    ALONE,
    ANN,
    BEN,
    CHART,
    NOT_YOURS,
    SCENE,
    TABLE,
    Table,
    jump,
    steps,
)
from tableside.games.story_arc.actions import Effort, Plan
from tableside.games.story_arc.characters import Sheet
from tableside.games.story_arc.chart import reading
from tableside.games.story_arc.game import GAME
from tableside.games.story_arc.scene import SetChart
from tableside.table.dice.commands import Act, Amend, Overrule, Roll
from tableside.table.dice.scene import MOST_ACTIONS
from tableside.table.format import formats
from tableside.table.model.ledger import Term
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit, Hide, Remove
from tableside.table.play.commands import Actor
from tableside.table.play.life_cycle import Confirm, Drop
from tableside.table.play.moves import Rank

# The roll


def test_the_published_example_stops_the_skill_at_1_and_rolls_one_die(table):
    action = table.set_up(jump("ann", difficulty=-8))
    table.do(Roll(action, ("ann",), (1,)))
    assert table.said()[-1] == (
        "Ann rolled 1 on real dice. Jumping 6, Difficulty −8 = −2, stops at 1; "
        "Strength 4, Spill −3 = 1 die. 1 degree: Success."
    )


@pytest.mark.parametrize(
    ("modifiers", "dice", "target"),
    [
        ({"difficulty": -5}, 4, 1),
        ({"difficulty": -6}, 3, 1),
        ({"difficulty": -9}, 0, 1),
        ({"difficulty": -14}, 0, 1),
        ({"difficulty": -8, "amusement": 1, "drama": 1}, 3, 1),
        ({"difficulty": -8, "amusement": 2, "drama": 3}, 4, 3),
        ({"drama": 30}, 4, 19),
    ],
)
def test_modifiers_are_summed_before_anything_spills(modifiers, dice, target):
    pool = SCENE.pool(jump("ann", **modifiers))
    assert (pool.dice, pool.target) == (dice, target)


@pytest.mark.parametrize(
    ("drama", "dice", "verdict"),
    [
        (0, (6, 7, 1, 20), "2 degrees: Success."),
        (0, (7, 8, 9, 20), "0 degrees: Failure."),
        (30, (19, 20, 20, 20), "1 degree: Success."),
    ],
)
def test_each_die_at_or_under_the_skill_scores_except_a_20(table, drama, dice, verdict):
    table.do(Roll(table.set_up(jump("ann", drama=drama)), ("ann",), dice))
    (rolled,) = (line for line in table.said() if line.startswith("Ann rolled"))
    assert rolled.endswith(verdict)


def test_with_no_dice_left_the_action_fails_without_a_roll(table):
    table.do(Act(Plan((jump("ann", difficulty=-14),))))
    (result,) = table.encounter.actions[0].results
    assert (result.dice, result.degrees) == ((), 0)
    assert "fails without a roll" in table.said()[-1]


def test_typed_scores_stand_in_for_the_sheet_and_the_log_says_so(table):
    table.do(Act(Plan((Effort("ann", typed_attribute=2, typed_skill=15),))))
    assert "Typed Skill 15; Typed Attribute 2 = 2 dice" in table.said()[-1]


def test_the_narrator_waives_or_overrules_and_the_log_says_so(table):
    table.do(Overrule(table.set_up(jump("ann")), "ann", 2))
    assert table.said()[-1] == "The Narrator waives the roll for Ann, and rules 2 degrees: Success."
    action = table.contest(ann=1, ben=2)
    table.do(Overrule(action, "ann", 4))
    assert table.said()[:-3:-1] == [
        "Ann wins. Ann beats Ben by 2 degrees.",
        "The Narrator overrules the result for Ann, and rules 4 degrees.",
    ]
    assert table.encounter.action(action).result("ann").dice == (1, 20, 20, 20)


def test_a_label_holds_until_the_next_and_a_failures_is_for_0_alone():
    labels = [reading(CHART, n).in_words().partition(": ")[2] for n in range(5)]
    assert labels == ["Flop", "Scrape", "Scrape", "Triumph", "Triumph"]
    assert reading((Term("Flop", 0), Term("Triumph", 3)), 2).in_words() == "2 degrees: Success"


def test_the_chart_goes_on_to_the_next_encounter():
    assert GAME.sequel(replace(SCENE, chart=CHART), "Next").chart == CHART


# Contests


def test_every_difference_is_read_on_the_chart(table):
    table.do(SetChart(CHART))
    table.contest(ann=1, ben=4, ogre=0)
    assert table.said()[-1] == (
        "Ben wins. Ben beats Ann by 3 degrees: Triumph. Ben beats Ogre by 4 degrees: Triumph. "
        "Ann beats Ogre by 1 degree: Scrape."
    )


def test_equal_degrees_tie(table):
    table.contest(ann=0, ben=0)
    assert table.said()[-1] == "A tie. Ann and Ben tie."
    table.contest(ann=2, ben=1, ogre=2)
    assert table.said()[-1] == (
        "Ann and Ogre tie for first. Ann and Ogre beat Ben by 1 degree. Ann and Ogre tie."
    )


def test_one_against_a_group_is_compared_with_each_member(table):
    table.contest(against_group=True, ogre=2, ann=3, ben=0, spy=2)
    assert table.said()[-1] == (
        "Ogre: 1 won, 1 tied, 1 lost. Ann beats Ogre by 1 degree. Ogre and Spy tie. "
        "Ogre beats Ben by 2 degrees."
    )


def test_modifiers_cannot_change_after_the_roll_but_an_opponents_still_can(table):
    action = table.set_up(jump("ann"), jump("ogre"))
    table.do(Roll(action, ("ann",)))
    late = Amend(action, Plan((jump("ann", drama=5), jump("ogre"))))
    assert table.refusal(late) == "Ann already has a result."
    assert table.refusal(Roll(action, ("ann",))) == "Ann already has a result."
    table.do(Amend(action, Plan((jump("ann"), jump("ogre", difficulty=-8)))))
    table.do(Roll(action, ("ogre",)))
    assert len(table.encounter.action(action).result("ogre").dice) == 1


def test_a_score_that_leaves_the_sheet_must_be_chosen_again(table):
    action = table.set_up(jump("ann"))
    table.do(Edit(replace(SCENE["ann"], sheet=Sheet(Scores(Strength=4)))))
    assert "Pick the scores for Ann" in table.refusal(Roll(action, ("ann",)))
    assert table.refusal(Act(Plan((jump("ann"),)))) == "Ann does not have that Attribute or Skill."


def test_whoever_leaves_takes_their_actions_with_them(table):
    kept = table.set_up(jump("ben"))
    table.set_up(jump("ann"), jump("ogre"))
    table.do(Remove("ogre"))
    assert [action.id for action in table.encounter.actions] == [kept]
    assert table.said()[-1] == "Dropped: Ann against Ogre."
    assert table.encounter.last_plan("ann") is None


# Who may do what


def test_a_player_on_their_own_phone_rolls_once_the_narrator_confirms(table):
    table.do(Act(Plan((jump("ann", drama=9),)), roll=True), by=ANN)
    (action,) = table.encounter.actions
    assert not action.results
    assert "yet to be confirmed" in table.refusal(Roll(action.id, ("ann",)), ANN)
    assert table.refusal(Confirm((action.id,)), ANN) == NOT_YOURS
    assert steps(table, ANN) == []
    table.do(Confirm((action.id,)))
    assert steps(table, ANN) == ["Roll for Ann"]
    assert steps(table, BEN) == []
    assert "real dice" in table.refusal(Roll(action.id, ("ann",), (1, 1, 1, 1)), ANN)
    table.do(Roll(action.id, ("ann",)), by=ANN)
    assert steps(table, ANN) == ["Ann acts"]


@pytest.mark.parametrize(
    ("rollers", "seated", "led_to", "awaited"),
    [
        ("ann", "ben", ["Roll for Ann", "Real dice"], []),
        ("ann", "ann", [], ["ann"]),
        ("ann ben", "ann", ["Roll for Ben", "Real dice"], ["ann"]),
        ("ann ben ogre", "ann", ["Roll for Ben and Ogre", "Real dice"], ["ann"]),
        ("ann spy", "ann", ["Roll for all", "Real dice"], []),
    ],
)
def test_the_narrator_is_led_to_leave_seated_players_the_dice_that_they_can_see(
    table, rollers, seated, led_to, awaited
):
    table.set_up(*map(jump, rollers.split()))
    narrator = Actor(seated=frozenset([seated]))
    assert (steps(table, narrator), table.moves(narrator).awaited()) == (led_to, awaited)
    assert "Roll for Ann" in [move.words for move in table.moves(narrator)]


def test_contestants_who_roll_at_the_same_moment_both_succeed(table):
    action = table.set_up(jump("ann"), jump("ben"), Effort("ogre"))
    anns = table.moves(ANN).stamped(Roll(action, ("ann",)))
    bens = table.moves(BEN).stamped(Roll(action, ("ben",)))
    table.do(Amend(action, Plan((jump("ann"), jump("ben"), jump("ogre")))))
    assert table.do(anns, by=ANN).do(bens, by=BEN).latest.waiting == ("ogre",)


def test_a_roll_that_arrives_after_its_modifiers_changed_is_refused(table):
    action = table.set_up(jump("ann"), jump("ben"))
    late = table.moves(ANN).stamped(Roll(action, ("ann",)))
    table.do(Amend(action, Plan((jump("ann", difficulty=-2), jump("ben")))))
    assert "now Ann against Ben. Ann: Jumping 6, Difficulty −2 = 4" in table.refusal(late, ANN)


def test_the_narrator_is_asked_to_pick_a_challenged_foes_scores(table):
    action = table.set_up(jump("ann", drama=2), Effort("ogre"), actor=ANN)
    assert table.refusal(Confirm((action,))) == "Pick the scores for Ogre first."
    (step,) = table.moves().next()
    assert (step.words, step.rank) == ("Pick scores for Ogre", Rank.DUE)
    assert step.note == "Ann: Jumping 6, Drama +2 = 8; Strength 4 = 4 dice"
    assert table.do(step.command).latest.plan.effort("ogre") == jump("ogre")
    assert steps(table, ANN) == ["Roll for Ann"]


def test_a_challenge_leaves_the_opponents_own_action_alone(table):
    bens = table.set_up(jump("ben"))
    anns = table.set_up(jump("ann"), jump("ben"), actor=ANN)
    assert [action.id for action in table.encounter.actions] == [bens, anns]


def test_players_acting_at_once_keep_each_others_actions_and_replace_their_own_proposal(table):
    first = table.set_up(jump("ann"), actor=ANN)
    bens = table.set_up(jump("ben"), actor=BEN)
    second = Act(Plan((jump("ann", drama=1),)))
    assert "is in the way" in table.refusal(second, ANN)
    anns = table.do(replace(second, replacing=(first,)), by=ANN).latest.id
    assert [action.id for action in table.encounter.actions] == [bens, anns]


def test_a_player_cannot_duck_a_roll_that_the_narrator_called_for(table):
    called = table.set_up(jump("ann", difficulty=-8))
    assert table.refusal(Drop(called), ANN) == NOT_YOURS
    assert "comes first" in table.refusal(Act(Plan((jump("ann"),)), replacing=(called,)), ANN)
    table.do(Drop(table.set_up(jump("ben"), actor=BEN)), by=BEN)
    assert [action.id for action in table.encounter.actions] == [called]


def test_a_player_moves_only_their_own_character(table):
    action = table.set_up(jump("ben"), jump("ann"), jump("ogre"))
    for command in (
        Act(Plan((jump("ben"),))),
        Roll(action, ("ben",)),
        Roll(action, ("ann", "ogre")),
        Amend(action, Plan((jump("ann", drama=9), jump("ben")))),
        Drop(action),
        Overrule(action, "ann", 4),
        SetChart(CHART),
    ):
        assert table.refusal(command, ANN) == NOT_YOURS


def test_a_player_alone_has_the_chart_and_enters_a_foes_called_out_degrees():
    table = Table(GAME, GAME.snapshot(replace(SCENE, chart=CHART)))
    action = table.set_up(jump("ann"), Effort("ogre"), actor=ALONE)
    table.do(Roll(action, ("ann",), (1, 2, 3, 4)), by=ALONE)
    table.do(Overrule(action, "ogre", 1), by=ALONE)
    assert table.said(ALONE)[-1] == "Ann wins. Ann beats Ogre by 3 degrees: Triumph."


# Secrets


def test_the_table_sees_a_foes_dice_and_degrees_but_not_their_scores(table):
    table.do(Roll(table.set_up(jump("ogre", drama=7)), ("ogre",), (13, 14, 2, 20)))
    assert table.said(TABLE)[-1] == "Ogre rolled 13, 14, 2, 20 on real dice. 2 degrees: Success."
    assert "Jumping 6, Drama +7 = 13" in table.said()[-1]
    (action,) = formats.plain(table.view(TABLE))["actions"]
    assert action["plan"] == {"efforts": [{"who": "ogre"}]}
    assert action["results"] == [
        {"who": "ogre", "dice": [13, 14, 2, 20], "scored": 2, "real": True}
    ]


def test_a_contest_with_a_hidden_character_leaves_no_trace(table):
    table.do(Act(Plan((jump("ann"),))))
    before = table.view(TABLE), table.said(TABLE)
    table.contest(ann=1, spy=2)
    table.set_up(jump("ann"), jump("spy"))
    assert (table.view(TABLE), table.said(TABLE)) == before
    table.do(Remove("spy"))
    assert (table.view(TABLE), table.said(TABLE)) == before


def test_a_refusal_is_the_same_whether_or_not_a_secret_was_guessed(table):
    hidden = table.set_up(jump("ann"), jump("spy"))

    def against(effort):
        return Act(Plan((jump("ann"), effort)))

    for right, wrong in [
        (against(jump("ogre")), against(Effort("ogre", "Strength", "Knitting"))),
        (against(Effort("spy")), against(Effort("nobody"))),
        (Roll(hidden, ("ann",)), Roll("gone", ("ann",))),
        (Drop(hidden), Drop("gone")),
    ]:
        assert table.refusal(right, ANN) == table.refusal(wrong, ANN) is not None


def test_revealing_a_character_shows_their_action(table):
    action = table.contest(ann=1, spy=2)
    table.do(Hide("spy", hidden=False))
    assert table.view(TABLE).action(action).degrees == {"ann": 1, "spy": 2}


# Bad input


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ((1, 2, 3), "This roll is 4 dice, not 3."),
        ((1, 2, 3, 21), "A d20: 21 is not a number from 1 to 20."),
        ((0, 2, 3, 4), "A d20: 0 is not a number from 1 to 20."),
    ],
)
def test_impossible_dice_are_refused(table, dice, reason):
    assert table.refusal(Roll(table.set_up(jump("ann")), ("ann",), dice)) == reason


def test_impossible_rulings_and_charts_are_refused(table):
    action = table.set_up(jump("ann"))
    assert "from 0 to 20" in table.refusal(Overrule(action, "ann", 21))
    assert "not in this action" in table.refusal(Overrule(action, "ben", 1))
    assert "two labels for 1 degree" in table.refusal(SetChart((Term("A", 1), Term("B", 1))))


def test_the_table_holds_a_limited_number_of_actions(table):
    table.set_up(jump("ann"))
    with pytest.raises(Refused, match="at most 200 actions"):
        replace(SCENE, actions=(table.latest,) * (MOST_ACTIONS + 1))


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (("results", 0, "scored"), 0, "does not fit its pool"),
        (("results", 0, "dice", 0), 21, "A d20"),
        (("results", 0, "who"), "ben", "belongs to nobody"),
        (("results", 0, "who"), "ogre", "belongs to nobody"),
        (("plan", "efforts", 1, "who"), "ann", "twice"),
        (("plan", "efforts"), [], "needs someone"),
        (("plan", "against_group"), True, "two or more"),
    ],
)
def test_an_impossible_saved_action_is_refused(table, path, value, reason):
    table.contest(ann=1, ogre=2)
    document = table.saved()
    holder = document["encounter"]["actions"][0]
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    with pytest.raises(Refused, match=reason):
        GAME.load(document)
