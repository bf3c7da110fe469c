"""What the screens offer, driven without a browser."""

from dataclasses import replace

import pytest

from support.headless import Headless
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.harm import Damage


def opened(scene, *path):
    phone = Headless().begin(GAME, scene)
    phone.open(*path)
    return phone


def test_a_trait_that_the_phone_does_not_know_is_never_guessed(group):
    phone = opened(replace(group.scene, cast=(group.scene["kit"],)), "trick", "kit", "0")
    assert "Wits, as the GM gives it" in phone.text
    assert "Declare" not in [name for name, _ in phone.commands()]


@pytest.mark.parametrize(
    ("dice", "offers"),
    [
        ((1, 2), ["Luck: Glitch to Fade"]),
        ((3, 3), ["Luck +3: Fade", "Luck: Glitch to Fade"]),
        ((5, 6), []),
        ((6, 6), ["Luck +3: Success"]),
        ((10, 10), []),
    ],
)
def test_luck_is_offered_only_where_it_changes_the_outcome(group, dice, offers):
    """Kit adds 5 against Hard (20), where a Fade starts at 14."""
    group.roll("kit", "Sweet-talk", "chief", dice=dice)
    assert [name for name in opened(group.scene).offered() if name.startswith("Luck")] == offers


def test_clear_says_when_it_takes_more_than_one_roll(group):
    group.roll("kit", "Scan", dice=(1, 2))
    assert opened(group.scene).tap("Clear") == "Clear"
    group.roll("juno", "Scan", dice=(1, 2))
    assert opened(group.scene).tap("Clear") == "Clear all"


def test_the_link_to_hit_points_speaks_its_numbers(group):
    group.play(Damage("juno", 22))
    assert "Juno: 8 of 30 hit points, Severely Wounded" in opened(group.scene).offered()


def test_a_set_maximum_of_hit_points_steps_from_the_usual_one(group):
    phone = opened(group.scene, "character", "chief")
    phone.handle("input", "f-maximum", "on")
    phone.tap("Raise Most hit points")
    phone.tap("Save")
    assert phone.session.encounter["chief"].max_hit_points == 5 * 9 + 1


@pytest.mark.parametrize(
    ("seated", "hidden", "waits"),
    [("kit", False, True), ("juno", False, False), ("kit", True, False)],
)
def test_the_gm_waits_for_a_seated_player_who_can_see_their_trick(group, seated, hidden, waits):
    group.set_up("kit", "Sweet-talk", "chief")
    group.change("chief", hidden=hidden)
    phone = opened(group.scene).with_seated(seated)
    assert ("Waiting for Kit to roll." in phone.text) == waits
    assert "Roll" in phone.offered()
