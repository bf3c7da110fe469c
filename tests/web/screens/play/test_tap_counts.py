"""How many taps StoryHammer's sample takes, and that a crowd leaves nobody out of reach."""

import pytest

from support import gallery
from support.headless import Headless
from tableside.games.storyhammer.game import GAME

seeds = pytest.mark.parametrize("seed", range(5))


def tokens(phone, look="token"):
    return [found for _, found in phone.controls() if look in found.get("class", "").split()]


def play_the_round(phone, *, by_hand):
    """The name of each control that is tapped before the next round opens."""
    taps, number = [], phone.session.encounter.round.number
    while (round_ := phone.session.encounter.round) and round_.number == number:
        if by_hand and (targets := tokens(phone, "target")):
            phone.handle("tap", targets[-1]["data-tap"])
            taps.append("a target")
        else:
            taps.append(phone.follow())
        assert len(taps) < 100, taps
    return taps


def test_a_first_draw_takes_three_taps():
    phone = Headless()
    phone.tap("Play the sample")
    phone.pick("Isa")
    phone.handle("tap", tokens(phone, "target")[0]["data-tap"])
    (action,) = phone.session.encounter.actions
    assert len(action.hands[0].drawn) == 4


@seeds
def test_the_first_round_takes_24_taps_at_most_with_every_target_chosen_by_hand(seed):
    phone = Headless(seed).begin(GAME)
    taps = [phone.follow(), *play_the_round(phone, by_hand=True)]
    plans = phone.session.encounter.round.previous
    assert len(plans) == 10
    assert taps.count("a target") == sum(bool(plan.attack) for plan in plans) > 5
    assert len(taps) <= 24, taps


@seeds
def test_a_repeated_round_takes_6_taps_at_most_besides_choices_about_perk_cards(seed):
    phone = Headless(seed).begin(GAME)
    phone.follow()
    play_the_round(phone, by_hand=True)
    taps = play_the_round(phone, by_hand=False)
    assert taps[0].startswith("Repeat last round")
    assert len([tap for tap in taps if not tap.startswith(("Play ", "Keep the cards"))]) <= 6, taps


def test_each_of_a_hundred_characters_is_within_reach_on_the_table():
    crowd = gallery.crowd_of(GAME)
    phone = Headless().begin(GAME, crowd)
    reached, tapped, waiting = set(), set(), [None]
    while waiting and len(reached) < 100:
        if tap := waiting.pop():
            phone.handle("tap", tap)
        several = tokens(phone, "several")
        reached |= {found["id"] for found in tokens(phone) if found not in several}
        ways_on = {found["data-tap"] for found in (*several, *tokens(phone, "turner"))}
        waiting += sorted(ways_on - tapped)
        tapped |= ways_on
    assert reached == {f"token-{character.id}" for character in crowd.cast}
