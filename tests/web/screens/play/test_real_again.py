"""After real dice or cards, Again and Repeat ask for real ones."""

import pytest

from support.headless import Headless
from tableside.games.ghostburn.game import GAME as GHOSTBURN
from tableside.games.story_arc.game import GAME as STORY_ARC
from tableside.games.storyhammer.game import GAME as STORYHAMMER


def opened(game, path):
    phone = Headless().begin(game)
    phone.open(path)
    return phone


def kit_rolls_real_dice():
    phone = opened(STORY_ARC, "act/kit")
    phone.tap("Set up")
    phone.tap("Real dice")
    score_five_dice(phone, 3)
    return phone


def score_five_dice(phone, face):
    tap_in(phone, [face] * 5)
    phone.tap("Use these dice")


def tap_in(phone, dice):
    for face in dice:
        phone.handle(*phone.offered()[str(face)])


def do_over(phone, button, who="Kit"):
    if button == "Repeat":
        phone.tap(who)
    phone.tap(button)


@pytest.mark.parametrize("button", ["Again", "Repeat"])
def test_story_arc_asks_for_real_dice_again(button):
    phone = kit_rolls_real_dice()
    do_over(phone, button)
    score_five_dice(phone, 19)
    assert phone.session.encounter.actions[-1].result("kit").dice == (19,) * 5


@pytest.mark.parametrize("button", ["Again", "Repeat"])
def test_story_arc_goes_back_to_the_apps_dice_once_those_are_used(button):
    phone = kit_rolls_real_dice()
    phone.open("act/kit")
    phone.tap("Roll")
    before = phone.session.encounter.actions[-1]
    do_over(phone, button)
    after = phone.session.encounter.actions[-1]
    assert after.id != before.id
    assert after.is_over


@pytest.mark.parametrize("button", ["Again", "Repeat"])
def test_storyhammer_asks_for_real_cards_again(button):
    phone = opened(STORYHAMMER, "act/isa")
    phone.tap("Real cards")
    for rank in "6789":
        phone.tap(rank)
    phone.tap("Reveal")
    do_over(phone, button, "Isa")
    assert "Tap in the cards" in phone.text
    assert not phone.session.encounter.lone_actions[-1].is_drawn


def test_story_arc_remembers_real_dice_after_others_have_rolled():
    phone = kit_rolls_real_dice()
    phone.open("act/mab")
    phone.tap("Roll")
    phone.tap("Table's view")
    do_over(phone, "Repeat")
    score_five_dice(phone, 19)
    assert phone.session.encounter.actions[-1].result("kit").dice == (19,) * 5


def test_ghostburn_asks_for_real_dice_again():
    phone = opened(GHOSTBURN, "trick/kit/0")
    for button, face in (("Real dice", 10), ("Again", 9)):
        phone.tap(button)
        tap_in(phone, (face, face))
        phone.tap("Use these dice")
        assert phone.session.encounter.actions[-1].dice == (face, face)
