"""Ghostburn's targets, outcomes and saved tricks, as the table is given them."""

from dataclasses import replace

import pytest

from support.driver import ONLOOKER, seat
from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.levels import Level
from tableside.games.ghostburn.outcomes import outcome
from tableside.games.ghostburn.tricks import Saved, Trick
from tableside.table.log.entries import Mark
from tableside.table.play.cast import Edit
from tableside.table.play.life_cycle import Confirm
from tableside.table.play.saved_actions import Keep, Unkeep


def aimed(group, actor, who, words, target):
    moves = group.moves(actor)
    move = next(move for move in moves.of(moves.view[who]) if move.words == words)
    return moves.aimed(move, moves.view[target])


def test_a_device_is_no_target_for_talk(group):
    assert aimed(group, group.actor, "kit", "Sweet-talk", "vault") is None


def test_a_player_sees_the_same_odds_whatever_a_foes_secret_trait(group):
    notes = {aimed(group, seat("kit"), "kit", "Sweet-talk", foe).note for foe in ("chief", "o1")}
    assert notes == {"≈99%"}
    group.change("chief", open_scores=True)
    assert aimed(group, seat("kit"), "kit", "Sweet-talk", "chief").note == "72%"


@pytest.mark.parametrize(
    ("dice", "ending", "favour"),
    [
        ((1, 2), "goes wrong: a Glitch", -1),
        ((3, 9), "only just works: a Fade", 1),
        ((8, 9), "succeeds", 1),
        ((10, 10), "is a Cool Success", 1),
    ],
)
def test_each_roll_ends_in_one_sentence(group, dice, ending, favour):
    action = group.roll("kit", "Sweet-talk", "chief", dice=dice)
    told = outcome(group.encounter, action)
    assert (told.sentence, told.favour) == (f"Kit's Sweet-talk on Night Chief {ending}", favour)


def test_a_foes_success_is_bad_for_the_party(group):
    action = group.roll("o1", Trick("Grab"), "kit", level=Level.EASY, dice=(3, 3))
    assert outcome(group.encounter, action).favour == -1


def test_glitches_falls_and_the_end_are_moments_for_everyone(group):
    group.roll("kit", "Sweet-talk", "chief", dice=(1, 1))
    group.do(HurtOrHeal(("juno", "o1", "o2", "chief"), 99), HurtOrHeal(("chief",), 1))
    assert [line.text for line in group.lines(ONLOOKER) if line.mark is Mark.MOMENT][::-1] == [
        "A Glitch for Kit.",
        "Juno is Dying.",
        *(f"{name} is Defeated." for name in ("Orderly 1", "Orderly 2", "Night Chief")),
        "Every opponent in sight is Defeated.",
    ]


def test_a_player_saves_and_forgets_only_their_own_tricks(group):
    leap = Saved(Trick("Leap"))
    assert group.refusal(Keep("juno", leap), seat("kit")) == "That move is not yours to make."
    assert group.do(Keep("kit", leap), by=seat("kit"))["kit"].saved == (leap,)
    assert group.do(Unkeep("kit", "Leap"), by=seat("kit"))["kit"].saved == ()
    assert group.refusal(Unkeep("kit", "Leap")) == "Kit has nothing saved by that name."


def test_renamed_gear_and_augs_stay_in_waiting_and_saved_tricks(group):
    action = group.set_up("marlo", "Crack", "vault", gear="Patched deck", aug="Wrist jack")
    marlo = group.do(Keep("marlo", Saved.of(group[action].plan)))["marlo"]
    (deck,), (jack,) = marlo.sheet.gear, marlo.sheet.augs
    items = {"gear": (replace(deck, name="Deck"),), "augs": (replace(jack, name="Jack"),)}
    group.do(Edit(replace(marlo, sheet=replace(marlo.sheet, **items))))
    bonus = group.encounter.stakes_of(group[action]).bonus
    assert str(bonus) == "Intelligence 5, Hacking +3, Deck +2, Jack +1 = 11"
    assert [(each.gear, each.aug) for each in group["marlo"].saved] == [("Deck", "Jack")]


def test_a_confirmation_is_logged_as_in_every_game(group):
    group.do(Confirm((group.set_up("kit", "Scan", by=seat("kit")),)))
    assert group.said() == ["Proposed: Kit: Scan.", "Confirmed: Kit: Scan."]
