from dataclasses import replace
from random import Random

import pytest

from games.storyhammer.any_scene import any_scene, line, scene
from games.storyhammer.playing import CLUB, HIT, MISS, Play, attack, foe, lead
from tableside.games.storyhammer.forecast import (
    Assumptions,
    Forecast,
    Tactic,
    forecast,
    profiles,
    tuning,
)
from tableside.games.storyhammer.forecast.assumptions import MOST_ROUNDS, USUAL, left_out
from tableside.games.storyhammer.forecast.sampling import Sample, worse_tactic
from tableside.games.storyhammer.game import GAME
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import Attack, Sheet
from tableside.games.storyhammer.model.vim import Life, Vim
from tableside.table.model.effects import Effect
from tableside.table.model.encounter import Role
from tableside.table.model.refusals import Refused
from tableside.table.model.scores import Scores

# Ten cards always hold something that reaches 2, and at 999% even a tenth is a killing blow.
DOOM = Attack("Doom", difficulty=2, percent=999)
SURE = {"Labor": 10, "attacks": (DOOM,)}
NO_PERKS = Assumptions(perks=False)


def finished(job):
    while True:
        try:
            next(job)
        except StopIteration as done:
            return done.value


def test_the_same_seed_gives_the_same_answer_whole_or_in_slices():
    whole, sample = forecast(GAME.sample(), 200, seed=7), Sample(GAME.sample(), USUAL, seed=7)
    for fights in (3, 50, 200):
        list(sample.growing_to(fights))
    assert sample.so_far() == whole != forecast(GAME.sample(), 200, seed=8)


def test_foes_who_gang_up_go_for_the_weakest_and_others_spread():
    cast = [lead("Ann", attacks=()), lead("Bo", vim=Vim(clot=1), attacks=())]
    cast += [lead("Cy", **SURE), foe("Ogre", **SURE)]
    ganging = forecast(cast, 100, assumptions=Assumptions(foes=Tactic.GANG_UP))
    assert ganging.falls == {"Ann": 0, "Bo": 1, "Cy": 0}
    assert list(forecast(cast, 3000).falls.values()) == pytest.approx([1 / 3] * 3, abs=0.04)


def test_the_party_does_not_win_if_the_last_of_both_sides_fall_together():
    outlook = forecast([lead("Ann", **SURE), foe("Ogre", **SURE)], 20)
    assert (outlook.party_wins, outlook.rounds, outlook.falls) == (0, 1, {"Ann": 1})


def test_trauma_to_a_condition_fells_and_never_kills():
    sandman = foe("Sandman", Labor=10, attacks=(replace(DOOM, condition="Slumber"),))
    outlook = forecast([lead("Ann", attacks=()), sandman], 20)
    assert (outlook.falls, outlook.dies) == ({"Ann": 1}, {"Ann": 0})


def test_the_best_attack_is_the_best_against_that_target():
    fire, frost = (replace(DOOM, name=name, subtype=name) for name in ("Fire", "Frost"))
    immune = (
        foe(name, attacks=(), vulnerabilities=Scores({name: 0})) for name in ("Fire", "Frost")
    )
    outlook = forecast([lead("Ann", Labor=10, attacks=(CLUB, fire, frost)), *immune], 20)
    assert (outlook.party_wins, outlook.lengths) == (1, {2: 1})


def test_an_archer_who_is_too_near_steps_back():
    bow = replace(DOOM, least_range=Range.MID)
    cast = lead("Ann", Labor=10, attacks=(bow,)), foe("Post", attacks=())
    assert forecast(scene(*cast, zones=line("ann post", "", "")), 20).lengths == {3: 1}


def test_an_attack_starts_its_effect_which_harms_in_later_rounds():
    sting = Attack("Sting", difficulty=2, percent=1, effect=Effect("Venom", 1, harm=400))
    giant = replace(foe("Giant"), sheet=Sheet(Scores(), set_max_vim=800))
    outlook = forecast([lead("Ann", Labor=10, attacks=(sting,)), giant], 20)
    assert outlook.lengths == {3: 1}


def test_perk_cards_are_earned_and_reach_what_no_draw_can():
    cast = [lead("Ann", attacks=(replace(DOOM, difficulty=11),)), foe("Post", attacks=())]
    assert forecast(cast, 100).party_wins == 1
    assert forecast(cast, 100, assumptions=NO_PERKS).fights == 0


def test_perk_cards_in_hand_are_played_on_a_miss():
    hard = (replace(DOOM, difficulty=10),)
    cast = [lead("Ann", perks="10H", attacks=hard), foe("Post", attacks=())]
    assert forecast(cast, 200).lengths[1] > 0.95
    assert forecast(cast, 200, assumptions=NO_PERKS).lengths[1] < 0.15


