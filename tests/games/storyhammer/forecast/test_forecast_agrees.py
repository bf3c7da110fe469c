"""The fast model beside exact sums for whole duels, worked from the book with none of our code."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, product

import pytest

from games.storyhammer.any_scene import line, scene
from games.storyhammer.playing import foe, lead
from tableside.games.storyhammer.forecast import Assumptions, forecast
from tableside.games.storyhammer.model.ranges import Range
from tableside.games.storyhammer.model.sheets import Armor, Attack, Stage
from tableside.table.model.effects import Effect

DECK = [1, 2, 3, 4, 5] * 4 + [6, 6, 6, 7, 7, 8, 9, 10]
NO_PERKS = Assumptions(perks=False)


def best_card(cards):
    hands = Counter(map(max, combinations(DECK, cards)))
    return {best: count / hands.total() for best, count in hands.items()}


def traumas(cards, difficulty, percents, max_vim, resisting, taken=(10, 75, 90)):
    """By the book, with a target who resists at 10."""
    chances = Counter()
    for (best, p), (held, q) in product(best_card(cards).items(), best_card(resisting).items()):
        percent = dict(enumerate(percents)).get(max(difficulty - best, 0), 0) * (best > 1)
        share = dict(enumerate(taken)).get(max(10 + (best == 10) - held, 0), 100)
        chances[max_vim * percent // 100 * share // 100] += p * q
    return chances


def duel(ours, theirs, life, foe_life, *, first):
    """The chances of a win, a fall and a death, and the mean rounds. We may strike `first`."""

    @cache
    def onward(life, foe_life):
        if min(life, foe_life) <= 1:
            return life > 1, life <= 1, life <= 0, 0
        sums, unchanged = [0, 0, 0, 1], 0
        for (dealt, p), (taken, q) in product(ours.items(), theirs.items()):
            after = (life - (0 if first and dealt > foe_life else taken), foe_life - dealt)
            if after == (life, foe_life):
                unchanged += p * q
            else:
                sums = [
                    total + p * q * each for total, each in zip(sums, onward(*after), strict=True)
                ]
        return tuple(total / (1 - unchanged) for total in sums)

    return onward(life, foe_life)


def assert_exactly(outlook, exact, name="Ann"):
    """Twice the margin is 3.9 standard errors, which a right model all but never passes."""
    *chances, rounds = exact
    sampled = (outlook.party_wins, outlook.falls[name], outlook.dies[name])
    for got, chance in zip(sampled, chances, strict=True):
        assert got == pytest.approx(chance, abs=2 * outlook.margin(got))
    assert outlook.rounds == pytest.approx(rounds, abs=2 * outlook.rounds_margin)


@pytest.mark.parametrize("speed", [Stage.QUICK, Stage.REGULAR])
def test_a_duel_with_armor_size_and_near_misses(speed):
    axe = Attack("Axe", speed=speed, difficulty=6, percent=90, one_short=40)
    maul = Attack("Maul", difficulty=7, percent=70, two_short=25)
    ann = lead("Ann", Labor=3, attacks=(axe,), armor=(Armor(None, 0, 25, 50),))
    outlook = forecast([ann, foe("Ogre", size=1, attacks=(maul,))], 20_000, 1, NO_PERKS)
    ours = traumas(3, 7, (90, 40), max_vim=8, resisting=2)
    theirs = traumas(2, 6, (70, 0, 25), max_vim=9, resisting=3, taken=(0, 25, 50))
    assert_exactly(outlook, duel(ours, theirs, 9, 8, first=speed is Stage.QUICK))


def test_a_duel_from_cover_against_someone_pinned():
    pinned = replace(foe("Ogre"), effects=(Effect("Pinned", to_attacks=-1),))
    fight = scene(lead("Ann"), pinned, zones=line("ann", "ogre", cover=[2, 0]))
    ours, theirs = (traumas(2, needs, (50,), max_vim=8, resisting=2) for needs in (6, 9))
    assert_exactly(forecast(fight, 10_000, 2, NO_PERKS), duel(ours, theirs, 8, 8, first=False))


@pytest.mark.parametrize(("between", "walking"), [(0, 1), (1, 1), (2, 2)])
def test_duellists_close_in_without_passing_each_other(between, walking):
    fist = (Attack("Fist", difficulty=5, greatest_range=Range.IMMEDIATE),)
    zones = line("ann", *[""] * between, "ogre")
    fight = scene(lead("Ann", attacks=fist), foe("Ogre", attacks=fist), zones=zones)
    blows = traumas(2, 5, (50,), max_vim=8, resisting=2)
    *chances, rounds = duel(blows, blows, 8, 8, first=False)
    assert_exactly(forecast(fight, 5000, 3, NO_PERKS), (*chances, rounds + walking))
