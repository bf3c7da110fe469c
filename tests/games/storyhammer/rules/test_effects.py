"""Effects in StoryHammer: each ruling, and what the table is told."""

from dataclasses import replace

from games.storyhammer.playing import CLUB, HIT, MISS, Play, attack, foe, lead, plan
from support.driver import ONLOOKER
from tableside.games.storyhammer.columns import LAYOUT
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.vim import Life
from tableside.games.storyhammer.rules.downtime import PassTime
from tableside.games.storyhammer.rules.drawing import Overrule
from tableside.games.storyhammer.rules.rounds import StartRounds, StopRounds
from tableside.table.model.effects import Effect
from tableside.table.play.effect_rules import PutEffect

POISON = Effect("Poison", rounds=3, harm=2)
FANG = (replace(CLUB, percent=10, effect=POISON),)


def poisoning(**isa):
    return Play(lead("Isa", set_max_vim=30, **isa), foe("Ox", attacks=FANG))


def bitten(play, resistance=MISS):
    return play.declare(attack("ox", "isa")).resolve().strike("ox", HIT, resistance).end_stage()


def state(play):
    return play["isa"].vim.clot, [effect.rounds for effect in play["isa"].effects]


def rounds(play, count):
    return [state(play.resolve().end_stage()) for _ in range(count)]


def test_a_timed_effect_on_the_dead_ends_with_the_round():
    play = poisoning().do(PutEffect(("isa",), replace(POISON, harm=99)), StartRounds())
    assert play.resolve().end_stage()["isa"].is_dead
    assert play["isa"].effects == ()


def test_a_carried_effect_starts_as_the_blow_lands_and_hurts_in_each_later_round():
    play = poisoning().declare(attack("ox", "isa")).resolve().strike("ox")
    assert state(play) == (0, [])
    assert state(play.end_stage()) == (3, [3])
    assert rounds(play, 4) == [(5, [2]), (7, [1]), (9, []), (9, [])]
    assert play.said(ONLOOKER).count("Poison ends for Isa.") == 1
    assert play.said().count("Isa tries to resist Club.") == 1


def test_a_carried_effect_needs_some_trauma_to_get_through():
    assert state(bitten(poisoning(), resistance=(10, 2))) == (0, [])


def test_the_same_effect_again_runs_on_with_its_full_count_from_the_next_round():
    play = bitten(poisoning())
    assert rounds(play, 1) == [(5, [2])]
    assert state(bitten(play)) == (10, [3])
    assert rounds(play, 3) == [(12, [2]), (14, [1]), (16, [])]


def test_an_effect_from_before_the_fight_or_between_two_runs_from_the_first_round():
    play = poisoning().do(PutEffect(("isa",), POISON), StartRounds())
    assert rounds(play, 1) == [(2, [2])]
    play.do(StopRounds(), PutEffect(("isa",), POISON), StartRounds())
    assert rounds(play, 1) == [(4, [2])]


def test_an_effects_trauma_to_a_condition_never_kills_and_to_clot_it_can():
    play = Play(lead("Isa"), lead("Tam"))
    play.do(PutEffect(("isa",), Effect("Gas", harm=20, condition="Slumber")))
    play.do(PutEffect(("tam",), Effect("Acid", harm=20)), StartRounds()).resolve().end_stage()
    assert (dict(play["isa"].vim.conditions), play["isa"].life) == (
        {"Slumber": 7},
        Life.UNCONSCIOUS,
    )
    assert (play["tam"].is_dead, play["tam"].vim.excess) == (True, 12)
    assert play.resolve().end_stage()["tam"].vim.excess == 12


def test_modifiers_count_in_their_own_draws_and_in_attacks_on_them():
    play = Play(lead("Isa"), foe("Ox"))
    play.do(PutEffect(("isa",), Effect("Prone", modifier=2, to_attacks=-1)))
    assert play.propose(plan("isa")).ledgers("isa") == ["Target 7, Prone +2 = 9"]
    assert play.propose(attack("ox", "isa")).ledgers("ox") == ["Target 7, Isa's Prone −1 = 6"]
    assert play.draw("ox", HIT).action("ox").resistance.target == 12


