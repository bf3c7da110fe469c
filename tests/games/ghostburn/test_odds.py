from collections import Counter
from fractions import Fraction
from random import Random

import icepool
import pytest
from icepool import d10

from tableside.games.ghostburn import chances, opposed_chances
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.levels import Mode
from tableside.games.ghostburn.stakes import Stakes
from tableside.games.ghostburn.tricks import Plan
from tableside.table.dice.commands import Act
from tableside.table.model.ledger import Ledger, Term
from tableside.table.play.commands import NARRATOR

DLS = (8, 14, 20, 26, 32)
NAMES = ("Glitch", "Fade", "Success", "Cool Success")
TWO_D10 = 2 @ d10


def static(bonus, dl):
    def rank(dice):
        ranges_above = (dice + bonus - dl) // 6
        return 3 if dice == 20 else min(max(2 + ranges_above, 0), 3)

    return TWO_D10.map(rank)


def opposed(bonus, threat):
    def rank(ours, theirs):
        margin = ours + bonus - theirs - threat
        if ours == 20 or margin >= 6:
            return 3
        return 2 if margin > 0 else 1 if margin == 0 else 0

    return icepool.map(rank, TWO_D10, TWO_D10)


def four(die):
    return tuple(die.probability(rank) for rank in range(4))


def stakes(bonus, against, **rest):
    return Stakes(Ledger.of(Term("Bonus", bonus)), Term("Against", against), **rest)


@pytest.mark.parametrize("dl", DLS)
def test_every_dl_equals_icepool(dl):
    for bonus in range(-25, 45):
        assert chances(bonus, dl) == four(static(bonus, dl))


@pytest.mark.parametrize("threat", range(1, 21))
def test_opposed_rolls_equal_icepool(threat):
    for bonus in (-99, -20, *range(21), 40, 99):
        assert opposed_chances(bonus, threat) == four(opposed(bonus, threat))


def test_chances_are_fractions():
    assert {type(chance) for chance in (*chances(0, 32), *opposed_chances(0, 20))} == {Fraction}


@pytest.mark.parametrize("dl", [0, 2, 15, 38])
def test_a_number_that_is_no_dl_is_refused(dl):
    with pytest.raises(ValueError, match=f"{dl} is not a Difficulty Level"):
        chances(3, dl)


@pytest.mark.parametrize(("mode", "step"), [(Mode.UPGRADED, 1), (Mode.DOWNGRADED, -1)])
def test_upgraded_and_downgraded_odds_equal_icepool(mode, step):
    for ours, theirs in [
        (stakes(5, 20, mode=mode), static(5, 20)),
        (stakes(5, 9, mode=mode, opposed=True), opposed(5, 9)),
    ]:
        assert ours.odds == dict(zip(NAMES, four((theirs + step).clip(0, 3)), strict=True))


def test_basic_odds_are_those_of_reaching_the_number():
    assert stakes(5, 20, mode=Mode.BASIC).odds["Success"] == (TWO_D10 >= 15).probability(True)
    assert stakes(0, 32, mode=Mode.BASIC).odds["Success"] == Fraction(1, 100)
    contest = stakes(3, 3, mode=Mode.BASIC, opposed=True)
    assert contest.odds["Success"] == (TWO_D10 >= TWO_D10).probability(True)


@pytest.mark.parametrize(("trick", "expected"), [(0, static(5, 14)), (4, opposed(4, 4))])
def test_rolled_dice_follow_the_odds(trick, expected):
    scene, rng, rolls = GAME.sample(), Random(1), 2000
    roll = Act(Plan("kit", scene.tricks[trick], "o1"))
    seen = Counter(
        GAME.apply(scene, roll, NARRATOR, rng).encounter.actions[0].outcome for _ in range(rolls)
    )
    pairs = zip(NAMES, four(expected), strict=True)
    chi_squared = sum((seen[name] - rolls * p) ** 2 / (rolls * p) for name, p in pairs)
    assert chi_squared < 16.27  # Three degrees of freedom, at p = 0.001.
