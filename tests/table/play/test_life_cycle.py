"""The contract that every game keeps about an action, from its proposal to its end."""

from dataclasses import replace

import pytest

from support.acting import shorthand
from support.any_game import WITH_RANDOM, id_of
from support.driver import Driver, seat
from tableside.games import GAMES
from tableside.table.play.cast import Hide
from tableside.table.play.commands import NARRATOR
from tableside.table.play.game import write_command
from tableside.table.play.life_cycle import Confirm, Drop
from tableside.table.play.moves import Rank

NOT_YOURS = "That move is not yours to make."


class Live(Driver):
    """A sample with two seated players, `ann` and `bob`, and a `foe`."""

    def __init__(self, listing):
        super().__init__(listing.rules())
        self.rules = shorthand(self.encounter, self.game)
        self.ann, self.bob = self.encounter.protagonists[:2]
        self.foe = next(each for each in self.encounter.cast if each.is_foe_of(self.ann))

    def place(self, command, by=None):
        return self.do(command, by=by).latest

    def sent(self, command, actor):
        """A command as it would arrive from a phone that shows things as they are now."""
        return self.game.read_command(write_command(self.moves(actor).stamped(command)))

    def due(self, character, action):
        """What their own phone would send to resolve an action."""
        actor = seat(character.id)
        moves = self.moves(actor).about(self.view(actor).action(action.id))
        return self.sent(next(move.command for move in moves if move.rank is Rank.DUE), actor)

    def title(self, action):
        return self.encounter.describe(action.plan)


@pytest.fixture(params=WITH_RANDOM, ids=id_of)
def live(request):
    return Live(request.param)


def only_in(*keys):
    listings = [listing for listing in GAMES if listing.key in keys]
    return pytest.mark.parametrize("live", listings, ids=lambda each: each.key, indirect=True)


with_rounds = only_in("storyhammer", "ghostburn", "no-dice", "own")
with_one_action_each = only_in("storyhammer", "ghostburn", "story-arc", "own")


def test_a_draw_is_refused_with_the_reason_once_its_difficulty_has_changed(live):
    ann, action = seat(live.ann.id), live.place(live.rules.propose(live.ann))
    late, was = live.due(live.ann, action), live.moves(ann).terms(live.view(ann).actions[-1])
    live.do(live.rules.harder(action))

    now = live.moves(ann).terms(live.view(ann).actions[-1])
    reason = live.refusal(late, by=ann)
    assert now != was
    assert reason.startswith("That has changed since you saw it.") and now.rstrip(".") in reason
    assert live.do(live.due(live.ann, action), by=ann)[action.id].is_begun


def test_a_confirmation_is_refused_once_the_action_has_changed(live):
    action = live.place(live.rules.propose(live.ann), by=seat(live.ann.id))
    late = live.sent(Confirm((action.id,)), NARRATOR)
    live.do(live.rules.harder(action))
    assert live.refusal(late).startswith("That has changed since you saw it.")


@with_rounds
def test_a_move_for_one_round_does_not_replace_what_is_declared_in_the_next(live):
    live.rules.start_rounds(live)
    ann, then = seat(live.ann.id), live.encounter.round_name
    declaration = next(
        move.command for move in live.moves(ann).of(live.ann) if move.form and move.command
    )
    late = live.sent(declaration, ann)
    live.rules.end_round(live)
    live.do(live.sent(declaration, ann), by=ann)
    assert live.refusal(late, by=ann) == f"That move was for {then}, and play has moved on."


@only_in("storyhammer", "ghostburn")
def test_a_move_for_round_1_is_refused_in_round_1_of_the_next_fight(live):
    ann = seat(live.ann.id)
    live.rules.start_rounds(live)
    late = live.sent(live.rules.propose(live.ann), ann)
    live.do(next(kind for name, kind in live.game.command_types.items() if "Stop" in name)())
    live.rules.start_rounds(live)
    assert live.refusal(late, by=ann) == (
        "That move was for an earlier round 1, and play has moved on."
    )


@with_rounds
def test_a_round_that_is_undone_and_begun_again_is_another_round(live):
    ann, proposal = seat(live.ann.id), live.rules.propose(live.ann)
    live.rules.start_rounds(live)
    first, steps = live.sent(proposal, ann), len(live.past)
    live.rules.end_round(live)
    second = live.sent(proposal, ann)
    while len(live.past) > steps:
        live.undo()
    live.moves(ann).require_fresh(first)
    live.rules.end_round(live)
    assert "an earlier" in live.refusal(second, by=ann)
    live.moves(ann).require_fresh(live.sent(proposal, ann))


def test_a_move_for_one_encounter_is_refused_in_the_next(live):
    ann, proposal = seat(live.ann.id), live.rules.propose(live.ann)
    late = live.sent(proposal, ann)
    live.advance(live.game.sequel(live.encounter, "The next day"), [])
    assert live.refusal(late, by=ann) == "That move was for another scene."
    live.do(live.sent(proposal, ann), by=ann)


