"""What a character keeps when their sheet is edited, or when they are kept for reuse."""

from dataclasses import replace

from support.headless import Headless
from tableside.games.no_dice.bids import Bid, Side
from tableside.games.no_dice.contests import Reveal, Seal
from tableside.table.cast import Edit
from tableside.table.scores import Scores


def rename_dodge(table, *, dropping=0):
    *others, dodge = table["kit"].sheet.abilities
    abilities = (*others[dropping:], replace(dodge, name="Evade"))
    table.do(Edit(replace(table["kit"], sheet=replace(table["kit"].sheet, abilities=abilities))))


def sealed(table):
    contest = table.contest()
    table.do(Seal(contest, Side.SCORE, Bid(Scores(Dodge=2))))
    table.do(Seal(contest, Side.DIFFICULTY, Bid(Scores(Dodge=1))))
    return contest


def test_a_renamed_ability_stays_spent(table):
    table.do(Reveal(sealed(table)))
    rename_dodge(table, dropping=1)
    assert table["kit"].left("Evade") == 0


def test_a_bid_sealed_under_the_old_name_is_paid_under_the_new(table):
    contest = sealed(table)
    rename_dodge(table)
    table.do(Reveal(contest))
    assert (table["kit"].left("Evade"), table["guard"].left("Dodge")) == (0, 1)
    assert table[contest].plan.ability == "Evade"


def test_a_kept_character_keeps_their_fate(table):
    phone = Headless().begin(table.game, table.encounter)
    phone.open("cast")
    phone.tap("Keep Kit")
    phone.open("kept")
    phone.tap("Add Kit")
    assert phone.session.encounter.cast[-1].left("Fate") == 2
