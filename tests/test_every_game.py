"""What holds in every game, whatever is played. Each adds its own in `games/<package>/laws.py`."""

import json
import os
import runpy
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from monkey import Monkey, mutate
from tableside.games import GAMES
from tableside.table import backups, formats, links
from tableside.table.commands import NARRATOR, Actor
from tableside.table.log import Audience
from tableside.table.refusals import Refused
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


def test_a_backup_holds_the_encounter_and_its_whole_log(listing, seed):
    monkey, _ = played(listing, seed)
    text = backups.write([monkey.phone.app.table.record], [])
    (document,) = backups.read(formats.read(text)).records
    restored = backups.record_from(document, monkey.game).session
    assert restored.view(NARRATOR) == monkey.session.view(NARRATOR)
    assert list(restored.log) == list(monkey.session.log)


def test_a_changed_document_is_refused_cleanly_or_can_be_played(listing, seed):
    game, rng = listing.rules(), Random(seed)
    outcomes = set()
    for _, state in played(listing, seed)[1]:
        document = json.loads(formats.write(game.save(state)))
        # Half the changes go to whatever is in play, since the cast is most of a document.
        in_play = [part for key, part in document["encounter"].items() if key != "cast"]
        targets = [part for part in in_play if part and isinstance(part, dict | list)]
        target = rng.choice(targets) if targets and rng.random() < 0.5 else document
        mutate(
            target, rng, [*state.by_id, "nobody", "", -1, 0, 1, 2, 10**9, 1.5, True, None, [], {}]
        )
        try:
            loaded = game.load(formats.upgraded(document), whole=True)
        except Refused:
            outcomes.add("refused")
            continue
        outcomes.add("played")
        monkey = Monkey(game, seed, loaded)
        game.view(loaded, TABLE)
        for _ in range(8):
            monkey.poke()
    assert outcomes == {"refused", "played"}
