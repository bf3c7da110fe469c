"""This round's danger, beside a count of every way that the round can be played."""

from collections import Counter
from dataclasses import replace

import pytest

from games.storyhammer.any_scene import line
from games.storyhammer.odds.every_way import Chance, played_every_way
from games.storyhammer.playing import HIT, Play, foe, lead, plan
from support.headless import Headless
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.actions import Pace, Step
from tableside.games.storyhammer.model.fight import Phase
from tableside.games.storyhammer.model.plans import Evasion, Plan
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import Armor, Attack, Stage
from tableside.games.storyhammer.model.vim import Vim
from tableside.games.storyhammer.odds.danger import Danger
from tableside.games.storyhammer.rules.declaring import Adjust
from tableside.games.storyhammer.rules.drawing import (
    Draw,
    SettlePartial,
    Stand,
    partial_shares,
)
from tableside.games.storyhammer.rules.rounds import EndStage, GoTo
from tableside.table.model.effects import Effect
from tableside.table.model.scores import Scores
from tableside.table.model.words import rough
from tableside.table.play.life_cycle import Drop

DAGGER = Attack("Dagger", speed=Stage.QUICK, difficulty=6, percent=70, one_short=30)
SWORD = Attack("Sword", difficulty=6, percent=60)
MAUL = Attack("Maul", speed=Stage.SLOW, percent=90, two_short=20)


def next_command(fight):
    if fight.round.number > 1:
        return None
    if fight.round.phase is not Phase.RESOLVE:
        return GoTo(Phase.RESOLVE)
    if not fight.unfinished:
        return EndStage()
    action = fight.unfinished[0]
    if action.step is Step.PARTIAL:
        return SettlePartial(
            action.id, partial_shares(action)[0] if action.listed_percent else None
        )
    if action.step in (Step.PERKS, Step.RESISTANCE_PERKS):
        return Stand(action.id)
    return (
        Drop(action.id) if not action.is_drawn and fight.obstacle(action.plan) else Draw(action.id)
    )


def counted(fight):
    """Each character's chance of ending the round felled, by playing every hand through `apply`."""
    felled = Counter()
    for end, chance in played_every_way(fight, next_command, FirstCard()):
        felled.update({c.id: chance for c in end.cast if not c.can_act})
    return {each.id: felled[each.id] for each in fight.cast}


class FirstCard(Chance):
    """No Perk Card is played, so it does not matter which one is earned."""

    def choice(self, things):
        return things[0]


def assert_exact(play):
    dangers = {each.id: Danger(play.fight).of(each.id) for each in play.fight.cast}
    assert dangers == counted(play.fight)
    assert any(0 < chance < 1 for chance in dangers.values())


def armed(make, name, attack, **details):
    return make(name, attacks=(attack,), **details)


def attacking(play, **targets):
    plans = (Plan.of_attack(who, play[who].scores.attacks[0], to) for who, to in targets.items())
    return play.declare(*plans)


def pack():
    """Neither wolf can fell Quill alone."""
    quill = armed(lead, "Quill", DAGGER, armor=(Armor(None, 0, 50, 75),))
    wolves = (armed(foe, name, SWORD, vim=Vim(clot=4)) for name in ("Wolf", "Cub"))
    return attacking(Play(quill, *wolves), wolf="quill", cub="quill")


def test_attacks_that_fell_nobody_alone_do_together():
    assert_exact(pack())


def test_an_attacker_who_is_killed_first_never_strikes():
    assert_exact(attacking(pack(), quill="wolf"))


def test_three_stages_in_a_ring():
    cast = [armed(foe, "Imp", DAGGER), armed(lead, "Ann", SWORD, vim=Vim(clot=4))]
    play = Play(*cast, armed(foe, "Ogre", MAUL, vim=Vim(clot=5)))
    assert_exact(attacking(play, imp="ann", ann="ogre", ogre="ann"))


def test_a_dodge_counts_only_against_later_stages():
    play = Play(lead("Ann"), armed(foe, "Imp", DAGGER), armed(foe, "Ogre", MAUL))
    play.declare(
        plan("ann", ability="Move", speed=Stage.QUICK, evasion=Evasion.DODGE, difficulty=5)
    )
    assert_exact(attacking(play, imp="ann", ogre="ann"))


