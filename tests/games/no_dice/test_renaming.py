"""What a character keeps when their sheet is edited, or when they are kept for reuse."""

from dataclasses import replace

from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Reveal, Seal
from tableside.table.model.scores import Scores
from tableside.table.play.cast import Edit


def rename_dodge(driver, *, dropping=0):
    *others, dodge = driver["kit"].sheet.abilities
    abilities = (*others[dropping:], replace(dodge, name="Evade"))
    driver.do(Edit(replace(driver["kit"], sheet=replace(driver["kit"].sheet, abilities=abilities))))


def sealed(driver):
    contest = driver.contest()
    driver.do(Seal(contest, Side.SCORE, Bid(Scores(Dodge=2))))
    driver.do(Seal(contest, Side.DIFFICULTY, Bid(Scores(Dodge=1))))
    return contest


def test_a_renamed_ability_stays_spent(driver):
    driver.do(Reveal(sealed(driver)))
    rename_dodge(driver, dropping=1)
    assert driver["kit"].left("Evade") == 0


def test_a_bid_sealed_under_the_old_name_is_paid_under_the_new(driver):
    contest = sealed(driver)
    rename_dodge(driver)
    driver.do(Reveal(contest))
    assert (driver["kit"].left("Evade"), driver["guard"].left("Dodge")) == (0, 1)
    assert driver[contest].plan.ability == "Evade"
