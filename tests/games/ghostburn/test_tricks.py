from dataclasses import replace

import pytest

from tableside.games.ghostburn.actions import Luck
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.group_tricks import ForgetTrick, SaveTrick
from tableside.games.ghostburn.levels import Grade, Level, Mode, grade_at, grade_by
from tableside.games.ghostburn.luck import RestoreLuck, SpendLuck
from tableside.games.ghostburn.tricks import Basis, Trick
from tableside.table.dice.commands import Act, Overrule, Roll
from tableside.table.model.ledger import Term


def talk(level=Level.HARD, mode=Mode.NORMAL):
    """Kit adds 5 to this."""
    return Trick("Talk", "Presence", "Persuade", Basis.STATIC, level, mode=mode)


@pytest.mark.parametrize(
    ("level", "total", "outcome"),
    [
        (Level.HARD, 27, "Cool Success"),
        (Level.HARD, 24, "Success"),
        (Level.HARD, 16, "Fade"),
        (Level.HARD, 10, "Glitch"),
        (Level.MODERATE, 15, "Success"),
    ],
)
def test_published_totals(level, total, outcome):
    assert grade_at(total, level) == outcome


def test_38_is_above_extreme():
    assert [grade_at(total, Level.EXTREME) for total in (37, 38)] == ["Success", "Cool Success"]


def test_the_trivial_range_is_a_fade_at_easy():
    assert {grade_at(total, Level.EASY) for total in range(2, 8)} == {"Fade"}


def test_published_luck_lifts_a_fade_against_hard_wits(group):
    rolled = group.roll("kit", "Sweet-talk", "chief", dice=(3, 9))
    assert group.said()[-1] == (
        "Kit: Sweet-talk on Night Chief. Rolled 3 and 9, Presence +3, Persuade +2 = 17. "
        "Night Chief's Wits: Hard (20). Fade."
    )
    group.do(SpendLuck(rolled.id, Luck.BONUS))
    assert group.said()[-1] == "Kit spends Luck for +3, making 20. Success."
    assert (group.latest.outcome, group.encounter["kit"].luck) == ("Success", 2)


def test_published_opposed_roll_of_12_against_9(group):
    assert group.roll("kit", "Sneak", "o1", dice=(3, 5, 1, 4)).outcome == "Success"
    assert "= 12. The GM rolled 1 and 4, Orderly 1's Threat +4 = 9." in group.said()[-1]


def test_opposed_margins():
    outcomes = [grade_by(margin) for margin in (-1, 0, 1, 5, 6)]
    assert outcomes == ["Glitch", "Fade", "Success", "Success", "Cool Success"]


def test_only_the_players_two_tens_are_special(group):
    assert group.roll("kit", talk(Level.EXTREME), dice=(10, 10)).outcome == "Cool Success"
    assert group.roll("kit", "Sneak", "chief", dice=(10, 10, 10, 10)).outcome == "Cool Success"
    assert group.roll("juno", "Sneak", "o1", dice=(10, 9, 10, 10)).outcome == "Success"


@pytest.mark.parametrize(
    ("mode", "dice", "outcome"),
    [
        (Mode.UPGRADED, (1, 1), "Fade"),
        (Mode.UPGRADED, (10, 10), "Cool Success"),
        (Mode.DOWNGRADED, (1, 1), "Glitch"),
        (Mode.DOWNGRADED, (7, 8), "Fade"),
        (Mode.DOWNGRADED, (10, 10), "Success"),
        (Mode.BASIC, (7, 7), "Failure"),
        (Mode.BASIC, (7, 8), "Success"),
        (Mode.BASIC, (10, 10), "Success"),
    ],
)
def test_kinds_of_roll(group, mode, dice, outcome):
    assert group.roll("kit", talk(mode=mode), dice=dice).outcome == outcome


def test_one_each_of_skill_gear_and_aug_adds_to_the_ability(group):
    stakes = group.stakes("marlo", "Crack", "vault", gear="Patched deck", aug="Wrist jack")
    assert str(stakes.bonus) == "Intelligence 5, Hacking +3, Patched deck +2, Wrist jack +1 = 11"
    assert stakes.level is Level.SEVERE


@pytest.mark.parametrize(
    ("shifts", "level", "overshoot"),
    [((1, 1), 32, 0), ((1, 1, 1), 32, 1), ((-4,), 8, -2), ((5, -4), 26, 0)],
)
def test_shifts_stack_before_the_dl_is_kept_on_the_ladder(group, shifts, level, overshoot):
    stakes = group.stakes("kit", talk(), shifts=tuple(Term("Shift", n) for n in shifts))
    assert (stakes.level, stakes.overshoot) == (level, overshoot)