def test_an_effect_that_begins_changes_later_stages_and_an_old_one_does_its_harm():
    net = replace(DAGGER, condition="Tangle", effect=Effect("Netted", modifier=2, to_attacks=-2))
    ann = replace(armed(lead, "Ann", SWORD), effects=(Effect("Poison", 2, harm=1),))
    play = Play(ann, armed(foe, "Imp", net), armed(foe, "Ogre", SWORD, vim=Vim(clot=3)))
    assert_exact(attacking(play, imp="ann", ann="ogre", ogre="ann"))


NET = replace(DAGGER, condition="Tangle", effect=Effect("Netted", modifier=2))


def test_an_effect_that_begins_makes_a_later_dive_harder():
    play = Play(lead("Ann", vim=Vim(clot=4)), armed(foe, "Imp", NET), armed(foe, "Ogre", MAUL))
    play.declare(plan("ann", ability="Move", evasion=Evasion.DIVE, difficulty=5))
    assert_exact(attacking(play, imp="ann", ogre="ann"))


def test_an_effect_that_begins_makes_it_harder_to_kill_ones_attacker_first():
    cast = [armed(foe, "Imp", NET), armed(lead, "Ann", SWORD, vim=Vim(clot=4))]
    play = Play(*cast, armed(foe, "Ogre", MAUL, vim=Vim(clot=5)))
    assert_exact(attacking(play, imp="ann", ann="ogre", ogre="ann"))


@pytest.mark.parametrize("attack", [DAGGER, NET], ids=["killed", "hampered"])
def test_a_helper_may_be_struck_before_a_joint_attack(attack):
    wolves = armed(foe, "Wolf", SWORD, Labor=1), foe("Cub", vim=Vim(clot=5), Labor=1)
    play = Play(armed(lead, "Ann", attack, vim=Vim(clot=5)), *wolves)
    play.declare(plan("wolf cub", target="ann", attack="Sword", difficulty=6))
    assert_exact(attacking(play, ann="cub"))


def test_a_joint_attack_with_too_many_cases_gives_no_figure_rather_than_a_wrong_one():
    ours, theirs = (f"A{n}" for n in range(5)), [f"w{n}" for n in range(5)]
    play = Play(*(armed(lead, n, DAGGER) for n in ours), *(armed(foe, n, SWORD) for n in theirs))
    play.declare(plan(" ".join(theirs), target="a0", attack="Sword"))
    attacking(play, a0="w0", a1="w1", a2="w2", a3="w3")
    assert Danger(play.fight).of("a0") is not None
    assert Danger(attacking(play, a4="w4").fight).of("a0") is None


@pytest.mark.parametrize("ground", [{"Slippery": 1}, {"Sticky": 1, "Clutter": 1}])
def test_a_faster_move_can_escape_a_slow_attack(ground):
    maul = replace(MAUL, greatest_range=Range.IMMEDIATE)
    play = Play(lead("Ann", vim=Vim(clot=3)), armed(foe, "Ogre", maul), armed(foe, "Imp", DAGGER))
    zones = line("ann ogre imp", "", surroundings=[Scores(ground), Scores()])
    play.advance(replace(play.fight, zones=zones), [])
    attacking(play, ogre="ann", imp="ann").declare(Plan.of_move("ann", "z1"))
    slow = Danger(play.fight).of("ann")
    assert_exact(play.do(Adjust(play.id("ann"), Pace.FASTER)))
    assert Danger(play.fight).of("ann") < slow


def test_it_follows_the_cards_as_they_fall():
    play = pack().resolve()
    assert_exact(play.draw("wolf", HIT))
    assert_exact(play.draw("wolf", (3, 2)))


def token(phone, name):
    return next(words for words in phone.offered() if words.startswith(f"{name},"))


def test_only_the_narrators_tokens_show_it():
    fight = pack().fight
    phone = Headless().begin(GAME, fight)
    assert token(phone, "Quill").endswith(f"{rough(counted(fight)['quill'])} to be felled")
    assert "felled" not in token(phone, "Wolf")
    phone.tap("Table's view")
    assert "felled" not in token(phone, "Quill")


def test_adjust_shows_what_each_choice_does_to_the_danger():
    play = attacking(pack(), quill="wolf")
    phone = Headless().begin(GAME, play.fight)
    phone.tap("Quill,")
    for pace in (Pace.PLANNED, Pace.SLOWER, Pace.BIDE):
        danger = Danger(play.do(Adjust(play.id("quill"), pace)).fight)
        [tile] = [words for words in phone.offered() if words.startswith(pace.capitalize())]
        assert tile.endswith(f"fells {rough(danger.of('wolf'))}\nrisk {rough(danger.of('quill'))}")