def test_a_blow_that_is_drawn_but_has_not_landed_counts():
    play = Play(lead("Ann", vim=Vim(clot=4)), foe("Ogre", vim=Vim(clot=5)))
    play.declare(attack("ogre", "ann")).resolve().strike("ogre", HIT, MISS)
    assert forecast(play.fight, 20).dies == {"Ann": 1}


def test_someone_ruled_conscious_fights_on_until_they_are_hurt():
    ann = replace(lead("Ann", vim=Vim(clot=16), **SURE), life=Life.CONSCIOUS, life_ruled=True)
    outlook = forecast([ann, foe("Post", attacks=()), foe("Stump", attacks=())], 20)
    assert (outlook.party_wins, outlook.dies) == (1, {"Ann": 0})


def test_a_companion_counts_and_a_member_who_is_away_does_not():
    dog, cast = (
        replace(lead("Dog", **SURE), companion=True),
        (lead("Ann", attacks=()), foe("Post", attacks=())),
    )
    assert forecast(scene(*cast, dog), 20).party_wins == 1
    without = forecast(replace(scene(*cast), away=(dog,)), 20)
    assert (without.party_wins, list(without.dies)) == (0, ["Ann"])


def test_hidden_foes_count_unless_they_are_left_out():
    cast = [lead("Ann", **SURE), foe("Post", attacks=()), foe("Lurker", hidden=True, **SURE)]
    without = Assumptions(hidden=False)
    assert (forecast(cast, 20).party_wins, forecast(cast, 20, 0, without).party_wins) == (0, 1)
    assert "Hidden, so taking no part: Lurker." in left_out(scene(*cast), without)


def test_it_names_those_whom_it_leaves_out():
    cast = [lead("Ann", attacks=()), foe("Ogre"), lead("Cow", role=Role.NEUTRAL)]
    assert list(left_out(scene(*cast), USUAL))[:2] == [
        "No attack, so only a target: Ann.",
        "Neutral, so taking no part: Cow.",
    ]


FIST = {"attacks": (replace(CLUB, greatest_range=Range.IMMEDIATE),)}
ISLANDS = tuple(replace(zone, joins=()) for zone in line("ann", "ogre"))


@pytest.mark.parametrize(
    ("fight", "wins", "words"),
    [
        (scene(), 0, "No Protagonist"),
        (scene(foe("Ogre")), 0, "No Protagonist"),
        (scene(lead("Ann")), 1, "No Antagonist"),
        (scene(lead("Ann"), foe("Ogre", vim=Vim(clot=7))), 1, "No Antagonist"),
        (scene(lead("Ann", attacks=()), foe("Ogre", attacks=())), 0, "Nobody can"),
        (scene(lead("Ann", **FIST), foe("Ogre", **FIST), zones=ISLANDS), 0, "Nobody can"),
    ],
)
def test_a_scene_with_no_fight_in_it_is_answered_without_playing(fight, wins, words):
    outlook = forecast(fight, 10**12)
    assert (outlook.fights, outlook.party_wins) == (0, wins)
    assert outlook.verdict.sentence.startswith(words)


def test_a_fight_that_does_not_end_is_cut_off_and_reported():
    pin = {"attacks": (Attack("Pin", percent=1),), "set_max_vim": 150}
    outlook = forecast([lead("Ann", **pin), foe("Ogre", **pin)], 20, assumptions=NO_PERKS)
    assert (outlook.unfinished, outlook.party_wins, outlook.rounds) == (1, 0, MOST_ROUNDS)
    assert outlook.verdict.name == "Endless"


def test_bad_questions_are_refused():
    with pytest.raises(Refused, match="at least one fight"):
        forecast(GAME.sample(), 0)
    with pytest.raises(Refused, match="same name"):
        forecast([lead("Ann"), replace(lead("Bo"), name="Ann")])


def test_the_margin_is_wilsons_and_never_claims_certainty():
    outlook = Forecast(100, 0.5, 0, {1: 1}, {}, {})
    assert outlook.interval(0.5) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert outlook.interval(1) == pytest.approx((0.963, 1), abs=1e-3)


def rat(number):
    return replace(foe("Rat"), id=f"rat{number}", name=f"Rat {number}")


def suggested(fight, wanted, stepped=None):
    foes = tuning.foe_groups(fight, USUAL)
    return finished(tuning.search(fight, USUAL, wanted, stepped or tuning.counts_of(foes), []))


@pytest.mark.parametrize("wanted", tuning.Wanted)
def test_suggested_numbers_give_the_verdict_that_was_asked_for_and_keep_the_boss(wanted):
    fight = GAME.sample()
    tuned = tuning.tuned(fight, tuning.foe_groups(fight, USUAL), suggested(fight, wanted))
    outlooks = {t: forecast(tuned, 600, 5, Assumptions(foes=t)) for t in Tactic}
    assert outlooks[worse_tactic(outlooks)].verdict.name == wanted
    assert [c.id for c in tuned.cast if c.name.startswith("Tollkeeper")] == ["toll"]


