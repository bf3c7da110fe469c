"""What holds in every game, whatever is played. Each adds its own in `games/<package>/laws.py`."""

import os
import runpy
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from monkey import Monkey
from tableside.games import GAMES
from tableside.table import formats, links
from tableside.table.commands import NARRATOR, Actor
from tableside.table.log import Audience
from tableside.table.store import Store

SEEDS = range(int(os.environ.get("TABLESIDE_SEEDS", "4")))
MOVES = 120
TABLE = Actor(frozenset())

pytestmark = [
    pytest.mark.parametrize("seed", SEEDS),
    pytest.mark.parametrize("listing", GAMES, ids=lambda listing: listing.key),
]


@cache
def laws(listing):
    path = Path(__file__).parent / "games" / listing.package / "laws.py"
    return SimpleNamespace(**runpy.run_path(str(path)))


@cache
def played(listing, seed):
    monkey = Monkey(listing.rules(), seed)
    return monkey, list(monkey.moves(MOVES))


def test_the_games_own_laws_hold_after_every_move(listing, seed):
    for before, after in played(listing, seed)[1]:
        laws(listing).check(before, after)


def test_every_state_and_view_survives_saving_and_loading(listing, seed):
    game = listing.rules()
    for _, state in played(listing, seed)[1]:
        for each in (
            state,
            game.view(state, NARRATOR),
            game.view(state, TABLE),
            game.snapshot(state),
        ):
            assert game.load(links.unpack(links.pack(game.save(each)))) == each


def test_undo_and_redo_restore_exact_states_after_a_reload(listing, seed):
    monkey, moves = played(listing, seed)
    record = Store(monkey.phone.browser.storage).load(monkey.phone.app.table.record.id, monkey.game)
    session, undone = record.session, []
    assert len(session.past) == len(monkey.session.past)
    for before, after in reversed(moves[len(moves) - len(session.past) :]):
        assert session.encounter == after
        session.undo()
        assert session.encounter == before
        undone.append(after)
    for after in reversed(undone):
        session.redo()
        assert session.encounter == after
    assert list(session.lines(NARRATOR)) == list(monkey.session.lines(NARRATOR))


def test_other_secrets_would_look_the_same_to_the_table(listing, seed):
    game, rng, own = listing.rules(), Random(seed), laws(listing)
    for _, state in played(listing, seed)[1]:
        other = own.with_other_secrets(state, rng)
        seen = (own.without_what_secrets_decide(game.view(each, TABLE)) for each in (state, other))
        assert next(seen) == next(seen)


def test_a_hidden_character_is_never_mentioned_to_the_table(listing, seed):
    game = listing.rules()
    sample = game.sample()
    lurker = next(character for character in sample.cast if not character.is_protagonist)
    lurker = replace(lurker, id="lurker", name="Lurker", hidden=True)
    monkey = Monkey(game, seed, replace(sample, cast=(lurker, *sample.cast)))
    for _, state in monkey.moves(MOVES):
        if any(not c.hidden and (c.id == "lurker" or "Lurker" in c.name) for c in state.cast):
            return
        entries = list(monkey.session.log.newest_first(Audience.TABLE))
        received = formats.write(game.save(game.view(state, TABLE))) + str(entries)
        assert "lurker" not in received.lower()
