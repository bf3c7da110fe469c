"""A form never picks a target that nobody meant."""

from dataclasses import replace

import pytest

from support.filling import enter, reloaded, shown
from support.headless import Headless
from tableside.games.ghostburn.game import GAME as GHOSTBURN
from tableside.games.no_dice.game import GAME as NO_DICE
from tableside.games.storyhammer.game import GAME as STORYHAMMER
from tableside.games.storyhammer.model.vim import Life
from tableside.games.storyhammer.rules.wounds import OverruleLife
from tableside.table.model.encounter import Role
from tableside.table.play.cast import Hide, Remove
from tableside.table.play.commands import NARRATOR

ATTACK, TRICK = "act/isa/attack0", "trick/kit/0"


def opened(game, path, encounter=None):
    phone = Headless().begin(game, encounter)
    phone.open(path)
    return phone


def meanwhile(phone, command):
    phone.app.saved.play(command, NARRATOR, phone.app.rng)
    phone.handle("redraw")


def changed(game, *ids, **changes):
    sample = game.sample()
    cast = (replace(c, **changes) if c.id in ids else c for c in sample.cast)
    return replace(sample, cast=tuple(cast))


@pytest.mark.parametrize("hide", [False, True], ids=["leaves", "is hidden"])
@pytest.mark.parametrize(
    ("game", "path", "label", "who", "name", "another"),
    [
        (STORYHAMMER, ATTACK, "Target", "h3", "Hound 3", "Hound 1"),
        (STORYHAMMER, "act/isa", "Target", "h3", "Hound 3", "Nobody"),
        (GHOSTBURN, TRICK, "Target", "o2", "Orderly 2", "Orderly 1"),
        (NO_DICE, "act/marit", "Against", "goose", "Goose", "Warden"),
    ],
)
def test_the_form_asks_again_when_its_target_goes(game, path, label, who, name, another, hide):
    phone = Headless().begin(game)
    phone.app.show_table_view(hide)
    phone.open(path)
    enter(phone, label, name)
    meanwhile(phone, Hide(who, True) if hide else Remove(who))
    for each in (phone, reloaded(phone)):
        assert shown(each, label) in (None, "Choose…")
        assert "Choose again" in each.text
        assert name not in each.text
        assert each.commands() == []
    enter(phone, label, another)
    assert phone.commands()


@pytest.mark.parametrize(
    ("game", "path", "who"), [(STORYHAMMER, ATTACK, "toll"), (GHOSTBURN, TRICK, "chief")]
)
def test_a_default_target_that_was_shown_is_not_replaced_unasked(game, path, who):
    phone = opened(game, path)
    assert shown(phone, "Target").startswith(game.sample()[who].name)
    meanwhile(phone, Remove(who))
    assert phone.commands() == []
    phone.open()
    phone.open(path)
    assert phone.commands()


def test_the_default_target_is_a_foe_who_stands_in_sight():
    phone = Headless().begin(STORYHAMMER, changed(STORYHAMMER, "toll", role=Role.NEUTRAL))
    meanwhile(phone, Hide("d1", True))
    meanwhile(phone, OverruleLife("d2", Life.UNCONSCIOUS))
    phone.open(ATTACK)
    assert shown(phone, "Target") == phone.session.encounter.cast[7].name


def test_with_no_foe_left_an_attack_asks_for_its_target():
    foes = [c.id for c in STORYHAMMER.sample().cast if not c.is_protagonist]
    phone = opened(STORYHAMMER, ATTACK, changed(STORYHAMMER, *foes, role=Role.NEUTRAL))
    assert (shown(phone, "Target"), phone.commands()) == (None, [])
    phone.tap("Draw")
    assert "Target: choose one." in phone.text


def test_a_contest_starts_against_a_foe():
    phone = opened(STORYHAMMER, "act/isa")
    enter(phone, "Kind", "Opposing")
    assert shown(phone, "Against") == "Tollkeeper"


@pytest.mark.parametrize("change", [{"role": Role.NEUTRAL}, {"damage": 45}, {"hidden": True}])
def test_a_trick_starts_on_a_foe_who_stands_in_sight(change):
    phone = opened(GHOSTBURN, TRICK, changed(GHOSTBURN, "chief", **change))
    assert shown(phone, "Target").startswith("Orderly 1")
