from collections import defaultdict
from random import Random

import pytest

from tableside.games.ghostburn.levels import Grade, Level
from tableside.games.ghostburn.scene import GM
from tableside.games.ghostburn.tricks import Trick
from tableside.games.ghostburn.turns import EndTurn, SitEarlier, SpendPoints, StartTurns
from tableside.table.dice.commands import Act, Overrule, Roll
from tableside.table.play.cast import Remove


def test_players_go_in_seat_order_and_the_gm_last(group):
    group.do(SitEarlier("juno"))
    group.do(StartTurns())
    for seat in ("kit", "juno", "marlo", GM):
        group.do(EndTurn(seat))
    assert group.said()[-2:] == [
        "Round 1: it is the GM's turn.",
        "Round 2 begins, with Kit's turn.",
    ]


def test_ending_a_turn_twice_skips_nobody(group):
    group.do(StartTurns())
    group.do(EndTurn("kit"))
    assert group.refusal(EndTurn("kit")) == "That turn is not under way."


def test_action_points_that_are_not_there_cannot_be_spent(group):
    group.do(StartTurns())
    waiting = group.set_up("kit", "Crack", "vault")
    group.do(SpendPoints("kit", 2))
    for command in (
        Roll(waiting),
        Overrule(waiting, "kit", Grade.SUCCESS),
        Act(group.plan("kit", "Crack", "vault"), replacing=(waiting,)),
        SpendPoints("kit", 2),
    ):
        assert group.refusal(command) == "Too few action points: that takes 2, and Kit has 1."
    assert group.refusal(SpendPoints("juno")) == "It is not Juno's turn."


def test_a_roll_out_of_turn_is_free(group):
    group.do(StartTurns())
    group.roll("marlo", "Crack", "vault", dice=(1, 2))
    group.do(EndTurn("kit"))
    assert group.encounter.action_points("marlo") == 3


def test_each_npc_has_its_own_points_on_the_gms_turn(group):
    group.do(StartTurns())
    for seat in ("kit", "marlo", "juno"):
        group.do(EndTurn(seat))
    group.roll("o1", Trick("Grab", cost=2), level=Level.EASY, dice=(1, 2))
    assert [group.encounter.action_points(who) for who in ("o1", "o2", "kit")] == [1, 3, None]


def test_someone_who_leaves_passes_the_turn_on_and_takes_their_rolls(group):
    group.do(StartTurns())
    group.set_up("kit", "Scan")
    group.set_up("juno", "Shove", "o1")
    group.do(Remove("kit"))
    group.do(Remove("o1"))
    assert (group.encounter.turns.who, group.encounter.actions) == ("marlo", ())


@pytest.mark.parametrize("seed", range(20))
def test_everyone_has_one_turn_a_round_however_the_seats_change(group, seed):
    rng, rounds = Random(seed), defaultdict(list)
    group.do(StartTurns())
    while (turns := group.encounter.turns).round <= 3:
        rounds[turns.round].append(turns.who)
        for _ in range(rng.randrange(3)):
            group.do(SitEarlier(rng.choice(group.encounter.seats[1:-1])))
        group.do(EndTurn(turns.who))
    assert [sorted(each) for each in rounds.values()] == [[GM, "juno", "kit", "marlo"]] * 3


def test_someone_who_leaves_after_a_change_of_seats_passes_to_one_who_has_not_gone(group):
    group.do(StartTurns())
    group.do(EndTurn("kit"))
    group.do(SitEarlier("marlo"))
    group.do(Remove("marlo"))
    assert group.encounter.turns.who == "juno"


def test_the_gm_is_led_through_each_opponent_before_ending_their_turn(group):
    group.do(StartTurns(), EndTurn("kit"), EndTurn("marlo"), EndTurn("juno"))
    led = []
    for _ in range(4):
        step = next(group.moves().next())
        led.append(step.words)
        group.do(step.command)
    foes = ("Night Chief", "Orderly 1", "Orderly 2")
    assert led == [*(f"Trick for {name}" for name in foes), "End the GM's turn"]
