from support.driver import ONLOOKER
from tableside.games.ghostburn.actions import Luck
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.luck import SpendLuck
from tableside.games.ghostburn.turns import EndTurn, SpendPoints, StartTurns, StopTurns
from tableside.table.dice.commands import Roll
from tableside.table.format import formats
from tableside.table.model.effects import Effect
from tableside.table.play.effect_rules import PutEffect

BURNING = Effect("Burning", rounds=2, harm=3)
JINX = Effect("Jinx", modifier=-4, secret=True)


def end_turns(group, count):
    for _ in range(count):
        group.do(EndTurn(group.encounter.turns.who))


def test_effects_on_the_roller_and_the_target_are_in_the_ledger_and_the_odds(group):
    group.do(PutEffect(("kit",), Effect("Dazed", modifier=-2)))
    group.do(PutEffect(("chief",), Effect("Smitten", to_attacks=5)))
    stakes = group.stakes("kit", "Sweet-talk", "chief")
    assert str(stakes.bonus) == "Presence 3, Persuade +2, Dazed −2, Night Chief's Smitten +5 = 8"
    assert stakes.headline == "+8 against Hard (20): 90% to succeed"


def test_an_effect_harms_as_its_bearers_turn_ends_and_says_when_it_is_over(group):
    group.do(PutEffect(("marlo", "o1"), BURNING), StartTurns())
    damage = []
    for _ in range(12):
        end_turns(group, 1)
        damage.append((group["marlo"].damage, group["o1"].damage))
    assert damage == [(0, 0), (3, 0), (3, 0), (3, 3), (3, 3), (6, 3), (6, 3), *[(6, 6)] * 5]
    ended = [line for line in group.said(ONLOOKER) if "ends" in line]
    assert ended == ["Burning ends for Marlo.", "Burning ends for Orderly 1."]


def test_an_effect_put_on_before_its_bearer_acts_has_that_turn_as_its_first(group):
    group.do(StartTurns(), PutEffect(("kit",), BURNING))
    end_turns(group, 1)
    assert (group["kit"].damage, group["kit"].effects[0].rounds) == (3, 1)
    group.do(StopTurns(harm_lands=True))
    assert (group["kit"].damage, group["kit"].effects) == (6, ())


def test_an_effect_put_on_in_its_bearers_turn_starts_with_their_next(group):
    group.do(StartTurns(), SpendPoints("kit"), PutEffect(("kit",), BURNING))
    end_turns(group, 1)
    assert (group["kit"].damage, group["kit"].effects[0].rounds) == (0, 2)
    end_turns(group, 4)
    assert (group["kit"].damage, group["kit"].effects[0].rounds) == (3, 1)


def test_an_effect_runs_down_harmlessly_on_a_device_with_no_hit_points(group):
    group.do(PutEffect(("vault",), BURNING), StartTurns())
    end_turns(group, 8)
    assert (group["vault"].damage, group["vault"].effects) == (0, ())


def test_a_secret_effect_changes_the_outcome_but_no_number_that_the_table_sees(group):
    action = group.set_up("kit", "Scan")
    before = group.seen, group.said(ONLOOKER)
    group.do(PutEffect(("kit",), JINX))
    assert (group.seen, group.said(ONLOOKER)) == before

    group.do(Roll(action, dice=(5, 6)))
    group.do(SpendLuck(action, Luck.BONUS))
    assert group.said()[-2:] == [
        "Kit: Scan. Rolled 5 and 6, Awareness +3, Jinx −4 = 10. Static: Moderate (14). Fade.",
        "Kit spends Luck for +2, making 12. Fade.",
    ]
    assert group.said(ONLOOKER)[-2:] == [
        "Kit: Scan. Rolled 5 and 6, Awareness +3 = 14. Static: Moderate (14). Fade.",
        "Kit spends Luck for +2, making 16. Fade.",
    ]
    assert "Jinx" not in formats.write(GAME.save(group.seen))
