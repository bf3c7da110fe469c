"""After a bide: perform it, keep biding, or switch."""

from games.storyhammer.playing import HIT, Play, attack, foe, lead, plan
from support.driver import seat
from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import Pace
from tableside.games.storyhammer.model.sheets import Stage
from tableside.games.storyhammer.rules.declaring import Adjust, Amend
from tableside.games.storyhammer.rules.wounds import HurtOrHeal


def biding():
    play = Play(lead("Isa"), lead("Tam"), foe("Ox"), foe("Ram")).declare(attack("isa", "ox"))
    return play.do(Adjust(play.id("isa"), Pace.BIDE)).resolve()


def changed(play, to):
    play.do(Amend(play.id("isa"), to))
    return play.ledgers("isa")[0], play.action("isa").stage


def test_changing_a_bided_action_into_another_is_a_switch():
    switched = ("Target 7, switched after biding +1 = 8", Stage.REGULAR)
    assert changed(biding().end_stage(), plan("isa", ability="Think")) == switched
    assert changed(biding().end_stage(), plan("isa tam", target="ox", attack="Club")) == switched


def test_a_new_target_or_a_corrected_difficulty_keeps_the_bide():
    kept = changed(biding().end_stage(), attack("isa", "ram", difficulty=9))
    assert kept == ("Target 9, bided −1 = 8", Stage.BIDED)


def test_another_action_cannot_take_over_a_bide_that_has_sat_out_its_round():
    play = biding()
    assert changed(play, plan("isa", ability="Think"))[0] == "Target 7"
    assert not play.draw("isa", HIT).end_stage().fight.round.biders


def test_a_player_can_switch_even_if_the_bided_attack_has_lost_its_target():
    play = biding().end_stage().do(HurtOrHeal(("ox",), 99))
    assert "Switch" in [move.words for move in play.moves(seat("isa")).about(play.action("isa"))]


def test_a_tap_on_a_bider_lays_out_all_three_choices():
    phone = Headless().begin(GAME, biding().end_stage().fight)
    phone.pick("Isa")
    assert all(words in phone.text for words in ("Perform", "Keep biding", "Switch"))
    phone.tap("Switch")
    assert "switched after biding" in phone.text
    phone.tap("Declare", within="next")
    assert not phone.session.encounter.declared["isa"].bided
