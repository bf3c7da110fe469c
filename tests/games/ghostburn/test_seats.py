"""What players may see and do: in the table's view, at a live table, and from a link."""

from support.driver import alone, seat
from tableside.games.ghostburn.actions import Luck
from tableside.games.ghostburn.game import GAME
from tableside.games.ghostburn.group_tricks import SaveTrick
from tableside.games.ghostburn.harm import HurtOrHeal
from tableside.games.ghostburn.levels import Grade, Level
from tableside.games.ghostburn.luck import RestoreLuck, SpendLuck
from tableside.games.ghostburn.scene import GM
from tableside.games.ghostburn.tricks import Trick
from tableside.games.ghostburn.turns import EndTurn, SpendPoints, StartTurns, StopTurns
from tableside.table.dice.commands import Act, Amend, Overrule, Roll
from tableside.table.model.ledger import Term
from tableside.table.play.life_cycle import Confirm, Drop
from tableside.table.play.moves import Rank
from tableside.table.sharing.snapshots import Update

KIT = seat("kit")
JUNO = seat("juno")
ALONE = alone("kit")


def due(group, actor):
    return [move.words for move in group.moves(actor).next() if move.rank is Rank.DUE]


def test_the_table_gets_its_final_dl_but_not_the_trait(group):
    group.roll("kit", "Sweet-talk", "chief", shifts=(Term("Hostile target", 1),), dice=(3, 9))
    assert "Night Chief's Wits: Hard (20), Hostile target +1 level = Severe (26)" in group.said()[1]
    assert group.said(KIT)[1].endswith("= 17. Set by the GM: Severe (26). Glitch.")
    seen = group.seen.actions[0].stakes
    assert (seen.as_fact().in_words(), seen.odds) == (
        "Set by the GM: Severe (26)",
        group.latest.stakes.odds,
    )


def test_the_table_sees_only_the_dice_and_outcome_of_a_foes_roll(group):
    group.roll("chief", Trick("Baton"), "kit", level=Level.HARD, other_bonus=2, dice=(4, 5))
    (seen,) = group.seen.actions
    assert (seen.stakes, seen.plan.level, seen.plan.other_bonus) == (None, None, 0)
    assert group.said(KIT)[-1] == "Night Chief: Baton on Kit. Rolled 4 and 5. Success."


def test_the_table_sees_how_a_foe_looks_and_not_its_hit_points(group):
    group.do(HurtOrHeal(("chief",), 25))
    assert group.said(KIT) == ["Night Chief is hit, and looks Hurt."]
    assert (group.seen["chief"].damage, group.seen["chief"].mark) == (0, "Hurt")


def test_a_hidden_npcs_turn_changes_nothing_for_the_table(group):
    group.change("chief", hidden=True)
    group.do(StartTurns())
    for who in ("kit", "marlo", "juno"):
        group.do(EndTurn(who))
    group.roll("kit", "Scan", dice=(1, 1))
    before = group.seen, group.said(KIT)
    group.roll("chief", Trick("Aim"), "kit", level=Level.EASY, dice=(4, 5))
    group.do(SpendPoints("chief"))
    group.do(HurtOrHeal(("chief",), 3))
    assert (group.seen, group.said(KIT)) == before


def test_refusals_do_not_tell_hidden_from_missing(group):
    group.change("chief", hidden=True)
    hidden, missing = (Act(group.plan("kit", "Sneak", who)) for who in ("chief", "nobody"))
    assert group.refusal(hidden, KIT) == group.refusal(missing, KIT)
    secret = group.set_up("kit", "Sneak", "chief")
    assert group.refusal(Drop(secret), KIT) == group.refusal(Drop("none"), KIT)


def test_a_seat_rolls_only_once_the_gm_confirms(group):
    group.do(Act(group.plan("kit", "Sweet-talk", "chief")), by=KIT)
    asked = group.latest.id
    assert group.seen.actions[0].stakes is None
    assert due(group, KIT) == []
    assert "yet to be confirmed" in group.refusal(Roll(asked), KIT)
    group.do(Confirm((asked,)))
    assert due(group, KIT) == ["Roll for Kit"]
    assert due(group, JUNO) == []
    assert "real dice" in group.refusal(Roll(asked, dice=(10, 10)), KIT)
    group.do(Roll(asked), by=KIT)
    assert "already has a result" in group.refusal(Roll(asked), KIT)


def test_the_gm_confirms_only_what_they_saw_and_a_player_rolls_only_what_they_saw(group):
    first = group.set_up("kit", "Scan", by=KIT)
    group.do(Act(group.plan("kit", "Scan", other_bonus=50), replacing=(first,)), by=KIT)
    second = group.latest.id
    assert "no longer on the table" in group.refusal(Confirm((first,)))
    assert next(group.moves().next()).note == "+53 against Moderate (14): 100% to succeed"
    group.do(Confirm((second,)))
    roll = group.moves(KIT).stamped(Roll(second))
    group.do(Amend(second, group.plan("kit", "Scan")))
    assert "It is now Kit: Scan. +3 against Moderate (14)" in group.refusal(roll, KIT)


