"""The fast model beside the rules, with nothing sampled.

Both play a round in every way that it can go. All that the next round depends on must then come
out with the same chances, so whole fights do too.
"""

from collections import Counter
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from games.storyhammer.any_scene import any_scene, line, scene
from games.storyhammer.odds.every_way import Chance, played_every_way
from games.storyhammer.playing import CLUB, HIT, Play, attack, cards, foe, lead
from support.seeds import seeds
from support.tactics import Tactics
from tableside.games.storyhammer.forecast import Assumptions, Tactic, skirmish
from tableside.games.storyhammer.forecast.assumptions import staged
from tableside.games.storyhammer.forecast.profiles import Tables
from tableside.games.storyhammer.model.actions import Pace
from tableside.games.storyhammer.model.cards import PERK_DECK
from tableside.games.storyhammer.model.perks import perk_deck, sharing
from tableside.games.storyhammer.model.plans import Plan
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import Armor, Attack, Stage, Trauma
from tableside.games.storyhammer.model.vim import Vim
from tableside.games.storyhammer.rules.declaring import Adjust
from tableside.table.model.effects import Effect
from tableside.table.model.scores import Scores

USUAL, NO_PERKS = Assumptions(), Assumptions(perks=False)
GANGING = Assumptions(Tactic.GANG_UP, Tactic.GANG_UP, perks=False)


def worth(perk_cards):
    return tuple(sorted(1 if card.is_face else card.rank for card in perk_cards))


def state(life, stands, zone, effects, modifying):
    counted = frozenset(e for e in effects if e.harm or e.modifier or e.to_attacks)
    modifiers = sum(e.modifier for e in modifying), sum(e.to_attacks for e in modifying)
    return life, stands, zone, counted, modifiers


def by_the_rules(fight, assumptions, rounds):
    chance, endings = Chance(), Counter()
    policy = Tactics(fight, assumptions, chance)
    last = (fight.round.number if fight.round else 1) + rounds - 1

    def next_command(now):
        return None if now.round and now.round.number > last else policy(SimpleNamespace(view=now))

    for end, share in played_every_way(fight, next_command, chance):
        zones = {who: zone.id for zone in end.zones for who in zone.occupants}
        cast = tuple(
            c.is_dead or state(c.life_support, c.can_act, zones.get(c.id, ""), c.effects, c.effects)
            for c in end.cast
        )
        leads = sharing(end)
        piles = (
            *(c.perks for c in end.protagonists),
            perk_deck(leads),
            [d for c in leads for d in c.discards],
        )
        endings[cast, tuple(map(worth, piles)) * assumptions.perks] += share
    return endings


def by_the_forecast(fight, assumptions):
    chance, endings = Chance(), Counter()
    tables = Tables(fight, perks=assumptions.perks)
    model = skirmish.Skirmish(staged(fight), assumptions, tables, chance)
    everyone = model.fighters.values()

    def play():
        _, party, foes = yield from model.play()
        cast = tuple(
            model.is_dead(f)
            or state(
                f.life,
                f in party + foes,
                f.profile.zone,
                f.effects.effects,
                f.profile.character.effects,
            )
            for f in everyone
        )
        held = (f.held for f in everyone if f.character.is_protagonist)
        yield cast, tuple(map(worth, (*held, model._deck, model._discards))) * assumptions.perks

    for ending, share in chance.every_way(lambda: [*play()][-1]):
        endings[ending] += share
    return endings


@pytest.fixture
def agree(monkeypatch):
    def check(fight, assumptions=NO_PERKS, rounds=1):
        monkeypatch.setattr(skirmish, "MOST_ROUNDS", rounds)
        ruled = by_the_rules(fight, assumptions, rounds)
        assert sum(ruled.values()) == 1
        assert len(ruled) > 1, "Nothing in this round is left to chance."
        # The forecast's tables hold floats.
        assert by_the_forecast(fight, assumptions) == pytest.approx(ruled, abs=1e-12)

    return check


