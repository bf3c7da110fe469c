"""Trauma, Resistance and Vim. Everyone has 8 Vim and a club that deals 50%, unless told."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from games.storyhammer.playing import CLUB, HIT, MISS, Play, attack, cards, foe, lead
from tableside.games.storyhammer import trauma
from tableside.games.storyhammer.model.actions import Step
from tableside.games.storyhammer.model.cards import PROBABILITY_DECK
from tableside.games.storyhammer.model.hands import Grade
from tableside.games.storyhammer.model.sheets import Armor, Attack, Stage, Trauma
from tableside.games.storyhammer.model.vim import CLOT, LIFE_SUPPORT, Life, Place, Use, Vim
from tableside.games.storyhammer.moves.defaults import repeatable
from tableside.games.storyhammer.odds.action_odds import expectation
from tableside.games.storyhammer.odds.difficulties import hands_of
from tableside.games.storyhammer.rules.drawing import (
    Overrule,
    OverruleTrauma,
    PlayPerks,
    SettlePartial,
)
from tableside.games.storyhammer.rules.rounds import StartRounds
from tableside.games.storyhammer.rules.wounds import MoveVim, OverruleLife, trauma_dealt
from tableside.table.model.scores import Scores

SHIELD = Place(Use.DEVICE, "Shield")


def clubbed(target, hand=HIT, resistance=MISS, **club):
    play = Play(lead("Ann", attacks=(replace(CLUB, **club),)), target)
    return play.propose(attack("ann", target.id)).strike("ann", hand, resistance)


@pytest.mark.parametrize(("base", "vulnerability", "modified"), [(12, 150, 18), (18, 0, 0)])
def test_vulnerability_multiplies_base_trauma(base, vulnerability, modified):
    assert trauma(2 * base, 50, vulnerability, 100) == modified
    ox = foe("Ox", set_max_vim=2 * base, vulnerabilities=Scores(Blunt=vulnerability))
    assert clubbed(ox, subtype="blunt")["ox"].vim.clot == modified


def test_overkill_is_twelve_trauma_with_four_vim_left():
    play = clubbed(foe("Ox", set_max_vim=32, vim=Vim(clot=28)), resistance=(9, 2))
    assert play.action("ann").blow.amount == trauma(32, 50, 100, 75) == 12
    assert (play["ox"].vim, play["ox"].is_dead) == (Vim(clot=32, excess=8), True)


def test_each_step_of_trauma_rounds_down():
    assert trauma(9, 50, 150, 90) == 5  # Rounding only once would give 6.


@pytest.mark.parametrize(
    ("best", "bare", "armored"), [(10, 10, 0), (9, 75, 20), (8, 90, 40), (7, 100, 100)]
)
def test_armor_gives_the_share_taken(best, bare, armored):
    armor = (Armor(Trauma.PHYSICAL, 0, 20, 40),)
    ox = foe("Ox", set_max_vim=200, armor=armor)
    assert clubbed(ox, resistance=(best, 2))["ox"].vim.clot == armored
    assert clubbed(ox, resistance=(best, 2), kind=Trauma.MENTAL)["ox"].vim.clot == bare


@pytest.mark.parametrize(
    ("kind", "drawn", "ledger"),
    [
        (Trauma.PHYSICAL, 1, "Resistance 10, Correl −1 = 9"),
        (Trauma.CHEMICAL, 2, "Resistance 10, Marvel −2 = 8"),
        (Trauma.MENTAL, 3, "Resistance 10, Natural −3 = 7"),
        (Trauma.MOLECULAR, 4, "Resistance 10, Focal −4 = 6"),
    ],
)
def test_each_kind_of_trauma_has_its_ability_and_lobe(kind, drawn, ledger):
    ox = foe("Ox", Labor=1, Move=2, Think=3, Will=4, Correl=1, Marvel=2, Natural=3, Focal=4)
    resistance = clubbed(ox, resistance=(2,) * drawn, kind=kind).action("ann").resistance
    assert str(resistance.difficulty) == ledger


@pytest.mark.parametrize(("trained", "difficulty"), [(True, 11), (False, 10)])
def test_natural_ten_is_resisted_at_eleven_if_trained(trained, difficulty):
    assert (
        clubbed(foe("Ox"), (10, 2), trained=trained).action("ann").resistance.target == difficulty
    )


def test_ten_from_the_perk_deck_is_not_natural():
    play = Play(lead("Ann", perks="10H"), foe("Ox")).act(attack("ann", "ox"), MISS)
    assert play.do(PlayPerks(play.id("ann"), 0, cards("10H"))).action("ann").resistance.target == 10


def test_perk_cards_help_a_resistance_draw_but_failing_one_earns_none():
    play = Play(foe("Ox"), lead("Ann", perks="10H")).propose(attack("ox", "ann")).strike("ox")
    play.do(PlayPerks(play.id("ox"), 0, cards("10H")))
    assert play["ann"].vim.clot == 0
    play.propose(attack("ox", "ann")).strike("ox")
    assert (play["ann"].vim.clot, play["ann"].perks) == (4, ())


def test_target_without_the_ability_takes_it_all():
    slime = foe("Slime")
    slime = replace(slime, sheet=replace(slime.sheet, abilities=Scores(Move=8)))
    assert Play(lead("Ann"), slime).act(attack("ann", "slime"), HIT)["slime"].vim.clot == 4


@pytest.mark.parametrize(("best", "share", "suffered"), [(6, 50, 2), (5, 25, 1)])
def test_unlisted_near_miss_may_deal_half_or_a_quarter(best, share, suffered):
    play = Play(lead("Ann"), foe("Ox")).act(attack("ann", "ox"), (best, 2))
    play.do(SettlePartial(play.id("ann"), share)).draw("ann", MISS)
    assert (play["ox"].vim.clot, play["ann"].perks) == (suffered, ())


def test_listed_near_miss_hits_by_itself_for_a_foe_and_is_a_protagonists_choice():
    clubs = (replace(CLUB, one_short=40),)
    play = Play(lead("Ann", attacks=clubs), foe("Ox", attacks=clubs))
    assert play.propose(attack("ox", "ann")).strike("ox", (6, 2))["ann"].vim.clot == 3
    play.act(attack("ann", "ox"), (6, 2)).do(SettlePartial(play.id("ann")), by=play.players)
    assert (play["ox"].vim.clot, len(play["ann"].perks)) == (0, 1)


def test_trauma_to_a_condition_leaves_one_in_life_support():
    ox = clubbed(foe("Ox"), condition="Slumber", percent=500)["ox"]
    assert (ox.vim, ox.life) == (Vim(conditions=Scores(Slumber=7)), Life.UNCONSCIOUS)


def test_condition_does_not_help_a_simultaneous_wound_to_kill():
    lullaby = (replace(CLUB, condition="Slumber", percent=100),)
    play = Play(lead("Ann", attacks=lullaby), lead("Bo"), foe("Ox"))
    play.declare(attack("ann", "ox"), attack("bo", "ox")).resolve()
    play.strike("ann").strike("bo").end_stage()
    assert play["ox"].vim == Vim(clot=4, conditions=Scores(Slumber=3))


@pytest.mark.parametrize(
    ("left", "life"), [(0, Life.DEAD), (1, Life.UNCONSCIOUS), (2, Life.CONSCIOUS)]
)
def test_life_support_decides_life_when_a_round_starts(left, life):
    play = Play(lead("Ann")).do(StartRounds(), MoveVim("ann", LIFE_SUPPORT, CLOT, 8 - left))
    assert play["ann"].life is Life.CONSCIOUS
    assert play.resolve().end_stage()["ann"].life is life


def test_unconsciousness_lifts_when_a_round_starts_with_two():
    play = Play(lead("Ann", vim=Vim(clot=7))).do(
        StartRounds(), MoveVim("ann", CLOT, LIFE_SUPPORT, 1)
    )
    assert play["ann"].life is Life.UNCONSCIOUS
    assert play.resolve().end_stage()["ann"].life is Life.CONSCIOUS


def test_will_to_live_stands_until_life_support_changes():
    play = Play(lead("Ann", vim=Vim(clot=8))).do(OverruleLife("ann", Life.CONSCIOUS), StartRounds())
    assert play["ann"].can_act
    play.do(MoveVim("ann", CLOT, LIFE_SUPPORT, 1)).resolve().end_stage()
    assert play["ann"].life is Life.UNCONSCIOUS


@pytest.mark.parametrize(("stored", "acts"), [(2, True), (1, False)])
def test_pulling_a_device_that_covers_the_excess_undoes_overkill(stored, acts):
    ann = lead("Ann", vim=Vim(clot=6 - stored, devices=Scores(Shield=stored)))
    play = Play(ann, foe("Ox")).declare(attack("ox", "ann"), attack("ann", "ox", speed=Stage.SLOW))
    assert play.resolve().strike("ox").end_stage()["ann"].vim.excess == 2
    play.do(MoveVim("ann", SHIELD, LIFE_SUPPORT, stored), by=play.players)
    assert bool(play.fight.unfinished) is acts


def test_device_gives_back_all_of_its_vim_or_none():
    play = Play(lead("Ann", vim=Vim(devices=Scores(Shield=3))))
    assert "all of its Vim at once" in play.refusal(MoveVim("ann", SHIELD, LIFE_SUPPORT, 2))


def test_ruling_on_a_blow_that_has_landed_restores_older_wounds_exactly():
    play = clubbed(foe("Ox", vim=Vim(clot=6)))
    assert play["ox"].is_dead
    ox = play.do(OverruleTrauma(play.id("ann"), 1))["ox"]
    assert (ox.vim, ox.life) == (Vim(clot=7), Life.UNCONSCIOUS)
    assert play.do(Overrule(play.id("ann"), (Grade.MISS,)))["ox"].vim == Vim(clot=6)


def test_two_lone_attacks_on_one_target_both_land_and_only_the_last_can_be_taken_back():
    play = Play(lead("Ann"), lead("Bo"), foe("Ox", vim=Vim(clot=1)))
    play.act(attack("ann", "ox"), HIT).act(attack("bo", "ox"), HIT)
    assert [action.step for action in play.fight.actions] == [Step.RESISTANCE] * 2
    assert play.draw("ann", MISS).draw("bo", MISS)["ox"].vim == Vim(clot=8, excess=1)
    assert "Vim has changed since" in play.refusal(OverruleTrauma(play.id("ann"), 0))
    assert play.do(OverruleTrauma(play.id("bo"), 0))["ox"].vim == Vim(clot=5)


def test_forecast_equals_a_count_of_every_pair_of_cards():
    club = replace(CLUB, percent=100, one_short=50)
    ox = foe("Ox", Labor=1, Correl=2, set_max_vim=20, vim=Vim(clot=9))
    play = Play(lead("Ann", Labor=1, attacks=(club,)), ox).propose(attack("ann", "ox"))

    def suffered(hit, resisted):
        base = 20 if hit.rank >= 7 else 10 if hit.rank == 6 else 0
        short = max(0, 8 + (hit.rank == 10) - resisted.rank)
        return base * {0: 10, 1: 75, 2: 90}.get(short, 100) // 100

    every = [suffered(*pair) for pair in product(PROBABILITY_DECK, repeat=2)]
    action = play.action("ann")
    assert expectation(play.fight, action.plan, hands_of(play.fight, action)[0]) == (
        Fraction(sum(every), 28**2),
        Fraction(sum(amount >= 10 for amount in every), 28**2),
    )


@pytest.mark.parametrize(
    ("hand", "perks", "one_short", "two_short", "asked"),
    [
        ((4, 2), "JS", 25, 0, False),
        ((4, 2), "JS QS", 0, 0, False),
        ((4, 2), "JS QS", 25, 0, True),
        ((4, 2), "JS QS", 0, 25, True),
        ((4, 2), "JS", 0, None, True),
        ((6, 2), "JS", 0, 0, True),
        ((1, 1), "6H", 0, 0, True),
    ],
)
def test_perk_cards_are_not_asked_for_to_reach_a_near_miss_that_deals_nothing(
    hand, perks, one_short, two_short, asked
):
    club = replace(CLUB, one_short=one_short, two_short=two_short)
    play = Play(lead("Ann", perks=perks, attacks=(club,)), foe("Ox"))
    assert (play.act(attack("ann", "ox"), hand).action("ann").step is Step.PERKS) is asked


def test_a_renamed_attack_keeps_its_declared_action_and_can_be_repeated():
    play = Play(lead("Ann"), foe("Ox", set_max_vim=40)).declare(attack("ann", "ox"))
    play.edit("ann", attacks=(replace(CLUB, name="Cudgel", percent=25),)).resolve().strike("ann")
    assert (play.action("ann").plan.attack, play.action("ann").blow.amount) == ("Cudgel", 10)
    play.edit("ann", attacks=(Attack("Sling"), replace(CLUB, name="Mace", percent=25))).end_stage()
    assert [plan.attack for plan in repeatable(play.fight)] == ["Mace"]


def test_trauma_to_a_condition_is_told_as_what_lands():
    lull = replace(CLUB, percent=100, condition="Slumber")
    play = Play(lead("Ann", attacks=(lull,)), lead("Bob"), lead("Cy", set_max_vim=8))
    play.declare(attack("ann", "cy"), attack("bob", "cy")).resolve().strike("ann")
    assert trauma_dealt(play.fight, play.action("ann")) == 7
    play.strike("bob")
    assert [trauma_dealt(play.fight, play.action(who)) for who in ("ann", "bob")] == [3, 4]
    assert "Cy takes 3 trauma as Slumber: 1 Vim left." in play.end_stage().said()


def test_a_blow_that_has_landed_remembers_what_it_dealt():
    lull = replace(CLUB, percent=100, condition="Slumber")
    play = Play(lead("Ann", attacks=(lull,)), lead("Cy", set_max_vim=8, vim=Vim(clot=1)))
    play.propose(attack("ann", "cy")).strike("ann")
    assert [trauma_dealt(each, each.actions[0]) for each in (play.fight, play.seen)] == [6, 6]
