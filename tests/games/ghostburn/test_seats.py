"""What players may see and do: in the table's view, at a live table, and from a link."""

import pytest

from support.headless import Headless
from tableside.games.ghostburn.declaring import Amend, Clear, Confirm, Declare, Drop, SaveTrick
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.harm import Damage, Heal
from tableside.games.ghostburn.levels import Level, Outcome
from tableside.games.ghostburn.luck import RestoreLuck, SpendLuck
from tableside.games.ghostburn.rolling import Overrule, Roll
from tableside.games.ghostburn.scene import GM, Luck
from tableside.games.ghostburn.tricks import Trick
from tableside.games.ghostburn.turns import EndTurn, SpendPoints, StartTurns, StopTurns
from tableside.table.commands import Actor, Way
from tableside.table.ledger import Term
from tableside.table.session import Session
from tableside.table.snapshots import Update
from tableside.web.app.app import App

KIT = Actor(frozenset({"kit"}), Way.LIVE)
JUNO = Actor(frozenset({"juno"}), Way.LIVE)
ALONE = Actor(frozenset({"kit"}), Way.SNAPSHOT)


def test_the_table_gets_its_final_dl_but_not_the_trait(group):
    group.roll("kit", "Sweet-talk", "chief", shifts=(Term("Hostile target", 1),), dice=(3, 9))
    assert "Night Chief's Wits: Hard (20), Hostile target +1 level = Severe (26)" in group.log()[0]
    assert group.log(KIT)[0].endswith("= 17. Set by the GM: Severe (26). Glitch.")
    seen = group.seen.actions[0].stakes
    assert (str(seen), seen.odds) == ("Set by the GM: Severe (26)", group.latest.stakes.odds)


def test_the_table_sees_only_the_dice_and_outcome_of_a_foes_roll(group):
    group.roll("chief", Trick("Baton"), "kit", level=Level.HARD, other_bonus=2, dice=(4, 5))
    (seen,) = group.seen.actions
    assert (seen.stakes, seen.plan.level, seen.plan.other_bonus) == (None, None, 0)
    assert group.log(KIT)[0] == "Night Chief: Baton on Kit. Rolled 4 and 5. Success."


def test_the_table_sees_how_a_foe_looks_and_not_its_hit_points(group):
    group.play(Damage("chief", 25))
    assert group.log(KIT) == ["Night Chief is hit, and looks Hurt."]
    assert (group.seen["chief"].damage, group.seen["chief"].mark) == (0, "Hurt")


def test_a_hidden_npcs_turn_changes_nothing_for_the_table(group):
    group.change("chief", hidden=True)
    group.play(StartTurns())
    for seat in ("kit", "marlo", "juno"):
        group.play(EndTurn(seat))
    group.roll("kit", "Scan", dice=(1, 1))
    before = group.seen, group.log(KIT)
    group.roll("chief", Trick("Aim"), "kit", level=Level.EASY, dice=(4, 5))
    group.play(SpendPoints("chief"))
    group.play(Damage("chief", 3))
    assert (group.seen, group.log(KIT)) == before


def test_refusals_do_not_tell_hidden_from_missing(group):
    group.change("chief", hidden=True)
    hidden, missing = (Declare(group.plan("kit", "Sneak", who)) for who in ("chief", "nobody"))
    assert group.refusal(hidden, KIT) == group.refusal(missing, KIT)
    secret = group.set_up("kit", "Sneak", "chief")
    assert group.refusal(Drop(secret), KIT) == group.refusal(Drop("none"), KIT)


def test_a_seat_rolls_only_once_the_gm_confirms(group):
    group.play(Declare(group.plan("kit", "Sweet-talk", "chief")), KIT)
    asked = group.latest.id
    assert group.seen.actions[0].stakes is None
    assert GAME.awaits(group.seen, KIT.characters) == ""
    assert "yet to settle" in group.refusal(Roll(asked), KIT)
    group.play(Confirm(asked))
    assert GAME.awaits(group.seen, KIT.characters) == "Roll for Kit"
    assert GAME.awaits(group.seen, JUNO.characters) == ""
    assert "real dice" in group.refusal(Roll(asked, (10, 10)), KIT)
    group.play(Roll(asked), KIT)
    assert "already has its outcome" in group.refusal(Roll(asked), KIT)