def test_unrelated_moves_made_at_the_same_moment_both_succeed(live):
    players = {seat(each.id): each for each in (live.ann, live.bob)}
    proposals = {by: live.sent(live.rules.propose(each), by) for by, each in players.items()}
    actions = {by: live.place(proposal, by) for by, proposal in proposals.items()}
    live.do(*[live.sent(Confirm((action.id,)), NARRATOR) for action in actions.values()])

    draws = {by: live.due(players[by], action) for by, action in actions.items()}
    for by, draw in draws.items():
        live.do(draw, by=by)
    assert all(live[action.id].is_begun for action in actions.values())


def test_a_player_cannot_drop_a_roll_that_the_narrator_called_for(live):
    drop = Drop(live.place(live.rules.propose(live.ann)).id)
    for player in (seat(live.ann.id), live.players):
        assert live.refusal(drop, by=player) == NOT_YOURS
        assert drop not in [move.command for move in live.moves(player)]
    assert not live.do(drop).encounter.actions


def test_a_player_can_drop_what_they_chose_but_no_other_player_can(live):
    action = live.place(live.rules.propose(live.ann), by=seat(live.ann.id))
    assert live.refusal(Drop(action.id), by=seat(live.bob.id)) == NOT_YOURS
    assert not live.do(Drop(action.id), by=seat(live.ann.id)).encounter.actions
    assert live.said(seat(live.bob.id))[-1] == f"Dropped: {live.title(action)}."


def test_a_proposal_is_resolved_only_after_the_narrator_confirms_it(live):
    ann = seat(live.ann.id)
    action = live.place(live.rules.propose(live.ann), by=ann)
    confirm = Confirm((action.id,))
    assert live.refusal(confirm, by=ann) == NOT_YOURS
    assert not [move for move in live.moves(ann).about(action) if move.rank is Rank.DUE]

    draw = live.do(confirm).due(live.ann, action)
    live.undo()
    assert live.refusal(replace(draw, seen=None), by=ann)
    assert live.do(confirm).do(draw, by=ann)[action.id].is_begun


def test_the_narrator_is_shown_the_difficulty_to_confirm_and_it_is_logged(live):
    action = live.place(live.rules.propose(live.ann), by=seat(live.ann.id))

    def terms():
        return live.moves().terms(live.view(NARRATOR).action(action.id))

    step, shown = next(live.moves().next()), terms()
    assert step.command == Confirm((action.id,)) and shown in step.note
    live.do(step.command)
    for reader in (NARRATOR, seat(live.bob.id)):
        line = live.said(reader)[-1]
        assert "confirm" in line.lower() and live.title(action) in line
    live.do(live.rules.harder(action))
    assert terms() != shown


@with_one_action_each
def test_an_action_is_replaced_only_by_a_command_that_names_it(live):
    ann, again = seat(live.ann.id), live.rules.propose(live.ann)
    old = live.place(again, by=ann)
    for actor in (ann, NARRATOR):
        assert live.refusal(again, by=actor) == f"“{live.title(old)}” is in the way. Drop it first."
    new = live.place(replace(again, replacing=(old.id,)), by=ann)
    assert live.encounter.actions == (new,) and new.id != old.id
    assert f"Dropped: {live.title(old)}." in live.said(ann)


def test_a_players_own_action_does_not_replace_the_one_set_up_for_them(live):
    called = live.place(live.rules.propose(live.ann))
    for player in (seat(live.ann.id), live.players):
        for replacing in ((), (called.id,)):
            live.play(replace(live.rules.propose(live.ann), replacing=replacing), player, live.rng)
            assert live[called.id] == called


def test_a_contest_does_not_cancel_the_opponents_action(live):
    theirs = live.place(live.rules.propose(live.foe))
    refusal = live.play(live.rules.contest(live.ann, live.foe), NARRATOR, live.rng)
    assert live[theirs.id] == theirs
    assert not refusal or live.title(theirs) in refusal.reason


def test_a_player_cannot_wipe_an_action_against_a_hidden_foe(live):
    live.do(Hide(live.foe.id, True))
    unseen = live.place(live.rules.contest(live.ann, live[live.foe.id]))
    assert live.foe.name not in live.refusal(Drop(unseen.id), by=live.players)
    live.do(replace(live.rules.propose(live.ann), replacing=(unseen.id,)), by=live.players)
    assert live[unseen.id] == unseen


@pytest.mark.parametrize("hidden_is_begun", [False, True])
def test_whoever_is_told_to_act_is_not_refused_while_a_hidden_foe_acts(live, hidden_is_begun):
    ann, action = seat(live.ann.id), live.place(live.rules.propose(live.ann))
    live.do(Hide(live.foe.id, True))
    told = list(live.moves(ann).next())
    if hidden_is_begun:
        live.rules.act(live, live[live.foe.id], live.bob)
    else:
        live.do(live.rules.contest(live[live.foe.id], live.ann))

    assert told[0].action == action.id and told[0] in live.moves(ann).next()
    assert live.ann.id in live.moves(NARRATOR._replace(seated=ann.characters)).awaited()
    assert live.do(live.sent(told[0].command, ann), by=ann)[action.id].is_begun