def test_a_player_can_neither_replace_nor_drop_the_trick_that_was_set_up_for_them(group):
    called = group.set_up("kit", "Scan")
    for actor in (KIT, group.players):
        own = Act(group.plan("kit", "Sneak", "o1"), replacing=(called,))
        assert group.refusal(own, actor) == "“Kit: Scan” comes first, and is not yours to drop."
        assert group.refusal(Drop(called), actor) == "That move is not yours to make."
        assert group.moves(actor).of(group["kit"]) == []


def test_a_players_trick_leaves_their_trick_against_a_hidden_foe_alone(group):
    secret = group.change("chief", hidden=True).set_up("kit", "Sneak", "chief")
    group.do(Act(group.plan("kit", "Scan")), by=group.players)
    assert [a.is_over for a in GAME.load(GAME.save(group.encounter)).actions] == [False, True]
    group.do(Roll(secret))
    assert [action.is_over for action in group.encounter.actions] == [True, True]


def test_the_gm_is_asked_for_a_missing_dl_and_not_to_confirm_without_one(group):
    asked = group.set_up("kit", Trick("Leap"), by=KIT)
    assert group.refusal(Confirm((asked,))) == "Set this trick's difficulty first."
    (step,) = group.moves().next()
    assert step.words == "Set the DL"
    assert due(group.do(step.command), KIT) == ["Roll for Kit"]


def test_a_player_is_not_hurried_to_end_their_turn_while_the_gm_considers_their_trick(group):
    group.do(StartTurns()).set_up("kit", "Scan", by=KIT)
    assert due(group, KIT) == []


def test_a_saved_trick_starts_from_the_likeliest_target_and_the_best_gear(group):
    crack = next(move for move in group.moves().of(group["marlo"]) if move.words == "Crack")
    plan = group.plan("marlo", "Crack", "vault", gear="Patched deck", aug="Wrist jack")
    assert crack.command == Act(plan)
    assert group.moves().aimed(crack, group["vault"]).note == "72%"


def test_two_seats_act_at_once_and_keep_their_chance_at_luck(group):
    kits, junos = group.set_up("kit", "Scan"), group.set_up("juno", "Scan")
    group.do(Roll(kits), by=KIT)
    group.do(Roll(junos), by=JUNO)
    group.do(Drop(junos), by=JUNO)
    group.do(SpendLuck(kits, Luck.BONUS), by=KIT)
    assert [action.id for action in group.encounter.actions] == [kits]


def test_a_player_whose_trick_waits_for_the_gm_is_not_led_to_end_their_turn(group):
    group.do(StartTurns())
    group.set_up("kit", "Scan", by=KIT)
    assert list(group.moves(KIT).next()) == []
    assert "End Kit's turn" in [move.words for move in group.moves(KIT).of_table()]


def test_a_seat_cannot_act_for_others_or_for_the_gm(group):
    group.do(StartTurns())
    assert due(group, KIT) == ["Trick for Kit", "End Kit's turn"]
    kits, junos = group.set_up("kit", "Scan"), group.set_up("juno", "Scan", by=JUNO)
    for command in (
        Act(group.plan("kit", "Scan")),
        *(Roll(kits), Drop(kits), SpendLuck(kits, Luck.FADE), EndTurn("kit"), SpendPoints("kit")),
        *(
            Confirm((junos,)),
            Amend(junos, group.plan("juno", "Scan")),
            Overrule(junos, "juno", Grade.FADE),
        ),
        *(
            HurtOrHeal(("juno",), 1, heals=True),
            RestoreLuck(),
            SaveTrick(Trick("Mine")),
            EndTurn(GM),
            StopTurns(),
        ),
    ):
        assert group.refusal(command, JUNO) == "That move is not yours to make."


def test_a_player_on_a_link_types_what_is_secret(group):
    group.do(StartTurns())
    group.set_up("juno", "Scan")
    group = type(group)(GAME, GAME.snapshot(group.encounter))
    assert (group.encounter.actions, group.encounter.turns, group.encounter["chief"].sheet) == (
        (),
        None,
        None,
    )
    assert group.stakes("kit", "Sweet-talk", "chief") is None
    group.do(
        Roll(group.set_up("kit", "Sneak", "chief", opposition=9, by=ALONE), dice=(9, 9, 1, 1)),
        by=ALONE,
    )
    assert group.latest.outcome == "Cool Success"
    group.do(HurtOrHeal(("kit",), 4), by=ALONE)
    assert (
        group.refusal(HurtOrHeal(("chief",), 4), ALONE) == "Only the GM knows Night Chief's scores."
    )


def test_a_newer_link_keeps_spent_luck_and_the_players_own_tricks(group):
    group.do(HurtOrHeal(("kit",), 9))
    theirs = GAME.snapshot(group.encounter)
    group.change("kit", luck_spent=2, damage=1)
    group.do(SaveTrick(Trick("Mine")), by=ALONE)
    group.do(SaveTrick(Trick("Scan")), by=ALONE)
    newer = Update(GAME, GAME.snapshot(group.encounter), theirs).result({"/tricks": ["Scan"]})
    assert (newer["kit"].luck, newer["kit"].damage) == (1, 9)
    assert newer.tricks == (*theirs.tricks, Trick("Mine"))
