import pytest

from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.tricks import Trick
from tableside.table.dice.commands import Act


def test_published_marks_of_30_hit_points(group):
    juno = group.encounter["juno"]
    assert (juno.max_hit_points, list(juno.marks.values())) == (30, [15, 8, 4, 0])


def test_published_marks_of_threat_13(group):
    group.rescore("chief", threat=13)
    chief = group.encounter["chief"]
    assert (chief.max_hit_points, chief.marks) == (65, {"Hurt": 33, "Defeated": 7})


@pytest.mark.parametrize(
    ("left", "mark", "physical", "other"),
    [
        (16, None, 14, 14),
        (15, "Wounded", 20, 14),
        (8, "Severely Wounded", 20, 14),
        (4, "Death's Door", 20, 20),
        (0, "Dying", 20, 20),
    ],
)
def test_only_the_worst_mark_shifts_the_dl(group, left, mark, physical, other):
    group.do(HurtOrHeal(("juno",), 30 - left))
    assert group.encounter["juno"].mark == mark
    assert group.stakes("juno", "Shove", "o1").level == physical
    assert group.stakes("juno", "Scan").level == other


def test_wounds_do_not_change_an_opposed_roll(group):
    before = group.stakes("juno", "Sneak", "o1")
    group.do(HurtOrHeal(("juno",), 28))
    group.do(HurtOrHeal(("o1",), 10))
    assert group.stakes("juno", "Sneak", "o1") == before


def test_a_hurt_npc_is_hindered_and_a_defeated_one_cannot_roll(group):
    group.do(HurtOrHeal(("o1",), 10))
    assert group.stakes("o1", Trick("Grab"), level=Level.EASY).level is Level.MODERATE
    group.do(HurtOrHeal(("o1",), 8))
    for plan in (group.plan("o1", Trick("Grab")), group.plan("kit", "Sneak", "o1")):
        assert group.refusal(Act(plan)) == "Orderly 1 is Defeated, and cannot roll."


def test_hit_points_stay_between_0_and_the_maximum(group):
    group.do(HurtOrHeal(("juno",), 99))
    group.do(HurtOrHeal(("juno",), 5, heals=True))
    assert group.said()[-1] == "Juno heals 5: 5 of 30 hit points, Severely Wounded."
    group.do(HurtOrHeal(("juno",), 99, heals=True))
    assert group.encounter["juno"].hit_points == 30
    assert (
        group.refusal(HurtOrHeal(("juno",), -3)) == "The amount: -3 is not a number from 1 to 999."
    )


def test_the_gm_can_set_any_maximum(group):
    assert "has no hit points" in group.refusal(HurtOrHeal(("vault",), 1))
    group.rescore("vault", set_max_hit_points=1)
    assert group.encounter["vault"].mark is None
    group.do(HurtOrHeal(("vault",), 1))
    assert group.encounter["vault"].mark == "Defeated"


def test_healing_is_logged_as_what_was_regained(group):
    group.do(HurtOrHeal(("juno",), 15))
    group.do(HurtOrHeal(("juno",), 50, heals=True))
    assert group.said()[-1] == "Juno heals 15: 30 of 30 hit points."