def with_deck(player, deck):
    """Every other Perk Card is in the discards, which leaves few ways to earn one."""
    rest = Counter(PERK_DECK) - Counter(player.perks) - Counter(cards(deck))
    return replace(player, discards=tuple(rest.elements()))


def under(character, *effects):
    return replace(character, effects=effects)


def armed(make, name, **attack):
    hurt = Vim(clot=attack.pop("clot", 0))
    return make(name, attacks=(Attack("Club", **attack),), vim=hurt)


POST = foe("Post", attacks=())
QUICK, SLOW = Stage.QUICK, Stage.SLOW


@pytest.mark.parametrize("trained", [True, False])
@pytest.mark.parametrize("kind", [Trauma.PHYSICAL, Trauma.MENTAL])
def test_a_blow_with_near_misses_size_cover_armor_and_a_vulnerability(agree, kind, trained):
    axe = Attack("Axe", "Labor", "Focal", kind=kind, subtype="Fire", one_short=30, two_short=15)
    ann = lead("Ann", Labor=3, Focal=2, attacks=(replace(axe, trained=trained),))
    hide = {"armor": (Armor(Trauma.PHYSICAL, 5, 40, 70),), "vulnerabilities": Scores(Fire=150)}
    troll = foe("Troll", size=1, Correl=1, Think=3, set_max_vim=97, attacks=(), **hide)
    agree(scene(ann, troll, zones=line("ann", "troll", cover=[0, 2])))


@pytest.mark.parametrize("held", ["JH", "QS KS 7H", "9H"])
def test_perk_cards_are_played_on_a_miss_and_earned_by_one(agree, held):
    ann = lead("Ann", perks=held, attacks=(Attack("Club", difficulty=9, one_short=25),))
    agree(scene(with_deck(ann, "6H JD"), POST), USUAL)


def test_a_raised_natural_ten_is_still_harder_to_resist(agree):
    ann = lead("Ann", perks="JH", attacks=(Attack("Club", difficulty=11),))
    agree(scene(with_deck(ann, "6H"), POST), USUAL)


def test_a_card_is_played_a_round_after_it_is_earned(agree):
    ann = with_deck(lead("Ann", Labor=1, attacks=(Attack("Club", percent=999),)), "8H")
    agree(scene(ann, POST), USUAL, rounds=2)


def test_an_empty_deck_is_refilled_from_the_discards(agree):
    agree(scene(with_deck(lead("Ann"), ""), POST), USUAL)


def test_a_companion_brings_no_perk_cards_and_earns_none(agree):
    dog = replace(lead("Dog"), companion=True)
    agree(scene(with_deck(lead("Ann", attacks=()), "6H JD"), dog, POST), USUAL)


def test_a_member_who_is_away_leaves_their_cards_in_the_deck(agree):
    away = with_deck(lead("Bo", perks="10H"), "9H")
    agree(replace(scene(with_deck(lead("Ann"), "6H"), POST), away=(away,)), USUAL)


def test_foes_earn_no_perk_cards(agree):
    agree(scene(with_deck(lead("Ann", attacks=()), "8H"), foe("Ogre")), USUAL)


@pytest.mark.parametrize("speed", [QUICK, Stage.REGULAR])
def test_only_overkill_in_an_earlier_stage_stops_an_attack(agree, speed):
    agree(scene(armed(lead, "Ann", speed=speed, clot=5), armed(foe, "Ogre", clot=5)))


def test_a_condition_lands_after_the_other_blows_of_its_stage(agree):
    sandman, ogre = armed(foe, "Sandman", condition="Slumber"), foe("Ogre")
    for foes in ((sandman, ogre), (ogre, sandman)):
        agree(scene(lead("Ann", attacks=(), vim=Vim(clot=3)), *foes))


@pytest.mark.parametrize("assumptions", [NO_PERKS, GANGING], ids=["spread", "gang up"])
def test_an_attack_whose_target_is_killed_first_turns_to_another(agree, assumptions):
    party = (lead(name, attacks=(), vim=Vim(clot=n)) for name, n in (("Ann", 5), ("Bo", 0)))
    foes = (
        armed(foe, "Imp", speed=QUICK),
        foe("Ogre"),
    )
    agree(scene(*party, *foes), assumptions)