def test_a_foe_who_is_one_of_a_kind_is_tuned_only_once_the_narrator_has_made_more():
    fight = scene(lead("Ann", Labor=5), foe("Ogre"), rat(1), rat(2))
    assert suggested(fight, tuning.Wanted.EASY) == (1, 0)
    assert suggested(fight, tuning.Wanted.DEADLY, stepped=(0, 2))[0] == 0
    alone = scene(lead("Ann", Labor=5), foe("Ogre"))
    assert suggested(alone, tuning.Wanted.DEADLY) == (1,)
    assert suggested(alone, tuning.Wanted.DEADLY, stepped=(2,)) > (2,)


def test_the_last_of_a_pack_is_not_one_of_a_kind():
    fallen = replace(rat(2), life=Life.DEAD)
    fight = scene(lead("Ann", Labor=5), rat(1), fallen)
    assert suggested(fight, tuning.Wanted.DEADLY) > (1,)


def test_added_foes_are_fresh_and_stand_with_their_kind():
    cast = lead("Ann"), foe("Wolf", vim=Vim(clot=3)), foe("Imp")
    fight = scene(*cast, zones=line("ann", "wolf", "imp"))
    tuned = tuning.tuned(fight, tuning.foe_groups(fight, USUAL), (3, 0))
    assert [(c.name, c.life_support, tuned.zone_of(c.id).id) for c in tuned.cast[1:]] == [
        ("Wolf 1", 5, "z1"),
        ("Wolf 2", 8, "z1"),
        ("Wolf 3", 8, "z1"),
    ]


def test_forgetting_tables_to_save_memory_changes_no_answer(monkeypatch):
    fight = any_scene(Random(1))
    kept = forecast(fight, 30)
    monkeypatch.setattr(profiles, "_MOST_TABLES", 5)
    assert forecast(fight, 30) == kept


@pytest.mark.parametrize(
    ("wins", "cut_off", "deaths", "verdict"),
    [
        (0.85, 0, 0.09, "Easy. The party should win."),
        (0.97, 0, 0.1, "Risky. The party should win, but someone may die."),
        (0.84, 0, 0.05, "Risky. The party wins more often than it loses."),
        (0.97, 0, 0.34, "Risky."),
        (0.65, 0, 0.35, "Costly. The party will probably win, but may well lose a life."),
        (0.97, 0, 0.8, "Costly."),
        (0.64, 0, 0.8, "Even."),
        (0.34, 0, 0.9, "Deadly."),
        (0.04, 0, 1, "Hopeless."),
        (0.55, 0.45, 0, "Slow."),
        (0.3, 0.4, 0.3, "Even."),
        (0.45, 0.55, 0, "Endless."),
    ],
)
def test_the_verdict_weighs_wins_deaths_and_fights_that_are_cut_off(wins, cut_off, deaths, verdict):
    outlook = Forecast(1000, wins, cut_off, {3: 1}, {}, {}, deaths)
    assert ". ".join(outlook.verdict).startswith(verdict)


def test_a_fight_that_the_party_cannot_lose_is_not_even():
    # One blow in 28 hits, and it takes three: 100 rounds are enough 70% of the time.
    ann = lead("Ann", Labor=1, attacks=(Attack("Chisel", difficulty=10, percent=34),))
    statue = replace(foe("Statue"), sheet=Sheet(Scores(), set_max_vim=100))
    outlook = forecast([ann, statue], 200, 0, NO_PERKS)
    assert 0.55 < outlook.party_wins < 0.8
    assert outlook.verdict.name == "Slow"


def test_a_sure_win_in_which_any_one_of_three_may_die_is_costly():
    cast = [*(lead(name, **SURE) for name in ("Ann", "Bo", "Cy")), foe("Ogre", **SURE)]
    outlook = forecast(cast, 200)
    assert (outlook.party_wins, outlook.verdict.name) == (1, "Costly")
    assert max(outlook.dies.values()) < 0.35
    assert outlook.anyone_dies == pytest.approx(sum(outlook.dies.values()))


def test_someone_who_is_dead_already_is_not_a_death_in_this_fight():
    cast = [lead("Ann", **SURE), replace(lead("Bo"), life=Life.DEAD), foe("Post", attacks=())]
    outlook = forecast(cast, 20)
    assert (outlook.anyone_dies, outlook.verdict.name) == (0, "Easy")


@pytest.mark.parametrize("tactic", Tactic)
def test_the_sample_is_a_fair_first_fight(tactic):
    outlook = forecast(GAME.sample(), 1000, assumptions=Assumptions(foes=tactic))
    assert outlook.party_wins > 0.9
    assert 0.02 < outlook.anyone_dies < 0.2
