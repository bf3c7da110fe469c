"""No Dice's aiming, outcomes and saved actions, as the table is given them."""

from dataclasses import replace

import pytest

from support.driver import ONLOOKER, alone, seat
from tableside.games.no_dice import defaults, outcomes
from tableside.games.no_dice.actions import Plan, Ruling
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Reveal, Seal
from tableside.games.no_dice.declaring import Declare
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.presets import to_save
from tableside.games.no_dice.resolving import Resolve, Rule
from tableside.games.no_dice.sheets import Ability, SavedAction
from tableside.games.no_dice.terms import Knowledge
from tableside.games.no_dice.wounds import Divide, Hurt, HurtOrHeal
from tableside.table.log.entries import Mark
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit, Hide
from tableside.table.play.commands import NARRATOR
from tableside.table.play.life_cycle import Drop
from tableside.table.play.saved_actions import Keep


def moments(driver):
    return [line.text for line in driver.lines(ONLOOKER) if line.mark is Mark.MOMENT][::-1]


def revealed(driver, score, difficulty, **plan):
    contest = driver.contest(**plan)
    for side, number in zip(Side, (score, difficulty), strict=True):
        driver.do(Seal(contest, side, Bid(number=number)))
    driver.do(Reveal(contest))
    return contest


def test_an_unseen_declaration_leaves_the_table_looking_where_it_was(driver):
    build = driver.do(Hide("guard", True)).known()
    driver.known(who="guard")
    assert driver.seen.latest == (build,)


def test_a_player_aims_with_their_own_score_and_the_gm_sets_the_rest(driver):
    moves = driver.moves(seat("kit"))
    craft = moves.of(moves.view["kit"])[0]
    aimed = moves.aimed(craft, moves.view["guard"])
    assert aimed.note == "6 v ?"
    assert driver.do(aimed.command, by=seat("kit")).due(NARRATOR) == ["Set the difficulty"]


def test_a_player_with_their_own_phone_has_their_character_at_hand_until_someone_acts(driver):
    assert next(driver.moves(seat("kit")).next()).aim.by == ("kit",)
    driver.known(who="lou")
    assert next(driver.moves(seat("kit")).next()).aim is None


@pytest.mark.parametrize(
    ("who", "against", "score", "sentence", "favour"),
    [
        ("kit", "guard", 5, "Kit beats Guard by 2 degrees", 1),
        ("guard", "kit", 4, "Guard beats Kit by 1 degree", -1),
        ("guard", "kit", 1, "Guard loses to Kit by 2 degrees", 1),
        ("kit", "lou", 5, "Kit beats Lou by 2 degrees", 0),
        ("kit", "guard", 3, "Kit ties with Guard", 0),
        ("kit", "", 0, "Kit fails by 3 degrees", -1),
    ],
)
def test_an_action_closes_with_one_sentence(driver, who, against, score, sentence, favour):
    contest = revealed(driver, score, 3, who=who, against=against)
    told = outcomes.outcome(driver.seen, driver.seen.action(contest))
    assert (told.sentence, told.favour) == (sentence, favour)


@pytest.mark.parametrize(
    ("amount", "undivided", "damage"),
    [(1, 1, {"Strength": 3, "Agility": 1}), (4, 0, {"Strength": 1, "Agility": 1}), (999, 0, {})],
)
def test_healing_takes_back_undivided_damage_and_then_mends_the_worst(
    driver, amount, undivided, damage
):
    driver.do(Hurt("kit", 4), Divide("kit", Scores(Strength=3, Agility=1)), Hurt("kit", 2))
    kit = driver.do(HurtOrHeal(("kit",), amount, heals=True))["kit"]
    assert (kit.undivided, kit.damage) == (undivided, Scores(damage))


def test_whoever_came_off_worse_can_be_hurt_from_the_action(driver):
    contest = revealed(driver, 5, 3)
    assert "Hurt Guard" in [move.words for move in driver.moves().about(driver[contest])]
    driver.do(Rule(contest, Ruling(outcome=-1)))
    assert "Hurt Kit" in [move.words for move in driver.moves(alone("kit")).about(driver[contest])]


def test_a_players_sheet_never_keeps_what_applies_to_their_contest(driver):
    plan = Plan("kit", "Slip by", "guard", Knowledge.UNKNOWN, "Dodge", "Agility")
    assert to_save(driver["kit"], plan, None) == SavedAction(
        "Slip by", Knowledge.UNKNOWN, opposed=True
    )
    assert to_save(driver["guard"], plan, None).ability == "Dodge"


def test_a_saved_action_follows_its_abilitys_new_name(driver):
    driver.do(Keep("guard", SavedAction("Dodge", ability="Dodge", stat="Agility")))
    sheet = driver["guard"].sheet
    sheet = replace(sheet, abilities=(*sheet.abilities[:2], Ability("Duck", 2, "Agility")))
    (saved,) = driver.do(Edit(replace(driver["guard"], sheet=sheet)))["guard"].sheet.saved
    assert (saved.name, saved.ability) == ("Duck", "Duck")


@pytest.mark.parametrize("ending", [Drop, Resolve])
@pytest.mark.parametrize("undone", [False, True])
def test_a_default_name_tells_of_no_ability_once_scores_are_closed(driver, ending, undone):
    driver.do(Edit(replace(driver["guard"], open_scores=True)))
    plan = replace(defaults.plan(driver["guard"]), against="kit")
    driver.do(Declare(plan, Bid(number=2)))
    assert "Guard: Craft (Carpentry), against Kit" in driver.told()[0]
    driver.do(ending(driver.latest.id))
    if undone:
        for _ in range(3):
            driver.undo()
    else:
        driver.do(Edit(replace(driver["guard"], open_scores=False)))
    assert "Declared: Guard: Action, against Kit." in driver.told()
    assert "Craft" not in f"{driver.told()}{driver.seen.actions}"


def test_the_end_is_marked_only_once_a_whole_side_is_down(driver):
    assert moments(driver.do(Hurt("kit", 9))) == ["Kit is unconscious."]
    assert moments(driver.do(Hurt("lou", 9)))[-1] == "The whole party is unconscious."


def test_a_hidden_foe_is_not_given_away_by_a_fight_that_fails_to_end(new_driver):
    driver = new_driver(GAME.sample()).do(Hide("goose", True), HurtOrHeal(("warden",), 99))
    assert moments(driver)[-1] == "Every opponent in sight is unconscious."