def test_an_effect_changes_the_later_stages_of_the_round_in_which_it_starts(agree):
    net = Effect("Netted", 1, modifier=2, to_attacks=-1)
    imp = armed(foe, "Imp", speed=QUICK, percent=20, effect=net)
    agree(scene(lead("Ann"), imp))
    agree(scene(lead("Ann", attacks=()), imp, foe("Ogre")))


@pytest.mark.parametrize(("rounds", "harm"), [(1, 3), (3, 1)])
def test_effects_harm_run_down_and_are_renewed(agree, rounds, harm):
    poison, drowsy = Effect("Poison", 2, harm=2), Effect("Drowsy", 1, 9, "Slumber", modifier=1)
    imp = armed(foe, "Imp", percent=20, effect=Effect("Poison", rounds, harm, to_attacks=-1))
    agree(scene(under(lead("Ann", attacks=()), poison), imp), rounds=2)
    agree(scene(under(lead("Ann", attacks=()), drowsy, poison), imp))


def test_a_secret_effect_and_an_open_one_both_count(agree):
    dazed = Effect("Dazed", 2, modifier=1)
    agree(scene(under(lead("Ann"), dazed, replace(dazed, secret=True)), POST))


def test_the_fallen_take_no_part_and_go_on_bleeding(agree):
    bo = under(lead("Bo", vim=Vim(clot=7)), Effect("Bleeding", 2, harm=1))
    agree(scene(lead("Ann", attacks=()), bo, foe("Ogre")))


@pytest.mark.parametrize("ground", [{}, {"Slippery": 1}, {"Sticky": 1, "Clutter": 1}])
def test_closing_in_over_bad_ground(agree, ground):
    ann = with_deck(armed(lead, "Ann", greatest_range=Range.IMMEDIATE), "6H JD")
    zones = line("ann", "post", surroundings=[Scores(ground), Scores()])
    agree(scene(ann, POST, zones=zones), USUAL, rounds=2)


def test_someone_who_is_killed_first_never_draws_for_their_move(agree):
    ann = with_deck(armed(lead, "Ann", greatest_range=Range.IMMEDIATE, clot=5), "6H")
    zones = line("ann", "ogre", surroundings=[Scores(Sticky=1), Scores()])
    agree(scene(ann, foe("Ogre"), zones=zones), USUAL)


def test_a_faster_move_reaches_cover_before_a_slow_attack(agree):
    play = Play(with_deck(lead("Ann"), "6H"), armed(foe, "Ogre", speed=SLOW))
    zones = line("ann ogre", "", cover=[0, 2], surroundings=[Scores(Sticky=1), Scores()])
    play.advance(replace(play.fight, zones=zones), [])
    play.declare(attack("ogre", "ann", speed=SLOW), Plan.of_move("ann", "z1"))
    agree(play.do(Adjust(play.id("ann"), Pace.FASTER)).fight)


def test_a_round_under_way_keeps_its_drawn_cards_and_its_trades(agree):
    imp = armed(foe, "Imp", speed=QUICK, percent=20, effect=Effect("Dazed", 1, modifier=1))
    play = Play(lead("Ann"), imp).declare(attack("imp", "ann", speed=QUICK), attack("ann", "imp"))
    play.do(Adjust(play.id("ann"), Pace.SLOWER))
    agree(play.fight)
    agree(play.resolve().draw("imp", HIT).fight)


@pytest.mark.parametrize("seed", seeds(2))
def test_a_random_duel(agree, seed):
    rng = Random(seed)
    fight = any_scene(rng)
    ann, ogre = with_deck(fight["ann"], "6H KD"), fight["ogre"]
    here, there, _ = fight.zones
    near = replace(here, occupants=("ann",)), replace(there, joins=(here.id,), occupants=("ogre",))
    # With a club to fall back on, Ann always has a blow to draw for.
    ann = replace(ann, sheet=replace(ann.sheet, attacks=(*ann.sheet.attacks, CLUB)))
    agree(scene(ann, ogre, zones=near), USUAL)