def test_overruling_a_lone_hit_takes_its_effect_back():
    play = poisoning().do(PutEffect(("isa",), replace(POISON, rounds=1)))
    assert state(play.propose(attack("ox", "isa")).strike("ox")) == (3, [3])
    assert state(play.do(Overrule(play.id("ox"), (Grade.MISS,)))) == (0, [1])


def test_a_secret_effect_moves_a_players_difficulty_without_being_named():
    curse = Effect("Curse", rounds=1, harm=1, modifier=1, secret=True)
    play = Play(lead("Isa")).do(PutEffect(("isa",), curse)).act(plan("isa"), HIT)
    assert str(play.seen.actions[0].hands[0].difficulty) == "Base difficulty 8"
    play.do(StartRounds()).resolve().end_stage()
    assert sum("Curse" in line for line in play.said()) == 4
    assert "Curse" not in str(play.said(ONLOOKER))
    assert "Isa drew 9 2. Base difficulty 8. Success." in play.said(ONLOOKER)


def test_a_spreadsheet_may_call_immediate_range_touch_or_internal():
    kind = LAYOUT.slot("Attack 1 range").kind
    assert [kind.read(word) for word in ("touch", "Internal", "x long", "any")] == [
        *(Range.IMMEDIATE, Range.IMMEDIATE, Range.X_LONG, None)
    ]


def test_passing_time_counts_effects_down_by_ten_rounds_a_minute():
    play = poisoning()
    for effect in (POISON, Effect("Dazed", rounds=25), Effect("Prone")):
        play.do(PutEffect(("isa",), effect))
    assert state(play.do(PassTime(("isa",), minutes=1))) == (0, [15, None])
    assert play.said()[-1] == "Poison ends for Isa."
    assert state(play.do(PassTime(("isa",), minutes=60))) == (0, [None])


def test_a_weak_effect_on_a_strong_one_changes_nothing_about_how_it_runs():
    play = poisoning().do(PutEffect(("isa",), Effect("Poison", 5, 4)))
    assert state(bitten(play)) == (3 + 4, [4])
    assert rounds(play, 5) == [(11, [3]), (15, [2]), (19, [1]), (23, []), (23, [])]


def test_an_effect_put_on_before_the_first_draw_has_that_round_as_its_first():
    play = poisoning().declare(plan("isa")).resolve()
    play.do(PutEffect(("isa",), Effect("Early", 1, 1))).draw("isa", HIT)
    play.do(PutEffect(("isa",), Effect("Late", 1, 5)))
    assert state(play.end_stage()) == (1, [1])
    assert rounds(play, 1) == [(6, [])]


def test_an_effect_from_a_lone_blow_in_declare_still_waits_for_the_next_round():
    play = poisoning().do(StartRounds()).propose(attack("ox", "isa")).strike("ox")
    assert rounds(play, 1) == [(3, [3])]


def test_the_end_of_a_fight_asks_about_an_effect_that_its_last_blow_starts():
    play = poisoning().declare(attack("ox", "isa")).resolve()
    assert not next(m for m in play.moves() if m.words == "End the fight").form
    play.strike("ox")
    assert next(m for m in play.moves() if m.words == "End the fight").form
    assert state(play.do(StopRounds(harm_lands=True))) == (3 + 3 * 2, [])


def test_the_rest_of_a_renewed_effect_includes_the_round_that_was_cut_short():
    play = bitten(poisoning()).declare(attack("ox", "isa")).resolve().strike("ox")
    assert state(play.do(StopRounds(harm_lands=True))) == (3 + 3 + 2 + 3 * 2, [])


def test_dormancy_is_a_rest_and_a_day_awake_is_not():
    play = poisoning().do(PutEffect(("isa",), Effect("Shaken", until_rest=True)))
    assert play.do(PassTime(("isa",), minutes=24 * 60))["isa"].effects
    assert not play.do(PassTime(("isa",), minutes=8 * 60, dormant=True))["isa"].effects
