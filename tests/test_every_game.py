"""What holds in every game, whatever is played. Each adds its own in `games/<package>/laws.py`."""

import json
import re
import runpy
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from support.acting import act, do
from support.monkey import Monkey, mutate
from support.plays import MOVES, every_play, played
from support.wanderer import Wanderer
from tableside.table.format import formats
from tableside.table.model.refusals import Refused
from tableside.table.play.cast import Edit, Hide, Remove
from tableside.table.play.commands import NARRATOR, Actor
from tableside.table.sharing import links
from tableside.table.storage import backups
from tableside.table.storage.store import Store

TABLE = Actor(frozenset())

pytestmark = every_play
# The list of moves leads deep into play. The screens add what only a form can ask for.
both_ways = pytest.mark.parametrize("player", [Wanderer, Monkey])


@cache
def laws(listing):
    path = Path(__file__).parent / "games" / listing.package / "laws.py"
    return SimpleNamespace(**runpy.run_path(str(path)))


@both_ways
def test_the_games_own_laws_hold_after_every_move(listing, seed, player):
    for before, after in played(listing, seed, player)[1]:
        laws(listing).check(before, after)


@both_ways
def test_every_state_and_view_survives_saving_and_loading(listing, seed, player):
    game = listing.rules()
    for _, state in played(listing, seed, player)[1]:
        for each in (
            state,
            game.view(state, NARRATOR),
            game.view(state, TABLE),
            game.snapshot(state),
        ):
            assert game.load(links.unpack(links.pack(game.save(each)))) == each


def test_undo_and_redo_restore_exact_states_after_a_reload(listing, seed):
    monkey, moves = played(listing, seed, Monkey)
    record = Store(monkey.phone.browser.storage).load(
        monkey.phone.app.opened.record.id, monkey.game
    )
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


@both_ways
def test_other_secrets_would_look_the_same_to_the_table(listing, seed, player):
    game, rng, own = listing.rules(), Random(seed), laws(listing)
    for _, state in played(listing, seed, player)[1]:
        other = own.with_other_secrets(state, rng)
        seen = (own.without_what_secrets_decide(game.view(each, TABLE)) for each in (state, other))
        assert next(seen) == next(seen)


class DiscreetMonkey(Monkey):
    """Its mischief puts ids anywhere, but a Narrator who types a secret has told it themselves."""

    def moves(self, count):
        self.phone.open()
        return super().moves(count)

    def controls(self):
        """Going on to the next scene would finish this one, with the Lurker in it."""
        fields, commands, links = super().controls()
        links.pop("screens.campaigns.going_on.go_on", None)
        return fields, commands, links

    def undo(self):
        self.session.undo()
        self.phone.open()

    def send(self, data, actor):
        typed = re.search(
            r'"(name|title|label|level|meaning|lobe|text)": "lurker"', json.dumps(data)
        )
        return not typed and super().send(data, actor)


def with_a_lurker(listing, seed, player, **details):
    """A player at the sample, where a foe called Lurker has just drawn against a Protagonist."""
    sample = listing.rules().sample()
    foe = next(character for character in sample.cast if not character.is_protagonist)
    lurker = replace(foe, id="lurker", name="Lurker", **details)
    playing = player(listing.rules(), seed, replace(sample, cast=(lurker, *sample.cast)))
    act(playing.session, "lurker", sample.protagonists[0].id)
    return playing


def moves_around_the_lurker(playing, count=MOVES):
    """Play on, and undo any move that copies, renames, hides, reveals or removes the Lurker."""

    def lurkers(state):
        return [(c.id, c.name, c.role, c.hidden) for c in state.cast if "Lurker" in c.name]

    for before, after in playing.moves(count):
        if lurkers(before) != lurkers(after):
            playing.undo()
        yield


def received(session):
    """All that the table's view and a live phone are given."""
    return formats.write(session.game.save(session.view(TABLE))) + str(list(session.lines(TABLE)))


@pytest.mark.parametrize("player", [Wanderer, DiscreetMonkey])
def test_a_hidden_character_is_never_mentioned_to_the_table(listing, seed, player):
    playing = with_a_lurker(listing, seed, player, hidden=True)
    mentions = [
        "lurker" in received(playing.session).lower() for _ in moves_around_the_lurker(playing)
    ]
    assert mentions == [False] * MOVES
    assert "Lurker" in str(list(playing.session.lines(NARRATOR)))


@pytest.mark.parametrize("player", [Wanderer, DiscreetMonkey])
def test_renaming_hiding_and_undoing_take_back_what_the_table_read(listing, seed, player):
    playing = with_a_lurker(listing, seed, player, hidden=False, open_scores=True)
    assert len(list(moves_around_the_lurker(playing, MOVES // 2))) == MOVES // 2
    session = playing.session
    assert "Lurker" in str(list(session.lines(TABLE)))

    do(session, Edit(replace(session.encounter["lurker"], name="Pilgrim")))
    assert "Lurker" not in received(session) and "Pilgrim" in str(list(session.lines(TABLE)))

    do(session, Hide("lurker", True))
    hidden = received(session)
    assert "lurker" not in hidden.lower() and "Pilgrim" not in hidden

    do(session, Hide("lurker", False))
    session.undo()
    assert received(session) == hidden

    # StoryHammer refuses while their hand is open.
    session.play(Remove("lurker"), NARRATOR, Random(seed))
    assert "lurker" not in received(session).lower() and "Pilgrim" not in received(session)


def test_a_backup_holds_the_encounter_and_its_whole_log(listing, seed):
    monkey, _ = played(listing, seed, Monkey)
    text = backups.write([monkey.phone.app.opened.record], [])
    (document,) = backups.read(formats.read(text)).records.values()
    restored = backups.record_from(document, monkey.game).session
    assert restored.encounter == monkey.session.view(NARRATOR)
    assert list(restored.log) == list(monkey.session.log)


def test_a_changed_document_is_refused_cleanly_or_can_be_played(listing, seed):
    game, rng = listing.rules(), Random(seed)
    outcomes = set()
    for _, state in played(listing, seed, Monkey)[1]:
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