def test_the_gm_can_replace_any_dl_and_the_log_says_so(group):
    group.roll("kit", "Sweet-talk", "chief", level=Level.EASY, dice=(1, 2))
    assert group.said()[-1].endswith("= 8. Set by the GM: Easy (8). Success.")


def test_a_missing_trait_is_not_invented(group):
    group.do(Act(group.plan("kit", "Sweet-talk", "vault")))
    assert not group.latest.dice
    assert "difficulty first" in group.refusal(Roll(group.latest.id))


def test_an_npc_adds_threat_and_has_no_luck(group):
    rolled = group.roll("chief", Trick("Baton"), "kit", level=Level.HARD, dice=(2, 3))
    assert (rolled.stakes.total(rolled.dice), rolled.outcome) == (14, "Fade")
    assert group.refusal(SpendLuck(rolled.id, Luck.BONUS)) == "Night Chief has no Luck to spend."
    assert "DL that the GM picks" in group.refusal(Act(group.plan("chief", "Sneak", "kit")))
    assert "cannot roll" in group.refusal(Act(group.plan("vault", Trick("Zap"))))


def test_luck_adds_2_without_the_favored_skill(group):
    group.do(SpendLuck(group.roll("kit", "Sneak", "o1", dice=(1, 1, 2, 2)).id, Luck.BONUS))
    assert group.said()[-1] == "Kit spends Luck for +2, making 8. Fade."


def test_luck_turns_only_a_glitch_into_a_fade_and_only_once(group):
    fade = group.roll("kit", talk(), dice=(5, 5))
    assert "Only a Glitch" in group.refusal(SpendLuck(fade.id, Luck.FADE))
    glitch = group.roll("kit", talk(mode=Mode.DOWNGRADED), dice=(5, 5))
    group.do(SpendLuck(glitch.id, Luck.FADE))
    assert group.latest.outcome == "Fade"
    assert "Only one Luck point" in group.refusal(SpendLuck(glitch.id, Luck.BONUS))


def test_luck_runs_out_until_the_group_next_meets(group):
    assert "after the roll" in group.refusal(SpendLuck(group.set_up("kit", "Scan"), Luck.FADE))
    group.do(SpendLuck(group.roll("juno", "Scan", dice=(1, 1)).id, Luck.FADE))
    again = SpendLuck(group.roll("juno", "Scan", dice=(1, 1)).id, Luck.FADE)
    assert group.refusal(again) == "Juno has no Luck to spend."
    group.do(RestoreLuck())
    assert group.encounter["juno"].luck == 1
    assert "no longer on the table" in group.refusal(again)


def test_a_roll_keeps_its_numbers_when_a_sheet_changes(group):
    rolled = group.roll("kit", "Sweet-talk", "chief", dice=(3, 9))
    group.change("chief", sheet=group.encounter["vault"].sheet)
    group.do(SpendLuck(rolled.id, Luck.BONUS))
    assert (group.latest.stakes.level, group.latest.outcome) == (20, "Success")


def test_the_gm_waives_and_overrules(group):
    group.do(Overrule(group.set_up("kit", "Scan"), "kit", Grade.SUCCESS))
    assert group.said()[-1] == "Kit: Scan. The GM waives the roll: Success."
    assert "already has a result" in group.refusal(Roll(group.latest.id))
    rolled = group.roll("kit", "Scan", dice=(9, 9))
    assert "outcomes are Glitch" in group.refusal(Overrule(rolled.id, "kit", Grade.FAILURE))
    group.do(Overrule(rolled.id, "kit", Grade.GLITCH))
    assert group.said()[-1] == "Kit: Scan. The GM overrules the roll: Glitch."
    assert "has ruled" in group.refusal(SpendLuck(rolled.id, Luck.FADE))


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ((0, 5), "A d10: 0 is not a number from 1 to 10."),
        ((5, 11), "A d10: 11 is not a number from 1 to 10."),
        ((1, 2, 3, 4), "This roll is 2 dice, not 4."),
    ],
)
def test_impossible_dice_are_refused(group, dice, reason):
    assert group.refusal(Roll(group.set_up("kit", "Scan"), dice=dice)) == reason


def test_saving_a_trick_replaces_its_namesake_in_place(group):
    before = group.encounter.tricks
    harder = replace(before[1], level=Level.SEVERE)
    group.do(SaveTrick(harder))
    group.do(ForgetTrick("Sweet-talk"))
    assert group.encounter.tricks == (harder, *before[2:])


def test_saved_tricks_go_on_to_the_next_encounter(group):
    sequel = GAME.sequel(group.encounter, "The next job")
    assert (sequel.tricks, sequel.cast) == (group.encounter.tricks, group.encounter.protagonists)