def test_the_gm_confirms_only_what_they_saw_and_a_player_rolls_only_what_they_saw(group):
    first = group.set_up("kit", "Scan", by=KIT)
    second = group.set_up("kit", "Scan", other_bonus=50, by=KIT)
    assert "no longer on the table" in group.refusal(Confirm(first))
    group.play(Confirm(second))
    group.play(Amend(second, group.plan("kit", "Scan")))
    assert "no longer on the table" in group.refusal(Roll(second), KIT)


def test_two_seats_act_at_once_and_keep_their_chance_at_luck(group):
    kits, junos = group.set_up("kit", "Scan"), group.set_up("juno", "Scan")
    group.play(Roll(kits), KIT)
    group.play(Roll(junos), JUNO)
    group.play(Clear(), JUNO)
    group.play(SpendLuck(kits, Luck.BONUS), KIT)
    assert [attempt.id for attempt in group.scene.actions] == [kits]


def test_a_seat_cannot_act_for_others_or_for_the_gm(group):
    group.play(StartTurns())
    assert GAME.awaits(group.seen, KIT.characters) == "It is Kit's turn"
    kits, junos = group.set_up("kit", "Scan"), group.set_up("juno", "Scan", by=JUNO)
    for command in (
        Declare(group.plan("kit", "Scan")),
        *(Roll(kits), Drop(kits), SpendLuck(kits, Luck.FADE), EndTurn("kit"), SpendPoints("kit")),
        *(Confirm(junos), Amend(junos, group.plan("juno", "Scan")), Overrule(junos, Outcome.FADE)),
        *(Heal("juno", 1), RestoreLuck(), SaveTrick(Trick("Mine")), EndTurn(GM), StopTurns()),
    ):
        assert group.refusal(command, JUNO) == "That move is not yours to make."


def test_a_player_on_a_link_types_what_is_secret(group):
    group.play(StartTurns())
    group.set_up("juno", "Scan")
    group.session = Session(GAME, GAME.snapshot(group.scene))
    assert (group.scene.actions, group.scene.turns, group.scene["chief"].sheet) == ((), None, None)
    assert group.stakes("kit", "Sweet-talk", "chief") is None
    group.play(
        Roll(group.set_up("kit", "Sneak", "chief", opposition=9, by=ALONE), (9, 9, 1, 1)), ALONE
    )
    assert group.latest.outcome == "Cool Success"
    group.play(Damage("kit", 4), ALONE)
    assert group.refusal(Damage("chief", 4), ALONE) == "Only the GM knows Night Chief's scores."


def test_a_newer_link_keeps_spent_luck_and_the_players_own_tricks(group):
    group.play(Damage("kit", 9))
    theirs = GAME.snapshot(group.scene)
    group.change("kit", luck_spent=2, damage=1)
    group.play(SaveTrick(Trick("Mine")), ALONE)
    group.play(SaveTrick(Trick("Scan")), ALONE)
    newer = Update(GAME, GAME.snapshot(group.scene), theirs).result({"/tricks": ["Scan"]})
    assert (newer["kit"].luck, newer["kit"].damage) == (1, 9)
    assert newer.tricks == (*theirs.tricks, Trick("Mine"))


@pytest.mark.parametrize(
    ("confirmed", "offered"), [(False, {"Drop"}), (True, {"Drop", "Roll"})], ids=["asked", "set"]
)
def test_a_seats_screen_offers_only_its_own_moves(group, monkeypatch, confirmed, offered):
    group.set_up("juno", "Scan")
    asked = group.set_up("kit", "Sweet-talk", "chief", by=KIT)
    if confirmed:
        group.play(Confirm(asked))
    monkeypatch.setattr(App, "actor", KIT)
    phone = Headless().begin(GAME, group.scene)
    assert {name for name, _ in phone.commands()} == offered
    assert ("Hard (20): 72% to succeed" in phone.text) == confirmed
