"""What the screens offer, driven without a browser."""

from dataclasses import replace

import pytest

from support.driver import seat
from support.filling import enter
from support.headless import Headless
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.turns import EndTurn, StartTurns
from tableside.table.model.effects import Effect
from tableside.table.play.effect_rules import PutEffect
from tableside.table.play.life_cycle import Confirm
from tableside.web.app.app import App


def opened(scene, *path):
    phone = Headless().begin(GAME, scene)
    phone.open(*path)
    return phone


def test_a_trait_that_the_phone_does_not_know_is_never_guessed(group):
    phone = opened(replace(group.encounter, cast=(group.encounter["kit"],)), "trick", "kit", "0")
    assert "Wits, as the GM gives it" in phone.text
    assert "Act" not in [name for name, _ in phone.commands()]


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
    assert [move.words for move in group.moves() if move.words.startswith("Luck")] == offers


def test_the_form_says_which_trick_it_replaces(group):
    group.set_up("kit", "Scan")
    phone = opened(group.encounter, "trick", "kit", "0")
    assert "This replaces “Kit: Scan”." in phone.text
    phone.tap("Roll")
    assert [action.plan.trick.name for action in phone.session.encounter.actions] == ["Sweet-talk"]


def test_real_dice_go_to_the_trick_that_was_tapped(group):
    group.change("chief", hidden=True).set_up("kit", "Sweet-talk", "chief")
    group.set_up("kit", "Scan")
    phone = opened(group.encounter)
    phone.tap("Kit: Sweet-talk")
    phone.tap("Real dice")
    for name in ("3", "9", "Use these dice"):
        phone.handle(*phone.offered()[name])
    rolled = {action.plan.trick.name: action.dice for action in phone.session.encounter.actions}
    assert rolled == {"Sweet-talk": (3, 9), "Scan": ()}


def test_a_token_says_their_hit_points_and_leads_to_hurting_them(group):
    phone = opened(group.do(HurtOrHeal(("juno",), 22)).encounter)
    assert phone.tap("Juno,") == "Juno, 8 of 30, Severely Wounded, 1 Luck"
    phone.tap("Hurt or heal")
    phone.tap("8")
    assert "Juno: 8 of 30, Severely Wounded → 0 of 30, 1 mark, dying." in phone.text


def test_an_improvised_trick_is_saved_for_the_group_and_its_roll_overruled(group):
    phone = opened(group.encounter, "trick", "juno")
    for label, value in [
        ("Difficulty", "Static"),
        ("Its DL", "Hard (20)"),
        ("Kind of roll", "Basic"),
    ]:
        enter(phone, label, value)
    enter(phone, "Trick name", "<b>Vault</b>")
    for name in ("Save as", "Cancel", "Juno,"):
        phone.tap(name)
    # Agility 4, Firearms +2 and a pistol's +1 need 13 on the dice.
    for name in ("<b>Vault</b> 36%", "Details", "Overrule", "Rule the outcome", "Log"):
        phone.tap(name)
    assert "Juno: <b>Vault</b>. The GM overrules the roll" in phone.text


def test_the_table_is_told_a_secret_dl_once_its_trick_is_set_up(group):
    phone = opened(group.do(HurtOrHeal(("juno",), 15)).encounter)
    for name in ("Table's view", "Juno,", "Sheet", "Shove", "See the odds"):
        phone.tap(name)
    assert "+7 against Severe (26)" in phone.text
    assert "Fort" not in phone.text


def test_a_set_maximum_of_hit_points_steps_from_the_usual_one(group):
    phone = opened(group.encounter, "character", "chief")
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
    phone = opened(group.encounter).with_seated(seated)
    assert ("Waiting for Kit." in phone.text) == waits
    assert any(name.startswith("Roll for Kit") for name in phone.offered())


BURNING = Effect("Burning", rounds=2, harm=3)


def end_turns(group, count):
    for _ in range(count):
        group.do(EndTurn(group.encounter.turns.who))


def test_the_gm_is_warned_of_a_fall_and_the_next_round_opens_with_it(group):
    group.do(HurtOrHeal(("o1",), 16), PutEffect(("o1",), BURNING), StartTurns())
    end_turns(group, 3)
    phone = Headless().begin(GAME, group.encounter)
    assert "As this turn ends, Orderly 1 is Defeated." in phone.text
    phone.tap("End the GM's turn")
    assert "Orderly 1 is Defeated, from Burning." in phone.text


KIT = seat("kit")


@pytest.mark.parametrize(
    ("confirmed", "offered"), [(False, {"Drop"}), (True, {"Drop", "Roll"})], ids=["asked", "set"]
)
def test_a_seats_screen_offers_only_its_own_moves(group, monkeypatch, confirmed, offered):
    group.set_up("juno", "Scan")
    asked = group.set_up("kit", "Sweet-talk", "chief", by=KIT)
    if confirmed:
        group.do(Confirm((asked,)))
    monkeypatch.setattr(App, "actor", KIT)
    phone = Headless().begin(GAME, group.encounter)
    phone.open("action", asked)
    assert {name for name, _ in phone.commands()} == offered
    assert ("Hard (20): 72% to succeed" in phone.text) == confirmed
