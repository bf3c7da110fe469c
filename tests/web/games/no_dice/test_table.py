"""No Dice on the card table, driven without a browser."""

from functools import partial

import pytest

from support.driver import ONLOOKER
from support.headless import Headless
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Seal
from tableside.games.no_dice.game import GAME
from tableside.games.no_dice.periods import NewPeriod
from tableside.games.no_dice.resolving import Resolve
from tableside.games.no_dice.wounds import Divide, Hurt, HurtOrHeal
from tableside.table.log.entries import Mark
from tableside.table.model.scores import Scores
from tableside.table.play.commands import NARRATOR
from tableside.web.games.no_dice.table import Table


def table(driver, actor=NARRATOR):
    return Table(driver.moves(actor), partial(driver.lines, actor))


def taps(phone, *names):
    for name in names:
        phone.tap(name, within="content")
    return phone


def moments(driver):
    return [line.text for line in driver.lines(ONLOOKER) if line.mark is Mark.MOMENT][::-1]


def test_a_character_a_target_and_the_bar_make_a_whole_action():
    phone = taps(Headless().begin(GAME), "Marit,")
    assert "Goose, 5 of 5, 1 physical and 4 mental AP, target, 6 v 8" in phone.offered()
    taps(phone, "Warden,")
    assert "Automatic: Rigging 3, Smarts +3 = 6 beats 5, and nothing competes." in phone.text
    assert "Marit beats Warden by 1 degree" in taps(phone, "Resolve for Marit").text


def test_a_new_action_takes_the_middle_from_the_last_result():
    phone = taps(
        Headless().begin(GAME), "Marit,", "Warden,", "Resolve", "Jory,", "Contest", "Goose,"
    )
    assert "Jory: to sealGoose: to sealEach side seals a number." in phone.text


def test_the_table_is_told_only_which_way_a_foes_known_action_went(driver):
    driver.do(Resolve(driver.known(who="guard")))
    assert table(driver).outcome(driver.latest)[:2] == ("Guard succeeds by 4 degrees", "+4")
    assert table(driver, ONLOOKER).outcome(driver.seen.actions[0])[:2] == (
        "Guard succeeds",
        "succeeds",
    )


def test_reveal_is_marked_as_final_in_the_bar(driver):
    contest = driver.contest()
    driver.do(*(Seal(contest, side, Bid()) for side in Side))
    phone = Headless().begin(GAME, driver.encounter)
    (final,) = (found for _, found in phone.controls() if "final" in found.get("class", ""))
    assert "Reveal" in final["data-tap"]


def test_a_token_counts_undivided_damage_and_a_foes_shows_only_their_looks(driver):
    driver.do(HurtOrHeal(("kit", "guard"), 5), Divide("guard", Scores(Strength=3, Agility=2)))
    kit = table(driver).token(driver["kit"])
    assert (kit.state, kit.doing, kit.holds) == (
        "4 of 9",
        "Divides 5",
        "3 physical and 3 mental AP",
    )
    guard = table(driver, ONLOOKER).token(driver.seen["guard"])
    assert (guard.state, guard.held) == ("badly hurt", 0)


def test_hurting_is_previewed_and_then_divided():
    phone = taps(Headless().begin(GAME), "Warden,", "Hurt or heal")
    assert "Warden: 7 of 7 → 6 of 7." in phone.text
    phone.app.send(HurtOrHeal(("warden",), 3))
    phone.open()
    taps(phone, "Take from the highest")
    assert phone.session.encounter["warden"].damage == Scores(Strength=2, Agility=1)


def test_a_fall_is_a_moment_and_a_new_period_opens_with_what_changed(driver):
    driver.do(Hurt("kit", 2), HurtOrHeal(("guard",), 999))
    falls = ["Guard is unconscious.", "Every opponent in sight is unconscious."]
    assert moments(driver) == falls
    driver.do(NewPeriod())
    assert table(driver, ONLOOKER).news() == [*falls, "Kit: 7 of 9."]
    assert table(driver.do(NewPeriod())).news() == ["Pools and Action Points have refilled."]


def test_the_bar_warns_of_what_a_new_period_would_drop(driver):
    driver.known()
    assert table(driver).warning() == ""
    driver.do(HurtOrHeal(("kit", "lou", "guard"), 9))
    assert table(driver).warning() == "A new period drops Kit: Build."


def test_an_action_saved_from_the_form_is_then_declared_in_one_tap():
    phone = taps(Headless().begin(GAME), "Jory,", "Other action")
    phone.handle("input", "f-name", "Climb")
    phone.handle("input", "f-difficulty-number", "4")
    assert "Saved on Jory" in taps(phone, "Save on Jory").text
    taps(phone, "Cancel", "Jory,", "Climb 7 v 4", "Resolve")
    assert "Jory succeeds by 3 degrees" in phone.text


@pytest.mark.parametrize(("who", "ability"), [("Marit", "Rigging"), ("Jory", "Sneaking")])
def test_the_bar_lays_out_the_moves_of_whoever_it_names(who, ability):
    phone = taps(Headless().begin(GAME), f"{who} acts")
    assert phone.is_at_table
    assert f"{who} acts the full form" in phone.offered()
    assert f"{who}: {ability}" in taps(phone, "Warden,").text
