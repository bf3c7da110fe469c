"""Ghostburn on the card table."""

from support.driver import ONLOOKER, alone
from support.filling import enter, shown
from support.headless import Headless
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.tricks import DYING_ROLL


def tapping(group, *names):
    phone = Headless().begin(GAME, group.encounter)
    for name in names:
        phone.tap(name)
    return phone


def aimed(group, actor, who, words, target):
    moves = group.moves(actor)
    move = next(move for move in moves.of(moves.view[who]) if move.words == words)
    return moves.aimed(move, moves.view[target])


def test_a_token_and_a_target_make_a_roll(group):
    phone = tapping(group, "Kit,")
    assert phone.tap("Night Chief") == "Night Chief, 45 of 45, target, 72%"
    (action,) = phone.session.encounter.actions
    assert (action.plan, action.is_over) == (group.plan("kit", "Sweet-talk", "chief"), True)
    assert "Kit's Sweet-talk on Night Chief" in phone.text


def test_a_player_on_a_link_is_asked_for_the_trait_of_the_target_that_they_tap(group):
    assert aimed(group, alone("kit"), "kit", "Sweet-talk", "o2").form == ("trick", "kit", "0", "o2")
    phone = tapping(group)
    phone.open("trick", "kit", "0", "o2")
    assert shown(phone, "Target") == "Orderly 2: Moderate (14)"


def test_several_foes_attack_one_target_each_at_the_dl_that_the_gm_picks(group):
    phone = tapping(group, "Orderly 1", "Every Orderly", "Juno,", "Hard (20)", "Roll all 2")
    rolled = {a.plan.who: (a.plan.target, a.stakes.level) for a in phone.session.encounter.actions}
    assert rolled == {"o1": ("juno", Level.MODERATE), "o2": ("juno", Level.HARD)}


def test_the_form_starts_from_the_favored_skill_and_a_skill_brings_its_ability(group):
    phone = tapping(group, "Juno,", "Trick")
    assert [shown(phone, label) for label in ("Skill", "Ability", "Gear")] == [
        "Firearms +2",
        "Agility 4",
        "Coil pistol +1",
    ]
    enter(phone, "Ability", "Presence")
    enter(phone, "Skill", "Brawl")
    assert (shown(phone, "Ability"), shown(phone, "Aug")) == ("Strength 3", "Steel knuckles +2")


def test_a_trick_saved_on_a_foe_takes_two_taps_and_stays_secret(group):
    phone = tapping(group, "Night Chief", "Trick")
    enter(phone, "Trick name", "Baton")
    enter(phone, "DL that the GM picks", "Hard")
    for name in ("Save on Night Chief", "Cancel", "Night Chief", "Kit,"):
        phone.tap(name)
    (action,) = phone.session.encounter.actions
    assert (action.plan.trick.name, action.stakes.level) == ("Baton", Level.HARD)
    assert phone.session.view(ONLOOKER)["chief"].saved == ()


def test_a_trick_that_is_set_up_takes_the_middle_from_the_last_roll(group):
    phone = tapping(group, "Kit,", "Night Chief", "Orderly 1", "Attack", "Juno,")
    assert "Orderly 1: Attack on JunoEasy (8) 100%Moderate (14) 97%" in phone.text


def test_picked_foes_spread_over_whoever_is_standing(group):
    group.do(HurtOrHeal(("kit",), 99))
    phone = tapping(group, "Orderly 1", "Every Orderly", "All 3", "Spread")
    targets = [action.plan.target for action in phone.session.encounter.actions]
    assert targets == ["marlo", "juno", "marlo"]


def test_the_groups_tricks_are_forgotten_on_a_screen_of_their_own(group):
    phone = tapping(group, "More moves")
    assert "Forget" not in phone.text
    for name in ("The group's tricks", "Forget Scan", "Forget Shove"):
        phone.tap(name)
    assert [each.name for each in phone.session.encounter.tricks] == [
        "Sweet-talk",
        "Crack",
        "Sneak",
    ]


def test_the_bar_lays_out_a_characters_tricks_every_time_and_then_shows_the_dice(group):
    phone = tapping(group, "Take turns")
    for _ in range(3):
        assert phone.follow() == "Trick for Kit"
        assert phone.follow() == "Sweet-talk on Night Chief 72%"
        assert "Kit's Sweet-talk on Night Chief" in phone.text
    for seat_name in ("Kit", "Marlo", "Juno"):
        phone.tap(f"End {seat_name}'s turn")
    assert phone.follow() == "Trick for Night Chief"
    assert phone.is_at_table and "Tap a target." in phone.text


def test_a_token_and_a_target_fire_a_gun_with_the_stakes_shown_first(group):
    phone = tapping(group, "Juno,")
    assert "Coil pistol 5/10/25" in phone.offered()
    # Adding 7, she needs 13 on the dice for the Cool Success that deals 25.
    assert "<small>fells 36%</small><em>100%</em>" in phone.browser.html
    assert phone.tap("Orderly 1").endswith("target, 100%\nfells 36%")
    assert phone.session.encounter.actions[0].plan.weapon == "Coil pistol"


def test_an_attacks_form_keeps_its_weapon_and_can_be_saved(group):
    phone = tapping(group, "Juno,", "Sheet", "Coil pistol, Burst Fire")
    enter(phone, "A Fade deals the middle number", "on")
    assert "8/8/16 damage through armor" in phone.text
    enter(phone, "Target", "Orderly 2")
    assert "16/16/40 damage" in phone.text
    for name in ("Save on Juno", "Roll"):
        phone.tap(name)
    (saved,), (action,) = phone.session.encounter["juno"].saved, phone.session.encounter.actions
    assert saved.plan("juno", "o2") == action.plan


def test_a_weapon_and_armor_are_added_in_the_character_form(group):
    phone = tapping(group.rescore("o1", weapons=()), "Cast", "Edit Orderly 1", "Add weapon")
    for label, text in [
        ("Weapon name", "Taser"),
        ("Group", "Small Arms"),
        ("Single Shot damage", 0),
    ]:
        enter(phone, label, text)
    assert "Taser needs damage in at least one mode of firing." in phone.text
    enter(phone, "Single Shot damage", 3)
    phone.handle("input", "f-armor-Rifles", "on")
    phone.tap("Save")
    phone.open("sheet", "o1")
    assert "Taser Small Arms, Single Shot 3/6/15" in phone.text
    assert "Rated against Rifles" in phone.text


def test_the_dying_are_led_to_their_roll_and_a_friend_to_first_aid(group):
    phone = tapping(group.do(HurtOrHeal(("kit",), 99)), "Take turns")
    assert phone.next_step().startswith("Roll for Kit")
    for name in ("Details", "Change", "Save"):
        phone.tap(name)
    assert phone.session.encounter.actions[0].plan.trick == DYING_ROLL
    phone.tap("Marlo,")
    # Intelligence 5 and Medicine +1 need 14 on the dice for a Fade at Severe (26).
    assert "First Aid for Kit 28%" in phone.offered()
