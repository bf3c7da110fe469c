"""What holds of every game's list of moves, for everyone who reads it, whatever is played."""

from functools import cache
from importlib import import_module
from random import Random

import pytest

from support.driver import Driver, alone, seat
from support.monkey import Monkey
from support.plays import every_play, played
from support.seeds import length
from support.wanderer import Wanderer
from tableside.table.model.refusals import Refusal, Refused
from tableside.table.play.commands import NARRATOR
from tableside.table.play.game import write_command
from tableside.table.play.moves import Rank
from tableside.web.app.routes import SHARED
from tableside.web.ui.forms import Form
from tableside.web.ui.html import render
from tableside.web.ui.page import Page

MOVES = length(80)

pytestmark = every_play
every_way = pytest.mark.parametrize("way", ["moves", "screens", "snapshot"])


@cache
def positions(listing, way, seed):
    """Each state that play reaches, with the moves of one of those who could be looking at it.

    Play through the screens adds the plans that only a form can make.
    """
    game, rng = listing.rules(), Random(seed)
    player, steps = played(listing, seed, Monkey if way == "screens" else Wanderer)
    if way == "snapshot":
        _, state = steps[19]
        who = rng.choice(state.protagonists).id
        player = Wanderer(game, seed, game.snapshot(state), alone(who))
        steps = list(player.moves(MOVES))
    found = []
    for _, state in steps[:MOVES]:
        actors = player.actors() if way == "snapshot" else Wanderer(game, seed, state).actors()
        actor = rng.choice(actors)
        found.append((state, game.moves(game.view(state, actor), actor)))
    return found


def some_of_each_kind(moves, rng):
    """Most of a list is the same few commands for other characters, so each state tries a few."""
    kinds = {}
    for move in (move for move in moves if move.command):
        kinds.setdefault((type(move.command), move.rank), {})[move.command] = None
    return [c for kind in kinds.values() for c in rng.sample([*kind], min(len(kind), 3))]


@every_way
def test_every_listed_move_is_accepted(listing, way, seed):
    game, kinds, rng = listing.rules(), set(), Random(seed)
    for state, moves in positions(listing, way, seed):
        for command in some_of_each_kind(moves, rng):
            sent = game.read_command(write_command(moves.stamped(command)))
            outcome = game.apply(state, sent, moves.actor, Random(seed))
            assert not isinstance(outcome, Refusal), (outcome, command, moves.actor)
            kinds.add(type(command))
    assert len(kinds) >= 4


@every_way
def test_every_listed_form_opens(listing, way, seed):
    game, opened = listing.rules(), set()
    ui = import_module(f"tableside.web.games.{listing.package}").UI
    for _, moves in positions(listing, way, seed):
        # Forms are slow to draw, so each state tries one of each kind that is offered in it.
        forms = {(move.form[0], move.action): move for move in moves if move.form}
        for move in forms.values():
            name, *arguments = move.form
            page = Page(game, ui, moves.view, moves.actor, Form({}), lambda: iter(()), "#/play")
            try:
                assert "<button" in render({**SHARED, **ui.screens}[name](page, *arguments))
            except Refused as refused:
                pytest.fail(f"{move} is a dead end for {moves.actor}: {refused}")
            opened.add(name)
    assert len(opened) >= 2


@pytest.mark.parametrize("way", ["moves", "screens"])
def test_whoever_the_table_waits_for_has_a_move(listing, way, seed):
    waits = 0
    for state, moves in positions(listing, way, seed):
        table = Driver(listing.rules(), state)
        hosting = table.moves(NARRATOR._replace(seated=table.players.characters))
        for who in dict.fromkeys([*hosting.awaited(), *moves.awaited()]):
            due = [move for move in table.moves(seat(who)).next() if move.rank is Rank.DUE]
            assert any(move.command or move.form for move in due), f"{who} has nothing to do"
            waits += 1
    assert waits
