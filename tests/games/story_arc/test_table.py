"""Story Arc's outcomes, effects and suggestions, as the table is given them."""

from dataclasses import replace

import pytest

from games.story_arc.playing import ANN, CHART, TABLE, Table, jump
from support.driver import seat
from tableside.games.story_arc.actions import Saved
from tableside.games.story_arc.game import GAME
from tableside.games.story_arc.outcomes import outcome
from tableside.games.story_arc.scene import SetChart
from tableside.table.dice.commands import Roll
from tableside.table.format import formats
from tableside.table.log.entries import Mark
from tableside.table.model.effects import MOST_EFFECTS, Effect
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit
from tableside.table.play.commands import NARRATOR
from tableside.table.play.effect_rules import PutEffect
from tableside.table.play.saved_actions import Keep


def odds_on_the_ogre(table, actor):
    moves = table.moves(actor)
    contest = next(move for move in moves.of(moves.view["ann"]) if move.aim)
    return moves.aimed(contest, moves.view["ogre"]).note


def test_a_player_sees_the_odds_against_an_equal_in_place_of_a_secret(table):
    table.rescore("ogre", attributes=Scores(Strength=0))
    # Four dice at 30% score at least once 76% of the time, and beat their like 35% of it.
    assert (odds_on_the_ogre(table, table.actor), odds_on_the_ogre(table, ANN)) == ("76%", "≈35%")


@pytest.mark.parametrize(
    ("degrees", "group", "sentence", "favour"),
    [
        ({"ann": 0}, False, "Ann's Jumping fails: Flop", -1),
        ({"ann": 3}, False, "Ann's Jumping succeeds by 3 degrees: Triumph", 1),
        ({"ann": 1, "ogre": 2}, False, "Ogre beats Ann by 1 degree: Scrape", -1),
        ({"ann": 2, "ogre": 2}, False, "Ann and Ogre tie", 0),
        ({"ann": 3, "ben": 1}, False, "Ann beats Ben by 2 degrees: Scrape", 0),
        ({"ann": 1, "ben": 4, "ogre": 2}, False, "Ben wins by 2 degrees", 1),
        ({"ogre": 3, "ann": 1, "ben": 2}, True, "Ogre beats them all", -1),
        ({"ogre": 2, "ann": 2, "ben": 3}, True, "Ogre ties with 1 and loses to 1", 1),
    ],
)
def test_each_action_ends_in_one_sentence(table, degrees, group, sentence, favour):
    action = table.do(SetChart(CHART)).contest(group, **degrees)
    told = outcome(table.encounter, table[action])
    assert (told.sentence, told.favour) == (sentence, favour)


def test_renamed_scores_stay_in_waiting_last_and_saved_actions(table):
    action = table.set_up(jump("ann"), jump("ben"))
    ann = table.do(Keep("ann", Saved("Vault", jump(""))))["ann"]
    sheet = replace(ann.sheet, attributes=Scores(Might=4), skills=Scores(Leaping=6))
    scene = table.do(Edit(replace(ann, sheet=sheet))).encounter
    assert [str(scene.pool_for(table[action], who)) for who in ("ann", "ben")] == [
        "Leaping 6; Might 4 = 4 dice",
        "Jumping 6; Strength 4 = 4 dice",
    ]
    assert scene.last_plan("ann") == table[action].plan
    assert scene["ann"].saved[0].effort.skill == "Leaping"


def test_an_effect_changes_the_skill_for_so_many_rolls_and_then_ends(table):
    table.do(PutEffect(("ann",), Effect("Tipsy", rounds=2, modifier=-2)))
    targets = []
    for _ in range(3):
        targets.append(table[table.contest(ann=1)].result("ann").pool.target)
    assert targets == [4, 4, 6]
    assert table.said(TABLE).count("Tipsy ends for Ann.") == 1


def test_a_pool_holds_as_many_effects_as_a_character(table):
    table.do(*(PutEffect(("ann",), Effect(f"Cheer {n}", modifier=1)) for n in range(MOST_EFFECTS)))
    assert table[table.contest(ann=1)].result("ann").pool.skill.value == 6 + MOST_EFFECTS


def test_a_hidden_contest_does_not_run_down_a_players_effect(table):
    before = table.do(PutEffect(("ann",), Effect("Tipsy", rounds=1))).view(TABLE)
    table.contest(ann=1, spy=2)
    assert table.view(TABLE) == before


@pytest.mark.parametrize(
    ("dice", "line"),
    [
        ((1, 9, 9, 9), "Jumping 6; Strength 4 = 4 dice. 1 degree: Success."),
        ((5, 9, 9, 9), "Ann rolled 5, 9, 9, 9 on real dice. 0 degrees: Failure."),
    ],
)
def test_a_secret_effect_is_in_no_ledger_that_the_table_sees(table, dice, line):
    action = table.set_up(jump("ann"))
    before = table.view(TABLE), table.said(TABLE)
    table.do(PutEffect(("ann",), Effect("Jinx", rounds=1, modifier=-2, secret=True)))
    assert (table.view(TABLE), table.said(TABLE)) == before
    table.do(Roll(action, ("ann",), dice))
    (full,), (seen,) = (
        [each for each in said if each.startswith("Ann rolled")]
        for said in (table.said(), table.said(TABLE))
    )
    assert "Jumping 6, Jinx −2 = 4" in full
    assert seen.endswith(line)
    assert "Jinx" not in formats.write(GAME.save(table.view(TABLE)))


def test_the_bar_suggests_whoever_has_gone_longest_without_acting():
    table, led = Table(GAME, GAME.sample()), []
    for _ in range(7):
        (step,) = table.moves().next()
        led.append(step.words.removesuffix(" acts"))
        table.do(step.command)
    assert led == ["Kit", "Mabel", "Bram", "Butler", "Footman 1", "Footman 2", "Kit"]


def test_the_bar_suggests_nobody_who_is_hidden_or_on_another_phone(table):
    table.contest(ogre=1)
    hosting = NARRATOR._replace(seated=frozenset({"ann", "ben"}))
    assert [step.words for step in table.moves(hosting).next()] == ["Ogre acts"]


def test_a_player_knows_the_true_odds_against_a_friend():
    moves = Table(GAME, GAME.sample()).moves(seat("kit"))
    assert {move.words: move.note for move in moves.of(moves.view["kit"])}["Against Bram"] == "92%"


@pytest.mark.parametrize(
    ("who", "difficulty", "dice", "moments"),
    [
        ("ann", 0, (1, 2, 3, 6), ["All 4 of Ann's dice score."]),
        ("ann", 0, (7, 8, 9, 20), ["Not one of Ann's 4 dice scores."]),
        ("ann", 0, (1, 2, 3, 7), []),
        ("ann", -6, (7, 8, 9), []),
        ("spy", 0, (20, 20, 20, 20), []),
    ],
)
def test_a_handful_that_all_scores_or_all_fails_is_a_moment(table, who, difficulty, dice, moments):
    table.rescore(who, attributes=Scores(Strength=4), skills=Scores(Jumping=6))
    table.do(Roll(table.set_up(jump(who, difficulty=difficulty)), (who,), dice))
    assert [line.text for line in table.lines(TABLE) if line.mark is Mark.MOMENT] == moments
